"""`start`: give the student their own copy of the lessons, and open it in JupyterLab."""

import os
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from ..language import _
from ..paths import IN_CHECKOUT, NOTEBOOKS, ROOT

FIRST_LESSON = "00_learning.ipynb"
CHINESE_MENUS = Path(__file__).with_name("chinese_menus")


def start(folder: Path | None, language: str, options: list[str]) -> None:
    folder = (folder or (ROOT if IN_CHECKOUT else Path.cwd()) / "my_lessons").resolve()
    # Each language has its own place, laid out as in notebooks/.
    inner = Path() if language == "en" else Path(language)
    try:
        copied = copy_missing(NOTEBOOKS / inner, folder / inner)
    except OSError as problem:
        message = _("The lessons cannot be copied to {folder}: {reason}. Choose another folder.")
        raise OSError(message.format(folder=folder, reason=problem.strerror)) from problem
    trust(copied)
    print(_("Your lessons are in {folder}").format(folder=folder / inner))
    print(_("Your work is never replaced. For a fresh lesson, rename your copy and start again."))
    print(_("If no browser opens, copy the address below into one. To stop, press Ctrl+C twice."))
    open_jupyterlab(folder, inner / FIRST_LESSON, language, options)


def copy_missing(source: Path, folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks, and list the new files."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for notebook in sorted(source.glob("*.ipynb")):
        target = folder / notebook.name
        if not os.path.lexists(target):
            # Half a copy under the lesson's own name would be kept for ever.
            partial = folder / f".{notebook.name}.{os.getpid()}"
            partial.write_bytes(notebook.read_bytes())
            copied.append(partial.rename(target))
    return copied


def trust(notebooks: list[Path]) -> None:
    """Sign the course's own notebooks, or JupyterLab would strip their stored outputs' styles."""
    notary = NotebookNotary()
    for path in notebooks:
        notary.sign(nbformat.read(path, as_version=4))
    notary.store.close()


def open_jupyterlab(folder: Path, lesson: Path, language: str, options: list[str]) -> None:
    # This environment's kernel comes before any other that is called python3.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if language == "zh":
        places = [str(CHINESE_MENUS), os.environ.get("JUPYTER_CONFIG_PATH")]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, places))
    defaults = [
        "--ip=127.0.0.1",
        "--allow-root",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{lesson.as_posix()}",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",  # it runs npm, which may use the network
        "--log-level=WARN",
    ]
    # JupyterLab refuses an option that is given twice.
    given = set(map(setting_name, options))
    defaults = [option for option in defaults if setting_name(option) not in given]

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([*defaults, *options])


def setting_name(option: str) -> str:
    """`--ip` and `--ServerApp.ip=::1` both give "ip"."""
    return option.partition("=")[0].lstrip("-").rpartition(".")[2].replace("-", "_")

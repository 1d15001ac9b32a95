import json
import subprocess
import sys
from urllib.error import HTTPError
from zipfile import ZipFile

import nbformat
import pytest
from browsing import Jupyter, run_all, running_jupyter, wait_for_notebook, watched_page
from nbformat.v4 import new_code_cell, new_notebook

from course_utils.commands import lab, main
from course_utils.paths import NOTEBOOKS, PACKAGE, ROOT

COURSE = [sys.executable, "-m", "course_utils"]


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """Two small lessons in each language, and a JupyterLab that does not open."""
    source = tmp_path / "source"
    for folder, word in [(source, "hello"), (source / "zh", "你好")]:
        folder.mkdir()
        for name in ["00_learning", "glossary"]:
            nbformat.write(new_notebook(cells=[new_code_cell(word)]), folder / f"{name}.ipynb")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr(lab, "NOTEBOOKS", source)
    monkeypatch.setattr(lab, "open_jupyterlab", lambda *given: None)
    return source


def test_work_is_kept_and_missing_lessons_come_back(lessons, tmp_path):
    mine = tmp_path / "我的 课"
    assert main(["start", str(mine), "--language", "en"]) == 0
    (mine / "00_learning.ipynb").write_bytes(b"my work")
    (mine / "glossary.ipynb").unlink()
    for language in ["zh", "en"]:
        assert main(["start", str(mine), "--language", language]) == 0
    assert (mine / "00_learning.ipynb").read_bytes() == b"my work"
    for name in ["glossary.ipynb", "zh/00_learning.ipynb", "zh/glossary.ipynb"]:
        assert (mine / name).read_bytes() == (lessons / name).read_bytes()
    assert {path.stem for path in mine.iterdir()} == {"00_learning", "glossary", "zh"}


def test_a_file_is_not_a_folder(lessons, capsys):
    assert main(["start", str(lessons / "glossary.ipynb"), "--language", "en"]) == 1
    assert "Choose another folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("language", "lesson", "menu"),
    [("en", "00_learning.ipynb", "File"), ("zh", "zh/00_learning.ipynb", "文件")],
)
def test_start_opens_the_first_lesson(browser, tmp_path, language, lesson, menu):
    # The student's own first lesson, and a rival kernel from another environment.
    mine = tmp_path / "我的 课"
    (mine / lesson).parent.mkdir(parents=True)
    cell = new_code_cell(f"import sys; assert sys.prefix == {sys.prefix!r}; 6 * 7")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(new_notebook(cells=[cell], metadata=kernel), mine / lesson)
    rival = tmp_path / "data/kernels/python3/kernel.json"
    rival.parent.mkdir(parents=True)
    rival.write_text(json.dumps({"argv": ["absent"], "display_name": "Rival"}), encoding="utf-8")
    env = {"JUPYTER_DATA_DIR": str(tmp_path / "data"), "JUPYTER_PREFER_ENV_PATH": "0"}
    with (
        running_jupyter(mine, "--language", language, command=COURSE, env=env) as jupyter,
        watched_page(browser) as (page, watcher),
    ):
        assert jupyter.url.startswith("http://127.0.0.1:")
        with pytest.raises(HTTPError, match="403"):
            Jupyter(mine, jupyter.url, "").request("api/contents")
        page.goto(f"{jupyter.url}?token={jupyter.token}")
        wait_for_notebook(page)
        run_all(page)
        assert page.locator(".jp-OutputArea-output").inner_text().strip() == "42"
        assert page.locator(".lm-MenuBar-itemLabel").first.inner_text() == menu
        watcher.assert_clean()


def test_the_wheel_carries_the_course(tmp_path):
    # By way of the source archive, which holds only what a git URL would give.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    package = tmp_path / "site/course_utils"
    lessons = [
        *NOTEBOOKS.glob("*.ipynb"),
        *NOTEBOOKS.glob("zh/*.ipynb"),
        *NOTEBOOKS.glob("source/*.md"),
    ]
    for path in [ROOT / "data/cars.csv", *lessons]:
        assert (package / "bundled" / path.relative_to(ROOT)).is_file()
    for path in PACKAGE.rglob("*.*"):
        assert path.suffix == ".pyc" or (package / path.relative_to(PACKAGE)).exists()
    assert list(tmp_path.glob("site/*.data/data/etc/jupyter/*/course_utils.json"))

    def run(*words):
        command = [sys.executable, *words]
        return subprocess.run(command, cwd=package.parent, capture_output=True, text=True)

    count = "import course_utils as c; print(len(c.load_cars()), c.paths.IN_CHECKOUT)"
    assert run("-c", count).stdout == "1436 False\n"
    for command in ["test", "build"]:
        done = run("-m", "course_utils", command, "--language", "en")
        assert done.returncode == 1 and "only in a checkout" in done.stderr

"""What start.py does: keep .venv ready, then run the command in it. Standard library only."""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from ..language import _, catalogues
from ..paths import PACKAGE, ROOT
from . import answer
from .arguments import Request

WINDOWS = sys.platform == "win32"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
WHEELS = ROOT / "wheels"
INSTALLING = VENV / "course-installing"
EXTRAS = {"handouts": ["handouts"], "test": ["handouts", "test"]}


def set_up_and_run(arguments: list[str]) -> int:
    def act(request: Request) -> int:
        if request.command == "wheels":
            collect_wheels()
            return 0
        prepare(EXTRAS.get(request.command, []))
        return hand_over(arguments)

    catalogues["zh"] = chinese_messages()
    return answer(arguments, act)


def chinese_messages() -> dict[str, str]:
    """Babel is not installed yet, so read our own catalogue: each message is on one line."""
    text = (PACKAGE / "locale/zh/commands.po").read_text(encoding="utf-8")
    pairs = re.findall(r'^msgid (".+")\nmsgstr (".+")$', text, re.MULTILINE)
    return {json.loads(english): json.loads(chinese) for english, chinese in pairs}


def prepare(extras: list[str]) -> None:
    """Install the course and these extras, unless they are there and up to date."""
    link_course()
    stamps = [VENV / f"course-has-{part}-{fingerprint()}" for part in ["lessons", *extras]]
    if python_runs() and all(stamp.exists() for stamp in stamps):
        return
    print(_("Installing what the course needs. This happens once and can take a few minutes."))
    make_venv()
    install(extras)
    link_course()
    for old in VENV.glob("course-has-*"):
        if not old.name.endswith(fingerprint()):
            old.unlink()
    for stamp in stamps:
        stamp.touch()


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def fingerprint() -> str:
    """A short code that changes when anything that gets installed changes."""
    files = [ROOT / "requirements.txt", *sorted(ROOT.glob("jupyter-config/*.json"))]
    contents = [path.read_bytes() for path in files], pyproject()["project"]
    return hashlib.sha256(ascii(contents).encode()).hexdigest()[:12]


def link_course() -> None:
    """Make .venv find the course by a relative path.

    pip writes the full path. That breaks when the folder moves, and Python misreads it when it
    has Chinese in it and the system's encoding is GBK.
    """
    packages = "Lib/site-packages" if WINDOWS else "lib/*/site-packages"
    for link in VENV.glob(f"{packages}/*how_machines_learn.pth"):
        relative = os.path.relpath(ROOT, link.parent).encode()
        if link.read_bytes() != relative:
            link.write_bytes(relative)


def python_runs() -> bool:
    try:
        return subprocess.run([PYTHON, "-c", ""], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    """Make .venv or complete it. One whose Python is gone is made afresh."""
    if python_runs():
        command = [str(PYTHON), "-m", "ensurepip"]
    else:
        command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        message = _(
            "Python could not set up {folder}. Check that you may write there. "
            "On Debian or Ubuntu, install the package python3-venv."
        )
        raise RuntimeError(message.format(folder=VENV))


def install(extras: list[str]) -> None:
    # pyproject.toml reads requirements.txt. Most files are never imported, so compile none now.
    options = ["--no-compile", "--editable", f".[{','.join(extras)}]" if extras else "."]
    if WHEELS.is_dir():
        options += ["--no-index", "--find-links", WHEELS.name]
    if INSTALLING.exists():  # the last try was cut off, and may have left half a package
        options.append("--force-reinstall")
    INSTALLING.touch()
    status = pip("install", *options)
    if status == 0 or (status == 1 and "--force-reinstall" not in options):
        INSTALLING.unlink()
    if status and WHEELS.is_dir():
        raise RuntimeError(
            _(
                "Installing from wheels/ failed. Fill it with `python start.py wheels` on the same "
                "kind of system and version of Python, or remove it to use the network."
            )
        )
    if status:
        raise RuntimeError(network_advice())


def network_advice() -> str:
    return _(
        "pip could not get the packages; its reason is above. Check the network and try again. "
        "To use another package index, set PIP_INDEX_URL to its address."
    )


def pip(*arguments: str) -> int:
    command = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", *arguments]
    return subprocess.call(command, cwd=ROOT)


def collect_wheels() -> None:
    """Fill wheels/ with all that `install` could ask for, the tools that build the course too."""
    link_course()
    make_venv()
    builders = [*pyproject()["build-system"]["requires"], "editables"]
    # Half a wheels/ folder would stop later installs from using the network.
    with tempfile.TemporaryDirectory() as scratch:
        if pip("wheel", "--wheel-dir", scratch, ".[test]", *builders):
            raise RuntimeError(network_advice())
        WHEELS.mkdir(exist_ok=True)
        for wheel in Path(scratch).glob("*.whl"):
            shutil.move(wheel, WHEELS / wheel.name)
    message = _(
        "wheels/ is ready. Copy the course's folder, without .venv, to a computer with the same "
        "kind of system and version of Python. There, `python start.py` needs no network."
    )
    print(message)


def hand_over(arguments: list[str]) -> int:
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", os.defpath)])
    command = [str(PYTHON), "-P", "-m", "course_utils", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Wait, and leave Ctrl+C to the command.
    signal.signal(signal.SIGINT, lambda *details: None)
    return subprocess.call(command)

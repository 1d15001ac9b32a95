"""Other people's browser files: fetched once by npm and pip, and kept in the user's cache."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from ...language import _

PYODIDE = "pyodide@314.0.8"
KATEX = "katex@0.19.6"
WHEELS = ("numpy==2.6.0", "contourpy==1.4.0")
# These two must match `info` in Pyodide's pyodide-lock.json.
WHEEL_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
SCRIPTS = Path(__file__).parent / "node"


def require_node() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise RuntimeError(
            _(
                "The web edition needs Node.js 20 or later, with npm. Install it from "
                "https://nodejs.org and run this command again. Nothing else needs it."
            )
        )


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """A folder in the cache. `fill` makes its contents; a run that is cut short leaves none."""
    cache = user_cache_path("how-machines-learn", appauthor=False, ensure_exists=True)
    if not (cache / name).is_dir():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            fill(draft)
            if not (cache / name).is_dir():  # Another run may have finished first.
                draft.rename(cache / name)
    return cache / name


def npm_package(package: str) -> Path:
    """The folder of "name@version"."""

    def install(folder: Path) -> None:
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefix", "."]
        _download(package, [shutil.which("npm") or "npm", "install", *options, package], folder)

    return cached(package, install) / "node_modules" / package.partition("@")[0]


def wheel(package: str) -> Path:
    """The WebAssembly wheel of "name==version"."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command = [*pip, *WHEEL_PLATFORM, package]
    folder = cached(f"{package}-{PYODIDE}", lambda folder: _download(package, command, folder))
    return next(folder.glob("*.whl"))


def run_node(script: str, *arguments: Path, given: str = "") -> str:
    """Run one of the scripts in node/, and give what it prints."""
    done = _run(["node", str(SCRIPTS / script), *map(str, arguments)], input=given)
    if done.returncode:
        message = _("Node.js could not run {script}. Version 20 or later is needed.\n{reason}")
        raise RuntimeError(message.format(script=script, reason=done.stderr[-1500:]))
    return done.stdout


def _download(package: str, command: list[str], folder: Path) -> None:
    done = _run(command, cwd=folder)
    if done.returncode:
        message = _("{package} could not be downloaded. Check the network and try again.\n{reason}")
        raise RuntimeError(message.format(package=package, reason=done.stderr[-1500:]))


def _run(
    command: list[str], input: str = "", cwd: Path | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, input=input, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )

"""The Python that a page loads: Pyodide, NumPy and this package, compiled so as to start fast."""

import json
import re
import tempfile
from pathlib import Path
from zipfile import ZipFile

from ...language import LANGUAGES, read_catalogue
from ...paths import DATA, PACKAGE
from .folder import digest
from .packages import PYODIDE, SCRIPTS, WHEELS, cached, npm_package, run_node, wheel

HERE = Path(__file__).parent
NOT_FOR_PAGES = {"bundled", "commands", "publishing"}
# Parts of the wheels that serve only to test them or to build against them.
SPARE = re.compile(r"/(tests|f2py|testing|include|_examples|_pyinstaller)/|_tests\.|\.(pyi|pxd|a)$")


def python_files() -> dict[str, bytes]:
    """A file's path changes with its contents, so a browser never mixes old with new."""
    pyodide = npm_package(PYODIDE)
    recipe = Path(__file__).read_bytes() + (SCRIPTS / "precompile.py").read_bytes()
    version = digest(recipe + repr((PYODIDE, WHEELS)).encode())
    libraries = cached(f"compiled-{version}", _compile_libraries)
    files = {
        # Some servers do not know that .mjs is JavaScript.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": (pyodide / "pyodide-lock.json").read_bytes(),
        **{path.name: path.read_bytes() for path in sorted(libraries.iterdir())},
    }
    course = _compiled_course()
    files = {f"python/{version}/{name}": content for name, content in files.items()}
    return files | {f"python/{digest(course)}/course.zip": course}


def _compile_libraries(folder: Path) -> None:
    standard, libraries = folder / "python_stdlib.zip", folder / "libraries.zip"
    standard.write_bytes((npm_package(PYODIDE) / standard.name).read_bytes())
    with ZipFile(libraries, "w") as target:
        for package in WHEELS:
            with ZipFile(wheel(package)) as source:
                for name in source.namelist():
                    if not SPARE.search(name):
                        target.writestr(name, source.read(name))
    run_node("precompile.mjs", npm_package(PYODIDE), standard, libraries)


def _compiled_course() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch) / "course.zip"
        with ZipFile(archive, "w") as target:
            for path in sorted(PACKAGE.rglob("*.py")):
                if path.relative_to(PACKAGE).parts[0] not in NOT_FOR_PAGES:
                    target.writestr(path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes())
            target.writestr("in_browser.py", (HERE / "in_browser.py").read_bytes())
            target.writestr("data/cars.csv", (DATA / "cars.csv").read_bytes())
            words = {language: read_catalogue(language) for language in LANGUAGES}
            target.writestr("catalogues.json", json.dumps(words, ensure_ascii=False))
        run_node("precompile.mjs", npm_package(PYODIDE), archive)
        return archive.read_bytes()

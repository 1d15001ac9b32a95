"""The site's scripts and styles, and the licences of what it carries."""

from pathlib import Path
from zipfile import ZipFile

from pygments.formatters import HtmlFormatter

from ...paths import DATA, PACKAGE
from .packages import KATEX, PYODIDE, WHEELS, npm_package, wheel

BROWSER = Path(__file__).parent / "browser"
DRAWING = PACKAGE / "drawing" / "browser"
QUESTION_BOX = PACKAGE / "exercises" / "question_box"
PYODIDE_NOTICE = """\
Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Source: https://github.com/pyodide/pyodide
It contains Python, copyright (c) 2001 Python Software Foundation; all rights reserved:
https://docs.python.org/3/license.html
Here the modules of Python, NumPy and ContourPy are compiled to bytecode, and otherwise unchanged.
"""


def browser_files() -> dict[str, bytes]:
    """The notebooks' own drawing and question modules are served as they are."""
    scripts = {
        "site": BROWSER.glob("*.js"),
        "drawing": (path for path in DRAWING.glob("*.js") if path.stem != "jupyter"),
        "exercises": [QUESTION_BOX.with_suffix(".js")],
    }
    files = {
        f"assets/{folder}/{path.name}": path.read_bytes()
        for folder, paths in scripts.items()
        for path in paths
    }
    sheets = [DRAWING / "lab.css", QUESTION_BOX.with_suffix(".css"), *sorted(BROWSER.glob("*.css"))]
    styles = [path.read_text(encoding="utf-8") for path in sheets]
    for scheme, style in {"light": "xcode", "dark": "github-dark"}.items():
        rules = "\n".join(HtmlFormatter(style=style).get_token_style_defs(".source"))
        styles.append(f"@media (prefers-color-scheme: {scheme}) {{\n{rules}\n}}")
    return files | {"assets/site.css": "\n".join(styles).encode()}


def licences() -> dict[str, bytes]:
    parts = {
        "The data": (DATA / "README.md").read_text(encoding="utf-8"),
        PYODIDE: PYODIDE_NOTICE,
        KATEX: (npm_package(KATEX) / "LICENSE").read_text(encoding="utf-8"),
    }
    for package in WHEELS:
        with ZipFile(wheel(package)) as archive:
            names = [n for n in archive.namelist() if ".dist-info/licen" in n.lower()]
            parts[package] = "\n".join(archive.read(n).decode(errors="replace") for n in names)
    text = "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n{part}" for name, part in parts.items())
    # The byte-order mark tells a browser the encoding, which a plain server does not.
    return {"licences.txt": text.encode("utf-8-sig")}

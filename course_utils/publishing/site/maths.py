"""Typeset the maths when the site is written, so that it shows at once and needs no script."""

import json
import re
from html import unescape

from .packages import KATEX, npm_package, run_node

FORMULA = re.compile(r'<span class="math( display)?">\\[(\[](.*?)\\[)\]]</span>', re.S)


def typeset(pages: dict[str, str]) -> dict[str, str]:
    found = sorted({match for page in pages.values() for match in FORMULA.findall(page)})
    given = json.dumps([(unescape(formula), bool(display)) for display, formula in found])
    typeset_formulas = json.loads(run_node("typeset.mjs", npm_package(KATEX), given=given))
    html = dict(zip(found, typeset_formulas, strict=True))
    return {name: FORMULA.sub(lambda m: html[m.groups("")], pages[name]) for name in pages}


def maths_files() -> dict[str, bytes]:
    folder = npm_package(KATEX) / "dist"
    files = {f"assets/katex/fonts/{f.name}": f.read_bytes() for f in folder.glob("fonts/*.woff2")}
    return files | {"assets/katex/katex.css": (folder / "katex-swap.min.css").read_bytes()}

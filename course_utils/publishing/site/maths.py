"""Typeset the maths when the site is written, so that it shows at once and needs no script."""

import json
import re
from html import unescape

from .packages import KATEX, npm_package, run_node

FORMULA = re.compile(r'<span class="math( display)?">\\[(\[](.*?)\\[)\]]</span>', re.S)
# A browser may start a line with the comma after a formula, unless the two are tied together.
SHORT_THEN_STOP = re.compile(r'<span class="math">[^<]{1,44}</span>[.,;:?)，。、；：？）]+')


def typeset(pages: dict[str, str]) -> dict[str, str]:
    found = sorted({match for page in pages.values() for match in FORMULA.findall(page)})
    given = json.dumps([(unescape(formula), bool(display)) for display, formula in found])
    typeset_formulas = json.loads(run_node("typeset.mjs", npm_package(KATEX), given=given))
    html = dict(zip(found, typeset_formulas, strict=True))
    tied = {
        name: SHORT_THEN_STOP.sub(r'<span class="tied">\g<0></span>', pages[name]) for name in pages
    }
    return {name: FORMULA.sub(lambda m: html[m.groups("")], tied[name]) for name in tied}


def maths_files() -> dict[str, bytes]:
    folder = npm_package(KATEX) / "dist"
    files = {f"assets/katex/fonts/{f.name}": f.read_bytes() for f in folder.glob("fonts/*.woff2")}
    return files | {"assets/katex/katex.css": (folder / "katex-swap.min.css").read_bytes()}

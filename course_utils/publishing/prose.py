"""A lesson's Markdown as HTML, read the way JupyterLab reads it."""

import re
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def parser() -> MarkdownIt:
    """CommonMark with tables, HTML and dollar maths.

    The maths tokens are `math_inline`, `math_inline_double` and `math_block`.
    """
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    markdown.use(dollarmath_plugin, double_inline=True, allow_labels=False)
    markdown.add_render_rule("math_inline", _maths(r'<span class="math">\({}\)</span>'))
    for kind in ("math_inline_double", "math_block"):
        markdown.add_render_rule(kind, _maths(r'<span class="math display">\[{}\]</span>'))
    markdown.add_render_rule("html_block", _html_with_maths)
    return markdown


def to_html(text: str) -> str:
    r"""Maths is left as \(…\) or \[…\] in a `span.math`, for KaTeX or MathJax to typeset."""
    return _shared_parser().render(text)


def _maths(template: str) -> Any:
    def render(_renderer: Any, tokens: Any, index: int, *_rest: Any) -> str:
        return template.format(escape(tokens[index].content.strip(), quote=False))

    return render


def _html_with_maths(_renderer: Any, tokens: Any, index: int, *_rest: Any) -> str:
    """Markdown is not read inside HTML such as <summary>, but JupyterLab typesets maths there."""
    return re.sub(r"\$([^$\n]+)\$", r'<span class="math">\\(\1\\)</span>', tokens[index].content)


_shared_parser = cache(parser)

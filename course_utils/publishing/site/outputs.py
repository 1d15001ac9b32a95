"""A cell's stored outputs as HTML. Pictures become files of their own."""

import base64
import io
import re
from collections.abc import Callable
from html import escape

from nbformat import NotebookNode
from PIL import Image

from ...language import _
from ..prose import to_html

Attach = Callable[[bytes], str]  # stores a picture, and gives its address
TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")


def is_printed(output: NotebookNode) -> bool:
    return output.get("data", {}).keys() <= {"text/plain"}


def output_html(output: NotebookNode, attach: Attach, narrow: bytes | None = None) -> str:
    """`narrow` is the output's picture as drawn for a phone, if there is one."""
    data = output.get("data", {})
    if "image/png" in data:
        return _picture(output, attach, narrow)
    if "text/html" in data:
        html = re.sub(r"<style.*?</style>", "", data["text/html"], flags=re.S)
        return scrolling_tables(html.replace("<th></th>", "<td></td>"))
    if "text/markdown" in data:
        return scrolling_tables(to_html(data["text/markdown"]))
    if output.output_type == "error":
        text = f"{output.ename}: {output.evalue}"
    else:
        text = output.get("text") or data.get("text/plain", "")
    text = escape(TERMINAL_COLOURS.sub("", text).rstrip())
    return f'<pre class="printed" tabindex="0"><samp>{text}</samp></pre>'


def scrolling_tables(html: str) -> str:
    """A wide table scrolls by itself, by keyboard too, and leaves the page still."""
    return re.sub(
        r"<table.*?</table>", r'<div class="table" tabindex="0">\g<0></div>', html, flags=re.S
    )


def _picture(output: NotebookNode, attach: Attach, narrow: bytes | None) -> str:
    png = base64.b64decode(output.data["image/png"])
    about = output.metadata.get("image/png", {})
    alt = escape(about.get("alt") or _("The plot that the code above draws."))
    html = f'<img src="{attach(png)}" alt="{alt}" {_size(png, about.get("width"))} loading="lazy">'
    if narrow is None:
        return f'<a class="picture" href="{attach(png)}">{html}</a>'
    source = f'<source media="(max-width: 520px)" srcset="{attach(narrow)}" {_size(narrow, 520)}>'
    return f'<picture class="picture">{source}{html}</picture>'


def _size(png: bytes, width: int | None) -> str:
    """Stated in the page, so that the text does not jump when the picture arrives."""
    across, down = Image.open(io.BytesIO(png)).size
    width = width or across
    return f'width="{width}" height="{round(down * width / across)}"'

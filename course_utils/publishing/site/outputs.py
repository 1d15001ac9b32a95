"""A cell's stored outputs as HTML. Pictures become files of their own."""

import base64
import io
import re
from html import escape

from nbformat import NotebookNode
from PIL import Image

from ...language import _
from ..prose import to_html
from .folder import digest

TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")


def is_printed(output: NotebookNode) -> bool:
    return output.get("data", {}).keys() <= {"text/plain"}


def output_html(output: NotebookNode, root: str, attachments: dict[str, bytes]) -> str:
    """`root` leads from the page to the site's top. A picture is added to `attachments`."""
    data = output.get("data", {})
    if "image/png" in data:
        return _picture(output, root, attachments)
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


def _picture(output: NotebookNode, root: str, attachments: dict[str, bytes]) -> str:
    png = base64.b64decode(output.data["image/png"])
    name = f"pictures/{digest(png)}.png"
    attachments[name] = png
    about = output.metadata.get("image/png", {})
    across, down = Image.open(io.BytesIO(png)).size
    width = about.get("width", across)
    alt = escape(about.get("alt") or _("The plot that the code above draws."))
    return (
        f'<a class="picture" href="{root}{name}"><img src="{root}{name}" alt="{alt}" '
        f'width="{width}" height="{round(down * width / across)}" loading="lazy"></a>'
    )

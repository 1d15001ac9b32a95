"""Slides, and the list of lessons, as HTML."""

import re
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ...language import _, get_language
from ...lessons import Lesson, all_lessons
from ..prose import to_html
from .slides import Slide

BROWSER = Path(__file__).with_name("browser")


def address(lesson: Lesson) -> str:
    return f"/voila/render/{lesson.name}.ipynb"


def list_page() -> str:
    lessons = [
        (lesson.name[:2], lesson.title(get_language()), address(lesson)) for lesson in all_lessons()
    ]
    return _render("list.html", title=_("Choose a lesson to present"), lessons=lessons)


def deck_page(lesson: Lesson, slides: list[Slide]) -> str:
    """The page up to where Voila adds the labs."""
    words = {
        "lesson": _("Lesson {number}").format(number=int(lesson.name[:2])),
        "keys": _("→ next   ·   ← back   ·   F full screen   ·   C code"),
        "lessons": _("All lessons"),
        "code": _("Show the code"),
        "full_screen": _("Full screen"),
        "previous": _("Previous slide"),
        "next": _("Next slide"),
        "starting": _("The lab is starting. If it does not appear, reload the page."),
        "not_built": _("This output is not built yet. Run: python start.py build {lesson}").format(
            lesson=lesson.name
        ),
    }
    return _render("deck.html", title=lesson.title(get_language()), slides=slides, words=words)


def _render(template: str, **values: object) -> str:
    pages = Environment(loader=FileSystemLoader(BROWSER), autoescape=True)
    pages.filters |= {
        "prose": lambda text: Markup(to_html(text)),
        "unbroken": lambda text: re.sub(r" ([=+−×÷]) ", "\u00a0\\1\u00a0", text),
        "python": lambda code: Markup(highlight(code, PythonLexer(), HtmlFormatter())),
        "output": lambda output: Markup(_output(output)),
    }
    return pages.get_template(template).render(language=get_language(), **values)


def _output(output: NotebookNode) -> str:
    if output.output_type == "error":
        return _printed(f"{output.ename}: {output.evalue}")
    if output.output_type == "stream":
        return _printed(output.text)
    data = output.data
    if "image/png" in data:
        alt = escape(output.metadata.get("image/png", {}).get("alt", ""))
        return f'<img class="picture" alt="{alt}" src="data:image/png;base64,{data["image/png"]}">'
    if "text/html" in data:
        is_caption = data["text/html"].startswith('<p class="course-caption"')
        return "" if is_caption else f'<div class="shown">{data["text/html"]}</div>'
    if "text/markdown" in data:
        return f'<div class="shown">{to_html(data["text/markdown"])}</div>'
    return _printed(data.get("text/plain", ""))


def _printed(text: str) -> str:
    return f'<pre class="printed">{escape(text.rstrip())}</pre>'

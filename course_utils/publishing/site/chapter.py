"""A stored notebook as the body of a page."""

import json
import re
from html import escape, unescape

from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ...exercises.catalogue import find
from ...exercises.checker.kind import Code
from ...exercises.question_box import QuestionBox
from ...language import _
from ...lessons import Lesson, solution_code
from ..notebooks import stored_notebook, stored_path
from ..prose import to_html
from .calls import Call, last_call
from .folder import digest
from .narrow import narrow_png
from .outputs import is_printed, output_html, scrolling_tables

NOTEBOOK_ONLY = {"labs.your_data"}  # It reads files, which takes pandas.


class Chapter:
    """Make it while its language is set. `root` leads from the page to the site's top."""

    def __init__(self, lesson: Lesson, language: str, root: str) -> None:
        path = stored_path(lesson, language)
        self.lesson, self.root = lesson, root
        self.download = f"downloads/{language}/{path.name}"
        self.attachments = {self.download: path.read_bytes()}
        self.sections: dict[str, str] = {}  # anchor: heading
        self._anchors: set[str] = set()
        cells = stored_notebook(lesson, language).cells
        self.html = "\n".join(self._cell(c) for c in cells if not c.id.startswith("links-"))

    def _cell(self, cell: NotebookNode) -> str:
        # A cell has the same id in both languages, which is how the switch keeps the place.
        html = self._prose(cell.source) if cell.cell_type == "markdown" else self._code_cell(cell)
        return f'<div class="cell {cell.cell_type}" id="cell-{cell.id}">{html}</div>'

    def _prose(self, text: str) -> str:
        html = re.sub(r"<h([1-6])>(.*?)</h\1>", self._heading, to_html(text))
        html = re.sub(r'<a href="(?!\w+:|#)([^"]*)">(.*?)</a>', self._local_link, html, flags=re.S)
        html = re.sub(r"<th( [^>]*)?></th>", "<td></td>", html)
        return scrolling_tables(html).replace("<pre>", '<pre tabindex="0">')

    def _heading(self, match: re.Match[str]) -> str:
        level, words = match.groups()
        # JupyterLab's rule, so that a link to a heading works in both.
        anchor = unescape(re.sub(r"<.*?>|\\", "", words)).replace(" ", "-")
        while anchor in self._anchors:
            anchor += "-"
        self._anchors.add(anchor)
        if level == "2":
            self.sections[anchor] = re.sub(r"</?a\b.*?>", "", words)
        return f'<h{level} id="{escape(anchor)}">{words}</h{level}>'

    def _local_link(self, match: re.Match[str]) -> str:
        address, words = match.groups()
        if ".ipynb" in address:
            return f'<a href="{address.replace(".ipynb", ".html")}">{words}</a>'
        if address.endswith("data/README.md"):
            return f'<a href="{self.root}licences.txt">{words}</a>'
        return words  # The rest of a checkout is not on the site.

    def _code_cell(self, cell: NotebookNode) -> str:
        call = last_call(cell.source)
        if "exercise" in cell.metadata.get("tags", ()):
            return self._code_exercise(cell.source)
        outputs = list(cell.outputs)
        printed = []
        while outputs and is_printed(outputs[0]):
            printed.append(output_html(outputs.pop(0), self._attach))
        narrow = narrow_png(self.lesson, call) if call.alone else None
        shown = "".join(output_html(output, self._attach, narrow) for output in outputs)
        live = self._live(call, shown)
        if call.alone and not printed and (live or call.function.startswith("pictures.")):
            return live or shown
        if call.function.startswith("labs.") and not live:
            shown += self._to_notebook(_("This lab is live in the notebook."))
        is_set_up = "start_lesson(" in cell.source
        if is_set_up:
            stacked = _("This screen is narrow, so the “left” picture of a pair is on top.")
            shown += f'<p class="stacked">{stacked}</p>'
        label = (
            _("Set-up code. On this page, every cell has been run for you.")
            if is_set_up
            else _("Code")
        )
        kind = 'class="fold"' if is_set_up else 'class="fold listing" open'
        code = _highlighted(cell.source) + "".join(printed)
        return f"<details {kind}><summary>{label}</summary>{code}</details>{live or shown}"

    def _attach(self, png: bytes) -> str:
        name = f"pictures/{digest(png)}.png"
        self.attachments[name] = png
        return self.root + name

    def _live(self, call: Call, still: str) -> str:
        """The stored output, marked for the page's script to bring to life."""
        if call.arguments is None or call.function in NOTEBOOK_ONLY:
            return ""
        given = call.arguments[0]
        if call.function.startswith("labs."):
            name, arguments = call.function.removeprefix("labs."), escape(repr(call.arguments))
            note = _("This is a still picture of the lab.")
            return (
                f'<div class="lab" data-lab="{name}" data-arguments="{arguments}">'
                f'{still}<p class="lab-note">{note}</p></div>'
            )
        if call.function == "tally" and given:
            return f'<div class="tally" data-tally="{escape(str(given[0]))}">{still}</div>'
        if call.function == "ask" and given and not isinstance(asked := find(str(given[0])), Code):
            box = QuestionBox(asked)
            box.close()
            content = escape(json.dumps(box.content, ensure_ascii=False))
            marks = f'data-question="{asked.name}" data-content="{content}"'
            return f'<div class="question" {marks}>{still}</div>'
        return ""

    def _code_exercise(self, source: str) -> str:
        names = re.findall(r'\bcheck\("(\w+)",', source)
        hints = "".join(f"<li>{escape(hint)}</li>" for name in names for hint in find(name).hints)
        helps = {
            _("Hint"): hints and f'<ol class="hints">{hints}</ol>',
            _("One solution"): "".join(_highlighted(solution_code(name)) for name in names),
        }
        folds = "".join(
            f'<details class="fold"><summary>{label}</summary>{html}</details>'
            for label, html in helps.items()
            if html
        )
        label, task = _("Code exercise"), _("Write and check this code in the notebook.")
        return (
            f'<details class="fold listing" open><summary>{label}</summary>'
            f"{_highlighted(source)}{self._to_notebook(task)}{folds}</details>"
        )

    def _to_notebook(self, why: str) -> str:
        words, needs = _("Download the notebook"), _("(it needs the course installed)")
        link = f'<a href="{self.root}{self.download}" download>{words}</a>'
        return f'<p class="to-notebook">{why} {link} {needs}</p>'


def _highlighted(code: str) -> str:
    html = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    # A long line wraps further in than it began, so that the indentation still reads true.
    lines = "".join(
        f'<span class="line" style="--indent:{len(plain) - len(plain.lstrip())}ch">{line}\n</span>'
        for plain, line in zip(code.strip("\n").split("\n"), html.split("\n"), strict=False)
    )
    return f'<pre class="source"><code>{lines}</code></pre>'

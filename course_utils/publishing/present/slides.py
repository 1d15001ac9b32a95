"""What is on each of a lesson's slides."""

import ast
from dataclasses import dataclass, field, replace

from nbformat import NotebookNode

from ...exercises import Choice, Number
from ...exercises.catalogue import find
from ...language import get_language
from ...lessons import Cell, Lesson
from ..notebooks import ASK, cell_ids, stored_notebook, stored_path


@dataclass
class Slide:
    """`text` and `reveals` are Markdown. A lab, a question or the outputs fill the rest."""

    text: str
    reveals: list[str] = field(default_factory=list)
    code: str = ""
    lab: str = ""  # the call to run in the kernel
    question: Choice | Number | None = None
    solution: str = ""  # of a code exercise
    outputs: list[NotebookNode] | None = field(default_factory=list)  # None if not built


def slides_of(lesson: Lesson) -> list[Slide]:
    """The slides after the title, in the language that is set."""
    language = get_language()
    built = stored_path(lesson, language).exists()
    stored = stored_notebook(lesson, language).cells if built else []
    outputs = {cell.id: cell.get("outputs") for cell in stored}
    slides: list[Slide] = []
    waiting = False
    for cell, name in zip(lesson.cells, cell_ids(lesson), strict=True):
        if "slide" in cell.tags:
            slides.append(Slide(cell.text(language)))
        elif "reveal" in cell.tags:
            slides[-1].reveals.append(cell.text(language))
        elif waiting and cell.kind == "code" and cell.in_notebook:
            slides += _filled(slides.pop(), cell, outputs.get(name))
        waiting = "slide" in cell.tags
    return slides


def _filled(slide: Slide, cell: Cell, outputs: list[NotebookNode] | None) -> list[Slide]:
    code = slide.code = cell.text(get_language())
    if names := ASK.findall(code):
        questions = [q for q in map(find, names) if isinstance(q, Choice | Number)]
        return [replace(slide, question=question, reveals=[]) for question in questions]
    if "exercise" in cell.tags:
        return [replace(slide, solution=cell.text(get_language(), solved=True))]
    if call := lab_call(code):
        return [replace(slide, lab=call)]
    return [replace(slide, outputs=outputs)]


def lab_call(code: str) -> str:
    """The `labs.NAME(…)` that ends the code, if it can run without the lesson's other cells."""
    match ast.parse(code).body:
        case [*_, ast.Expr(ast.Call(ast.Attribute(ast.Name("labs"))) as call)]:
            names = {node.id for node in ast.walk(call) if isinstance(node, ast.Name)}
            return ast.unparse(call) if names == {"labs"} else ""
    return ""

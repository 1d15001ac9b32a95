"""A worksheet and its key: the lesson's paper tasks, then as many of its questions as fit."""

import re
from numbers import Real
from typing import Any

from ...drawing import number
from ...exercises import Choice, Number
from ...exercises.catalogue import exercises_of
from ...language import _, get_language, speaking
from ...lessons import Lesson
from ..paper import Blank, Grid, Table, Task, tasks_of
from .grids import grid_svg
from .typesetting import heading, page_count, pdf

BOTH_SIDES = 2
ON_SCREEN = re.compile(r"\b(lab|sliders?)\b", re.I)


def worksheet_pdfs(lesson: Lesson) -> tuple[bytes, bytes]:
    tasks = tasks_of(lesson, get_language())
    items = [_task(task, solved=False) for task in tasks]
    sheet: dict[str, Any] = heading(lesson, _("Worksheet")) | {
        "solved": False,
        "fields": [_("Your name"), _("Your class"), _("Today's date")],
    }
    pages = max(BOTH_SIDES, page_count("worksheet", sheet | {"items": items}))
    questions: list[dict[str, Any]] = []
    for question in paper_questions(lesson):
        more = [*questions, _question(question)]
        if page_count("worksheet", sheet | {"items": items + more}) <= pages:
            questions = more
    key = sheet | heading(lesson, _("Key to the worksheet")) | {"solved": True}
    answers = [_task(task, solved=True) for task in tasks]
    return (
        pdf("worksheet", sheet | {"items": items + questions}),
        pdf("worksheet", key | {"items": answers + questions}),
    )


def paper_questions(lesson: Lesson) -> list[Choice | Number]:
    """The questions, less those whose English words send the reader to the computer."""
    with speaking("en"):
        on_screen = {e.name for e in exercises_of(lesson.name) if ON_SCREEN.search(e.prompt)}
    questions = [e for e in exercises_of(lesson.name) if isinstance(e, Choice | Number)]
    return [question for question in questions if question.name not in on_screen]


def _task(task: Task, solved: bool) -> dict[str, Any]:
    item = {"prompt": task.prompt, "answer": "", "lines": 0}
    if isinstance(task, Table):
        return item | {"rows": [[_cell(cell) for cell in row] for row in task.rows]}
    if isinstance(task, Grid):
        return item | {"grid": grid_svg(task, solved), "answer": task.remark}
    return item | {"answer": task.answer, "lines": task.lines}


def _cell(cell: Any) -> dict[str, Any]:
    value = cell.answer if isinstance(cell, Blank) else cell
    return {"text": cell_text(value), "blank": isinstance(cell, Blank)}


def cell_text(value: Any) -> str:
    """A number with no needless decimals. A year has no comma."""
    if not isinstance(value, Real):
        return str(value)
    decimals = len(f"{float(value):.6f}".rstrip("0").partition(".")[2])
    text = number(float(value), decimals)
    return text.replace(",", "") if 1900 < float(value) < 2100 else text


def _question(question: Choice | Number) -> dict[str, Any]:
    item = {"prompt": question.prompt, "answer": question.explanation}
    if isinstance(question, Choice):
        options = [(letter, option.text) for letter, option in question.lettered.items()]
        return item | {"options": options, "key": question.key_letter, "lines": 0}
    return item | {"key": question.key_text, "lines": 2}

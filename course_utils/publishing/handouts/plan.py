"""The teacher's plan: the lesson's `plan` cell, then the wrong answers to expect."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from ...exercises.catalogue import Exercise, exercises_of
from ...exercises.checker.kind import Code
from ...language import _, get_language
from ...lessons import Lesson
from ..prose import parser
from .typesetting import heading, page_count, pdf

MOST_PAGES = 2


def plan_text(lesson: Lesson) -> str:
    return "\n\n".join(cell.text(get_language()) for cell in lesson.cells if "plan" in cell.tags)


def plan_pdf(lesson: Lesson) -> bytes:
    sheet: dict[str, Any] = heading(lesson, _("Lesson plan")) | {
        "body": _tree(SyntaxTreeNode(parser().parse(plan_text(lesson)))),
        "mistakes_title": _("Wrong answers to expect in the exercises"),
    }
    for mistakes in _fewer_and_fewer(exercises_of(lesson.name)):
        sheet["mistakes"] = mistakes
        if page_count("plan", sheet) <= MOST_PAGES:
            break
    return pdf("plan", sheet)


def _fewer_and_fewer(exercises: list[Exercise]) -> Iterator[list[dict[str, Any]]]:
    """All that might be listed; then fewer wrong answers each; then fewer exercises, code first."""
    known = [exercise for exercise in exercises if exercise.wrong_answers]
    known.sort(key=lambda exercise: isinstance(exercise, Code))
    for most in (3, 2):
        yield [_mistakes(exercise, most) for exercise in known]
    for count in range(len(known), -1, -1):
        yield [_mistakes(exercise, 1) for exercise in known[:count]]


def _mistakes(exercise: Exercise, most: int) -> dict[str, Any]:
    if isinstance(exercise, Code):
        wrong = [("", sentence) for sentence in exercise.wrong_answers[:most]]
        return {"prompt": exercise.prompt, "key": "", "wrong": wrong}
    wrong = exercise.wrong_answers[:most]
    return {"prompt": exercise.prompt, "key": exercise.key_text, "wrong": wrong}


def _tree(node: SyntaxTreeNode) -> dict[str, Any]:
    """Markdown as plain data, for templates/plan.typ to walk."""
    text = "" if node.is_root or node.children else node.content
    if node.type == "softbreak":
        before = node.previous_sibling.content if node.previous_sibling else ""
        text = "" if re.search(r"[\u3000-\u9fff\uff00-\uffef]$", before) else " "
    return {"type": node.type, "text": text, "children": [_tree(child) for child in node.children]}

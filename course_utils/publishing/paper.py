"""Tasks for a worksheet. A cell tagged `worksheet` calls `add` with each of its tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..drawing import Axis, Mark
from ..language import speaking
from ..lessons import Lesson


@dataclass(frozen=True)
class Blank:
    """A table cell that is empty on the worksheet and filled in on the key."""

    answer: Any


@dataclass(frozen=True)
class Table:
    """A small table to fill in. The first row is the header. Cells are text, numbers or blanks."""

    prompt: str
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Grid:
    """Axes to draw on. `given` is printed for all; `answer` only on the key, with `remark`."""

    prompt: str
    x: Axis
    y: Axis
    given: Sequence[Mark] = ()
    answer: Sequence[Mark] = ()
    remark: str = ""


@dataclass(frozen=True)
class Write:
    """A question with ruled lines under it."""

    prompt: str
    answer: str
    lines: int = 2


Task = Table | Grid | Write


def tasks_of(lesson: Lesson, language: str) -> list[Task]:
    """Run the lesson's worksheet cells, apart from its other code, and collect their tasks."""
    tasks: list[Task] = []
    names = {kind.__name__: kind for kind in (Blank, Table, Grid, Write)} | {"add": tasks.append}
    with speaking(language):
        for cell in lesson.cells:
            if "worksheet" in cell.tags:
                exec(compile(cell.text(language), lesson.path.name, "exec"), names)
    return tasks

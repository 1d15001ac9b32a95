"""Boxes with words in them, for pictures that are not graphs."""

from collections.abc import Sequence

from ..drawing import Axis, Mark, Panel, Text, bars


def diagram(title: str, marks: Sequence[Mark], width: float, height: float) -> Panel:
    """A panel with no axes."""
    return Panel(title, Axis("", 0, width, {}), Axis("", 0, height, {}), marks)


def box(
    x: float,
    y: float,
    words: str,
    color: str,
    half: tuple[float, float] = (1.2, 0.62),
    unknown: bool = False,
) -> list[Mark]:
    """A box about (x, y), `half` its width and height each way. An unknown one is dashed."""
    corners = x - half[0], y - half[1], x + half[0], y + half[1]
    frame = bars(*corners, fill=0 if unknown else 0.1, width=1.5, dashed=unknown, color=color)
    return [frame, Text(x, y, words, size=1.05)]

"""The few kinds of mark that every lab is drawn with.

`x`, `y` and `z` are arrays, lists of live positions, or one live position. Sizes are in
pixels at ordinary type size, and colours are names from the palette.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from .live import Drag, Live


@dataclass(frozen=True, eq=False)
class Mark:
    _: KW_ONLY
    color: str = "ink"
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Points(Mark):
    """Dots. A single point that leaves the picture turns into an arrow at its edge."""

    x: Any
    y: Any
    z: Any = None
    size: float = 4
    shape: str = "dot"  # or ring, square, diamond, triangle, star, cross
    notes: Sequence[str] = ()  # what pointing at each one tells
    upto: Live | None = None  # the last index shown


@dataclass(frozen=True, eq=False)
class Curve(Mark):
    """Points joined in order. A nan lifts the pen."""

    x: Any
    y: Any
    z: Any = None
    width: float = 2
    dashed: bool = False
    fill: float = 0.0  # opacity of the inside
    upto: Live | None = None


@dataclass(frozen=True, eq=False)
class Line(Mark):
    """The whole straight line y = w·x + b."""

    w: Live
    b: Live
    width: float = 3
    dashed: bool = False
    drag: Drag | None = None


@dataclass(frozen=True, eq=False)
class Errors(Mark):
    """An upright stick, or a square, from each point to the line y = w·x + b."""

    x: Any
    y: Any
    w: Live
    b: Live
    squares: bool = False
    width: float = 1.5


@dataclass(frozen=True, eq=False)
class Arrow(Mark):
    """From (x[0], y[0]) to (x[1], y[1])."""

    x: Any
    y: Any
    width: float = 2.5


@dataclass(frozen=True, eq=False)
class Text(Mark):
    x: Live
    y: Live
    text: str
    z: Live | None = None
    side: str = "center"  # or above, below, left, right of the position
    size: float = 1.0  # times the ordinary type size


@dataclass(frozen=True, eq=False)
class Handle(Mark):
    """A ring to grab."""

    x: Live
    y: Live
    drag: Drag


@dataclass(frozen=True, eq=False)
class Surface(Mark):
    """A see-through 3-D mesh. x, y and z are 2-D arrays of one shape."""

    x: Any
    y: Any
    z: Any


def segments(x0: Any, y0: Any, x1: Any, y1: Any, **look: Any) -> Curve:
    """Separate strokes, each from (x0, y0) to (x1, y1)."""
    return Curve(_strokes(x0, x1, like=(y0, y1)), _strokes(y0, y1, like=(x0, x1)), **look)


def bars(x0: Any, y0: Any, x1: Any, y1: Any, fill: float = 0.7, **look: Any) -> Curve:
    """Rectangles, each with opposite corners (x0, y0) and (x1, y1)."""
    x, y = _strokes(x0, x1, x1, x0, x0, like=(y0, y1)), _strokes(y0, y0, y1, y1, y0, like=(x0, x1))
    return Curve(x, y, fill=fill, **{"width": 0, **look})


def _strokes(*corners: Any, like: tuple[Any, ...]) -> np.ndarray:
    columns = np.broadcast_arrays(*corners, np.nan, *like)[: len(corners) + 1]
    return np.stack(columns, axis=-1).ravel()

"""Positions that follow a control, and what dragging a thing does to the controls.

A live position is a number, a control's name, a `Lookup` or an `OnLine`. The browser moves
it at once, without waiting for Python.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np


@dataclass(frozen=True, eq=False)
class Lookup:
    """Read from a table: `values` at the control positions `at` (0, 1, 2, … if not given)."""

    control: str
    values: Any
    at: Any = None


@dataclass(frozen=True, eq=False)
class OnLine:
    """The height w·x + b of a line."""

    w: "Live"
    b: "Live"
    x: "Live"


Live: TypeAlias = float | str | Lookup | OnLine


@dataclass(frozen=True, eq=False)
class Move:
    """The pointer's x and y become the values of these controls."""

    x: str | None = None
    y: str | None = None


@dataclass(frozen=True, eq=False)
class Slide:
    """The line moves up or down to the pointer: b changes and w stays."""

    w: str = "w"
    b: str = "b"


@dataclass(frozen=True, eq=False)
class Turn:
    """The line turns about its intercept to the pointer: w changes and b stays."""

    w: str = "w"
    b: Live = "b"


@dataclass(frozen=True, eq=False)
class Spin:
    """The direction from (x, y) to the pointer, 0 to 360 degrees, becomes a control's value."""

    angle: str
    x: Live = 0.0
    y: Live = 0.0


Drag: TypeAlias = Move | Slide | Turn | Spin


def resolve(position: Any, values: Mapping[str, Any]) -> Any:
    """Where a live position, or a list of them, is when the controls have these values."""
    if isinstance(position, str):
        return values[position]
    if isinstance(position, Lookup):
        at = np.arange(len(position.values)) if position.at is None else position.at
        return float(np.interp(values[position.control], at, position.values))
    if isinstance(position, OnLine):
        w, b, x = resolve([position.w, position.b, position.x], values)
        return w * x + b
    if isinstance(position, list | tuple):
        return np.array([resolve(item, values) for item in position], dtype=float)
    return position

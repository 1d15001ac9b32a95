"""A picture is panels side by side, a few figures, and a sentence about them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .live import Drag, Live
from .marks import Mark
from .numbers import number, round_step


@dataclass(frozen=True, eq=False)
class Axis:
    """An axis stays still while a slider moves. With no label and `ticks={}` it is hidden."""

    label: str
    low: float
    high: float
    ticks: Mapping[float, str] | None = None  # chosen for you if not given
    log: bool = False

    def marks(self) -> Mapping[float, str]:
        """Each tick's position and its text."""
        if self.ticks is not None:
            return self.ticks
        if self.log:
            first, last = math.ceil(math.log10(self.low)), math.floor(math.log10(self.high))
            powers = range(first, last + 1, 1 + (last - first) // 7)
            return {10.0**power: number(10.0**power) for power in powers}
        step = round_step(self.high - self.low, 7.5)
        decimals = max(0, -math.floor(math.log10(step)))
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        ticks = {k * step: number(k * step, decimals, digits=9) for k in range(first, last + 1)}
        if self.low > 1000 and self.high < 2200:  # years are written without a comma
            return {place: text.replace(",", "") for place, text in ticks.items()}
        return ticks


@dataclass(frozen=True, eq=False)
class View:
    """Makes a panel 3-D. If `turn` and `tilt` (degrees) name controls, dragging changes them."""

    z: Axis
    turn: Live = "turn"
    tilt: Live = "tilt"


@dataclass(frozen=True, eq=False)
class Panel:
    """`backdrop` is sent to the browser only when it changes; `marks` with every picture.

    So put what is large in `backdrop`, and make those marks once, outside the lab's `draw`.
    Marks that follow a control still move there.
    """

    title: str
    x: Axis
    y: Axis
    marks: Sequence[Mark] = ()
    backdrop: Sequence[Mark] = ()
    drag: Drag | None = None  # what pressing anywhere else in the panel does
    equal: bool = False  # one unit is as long on both axes
    view: View | None = None
    weight: float = 1.0  # its share of the row


@dataclass(frozen=True, eq=False)
class Picture:
    panels: Sequence[Panel]
    says: str  # what is happening, in a sentence
    figures: Mapping[str, str] = field(default_factory=dict)
    table: Sequence[Sequence[str]] = ()  # a header, then a few rows
    columns: int = 3  # panels in a row, at most

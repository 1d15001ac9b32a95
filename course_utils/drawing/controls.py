"""The controls that a lab can have. `name` is the argument that its `draw` receives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Slider:
    """On a `log` slider, `step` is in powers of ten. Whole-number steps give whole numbers."""

    name: str
    label: str
    low: float
    high: float
    value: float
    step: float = 0.01
    log: bool = False


@dataclass(frozen=True)
class Player:
    """A slider over the steps 0 to `high` of a run, with step, play and pause."""

    name: str
    label: str
    high: int
    value: int = 0
    seconds: float = 6.0  # to play it all


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    options: Mapping[str, str]  # value: what the reader sees
    value: str


@dataclass(frozen=True)
class Tick:
    name: str
    label: str
    value: bool = False


@dataclass(frozen=True)
class Entry:
    """A box for a few typed words."""

    name: str
    label: str
    value: str = ""


@dataclass(frozen=True)
class Button:
    """Has no value. Pressing it calls the lab's `react` with its name."""

    name: str
    label: str


Control: TypeAlias = Slider | Player | Choice | Tick | Entry | Button

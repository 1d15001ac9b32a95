"""A lab is its controls and one pure function from their values to a picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..language import get_language, speaking
from .controls import Button, Control, Slider
from .picture import Picture

Values = dict[str, Any]


@dataclass(frozen=True)
class Lab:
    """`draw` takes the values of the controls and of `memory` by name.

    `memory` holds what has no control, such as a best score. After a control changes or a
    button is pressed, `react(name, values)` returns any other values that change with it.
    """

    title: str
    description: str  # for a reader who cannot see the picture
    controls: Sequence[Control]
    draw: Callable[..., Picture]
    memory: Mapping[str, Any] = field(default_factory=dict)
    react: Callable[[str, Values], Values] = lambda name, values: {}


class Session:
    """One live copy of a lab, in a notebook or on a web page."""

    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.language = get_language()
        self._logarithmic = [c.name for c in lab.controls if isinstance(c, Slider) and c.log]
        self.reset()

    def reset(self) -> None:
        self.values = {c.name: c.value for c in self.lab.controls if not isinstance(c, Button)}
        self.values |= self.lab.memory

    def change(self, name: str, value: Any = None) -> None:
        """Set a control, or press a button."""
        if name in self.values:
            self.values[name] = value
        with speaking(self.language):
            self.values |= self.lab.react(name, dict(self.values))

    def picture(self) -> Picture:
        # Exploding on purpose is part of several labs, so overflow is no cause for a warning.
        with speaking(self.language), np.errstate(over="ignore"):
            # A log slider shows three digits, and what you read is what is used.
            shown = {name: float(f"{self.values[name]:.3g}") for name in self._logarithmic}
            return self.lab.draw(**self.values | shown)

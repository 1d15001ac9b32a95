"""A recipe found in many tutorials, here to be audited: it stops short of the best line.

Z-score x and y with the sample standard deviation, start at (0, 0), use α = 0.01, and stop when
the cost changes by less than 1e-6.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..language import _
from .descent import Run, gradient_descent
from .inputs import Array, as_labels, same_length, show, whole_number
from .scalers import Scaler, z_score
from .summary import Summary


@dataclass(frozen=True)
class Figures:
    """The five figures that fix the cost of one feature. The stds divide by m − 1."""

    x_mean: float
    x_std: float
    y_mean: float
    y_std: float
    correlation: float
    count: int  # the sample std leaves the cost a factor (m − 1)/m short

    def stand_ins(self) -> tuple[Array, Array]:
        """Four rows (x, y) with the same cost at every (w, b) as the real ones."""
        m, r = whole_number(self.count, "count", 2, 10**15), self.correlation
        if not (self.x_std > 0 and self.y_std > 0 and -1 <= r <= 1):
            raise ValueError(_("Both stds must be above 0, and the correlation from -1 to 1."))
        root = np.array([[1, r], [0, (1 - r**2) ** 0.5]]) * [self.x_std, self.y_std]
        means = np.array([self.x_mean, self.y_mean])
        x, y = Summary(means, root * ((m - 1) / m) ** 0.5).stand_ins().T
        return x, y


@dataclass(frozen=True, repr=False)
class Recipe:
    """`run` is the descent on z-scores; `w`, `b` and `predict` are in the data's own units."""

    run: Run
    x_scaler: Scaler
    y_scaler: Scaler

    @property
    def steps(self) -> int:
        return self.run.steps

    @property
    def w(self) -> float:
        return self.run.w * self.y_scaler.spread / self.x_scaler.spread

    @property
    def b(self) -> float:
        return self.predict(0)

    def predict(self, x: Any) -> Any:
        """Scale the input, use the line, and unscale the output."""
        return self.y_scaler.unscale(self.run.w * self.x_scaler.scale(x) + self.run.b)

    def __repr__(self) -> str:
        return f"Recipe(steps={self.steps}, w={show(self.w)}, b={show(self.b)})"


def follow(x: Array, y: Array, x_scaler: Scaler, y_scaler: Scaler, alpha: float) -> Recipe:
    x, y = x_scaler.scale(x), y_scaler.scale(y)
    run = gradient_descent(x, y, 0, 0, alpha, 10_000, tolerance=0, min_cost_change=1e-6)
    return Recipe(run, x_scaler, y_scaler)


def from_rows(x: Any, y: Any, alpha: float = 0.01, sample: bool = True) -> Recipe:
    """The recipe on one feature. With `sample=False`, the stds divide by m."""
    x, y = as_labels(x, "x"), as_labels(y)
    same_length(x, y)
    return follow(x, y, z_score(x, sample), z_score(y, sample), alpha)


def from_figures(figures: Any, alpha: float = 0.01) -> Recipe:
    """The same run without the rows. `figures` is a `Figures`, or a dict of its fields."""
    f = Figures(**figures) if isinstance(figures, dict) else figures
    x, y = f.stand_ins()
    return follow(x, y, Scaler(f.x_mean, f.x_std), Scaler(f.y_mean, f.y_std), alpha)

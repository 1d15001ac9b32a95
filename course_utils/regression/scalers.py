"""Feature scaling. Every scaler subtracts something and divides by something.

Each function learns the two figures from the training x, column by column.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..language import _
from .inputs import Array, as_numbers, column_names, plain, show


@dataclass(frozen=True, repr=False, eq=False)
class Scaler:
    shift: Any
    spread: Any
    columns: list[Any] | None = None  # their names, if training had several

    def scale(self, x: Any) -> Any:
        return plain((self._numbers(x) - self.shift) / self.spread)

    def unscale(self, x: Any) -> Any:
        return plain(self._numbers(x) * self.spread + self.shift)

    def _numbers(self, x: Any) -> Array:
        numbers, columns = as_numbers(x, "x"), np.size(self.shift)
        if columns > 1 and numbers.shape[-1:] != (columns,):
            message = _("Each row of x needs {count} features, as in training.")
            raise ValueError(message.format(count=columns))
        if self.columns and column_names(x) not in (None, self.columns):
            message = _("x needs the columns {columns} in that order, as in training.")
            raise ValueError(message.format(columns=", ".join(map(str, self.columns))))
        return numbers

    def __repr__(self) -> str:
        return f"Scaler(shift={show(self.shift)}, spread={show(self.spread)})"


def no_scaling(x: Any) -> Scaler:
    """x as it is."""
    return scaler_for(x, 0.0, 1.0)


def by_maximum(x: Any) -> Scaler:
    """x / max, where max is the largest size, whatever its sign."""
    return scaler_for(x, 0.0, np.abs(training(x)).max(axis=0))


def min_max(x: Any) -> Scaler:
    """(x − min) / (max − min), from 0 to 1."""
    rows = training(x)
    return scaler_for(x, rows.min(axis=0), np.ptp(rows, axis=0))


def mean_normalisation(x: Any) -> Scaler:
    """(x − mean) / (max − min)."""
    rows = training(x)
    return scaler_for(x, mean(rows), np.ptp(rows, axis=0))


def centring(x: Any) -> Scaler:
    """x − mean."""
    return scaler_for(x, mean(training(x)), 1.0)


def z_score(x: Any, sample: bool = False) -> Scaler:
    """(x − mean) / standard deviation. That divides by m, or by m − 1 with `sample=True`."""
    rows = training(x)
    m = max(len(rows) - 1, 1) if sample else len(rows)
    return scaler_for(x, mean(rows), np.sqrt(((rows - mean(rows)) ** 2).sum(axis=0) / m))


def training(x: Any) -> Array:
    return np.atleast_1d(as_numbers(x, "x"))


def mean(x: Array) -> Any:
    # Counted from the first row, the mean of 0.1, 0.1 and 0.1 is exactly 0.1.
    return x[0] + (x - x[0]).mean(axis=0)


def scaler_for(x: Any, shift: Any, spread: Any) -> Scaler:
    """A column that never varies has no spread to divide by, so it is divided by 1."""
    each_column = np.zeros(training(x).shape[1:])
    shift, spread = each_column + shift, each_column + np.where(spread, spread, 1.0)
    return Scaler(plain(shift), plain(spread), column_names(x) if each_column.size > 1 else None)

"""Values in a column of numbers that deserve a second look. Needs NumPy only."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..language import _

FAR = 5  # how many spreads beyond the middle 80% make a value wild
NINES = [sign * (10**digits - 1) for digits in range(2, 10) for sign in (1, -1)] + [-999.9, -99.99]


@dataclass(frozen=True)
class Suspect:
    kind: str  # "stand-in" or "outlier"
    values: tuple[float, ...]  # the most extreme first
    rows: np.ndarray  # positions in the column
    message: str


def suspicious_values(column: ArrayLike) -> list[Suspect]:
    """Repeated stand-ins for "missing", such as -200 or 9999, then wild outliers."""
    values = np.asarray(column, dtype=float).ravel()
    rest = values[np.isfinite(values)]
    found = []
    while (value := find_stand_in(rest)) is not None:
        rows = np.flatnonzero(values == value)
        rest = rest[rest != value]
        message = _(
            "{value:,.10g} appears in {count:,} of the rows, far from the other values. "
            'It may stand for "missing".'
        ).format(value=value, count=len(rows))
        found.append(Suspect("stand-in", (value,), rows, message))
    if wild := find_outliers(rest):
        message = _("Far from all the other values: {values}. Check for a typing mistake.").format(
            values="; ".join(f"{value:,.10g}" for value in wild[:3]) + ("; …" * (len(wild) > 3))
        )
        found.append(Suspect("outlier", wild, np.flatnonzero(np.isin(values, wild)), message))
    return found


def find_stand_in(values: np.ndarray) -> float | None:
    """The lowest or highest value, if it looks made up and stands apart from the rest."""
    different, counts = np.unique(values, return_counts=True)
    if len(different) < 4:
        return None
    for end, neighbour in ((0, 1), (-1, -2)):
        value, count = float(different[end]), counts[end]
        others = values[values != value]
        low, high = np.quantile(others, [0.1, 0.9])
        spread = (high - low) or np.ptp(others)
        gap = abs(value - different[neighbour])
        is_round = value == float(f"{value:.1g}")
        only_negative = value < 0 <= different[1] and value == round(value)
        if value in NINES and gap > (spread / 2 if count > 1 else FAR * spread):
            return value
        # A lone negative among counts or amounts need not be far away, only very common.
        if only_negative and is_round and count >= 3 and gap > 3 * np.median(np.diff(different)):
            return value
        if count >= 3 and gap > (2 if is_round else FAR) * spread:
            return value
    return None


def find_outliers(values: np.ndarray) -> tuple[float, ...]:
    if len(values) < 5:
        return ()
    # Rounding towards the middle keeps an outlier in a short column from widening the spread.
    low, high = np.quantile(values, 0.1, method="higher"), np.quantile(values, 0.9, method="lower")
    if low == high:
        return ()
    distance = np.maximum(low - values, values - high)
    wild = np.unique(values[distance > FAR * (high - low)]).tolist()
    return tuple(sorted(wild, key=lambda value: -abs(value - (low + high) / 2)))

"""Curves of price on kilometres, from flat to very bendy, and how well they do on unseen cars."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.polynomial.chebyshev import chebvander

from ..datasets.cars import car_columns
from ..drawing import Axis, Curve, Mark, Points
from ..language import _
from ..regression.cost import cost_of
from ..regression.evaluation import row_order
from .cars import dots

MOST_BENDY = 9  # the highest power of x
FURTHEST = 250  # thousands of kilometres
FEW = 30
BLOCK = 700  # rows
KM = np.linspace(0, FURTHEST, 126)  # where the curves are drawn


@dataclass(frozen=True, eq=False)
class Trial:
    """One curve for each bendiness from 0 to `MOST_BENDY`, all fitted to the same cars."""

    knobs: np.ndarray  # a column for each curve
    train_rmse: np.ndarray
    test_rmse: np.ndarray

    def prices(self, km: np.ndarray) -> np.ndarray:
        """A row for each km, a column for each curve."""
        return powers(km) @ self.knobs


def some_cars(count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row numbers, thousands of kilometres and prices of cars picked at random."""
    cars = car_columns()
    rows = row_order(len(cars["Price"]), seed=0, shuffle=True)[:count]
    return rows, cars["Kilometer"][rows] / 1000, cars["Price"][rows].astype(float)


def powers(km: np.ndarray) -> np.ndarray:
    # Chebyshev's mixtures of 1, x, x², … make the same curves, and lose far fewer digits.
    return chebvander(2 * km / FURTHEST - 1, MOST_BENDY)


def trial(km: np.ndarray, prices: np.ndarray, train: np.ndarray, test: np.ndarray) -> Trial:
    """Least squares on the rows `train`, scored on those and on the rows `test`."""
    columns = powers(km)
    # Each curve adds one column to the last, so one QR factorisation solves them all.
    r = triangle(np.column_stack([columns, prices])[train])
    knobs = np.cumsum(np.linalg.inv(r[:-1, :-1]) * r[:-1, -1], axis=1)
    errors = columns @ knobs - prices[:, None]
    return Trial(knobs, *(np.sqrt(2 * cost_of(errors[rows])) for rows in (train, test)))


def triangle(table: np.ndarray) -> np.ndarray:
    """The R of the table's QR factorisation, found a block of rows at a time."""
    # NumPy shares a taller block between threads, which on a busy computer is far slower.
    blocks = np.split(table, range(BLOCK, len(table), BLOCK))
    stacked = np.vstack([np.linalg.qr(block, "r") for block in blocks])
    return np.asarray(np.linalg.qr(stacked, "r"))


def car_marks(
    x: np.ndarray,
    y: np.ndarray,
    train: np.ndarray,
    test: np.ndarray,
    notes: np.ndarray | None = None,
) -> list[Mark]:
    """Training cars as dots, and test cars as diamonds."""
    look = dots(x, y)
    marks: list[Mark] = []
    for rows, shape, color in [(train, "dot", "data"), (test, "diamond", "test")]:
        told = [] if notes is None else notes[rows].tolist()
        marks.append(replace(look, x=x[rows], y=y[rows], shape=shape, color=color, notes=told))
    return marks


def miss_curves(train_rmse: np.ndarray, test_rmse: np.ndarray) -> list[Mark]:
    bends = np.arange(MOST_BENDY + 1)
    return [
        Curve(bends, train_rmse, color="data"),
        Points(bends, train_rmse, size=3.5, color="data"),
        Curve(bends, test_rmse, dashed=True, color="test"),
        Points(bends, test_rmse, size=3.5, shape="diamond", color="test"),
    ]


def km_and_price_axes(dearest: float = 34_000) -> tuple[Axis, Axis]:
    return Axis(_("distance (1,000 km)"), 0, FURTHEST), Axis(_("price (€)"), 0, dearest)


def miss_axes() -> tuple[Axis, Axis]:
    ticks = {float(bends): str(bends) for bends in range(MOST_BENDY + 1)}
    return Axis(_("bendiness"), -0.4, MOST_BENDY + 0.4, ticks), Axis(_("RMSE (€)"), 0, 8000)

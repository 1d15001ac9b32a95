"""The cars as labs and pictures draw them."""

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import Axis, Points, euros, number
from ..language import _

FIRST_YEAR = 1998
DOZEN = [1302, 1101, 871, 655, 500, 420, 305, 229, 0, 20, 140, 185]  # rows from every year


def years_and_prices(dozen: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Years since 1998, and prices in thousands of euros."""
    cars, rows = car_columns(), DOZEN if dozen else slice(None)
    return cars["Year"][rows] - float(FIRST_YEAR), cars["Price"][rows] / 1000


def spread(years: np.ndarray) -> np.ndarray:
    """Nudge dots sideways, for display only, or the cars of one year would hide each other."""
    return years + np.random.default_rng(0).uniform(-0.28, 0.28, len(years))


def car_notes(dozen: bool = False) -> list[str]:
    """What pointing at each car tells."""
    cars, note = car_columns(), _("Row {row}: built {year}, {km} km, {price}")
    years, kms, prices = (cars[name].tolist() for name in ("Year", "Kilometer", "Price"))
    return [
        note.format(row=row, year=years[row], km=number(kms[row], 0), price=euros(prices[row]))
        for row in (DOZEN if dozen else range(len(years)))
    ]


def dots(x: np.ndarray, y: np.ndarray, notes: list[str] | None = None) -> Points:
    """Samples: large if they are few, small and see-through if they are many."""
    size, opacity = (5.5, 1.0) if len(x) <= 60 else (3.2, 0.6) if len(x) <= 400 else (2.2, 0.42)
    return Points(x, y, size=size, opacity=opacity, notes=notes or (), color="data")


def years_axis() -> Axis:
    return Axis(_("x: years since 1998"), -0.5, 6.6)


def price_axis(high: float = 34) -> Axis:
    return Axis(_("y: price (€1,000s)"), 0, high)

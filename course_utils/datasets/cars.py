"""The course's car tables."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ..paths import DATA

if TYPE_CHECKING:
    import pandas as pd


def load_cars() -> pd.DataFrame:
    """The 1,436 used Toyota Corollas, one car to a row."""
    import pandas as pd

    return pd.read_csv(DATA / "cars.csv")


@cache
def car_columns() -> dict[str, np.ndarray]:
    """The Corollas as read-only NumPy columns, for labs that run without pandas."""
    rows = np.genfromtxt(DATA / "cars.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
    rows.flags.writeable = False
    return {name: rows[name] for name in rows.dtype.names or ()}

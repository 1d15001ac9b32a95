"""The course's car tables."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..language import _
from ..paths import DATA

if TYPE_CHECKING:
    import pandas as pd


CARDEKHO_NAMES = ("car_details_v4.csv", "car details v4.csv")
CARDEKHO_PAGE = "https://www.kaggle.com/datasets/nehalbirla/vehicle-dataset-from-cardekho"
CARDEKHO_COLUMNS = {"Make", "Price", "Year", "Kilometer", "Engine", "Max Power"}


class MissingDataError(FileNotFoundError):
    """A data set that has to be downloaded first. A notebook shows only the message."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def load_cars(market: str = "corolla") -> pd.DataFrame:
    """The 1,436 used Toyota Corollas, one car to a row, or the "cardekho" listings from India."""
    import pandas as pd

    name = str(market).strip().lower()
    if name in ("corolla", "corollas"):
        return pd.read_csv(DATA / "cars.csv", encoding="utf-8")
    if name == "cardekho":
        return load_cardekho()
    raise ValueError(
        _(
            'There is no car table called {name}. Use load_cars() or load_cars("cardekho"). '
            "For a file of your own, use read_table."
        ).format(name=repr(market))
    )


def find_cardekho() -> Path | None:
    """The CarDekho file in the working folder, its data/, or the folder named by COURSE_DATA."""
    folders = [Path.cwd(), Path.cwd() / "data"]
    if named := os.environ.get("COURSE_DATA"):
        folders.append(Path(named).expanduser())
    places = (folder / name for folder in folders for name in CARDEKHO_NAMES)
    return next((place for place in places if place.is_file()), None)


def load_cardekho() -> pd.DataFrame:
    """The listings as they are in the file: cleaning them is the lesson."""
    import pandas as pd

    advice = _(
        "1. Download the data set from {page} and unzip it.\n"
        '2. Put the file "car details v4.csv" in this folder: {folder}\n'
        "3. Run this cell again."
    ).format(page=CARDEKHO_PAGE, folder=Path.cwd())
    path = find_cardekho()
    if path is None:
        missing = _("The CarDekho listings are not here. The course may not hand out copies.")
        raise MissingDataError(f"{missing}\n{advice}")
    wrong = _("{path} does not hold the CarDekho listings. Replace it:").format(path=path)
    try:
        cars = pd.read_csv(path, encoding="utf-8")
    except ValueError:
        raise ValueError(f"{wrong}\n{advice}") from None
    if not CARDEKHO_COLUMNS.issubset(cars.columns):
        raise ValueError(f"{wrong}\n{advice}")
    return cars


@cache
def car_columns() -> dict[str, np.ndarray]:
    """The Corollas as read-only NumPy columns, for labs that run without pandas."""
    rows = np.genfromtxt(DATA / "cars.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
    rows.flags.writeable = False
    return {name: rows[name] for name in rows.dtype.names or ()}

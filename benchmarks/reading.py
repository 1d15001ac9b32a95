"""`read_table` beside `pandas.read_csv`, and how its time and memory grow with the rows.

Run `python benchmarks/reading.py`. It exits with 1 if a target is missed.
"""

import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from course_utils import read_table

CLEAN_BYTES = 50_000_000
MESSY_ROWS = 300_000
AGAINST_PANDAS = 2
GROWTH = 12  # "about ten times", for ten times the rows
REPEATS = 5

Reader = Callable[[Path], pd.DataFrame]


def cars(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "Price": random.integers(1_000, 900_000, rows),
            "Year": random.integers(1990, 2025, rows),
            "Kilometer": random.integers(0, 300_000, rows),
            "Litres": random.uniform(3, 15, rows).round(2),
            "Weight": random.normal(1200, 150, rows).round(1),
            "Fuel": random.choice(["Petrol", "Diesel", "CNG"], rows),
            "Colour": random.choice(["Blue", "Silver", "Black", "White", "Red"], rows),
        }
    )


def measurements(rows: int) -> pd.DataFrame:
    return pd.DataFrame(np.random.default_rng(0).normal(size=(rows, 10))).add_prefix("x").round(6)


def people(rows: int) -> pd.DataFrame:
    """The hardest clean case: a different name in every row, and gaps in the last column."""
    table = cars(rows)[["Year", "Kilometer", "Weight", "Litres"]]
    table.insert(0, "Name", [f"Driver {row:07}" for row in range(rows)])
    table.loc[::20, "Litres"] = np.nan
    return table


def write_clean(path: Path, make: Callable[[int], pd.DataFrame], size: int) -> Path:
    bytes_per_row = len(make(5000).to_csv(index=False)) / 5000
    make(round(size / bytes_per_row)).to_csv(path, index=False)
    return path


def write_messy(path: Path, rows: int) -> Path:
    """A German export: a title, currency signs, units, gaps and a totals row."""
    table = cars(rows)
    table["Price"] = [f"{price:,}".replace(",", ".") + ",00 €" for price in table["Price"]]
    table["Kilometer"] = [f"{km} km" if km % 50 else "?" for km in table["Kilometer"]]
    body = table.to_csv(index=False, sep=";", decimal=",", lineterminator="\n")
    path.write_text(f"Gebrauchtwagen für 2024\n\n{body}Summe;;;;;;\n", encoding="cp1252")
    pd.testing.assert_series_equal(read_table(path)["Price"], cars(rows)["Price"])
    return path


def seconds(*jobs: tuple[Reader, Path]) -> list[float]:
    """The best time for each job. They take turns, so that a busy spell slows them all."""
    times = np.empty((REPEATS, len(jobs)))
    for repeat, job in np.ndindex(times.shape):
        read, path = jobs[job]
        start = time.perf_counter()
        read(path)
        times[repeat, job] = time.perf_counter() - start
    return times.min(axis=0).tolist()


def megabytes(read: Reader, path: Path) -> float:
    """The most memory that Python and NumPy hold at once. pandas' C buffers are not counted."""
    tracemalloc.start()
    read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def report(what: str, ours: float, other: float, unit: str, limit: float | None) -> bool:
    ratio = ours / other
    met = limit is None or ratio <= limit
    verdict = "" if limit is None else f"at most {limit}x: {'met' if met else 'MISSED'}"
    print(f"{what:42} {ours:7.2f} / {other:6.2f} {unit:2} = {ratio:5.2f}x  {verdict}", flush=True)
    return met


def against_pandas(name: str, path: Path) -> bool:
    pd.testing.assert_frame_equal(read_table(path), pd.read_csv(path))
    ours, theirs = seconds((read_table, path), (pd.read_csv, path))
    met = report(f"{name}, 50 MB: time against pandas", ours, theirs, "s", AGAINST_PANDAS)
    ours, theirs = megabytes(read_table, path), megabytes(pd.read_csv, path)
    report(f"{name}, 50 MB: memory against pandas", ours, theirs, "MB", None)
    return met


def growth(name: str, large: Path, small: Path) -> list[bool]:
    slow, quick = seconds((read_table, large), (read_table, small))
    much, little = megabytes(read_table, large), megabytes(read_table, small)
    return [
        report(f"{name}, ten times the rows: time", slow, quick, "s", GROWTH),
        report(f"{name}, ten times the rows: memory", much, little, "MB", GROWTH),
    ]


def main() -> int:
    results = []
    with tempfile.TemporaryDirectory() as folder:
        large, small = Path(folder, "large.csv"), Path(folder, "small.csv")
        for name, make in (("Cars", cars), ("Decimals", measurements), ("Names", people)):
            results.append(against_pandas(name, write_clean(large, make, CLEAN_BYTES)))
            results += growth(name, large, write_clean(small, make, CLEAN_BYTES // 10))
        write_messy(large, MESSY_ROWS)
        results += growth("Messy", large, write_messy(small, MESSY_ROWS // 10))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

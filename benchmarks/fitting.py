"""Fitting and cross-validation beside scikit-learn: python benchmarks/fitting.py

Both sides take turns in one run, and the best time of each counts. Exits with 1 on a miss.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

from course_utils import LinearModel, cross_validate, load_cars

TIMES_AS_FAST = 3
EXTRA_COPIES = 1
AGREEMENT = 1e-6
TARGETS = [(1_000, 1), (50_000, 5), (1_000_000, 20)]
SMALL_AND_WIDE = [(20, 1), (30, 10), (100, 50), (500, 200), (50, 200)]
CAR_FEATURES = ["Year", "Kilometer", "Horsepower", "Weight"]


def make_table(rows: int, columns: int) -> tuple[Any, Any]:
    """Columns that all correlate at 0.8, in different units and far from 0."""
    random = np.random.default_rng(0)
    z = random.normal(size=(rows, columns)) + 2 * random.normal(size=(rows, 1))
    y = z @ random.normal(size=columns) + random.normal(size=rows)
    return (z + 10) * np.geomspace(1, 1000, columns), y


def race(ours: Callable[[], Any], theirs: Callable[[], Any]) -> list[float]:
    """The best time of each, in turns of a few calls, for at least three turns and two seconds."""
    best, turns, end = [np.inf, np.inf], 0, time.perf_counter() + 2
    while turns < 3 or time.perf_counter() < end:
        for side, call in enumerate((ours, theirs)):
            turn_ends = time.perf_counter() + 0.02
            while (start := time.perf_counter()) < turn_ends:
                call()
                best[side] = min(best[side], time.perf_counter() - start)
        turns += 1
    return best


def peak_bytes(call: Callable[[], Any]) -> int:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(name: str, times: list[float], gap: float, copies: float | None, target: bool) -> bool:
    ours, theirs = times
    met = gap <= AGREEMENT
    if target:
        met = met and theirs / ours >= TIMES_AS_FAST and (copies or 0) <= EXTRA_COPIES
    memory = "" if copies is None else f"{copies:.2f}"
    verdict = "MISSED" if not met else "met" if target else "no target"
    print(
        f"| {name} | {ours * 1000:.2f} | {theirs * 1000:.2f} | {theirs / ours:.1f}× "
        f"| {gap:.0e} | {memory} | {verdict} |"
    )
    return met


def time_fit(rows: int, columns: int, method: str, target: bool) -> bool:
    x, y = make_table(rows, columns)

    def ours() -> Any:
        return LinearModel(method).fit(x, y)

    def theirs() -> Any:
        return LinearRegression().fit(x, y)

    gap = np.abs(ours().predict(x) - theirs().predict(x)).max() / y.std()
    copies = peak_bytes(ours) / (x.nbytes + y.nbytes)
    return report(f"fit {rows:,} × {columns}, {method}", race(ours, theirs), gap, copies, target)


def time_cross_validation(name: str, x: Any, y: Any, method: str | None = None) -> bool:
    def ours() -> Any:
        return cross_validate(x, y, model=LinearModel(method) if method else None).r_squared

    def theirs() -> Any:
        folds = KFold(10, shuffle=True, random_state=42)
        return cross_val_score(LinearRegression(), x, y, cv=folds)

    gap = np.abs(ours() - theirs()).max()
    return report(f"10 folds, {name}", race(ours, theirs), gap, None, target=method is None)


def main() -> int:
    print("| task | ours, ms | scikit-learn, ms | speed | answers differ by | extra copies | |")
    print("|---|---|---|---|---|---|---|")
    cars = load_cars()
    x, y = cars[CAR_FEATURES], cars["Price"]
    results = [time_fit(*shape, "descent", target=True) for shape in TARGETS]
    results += [
        time_cross_validation("the cars, frame", x, y),
        time_cross_validation("the cars, array", x.to_numpy(float), y.to_numpy(float)),
        time_cross_validation("1,436 × 10", *make_table(1_436, 10)),
        time_cross_validation("50,000 × 5", *make_table(50_000, 5)),
        time_cross_validation("the cars, frame, by descent", x, y, "descent"),
    ]
    for shape in SMALL_AND_WIDE:
        results += [time_fit(*shape, method, target=False) for method in ("descent", "exact")]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Test a model on samples that it was not trained on."""

import math
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..language import _
from .inputs import Array, as_cells, as_labels, column_names, same_length, show, whole_number
from .model import Baseline, LinearModel, checked
from .scores import mse, r_squared, rmse
from .tables import Table, as_table

__all__ = ["Baseline", "cross_validate", "folds", "mse", "r_squared", "rmse", "split"]


class Split(NamedTuple):
    x_train: Any
    x_test: Any
    y_train: Any
    y_test: Any


@dataclass(frozen=True, repr=False, eq=False)
class CrossValidation:
    r_squared: Array  # one for each fold
    rmse: Array  # one for each fold
    predictions: Array  # one for each sample, by the model that never saw it

    def __repr__(self) -> str:
        return (
            f"CrossValidation(folds={len(self.rmse)}, "
            f"mean_r_squared={self.mean_r_squared:.4f}, mean_rmse={show(self.mean_rmse)})"
        )

    @property
    def mean_r_squared(self) -> float:
        return float(self.r_squared.mean())

    @property
    def mean_rmse(self) -> float:
        return float(self.rmse.mean())


def row_order(m: int, seed: int, shuffle: bool) -> Any:
    if m < 2:
        raise ValueError(_("It takes at least 2 samples: one to train on and one to test on."))
    # NumPy promises that RandomState never changes, so a seed means the same rows everywhere.
    seed = whole_number(seed, "seed", 0, 2**32 - 1)
    return np.random.RandomState(seed).permutation(m) if shuffle else np.arange(m)


def take(values: Any, rows: Any) -> Any:
    if isinstance(values, dict):
        return {name: take(column, rows) for name, column in values.items()}
    return values.iloc[rows] if hasattr(values, "iloc") else as_cells(values, "x")[rows]


def split(x: Any, y: Any, test_share: float = 0.3, seed: int = 42, shuffle: bool = True) -> Split:
    """x_train, x_test, y_train, y_test. Frames stay frames. Unshuffled, the test rows are last."""
    labels = np.atleast_1d(as_cells(y, "y"))
    same_length(np.atleast_1d(as_cells(x, "x")), labels)
    m = len(labels)
    order = row_order(m, seed, shuffle)
    share_is_fine = isinstance(test_share, float | np.floating) and 0 < test_share < 1
    if not share_is_fine:
        raise ValueError(_("test_share must lie between 0 and 1. For 30%, write 0.3."))
    tests = min(max(math.ceil(round(test_share * m, 9)), 1), m - 1)
    train, test = (order[tests:], order[:tests]) if shuffle else (order[:-tests], order[-tests:])
    return Split(take(x, train), take(x, test), take(y, train), take(y, test))


def folds(m: int, k: int = 10, seed: int = 42, shuffle: bool = True) -> list[tuple[Any, Any]]:
    """k pairs (training rows, test rows) of row numbers. Each of m samples is tested once."""
    order = row_order(whole_number(m, "m", 0, 10**9), seed, shuffle)
    pairs = []
    for rows in np.array_split(order, whole_number(k, "k", 2, min(len(order), 1000))):
        tested = np.zeros(len(order), bool)
        tested[rows] = True
        pairs.append((np.flatnonzero(~tested), np.flatnonzero(tested)))
    return pairs


def cross_validate(
    x: Any, y: Any, k: int = 10, seed: int = 42, shuffle: bool = True, *, model: Any = None
) -> CrossValidation:
    """Train k times, each time testing on the one fold that was held back.

    model: anything with `fit` and `predict`; `LinearModel(method="exact")` unless given.
    A copy learns afresh from each fold's training rows, medians and categories included.
    """
    model = LinearModel("exact") if model is None else deepcopy(model)
    cells, columns, y = np.atleast_1d(as_cells(x, "x")), column_names(x), as_labels(y)
    same_length(cells, y)
    pairs = folds(len(y), k, seed, shuffle)

    # Check the whole table first, so that an error names the row as the student sees it.
    named = False
    if isinstance(model, LinearModel) and model.features:
        model.features.new_categories = "average"  # a rare one may all fall in the test fold
        model.features.fit(x).transform(x)
        named = columns is not None
    elif isinstance(model, LinearModel):
        cells = checked(as_table(cells), columns)

    predictions = np.empty(len(y))
    for train, test in pairs:
        rows = cells.take(train, axis=0)
        model.fit(Table(rows, columns or []) if named else rows, y[train])
        predictions[test] = np.ravel(model.predict(cells.take(test, axis=0)))
    tested = [(y[test], predictions[test]) for _train, test in pairs]
    return CrossValidation(
        r_squared=np.array([r_squared(*fold) if len(fold[0]) > 1 else np.nan for fold in tested]),
        rmse=np.array([rmse(*fold) for fold in tested]),
        predictions=predictions,
    )

"""The cost J and its gradient, for one feature or many."""

from typing import Any

import numpy as np

from .inputs import Array, Weights, as_parameters, as_rows, plain


def estimate(x: Array, w: Weights, b: Any) -> Array:
    """ŷ = w·x + b, for every sample."""
    return x.dot(w) + b


def cost_of(errors: Array) -> Any:
    """J = (1/2m)·Σ(ŷ − y)². Given a column of errors for each of many lines, a cost for each."""
    m = len(errors)
    return (errors**2).sum(axis=0) / (2 * m)


def slopes(x: Array, y: Array, w: Weights, b: float) -> tuple[Weights, float]:
    """dw = (1/m)·Σ(ŷ − y)·x and db = (1/m)·Σ(ŷ − y)."""
    m = len(y)
    errors = estimate(x, w, b) - y
    return errors.dot(x) / m, errors.sum() / m


def compute_cost(x: Any, y: Any, w: Any, b: Any) -> float:
    """Half the mean squared error of the line (w, b) on the samples (x, y)."""
    x, y = as_rows(x, y)
    w, b = as_parameters(x, w, b)
    with np.errstate(all="ignore"):  # an exploded line costs inf or nan, which says enough
        return float(cost_of(estimate(x, w, b) - y))


def compute_gradient(x: Any, y: Any, w: Any, b: Any) -> tuple[Weights, float]:
    """The slopes (dw, db) of the cost at (w, b). If x is a table, dw has one for each column."""
    x, y = as_rows(x, y)
    w, b = as_parameters(x, w, b)
    with np.errstate(all="ignore"):
        dw, db = slopes(x, y, w, b)
    return plain(dw), float(db)

"""How good are the estimates? Each score takes the true values first, then the estimates."""

from typing import Any

import numpy as np

from .cost import cost_of
from .inputs import as_labels, same_length


def mse(y: Any, estimates: Any) -> float:
    """The mean squared error, which is twice the cost. One estimate may stand for all samples."""
    y, guesses = as_labels(y), as_labels(estimates, "estimates")
    if len(guesses) > 1 or np.ndim(estimates):
        same_length(y, guesses, ("y", "estimates"))
    return 2 * float(cost_of(guesses - y))


def rmse(y: Any, estimates: Any) -> float:
    """The root of the mean squared error: a typical miss, in the units of y."""
    return mse(y, estimates) ** 0.5


def r_squared(y: Any, estimates: Any) -> float:
    """1 is perfect, 0 is no better than always saying the mean of y, and below 0 is worse.

    If y never varies there is nothing to explain: 1 if the estimates are right, and otherwise 0.
    """
    y = as_labels(y)
    missed = mse(y, estimates)
    if y.min() == y.max():
        return float(missed == 0)
    return 1 - missed / (2 * float(cost_of(y.mean() - y)))

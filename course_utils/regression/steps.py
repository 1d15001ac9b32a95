"""One step of descent, and the samples that it looks at."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..language import _
from .inputs import Array, Weights, as_parameters
from .optimizers import Optimizer

Gradient = Callable[[Array, Array, Any, float], tuple[Any, Any]]
Step = Callable[[Array, Array, Any, float, float], tuple[Any, Any]]
Batches = Iterator[tuple[Array, Array]]


def make_step(gradient: Gradient, optimizer: Optimizer, alpha: float) -> Step:
    move_w, move_b = optimizer(alpha), optimizer(alpha)

    def step(x: Array, y: Array, w: Weights, b: float, alpha: float) -> tuple[Weights, float]:
        dw, db = gradient(x, y, w, b)  # both slopes at the same point
        return w - move_w(dw), b - move_b(db)

    return step


def walk(step: Step, batches: Batches, w: Weights, b: float, alpha: float) -> Iterator[Any]:
    """The descent loop: every line that it visits, for as long as it is asked."""
    for x, y in batches:
        w, b = step(x, y, w, b, alpha)
        yield w, b


def shuffled_batches(x: Array, y: Array, size: int, seed: int) -> Batches:
    """Each epoch shuffles the samples and deals them all out. Its last batch may be smaller."""
    random = np.random.default_rng(seed)
    while True:
        order = random.permutation(len(y))
        dealt_x, dealt_y = x[order], y[order]
        for start in range(0, len(y), size):
            yield dealt_x[start : start + size], dealt_y[start : start + size]


def batch_sizes(m: int, size: int, steps: int) -> Any:
    """How many of the m samples each step looks at."""
    return np.resize(np.minimum(size, m - np.arange(0, m, size)), steps)


def guarded(function: Callable[..., Any], returns: str) -> Callable[..., tuple[Weights, float]]:
    """A student's function, kept from changing the data or the history, its answer checked."""

    def call(x: Array, y: Array, w: Weights, b: float, *alpha: float) -> tuple[Weights, float]:
        try:
            answer = function(x.copy(), y.copy(), w.copy() if x.ndim == 2 else w, b, *alpha)
        except OverflowError:  # Python's ** raises where NumPy's gives inf
            return w * np.inf, np.inf
        try:
            for_w, for_b = answer
            return as_parameters(x, for_w, for_b)
        except (TypeError, ValueError):
            message = _("Your function must end with `return {pair}`, but it gave {answer}.")
            raise ValueError(message.format(pair=returns, answer=repr(answer)[:80])) from None

    return call

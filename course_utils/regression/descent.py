"""Gradient descent that takes the α it is given, keeps a history, and says how it ended."""

from dataclasses import dataclass
from itertools import islice, repeat
from typing import Any

import numpy as np

from ..language import _
from . import optimizers
from .bowl import Bowl
from .cost import compute_gradient, cost_of, estimate, slopes
from .inputs import Array, Weights, as_parameters, as_rows, not_negative, show, whole_number
from .steps import Gradient, Step, batch_sizes, guarded, make_step, shuffled_batches, walk

TOLERANCE = 1e-6
MOST_STEPS = 10_000_000
FEW_ROWS = 100  # stand-in rows save nothing on fewer
STRETCH = 128  # judging this many steps at once is far quicker than judging each


@dataclass(frozen=True, repr=False, eq=False)
class Run:
    """A descent. `costs` and `path` begin with the start, so they have `steps + 1` entries."""

    w: Weights
    b: float
    costs: Array
    path: Array  # a row for each line: the weights, then b
    outcome: str  # "converged", "unfinished" or "diverged"
    samples: Any  # how many samples each step looked at

    @property
    def steps(self) -> int:
        return len(self.costs) - 1

    @property
    def samples_seen(self) -> Any:
        """The running total of samples looked at: one for each of `costs`, from 0."""
        return np.append(0, np.cumsum(self.samples))

    def __repr__(self) -> str:
        return (
            f"Run(outcome={self.outcome!r}, steps={self.steps}, "
            f"w={show(self.w)}, b={show(self.b)}, cost={show(self.costs[-1])})"
        )


def gradient_descent(
    x: Any,
    y: Any,
    w: Any,
    b: Any,
    alpha: float,
    max_steps: int = 10_000,
    gradient: Gradient = compute_gradient,
    *,
    optimizer: str | optimizers.Optimizer = "plain",
    batch_size: int | None = None,
    seed: int = 0,
    tolerance: float = TOLERANCE,
    min_cost_change: float = 0,
    step: Step | None = None,
) -> Run:
    """Walk downhill from (w, b) with learning rate α.

    gradient: your own `gradient(x, y, w, b)`, returning (dw, db).
    step: your own whole `step(x, y, w, b, alpha)`, returning the new (w, b).
    optimizer: "plain", "shrinking", "momentum" or "adam".
    batch_size: the samples for each step, shuffled by `seed`. 1 is stochastic; None is all.
    tolerance: stop this near the best line (see `Bowl.distance`). With 0, keep going.
    min_cost_change: also stop when the cost changes by less, which is not convergence.
    """
    x, y = as_rows(x, y)
    w, b = as_parameters(x, w, b)
    alpha, tolerance = not_negative(alpha, "alpha"), not_negative(tolerance, "tolerance")
    min_cost_change = not_negative(min_cost_change, "min_cost_change")
    max_steps = whole_number(max_steps, "max_steps", 0, MOST_STEPS)
    seed = whole_number(seed, "seed", 0, 2**32 - 1)
    m = size = len(y)
    if batch_size is not None:
        size = min(m, whole_number(batch_size, "batch_size", 1, 10**9))
    optimizer = optimizers.choose(optimizer)
    ours = step is None and gradient is compute_gradient
    if step is None:
        step = make_step(slopes if ours else guarded(gradient, "dw, db"), optimizer, alpha)
    elif gradient is compute_gradient and optimizer is optimizers.plain:
        step = guarded(step, "w, b")
    else:
        raise ValueError(_("Your own step does the whole move. Leave out gradient and optimizer."))

    bowl = Bowl(x, y)
    rows = (x, y) if m <= max(FEW_ROWS, len(bowl.y)) else (bowl.x, bowl.y)
    batches = shuffled_batches(x, y, size, seed) if size < m else repeat(rows if ours else (x, y))
    lines = islice(walk(step, batches, w, b, alpha), max_steps)

    with np.errstate(all="ignore"):  # an explosion is reported in the outcome
        paths, costs = [], []
        stretch = [(w, b)]
        while True:
            # A student's function may be slow, or print, so it is never called in vain.
            stretch += islice(lines, STRETCH if ours else 1)
            path, cost = tabulate(stretch, *rows)
            too_large = ~np.isfinite(2 * m * cost)  # where Σ(ŷ − y)² on the real rows overflows
            ends = too_large | (bowl.distance(path) < tolerance)
            ends[1:] |= np.abs(cost[1:] - cost[:-1]) < min_cost_change
            last = int(ends.argmax()) if ends.any() else len(stretch) - 1
            paths.append(path[:last])
            costs.append(cost[:last])
            if ends[last] or last == 0:
                break
            stretch = stretch[-1:]
        overflowed = too_large[last]
        if not overflowed:
            paths.append(path[last:][:1])
            costs.append(cost[last:][:1])
        path, cost = np.concatenate(paths), np.concatenate(costs)
        if len(cost) == 0:
            raise ValueError(_("The cost at the start is inf or nan. Start from w = 0 and b = 0."))
        steady = optimizer is optimizers.plain and size == m
        if not overflowed and bowl.distance(path[-1]) < (tolerance or TOLERANCE):
            outcome = "converged"
        elif overflowed or exploding(cost, bowl, alpha, steady):
            outcome = "diverged"
        else:
            outcome = "unfinished"
    w, b = as_parameters(x, path[-1, :-1], path[-1, -1])
    return Run(w, b, cost, path, outcome, batch_sizes(m, size, len(cost) - 1))


def tabulate(lines: list[tuple[Weights, float]], x: Array, y: Array) -> tuple[Array, Array]:
    """The lines as rows of a path, and the cost of each."""
    weights, intercepts = zip(*lines, strict=True)
    path = np.column_stack([weights, intercepts])
    errors = estimate(x.reshape(len(x), -1), path[:, :-1].T, path[:, -1]) - y[:, None]
    return path, cost_of(errors)


def exploding(costs: Array, bowl: Bowl, alpha: float, steady: bool) -> bool:
    """Is a run that has not overflowed yet on its way there?"""
    if steady:  # plain steps on all the samples never raise the cost, unless something is wrong
        rising = len(costs) > 1 and costs[-1] > costs[-2] * (1 + 1e-9)
        return bool(rising and (costs[-1] > costs[0] or alpha > bowl.largest_alpha))
    # Noise and momentum raise the cost now and then, but not a thousandfold.
    return bool(costs[-1] > 1000 * max(costs[0], bowl.summary.spreads[-1] ** 2))

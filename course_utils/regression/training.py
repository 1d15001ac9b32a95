"""Descent that needs no advice: z-score, choose α and the momentum, and walk to the bottom."""

import math
from collections import deque
from functools import partial
from itertools import repeat

import numpy as np

from ..language import _
from .cost import slopes
from .inputs import Array
from .optimizers import momentum
from .steps import make_step, walk
from .summary import Summary

MOST_STEPS = 100_000


def train(summary: Summary, max_steps: int = MOST_STEPS) -> tuple[Array, float, int]:
    """The least-squares w and b in the data's units, and the steps that it took."""
    scaled = summary.z_scored()
    rows = scaled.stand_ins()
    x, y = rows[:, :-1].copy(), rows[:, -1].copy()
    w = np.zeros(x.shape[1])

    # The roots of the bowl's curvatures. Along a level floor there is nowhere to go.
    _u, steepness, directions = np.linalg.svd(scaled.root[:, :-1], full_matrices=False)
    if steepness[0] == 0:
        return *summary.unscale(w), 0
    if steepness[-1] < 1e-6 * steepness[0]:
        sloping = steepness > summary.noise * steepness[0]
        steepness, directions = steepness[sloping], directions[sloping]
    steepest, gentlest = float(steepness[0]), float(steepness[-1])

    # Polyak's α and β are the quickest there are: each step leaves the share `left` of the way.
    alpha = (2 / (steepest + gentlest)) ** 2
    left = (steepest - gentlest) / (steepest + gentlest)
    steps = math.ceil(math.log(1e-12 * gentlest / steepest) / math.log(max(left, 1e-15)))
    if steps <= max_steps:
        step = make_step(slopes, partial(momentum, beta=left**2), alpha)
        w, _b = deque(walk(step, repeat((x, y), steps), w, 0.0, alpha), maxlen=1)[0]
        dw, _db = slopes(x, y, w, 0.0)  # on z-scores the best b is 0
        # Trust the slope, not the plan: in each direction the bottom is slope / curvature away.
        if math.hypot(*directions.dot(dw) / steepness**2) <= 1e-7 * max(1, math.hypot(*w)):
            return *summary.unscale(w), steps
    message = _(
        "Descent cannot reach the best line within {steps} steps. Features that nearly repeat "
        "each other make a long valley: this one is {ratio} times as long as it is wide. "
        'Drop a feature, or use LinearModel(method="exact").'
    )
    raise ValueError(message.format(steps=f"{max_steps:,}", ratio=f"{steepest / gentlest:,.0f}"))

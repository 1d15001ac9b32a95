"""A made-up cost with several dips, to show what the bowl of a line never does."""

from itertools import islice, repeat
from typing import Any

import numpy as np

from ..drawing import Axis, Curve, Mark, Points
from ..regression.optimizers import Optimizer, plain
from ..regression.steps import make_step, walk

REACH = 4.0  # the map runs this far from 0 each way
RIM, FLOOR = 0.12, 3.2  # the wide bowl that the dips are pressed into
DIPS = [(1.6, -1.0, 3.0), (-1.9, 1.6, 2.1), (-1.6, -2.1, 1.9), (1.9, 2.3, 1.9)]  # w, b, depth


def height(w: Any, b: Any) -> Any:
    return FLOOR + RIM * (w**2 + b**2) - sum(_dip(w - u, b - v, depth) for u, v, depth in DIPS)


def slopes(w: Any, b: Any) -> tuple[Any, Any]:
    dw, db = 2 * RIM * w, 2 * RIM * b
    for u, v, depth in DIPS:
        pull = _dip(w - u, b - v, depth)
        dw, db = dw + pull * (w - u), db + pull * (b - v)
    return dw, db


def _dip(across: Any, up: Any, depth: float) -> Any:
    return depth * np.e ** (-(across * across + up * up) / 2)


def roll(w: float, b: float, alpha: float, steps: int, optimizer: Optimizer = plain) -> np.ndarray:
    """The path of a descent: a row (w, b) for the start and for each step."""
    step = make_step(lambda x, y, w, b: slopes(w, b), optimizer, alpha)
    no_samples = repeat((np.empty(0), np.empty(0)))  # this cost is a formula, with no cars in it
    return np.array([(w, b), *islice(walk(step, no_samples, w, b, alpha), steps)])


def bottoms() -> np.ndarray:
    """The lowest point of each dip, the deepest first."""
    return np.array([roll(w, b, 0.4, 80)[-1] for w, b, _depth in DIPS])


def axes() -> tuple[Axis, Axis]:
    return Axis("w", -REACH, REACH), Axis("b", -REACH, REACH)


def markers() -> list[Mark]:
    """A star in the deepest dip, and a cross in each of the others."""
    w, b = bottoms().T
    return [
        Points(w[0], b[0], shape="star", size=9, color="best"),
        Points(w[1:], b[1:], shape="cross", size=6),
    ]


def rings() -> list[Mark]:
    """Contours, darker where the ground is lower."""
    from contourpy import contour_generator

    w, b = np.meshgrid(*[np.linspace(-1.5 * REACH, 1.5 * REACH, 91)] * 2)
    tracer = contour_generator(w, b, height(w, b))
    return [
        Curve(ring[:, 0], ring[:, 1], width=1, fill=0.065, opacity=0.6, color="map")
        for level in (0.8, 1.3, 1.8, 2.1, 2.4, 2.9, 3.6, 4.5, 5.6)
        for ring in map(np.asarray, tracer.lines(level))
    ]

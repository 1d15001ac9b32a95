"""The curve J = 2w² + 4w + 3, on which slopes and steps are first met."""

from typing import Any

import numpy as np

from ..drawing import Axis, Curve, Lookup, Mark, Points
from ..regression.descent import gradient_descent

FORMULA = "J = 2w² + 4w + 3"
BOTTOM = -1.0
W_AXIS = Axis("w", -4.6, 2.6)
GRID = np.linspace(-5, 3, 161)

# Four samples whose cost, with b = 0, is exactly this curve.
X, Y = np.array([2.0, 2, -2, -2]), np.array([0.0, -4, 2, 2])


def height(w: Any) -> Any:
    return 2 * w**2 + 4 * w + 3


def slope(w: Any) -> Any:
    return 4 * w + 4


def walk(start: float, alpha: float, steps: int) -> np.ndarray:
    """The value of w at the start and after each step."""
    run = gradient_descent(
        X, Y, start, 0, alpha, steps, gradient=lambda x, y, w, b: (slope(w), 0), tolerance=0
    )
    return np.pad(run.path[:, 0], (0, steps - run.steps), mode="edge")


def curve() -> Curve:
    return Curve(GRID, height(GRID), width=2.5, color="error")


def bottom() -> Mark:
    return Points(BOTTOM, height(BOTTOM), shape="star", size=8, color="best")


def height_at(control: str) -> Lookup:
    """The live height of the curve above a slider's value."""
    return Lookup(control, height(GRID), GRID)

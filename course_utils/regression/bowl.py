"""The cost surface of a data set: its lowest point, its shape and its contours."""

from functools import cached_property
from typing import Any

import numpy as np

from ..language import _
from .cost import cost_of
from .inputs import Array, Weights, as_rows, plain, show
from .summary import summarise


class Bowl:
    """The cost of every line on the samples (x, y).

    `w` and `b` are the best line and `lowest` is its cost. `x` and `y` are a few stand-in rows
    that have the same cost and gradient as the real ones, however many those were.
    """

    def __init__(self, x: Any, y: Any) -> None:
        x, y = as_rows(x, y)
        self.summary = summarise(x, y)
        rows = self.summary.stand_ins()
        w, self.b = self.summary.best_line()
        self.x: Array = rows[:, :-1].copy() if x.ndim == 2 else rows[:, 0].copy()
        self.y: Array = rows[:, -1].copy()
        self.w: Weights = w if x.ndim == 2 else w.item()
        self._best = np.append(w, self.b)

        # J = lowest + ½·|stretch @ (the way from the best line)|²
        means, root = self.summary.means, self.summary.root
        self._stretch = np.zeros((len(root) + 1, len(means)))
        self._stretch[:-1, :-1] = root[:, :-1]
        self._stretch[-1] = *means[:-1], 1
        self.lowest = float(cost_of(root[:, :-1].dot(w) - root[:, -1])) * len(root)

    def __repr__(self) -> str:
        return f"Bowl(w={show(self.w)}, b={show(self.b)}, lowest={show(self.lowest)})"

    @property
    def curvature(self) -> Array:
        """The Hessian: the second derivatives of J, over the weights and then b."""
        return self._stretch.T @ self._stretch

    @cached_property
    def _steepness(self) -> Array:
        # The roots of the Hessian's eigenvalues. From the Hessian itself, half the digits are lost.
        return np.linalg.svd(self._stretch, compute_uv=False)

    @property
    def largest_alpha(self) -> float:
        """2/λmax. With any larger α, plain descent explodes."""
        return float(2 / self._steepness[0] ** 2)

    @property
    def condition_number(self) -> float:
        """λmax/λmin: 1 for a round bowl, and inf for a valley with a level floor."""
        steepest, gentlest = self._steepness[[0, -1]]
        return float((steepest / gentlest) ** 2) if gentlest > steepest * 1e-16 else np.inf

    def distance(self, path: Array) -> Array:
        """How far each line (a row: the weights, then b) is from the best, in standardised terms.

        It is the typical difference between their estimates, in standard deviations of y.
        For one feature, that is the length of the gradient on z-scores.
        """
        apart = (path - self._best) @ self._stretch.T / self.summary.spreads[-1]
        return np.sqrt((apart**2).sum(axis=-1))

    def costs(self, w: Any, b: Any) -> Any:
        """The cost at every (w, b), for one feature. Arrays broadcast, so a grid gives a map."""
        mean, spread = self._one_feature()
        with np.errstate(all="ignore"):
            dw, db = np.asarray(w, float) - self._best[0], np.asarray(b, float) - self.b
            return plain(self.lowest + ((spread * dw) ** 2 + (mean * dw + db) ** 2) / 2)

    def contour(self, cost: float, points: int = 96) -> tuple[Array, Array]:
        """The closed ellipse of lines with this cost. At `lowest` it has shrunk to a point."""
        mean, spread = self._one_feature()
        if spread == 0:
            raise ValueError(_("x never varies, so the contours are not closed curves."))
        radius = (2 * max(cost - self.lowest, 0)) ** 0.5
        angles = np.linspace(0, 2 * np.pi, points) % (2 * np.pi)
        dw = radius * np.cos(angles) / spread
        return self._best[0] + dw, self.b + radius * np.sin(angles) - mean * dw

    def _one_feature(self) -> tuple[float, float]:
        if len(self._best) != 2:
            raise ValueError(_("A map of the cost needs exactly one feature."))
        return self._stretch[-1, 0], abs(self._stretch[0, 0])

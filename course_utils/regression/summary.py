"""All that the cost knows about a data set: the means and covariances of its columns."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .inputs import Array

DEPENDENT = 1e-11  # a mix of z-scored columns that varies less than this is rounding error


@dataclass
class Summary:
    """The features, then y. `root.T @ root` is their table of covariances."""

    count: int
    means: Array
    root: Array

    @cached_property
    def spreads(self) -> Array:
        """Standard deviations; 1 for a column that never varies, so that dividing is safe."""
        spreads = np.hypot.reduce(self.root, axis=0, initial=0.0)
        return np.where(spreads > 0, spreads, 1.0)

    def stand_ins(self) -> Array:
        """A few made-up rows with the same means and covariances, so the same cost everywhere."""
        offsets = len(self.root) ** 0.5 * self.root
        return np.concatenate([self.means + offsets, self.means - offsets])

    def unscale(self, scaled_w: Array) -> tuple[Array, float]:
        """Turn the weights for z-scores into w and b in the data's own units."""
        w = scaled_w * self.spreads[-1] / self.spreads[:-1]
        return w, float(self.means[-1] - self.means[:-1].dot(w))

    def best_line(self) -> tuple[Array, float]:
        """Least squares, solved directly. Columns that repeat each other share their weight."""
        scaled = self.root / self.spreads
        return self.unscale(np.linalg.lstsq(scaled[:, :-1], scaled[:, -1], rcond=DEPENDENT)[0])


def summarise(x: Array, y: Array) -> Summary:
    table = np.column_stack([x, y])
    first = table[0].copy()
    table -= first  # a column that never varies becomes exactly 0
    means = table.mean(axis=0)
    return Summary(len(y), first + means, np.linalg.qr(table - means, mode="r") / len(y) ** 0.5)

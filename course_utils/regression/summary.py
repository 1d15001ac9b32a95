"""All that the cost knows about a data set: the means and covariances of its columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .inputs import Array

ROUNDING = 1e-15  # a spread this small beside its mean is only rounding error
BLOCK = 6000  # the most rows handled at a time: few enough to stay in the processor's cache


@dataclass
class Summary:
    """The features, then y. `root.T @ root` is their table of covariances."""

    means: Array
    root: Array

    @cached_property
    def spreads(self) -> Array:
        """Standard deviations; 1 for a column that never varies, so that dividing is safe."""
        spreads = np.hypot.reduce(self.root, axis=0, initial=0.0)
        return np.where(spreads > 0, spreads, 1.0)

    @property
    def noise(self) -> float:
        """A mix of z-scored features that varies less than this means they repeat each other."""
        varying = self.root[:, :-1].any(axis=0)
        far_from_zero = (varying * np.abs(self.means[:-1]) / self.spreads[:-1]).max(initial=0)
        return min(max(1e-11, ROUNDING * far_from_zero), 1e-7)

    def z_scored(self) -> "Summary":
        return Summary(np.zeros(len(self.means)), self.root / self.spreads)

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
        return self.unscale(np.linalg.lstsq(scaled[:, :-1], scaled[:, -1], rcond=self.noise)[0])


def blocks(x: Array, y: Array, origin: Array) -> Iterator[Array]:
    """The samples as columns, a block at a time: a 1, then the features and y less `origin`."""
    size = min(BLOCK, len(y), max(250, len(y) // 4 + 1, len(origin)))  # never a whole large copy
    space = np.ones((len(origin) + 1, size))
    for start in range(0, len(y), size):
        block, rows = space[:, : len(y) - start], slice(start, start + size)
        block[1:-1], block[-1] = x[rows].T, y[rows]
        block[1:] -= origin[:, None]
        yield block


def first_row(x: Array, y: Array) -> Array:
    """Measured from here, a column that never varies is exactly 0, and years are small numbers."""
    return np.append(x[0], y[0])


def summarise(x: Array, y: Array) -> Summary:
    """By QR, which squares nothing and so loses no digits. The root comes out triangular."""
    origin = first_row(x, y)
    triangle: Any = np.zeros((2, len(origin) + 1))
    for block in blocks(x, y, origin):
        triangle = np.linalg.qr(np.concatenate([block, triangle.T], axis=1).T, mode="r")
    # The 1s came first, so the top row holds the means and the rest is already centred.
    means = origin + triangle[0, 1:] / triangle[0, 0]
    root = triangle[1 : max(len(y), 2), 1:] / len(y) ** 0.5
    root[:, np.abs(root).max(axis=0) <= ROUNDING * np.abs(means)] = 0
    return Summary(means, root)


def products_of(block: Array) -> Array:
    """The dot product of every row with every other."""
    if len(block) > 32 or block.shape[1] < BLOCK // 2:
        return block @ block.T
    # For a few long rows this is quicker, and it never waits for a second, busy core.
    products = np.empty((len(block), len(block)))
    for i, row in enumerate(block):
        products[i, i:] = products[i:, i] = np.vecdot(block[i:], row)
    return products


def summarise_quickly(x: Array, y: Array) -> Summary:
    """From sums of products, unless that would leave the weights with too few good digits."""
    origin = first_row(x, y)
    with np.errstate(all="ignore"):
        products = np.divide(sum(map(products_of, blocks(x, y, origin))), len(y))
        means, squares = products[0, 1:], products.diagonal()[1:]
        covariances = products[1:, 1:] - means[:, None] * means
        spreads = np.sqrt(covariances.diagonal())
        means = origin + means
        cancellation = (squares / spreads**2).max()
        varying = (spreads > 1000 * ROUNDING * np.abs(means) + 1e-140).all()
    if varying and cancellation < 1e6:
        correlations = covariances / spreads / spreads[:, None]
        sizes, directions = np.linalg.eigh(correlations)
        enough = 1e-7 * cancellation
        # If y alone depends on the others, that is a perfect fit, and does no harm.
        if sizes[0] > enough or np.linalg.eigvalsh(correlations[:-1, :-1])[0] > enough:
            return Summary(means, np.sqrt(np.abs(sizes))[:, None] * directions.T * spreads)
    return summarise(x, y)

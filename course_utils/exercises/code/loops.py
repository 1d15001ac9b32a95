"""The mistakes of any loop that takes a mean over the samples."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...language import _
from ..checker.kind import Function, Mistake


def loop_mistakes(with_shares: Function) -> list[Mistake]:
    """`with_shares(shares, x, y, …)` is the result when sample i counts `shares[i]`, not 1/m."""

    def visiting(rows: slice, divisor: Callable[[int], int]) -> Function:
        def wrong(x: np.ndarray, *others: Any) -> Any:
            shares = np.zeros(len(x))
            shares[rows] = 1 / max(divisor(len(x)), 1)
            return with_shares(shares, x, *others)

        return wrong

    def all_pairs(power: int) -> Function:
        def wrong(x: np.ndarray, y: np.ndarray, *others: Any) -> Any:
            m = len(x)
            return with_shares(np.full(m * m, 1 / m**power), x.repeat(m), np.tile(y, m), *others)

        return wrong

    returns_early = _("Only the first sample counts. Is your return inside the loop?")
    overwrites = _(
        "Only the last sample counts. Does each turn of the loop add to the total, or replace it? "
        "Look at = and +=, and at what is indented."
    )
    stale = _(
        "One sample stands in for all of them. Does the index in your square brackets change as "
        "the loop turns? Does the loop reach its end before return?"
    )
    skips_first = _("The first sample is left out. Python starts counting at 0.")
    skips_last = _("The last sample is left out. range stops just before the number it is given.")
    first, last = slice(1), slice(-1, None)
    return [
        Mistake(returns_early, visiting(first, lambda m: m)),
        Mistake(overwrites, visiting(last, lambda m: m)),
        *(
            Mistake(stale, visiting(rows, lambda m: 1))
            for rows in (first, slice(1, 2), slice(2, 3), last)
        ),
        Mistake(skips_first, visiting(slice(1, None), lambda m: m)),
        Mistake(skips_first, visiting(slice(1, None), lambda m: m - 1)),
        Mistake(skips_last, visiting(slice(-1), lambda m: m)),
        Mistake(skips_last, visiting(slice(-1), lambda m: m - 1)),
        Mistake(column_minus_row(), all_pairs(1)),
        Mistake(column_minus_row(), all_pairs(2)),
    ]


def column_minus_row() -> str:
    return _(
        "Every estimate is compared with every y. That happens when a column of shape (m, 1) "
        "meets a flat array of shape (m,). Keep both flat."
    )

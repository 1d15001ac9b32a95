"""compute_gradient(x, y, w, b), giving (dw, db)"""

from collections.abc import Callable

import numpy as np

from ...language import _
from ...regression.cost import compute_gradient
from ..checker.kind import Code, Function, Mistake
from .compute_cost import estimate_mistakes
from .loops import column_minus_row, loop_mistakes
from .samples import LINES


def exercise() -> Code:
    return Code(
        "compute_gradient",
        _("Write a function of x, y, w and b that gives the two slopes of the cost, (dw, db)."),
        reference=lambda x, y, w, b: compute_gradient(x, y, w, b),
        cases=LINES,
        mistakes=[
            Mistake(reversed_sign(), from_errors(lambda x, e: (-e * x, -e))),
            Mistake(x_outside(), lambda x, y, w, b: ((db := np.mean(w * x + b - y)) * x, db)),
            *mistakes(),
        ],
        hints=[
            _("Both slopes start from the same errors: w * x[i] + b - y[i]."),
            _("db is the mean of the errors. dw is the mean of each error times its own x."),
            _("Keep two totals in one loop. After it, divide each by m and return dw, db."),
        ],
    )


def from_errors(terms: Callable[[np.ndarray, np.ndarray], tuple]) -> Function:
    """A gradient that takes the means of `terms(x, errors)`. The right terms are (e·x, e)."""
    return lambda x, y, w, b: tuple(np.mean(term) for term in terms(x, w * x + b - y))


def with_shares(shares: np.ndarray, x: np.ndarray, y: np.ndarray, w: float, b: float) -> tuple:
    errors = w * x + b - y
    return shares @ (errors * x), shares @ errors


def reversed_sign() -> str:
    return _("Both slopes have the wrong sign. An error is the estimate minus y, in that order.")


def x_outside() -> str:
    return _("In dw, x stands outside the sum. Each error needs its own x before you add.")


def mistakes() -> list[Mistake]:
    """All but the reversed sign, which a step cannot tell from a plus for a minus."""
    outside = x_outside()
    summed = _("Your slopes are sums, so they grow with the number of samples. Both are means.")
    one_summed = _("One slope is right and the other is m times too large. Both are means.")
    squared = _("The errors are squared in your slopes. That belongs to the cost, not its slopes.")
    wrong_terms = [
        (
            _("Your dw equals your db. A change in w counts more where x is large."),
            lambda x, e: (e, e),
        ),
        (outside, lambda x, e: (e * x.mean(), e)),
        (outside, lambda x, e: (e * x.sum(), e)),
        (outside, lambda x, e: (e * x[-1], e)),
        (summed, lambda x, e: (e @ x, e.sum())),
        (one_summed, lambda x, e: (e @ x, e)),
        (one_summed, lambda x, e: (e * x, e.sum())),
        (squared, lambda x, e: (e**2 * x, e**2)),
        (squared, lambda x, e: (e**2 * x / 2, e**2 / 2)),
        (squared, lambda x, e: (e**2 * x, e)),
        (
            _("Your slopes are exactly twice ours. The ½ in the cost has cancelled that 2."),
            lambda x, e: (2 * e * x, 2 * e),
        ),
        (
            _("Your slopes are exactly half ours. The cost has a ½, but its slopes do not."),
            lambda x, e: (e * x / 2, e / 2),
        ),
        (_("dw and db have changed places. dw comes first."), lambda x, e: (e, e * x)),
        (_("Your db is multiplied by x. Only dw needs that."), lambda x, e: (e * x, e * x)),
    ]
    return [
        *(Mistake(explanation, from_errors(terms)) for explanation, terms in wrong_terms),
        *estimate_mistakes(compute_gradient),
        *loop_mistakes(with_shares),
        Mistake(column_minus_row(), lambda x, y, w, b: column_gradient(x, y, w, b, len(x))),
        Mistake(column_minus_row(), lambda x, y, w, b: column_gradient(x, y, w, b, len(x) ** 2)),
    ]


def column_gradient(x: np.ndarray, y: np.ndarray, w: float, b: float, divisor: int) -> tuple:
    errors = (w * x + b).reshape(-1, 1) - y
    return np.sum(errors * x) / divisor, np.sum(errors) / divisor

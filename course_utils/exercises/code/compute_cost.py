"""compute_cost(x, y, w, b)"""

import numpy as np

from ...language import _
from ...regression.cost import compute_cost
from ..checker.kind import Code, Function, Mistake
from .loops import loop_mistakes
from .samples import LINES


def exercise() -> Code:
    return Code(
        "compute_cost",
        _("Write a function of x, y, w and b that gives the cost J of the line ŷ = wx + b."),
        reference=lambda x, y, w, b: compute_cost(x, y, w, b),
        cases=LINES,
        mistakes=mistakes(),
        hints=[
            _("For one sample, the estimate is w * x[i] + b. Its error is that minus y[i]."),
            _("Start a total at 0. In a loop, add each squared error to it. A square is ** 2."),
            _("After the loop, divide the total by (2 * m), where m = len(x), and return it."),
        ],
    )


def mistakes() -> list[Mistake]:
    square_of_sum = _("You add the errors and then square. Square each one first, or they cancel.")
    not_squared = _("Your errors are not squared, so those above and below the line cancel.")
    absolute = _("You add the sizes of the errors. That is a fair score, but J uses their squares.")
    return [
        Mistake(
            _("Your cost is exactly twice ours on every test. Look at the front of the formula."),
            lambda x, y, w, b: 2 * compute_cost(x, y, w, b),
        ),
        Mistake(
            _("Your cost is m times ours: it grows with the number of samples. J is an average."),
            lambda x, y, w, b: len(x) * compute_cost(x, y, w, b),
        ),
        Mistake(
            _("That is the sum of the squares. Now look at the front of the formula."),
            lambda x, y, w, b: 2 * len(x) * compute_cost(x, y, w, b),
        ),
        Mistake(
            _("You multiply by m. Python reads 1/2*m as (1/2)*m, so you need brackets."),
            lambda x, y, w, b: len(x) ** 2 * compute_cost(x, y, w, b),
        ),
        Mistake(square_of_sum, lambda x, y, w, b: np.sum(w * x + b - y) ** 2 / (2 * len(x))),
        Mistake(square_of_sum, lambda x, y, w, b: np.mean(w * x + b - y) ** 2 / 2),
        Mistake(not_squared, lambda x, y, w, b: np.mean(w * x + b - y) / 2),
        Mistake(not_squared, lambda x, y, w, b: np.mean(y - w * x - b) / 2),
        Mistake(
            _("Your errors are doubled, not squared. One star multiplies; a power takes two."),
            lambda x, y, w, b: np.mean(w * x + b - y),
        ),
        Mistake(absolute, lambda x, y, w, b: np.mean(abs(w * x + b - y)) / 2),
        Mistake(absolute, lambda x, y, w, b: np.mean(abs(w * x + b - y))),
        *estimate_mistakes(compute_cost),
        Mistake(
            _("Only y is squared. Put brackets round the whole error before you square it."),
            lambda x, y, w, b: np.mean(w * x + b - y**2) / 2,
        ),
        *loop_mistakes(lambda shares, x, y, w, b: shares @ (w * x + b - y) ** 2 / 2),
    ]


def estimate_mistakes(right: Function) -> list[Mistake]:
    """Slips in w * x + b, for any function of x, y, w and b."""
    return [
        Mistake(
            _("b is missing from your estimates. Look at how you work them out."),
            lambda x, y, w, b: right(x, y, w, 0),
        ),
        Mistake(
            _("b counts with the wrong sign. To subtract a whole estimate, put it in brackets."),
            lambda x, y, w, b: right(x, y, w, -b),
        ),
    ]

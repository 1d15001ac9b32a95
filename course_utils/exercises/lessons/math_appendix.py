"""Exercises of the appendix."""

import numpy as np

from ...language import _
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        without_the_half(),
        rate_along_arrow(),
        one_year_only(),
        closed_form_line(),
        limit_from_eigenvalues(),
        same_five_figures(),
    ]


def without_the_half() -> Number:
    alpha = 0.1
    return Number(
        "without_the_half",
        _("We descend on J with α = 0.1. A friend drops the ½. Which α gives her the same steps?"),
        key=alpha / 2,
        explanation=_("Her cost is 2J, so her gradient is twice ours. Half the α makes up for it."),
        wrong=[
            WrongNumber(alpha, _("The best line is the same, but is the gradient?")),
            WrongNumber(alpha * 2, _("Her gradient is larger than ours, not smaller.")),
            WrongNumber(alpha / 4, _("The factor stands outside the square, so is not squared.")),
        ],
        hints=[_("A step is α times the gradient. What is the gradient of 2J?")],
    )


def rate_along_arrow() -> Number:
    gradient, unit = np.array([3, -4]), np.array([0.6, 0.8])
    rate = gradient @ unit
    return Number(
        "rate_along_arrow",
        _("The gradient is (3, −4). What is the rate of change in the direction (0.6, 0.8)?"),
        key=rate,
        explanation=_(
            "3 × 0.6 − 4 × 0.8 is negative, so this way is downhill. The steepest is −5."
        ),
        wrong=[
            WrongNumber(np.hypot(*gradient), _("That is the steepest way up. Check your signs.")),
            WrongNumber(-np.hypot(*gradient), _("That is the steepest way down, not this way.")),
            WrongNumber(-rate, _("That is the rate in the opposite direction.")),
            WrongNumber(gradient @ unit[::-1], _("Pair first with first, and second with second.")),
        ],
        hints=[_("Take the dot product of the gradient and the direction.")],
    )


def one_year_only() -> Choice:
    return Choice(
        "one_year_only",
        _("Every car in a table was built in 2002. What is true of the cost of ŷ = wx + b?"),
        [
            Option(
                _("It is no longer a convex function"),
                _("Its curvature is still a mean of squares."),
            ),
            Option(
                _("It falls for ever, with no minimum"),
                _("Try a line that gives the mean price for 2002."),
            ),
            Option(
                _("Many lines share its lowest value"),
                _("Every line that gives the mean price for 2002 is best, whatever its slope."),
                right=True,
            ),
        ],
        hints=[_("Turn a line about its point at 2002. Does any estimate change?")],
    )


def closed_form_line() -> Code:
    def line(x: np.ndarray, y: np.ndarray, w: float) -> tuple[float, float]:
        return w, y.mean() - w * x.mean()

    def covariance(x: np.ndarray, y: np.ndarray) -> float:
        return float(np.cov(x, y, bias=True)[0, 1])

    def best(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
        return line(x, y, covariance(x, y) / x.var())

    return Code(
        "closed_form_line",
        _("Write a function of x and y that gives the best line's (w, b), with no descent."),
        reference=best,
        cases=[
            ([1, 2, 3], [1, 3, 9]),
            ([1, 2, 4, 7, 9], [3, 10, 6, 20, 19]),
            ([-2.5, 0.5, 3, 4, 8.5, 11], [14, 9.5, 10, 4, 2.5, -3]),
        ],
        mistakes=[
            Mistake(
                _("You divided by the standard deviation of x. The slope needs its square."),
                lambda x, y: line(x, y, covariance(x, y) / x.std()),
            ),
            Mistake(
                _("One of your means divides by m and the other by m − 1, as np.cov does."),
                lambda x, y: line(x, y, np.cov(x, y)[0, 1] / x.var()),
            ),
            Mistake(
                _("Subtract the means from x and y before you multiply."),
                lambda x, y: line(x, y, x @ y / (x @ x)),
            ),
            Mistake(
                _("Your w is right, but your line misses the point of the two means."),
                lambda x, y: (best(x, y)[0], y.mean() + best(x, y)[0] * x.mean()),
            ),
            Mistake(_("Return w first, then b."), lambda x, y: best(x, y)[::-1]),
        ],
        hints=[
            _("The covariance is np.mean((x - x.mean()) * (y - y.mean()))."),
            _("Find w first. Then choose b so that the line passes through the two means."),
        ],
    )


def limit_from_eigenvalues() -> Number:
    gentle, steep = 0.1, 0.4
    return Number(
        "limit_from_eigenvalues",
        _("A bowl's Hessian has eigenvalues 0.1 and 0.4. Above what α does descent explode?"),
        key=2 / steep,
        explanation=_("The limit is 2 over the larger eigenvalue. It can be far above 1."),
        wrong=[
            WrongNumber(2 / gentle, _("The steep direction explodes long before that.")),
            WrongNumber(1 / steep, _("Above that, steps overshoot but still get nearer.")),
            WrongNumber(2 / (gentle + steep), _("That is the quickest α. The limit is higher.")),
            WrongNumber(1, _("There is nothing special about 1. Solve 1 − αλ = −1.")),
        ],
        hints=[_("Which factor 1 − αλ reaches −1 first as α grows?")],
    )


def same_five_figures() -> Choice:
    return Choice(
        "same_five_figures",
        _("Two data sets share their means, standard deviations and correlation. What may differ?"),
        [
            Option(
                _("The slopes of their best lines"),
                _("Which figures are in the formulas for w and b?"),
            ),
            Option(
                _("Whether a line suits them"),
                _("Five figures cannot tell noise from a curve or an outlier. A plot can."),
                right=True,
            ),
            Option(_("The costs of their best lines"), _("Their costs are equal at every (w, b).")),
        ],
        hints=[_("What can be worked out from the five figures alone?")],
    )

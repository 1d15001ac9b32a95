"""Exercises of the lesson on cost."""

import numpy as np

from ...drawing import number
from ...labs.cars import years_and_prices
from ...language import _
from ...regression.cost import compute_cost
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import compute_cost as compute_cost_code

X, Y = np.array([1, 2, 3]), np.array([1, 3, 9])


def exercises() -> list[Exercise]:
    return [
        stop_cancelling(),
        cost_by_hand(),
        bottom_above_zero(),
        move_on_map(),
        mia_or_tom(),
        bottom_of_slice(),
        compute_cost_code.exercise(),
        double_the_errors(),
    ]


def stop_cancelling() -> Choice:
    changes = [
        (_("Double each error"), lambda e: 2 * e, _("4 and −4 still add up to 0.")),
        (_("Flip each error's sign"), lambda e: -e, _("−2 and 2 still add up to 0.")),
        (
            _("Square each error"),
            lambda e: e**2,
            _(
                "4 + 4 = 8. "
                "Dropping the minus signs would work too, but squares make the next lesson easier."
            ),
        ),
    ]
    return Choice(
        "stop_cancelling",
        _("A line's errors are 2 and −2. Which change stops them from cancelling?"),
        [Option(text, why, right=change(2) + change(-2) != 0) for text, change, why in changes],
        hints=[_("Try each change on 2 and on −2, then add the results.")],
    )


def cost_by_hand() -> Number:
    errors, cost = 3 * X - 2 - Y, compute_cost(X, Y, 3, -2)
    return Number(
        "cost_by_hand",
        _(
            "The points are (1, 1), (2, 3) and (3, 9). What is the cost of ŷ = 3x − 2? "
            "Give a fraction or two decimals."
        ),
        key=cost,
        tolerance=0.006,
        explanation=_(
            "The errors are {errors}. Their squares add up to {total}, and 2m is 6."
        ).format(errors=", ".join(map(number, errors)), total=(errors**2).sum()),
        wrong=[
            WrongNumber(6 * cost, _("That is the total of the squares. Now divide by 2m.")),
            WrongNumber(3 * cost, _("You halved the total. Divide by the number of points too.")),
            WrongNumber(2 * cost, _("That is the mean of the squares. The cost is half of it.")),
            WrongNumber(
                errors.sum() / 6, _("You added the errors themselves. Square each one first.")
            ),
            WrongNumber(
                abs(errors).sum() / 6, _("You dropped the minus sign, but did not square.")
            ),
            WrongNumber(
                errors.sum() ** 2 / 6, _("You added, then squared. Square first, then add.")
            ),
            WrongNumber(
                (errors * abs(errors)).sum() / 6, _("The square of a negative number is positive.")
            ),
        ],
        hints=[
            _("Put x = 1, 2 and 3 into the line to get three estimates."),
            _("Subtract each real y, then square."),
        ],
    )


def bottom_above_zero() -> Choice:
    return Choice(
        "bottom_above_zero",
        _(
            "Even the best line ŷ = wx costs more than 0 on the "
            "points (1, 1), (2, 3) and (3, 9). Why?"
        ),
        [
            Option(
                _("No such line hits all three"),
                _("Some error always remains, and its square is more than 0."),
                right=True,
            ),
            Option(
                _("We have not tried enough slopes"),
                _("Finer steps only find the bottom more exactly. Look at the squares there."),
            ),
            Option(
                _("A cost can never be 0"),
                _("It can. What does ŷ = 2x cost on the points (1, 2) and (2, 4)?"),
            ),
        ],
        hints=[_("What would every error have to be for the cost to be 0?")],
    )


def move_on_map() -> Choice:
    return Choice(
        "move_on_map",
        _("A point on the map moves from (2, 5) to (0, 5). What happens to its line?"),
        [
            Option(
                _("It slides down"), _("Sliding changes b, and b is still 5. Which number changed?")
            ),
            Option(
                _("It turns flat"),
                _("The slope falls from 2 to 0, and the intercept stays at 5."),
                right=True,
            ),
            Option(
                _("It slides to the left"),
                _(
                    "The point moves left, but across the map is w, not x. "
                    "What does w do to a line?"
                ),
            ),
        ],
        hints=[_("A point on the map is (w, b). Write down both lines.")],
    )


def mia_or_tom() -> Choice:
    x, y = years_and_prices(dozen=True)
    mia, tom = compute_cost(x, y, 1.5, 8), compute_cost(x, y, 2.5, 5)
    costs = _("Mia's costs {mia} and Tom's costs {tom}. Lower is better.").format(
        mia=number(mia, 2), tom=number(tom, 2)
    )
    again = _("Compare the two costs again. A cost measures how wrong a line is.")
    return Choice(
        "mia_or_tom",
        _(
            "Use the lab with twelve cars. "
            "Is Mia's line (w = 1.5, b = 8) or Tom's (w = 2.5, b = 5) closer?"
        ),
        [
            Option(_("Mia's line"), costs if mia < tom else again, right=mia < tom),
            Option(_("Tom's line"), costs if tom < mia else again, right=tom < mia),
            Option(
                _("They are equally close"), _("Their costs are near each other, but not the same.")
            ),
        ],
        hints=[_("Click the number beside a slider to type an exact value.")],
    )


def bottom_of_slice() -> Choice:
    return Choice(
        "bottom_of_slice",
        _("You hold b at 12 and find the w with the lowest cost. What have you found?"),
        [
            Option(
                _("The best line of all"),
                _(
                    "Only if this slice happens to pass through the bottom of the bowl. "
                    "Try another b."
                ),
            ),
            Option(
                _("The contour where the cost is 12"),
                _("The cost stays the same along a contour. Along a slice, it falls and rises."),
            ),
            Option(
                _("The best line with b = 12"),
                _("Another b may do better, so we must search with both knobs."),
                right=True,
            ),
        ],
        hints=[_("Which lines did you try, and which did you never try?")],
    )


def double_the_errors() -> Number:
    errors = np.array([2, -2, 4, 0])
    cost = compute_cost(errors, 0 * errors, 1, 0)
    return Number(
        "double_the_errors",
        _(
            "A line costs {cost}. A second line has exactly twice the error on every car. "
            "What does it cost?"
        ).format(cost=number(cost)),
        key=compute_cost(errors, 0 * errors, 2, 0),
        explanation=_(
            "Twice the side gives four times the area. "
            "Every square is four times as large, so the cost is too."
        ),
        wrong=[
            WrongNumber(2 * cost, _("The errors double, but the cost is made of their squares.")),
            WrongNumber(
                cost**2, _("You squared the cost. It is each doubled error that gets squared.")
            ),
        ],
        hints=[_("Take an error of 5 and double it. What happens to its square?")],
    )

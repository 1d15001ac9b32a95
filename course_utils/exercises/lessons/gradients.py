"""Exercises of the lesson on gradients."""

import numpy as np

from ...drawing import number
from ...labs.cars import years_and_prices
from ...labs.practice_curve import slope, walk
from ...language import _
from ...regression.bowl import Bowl
from ...regression.cost import compute_gradient
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import compute_gradient as compute_gradient_code
from ..code import descent_step as descent_step_code


def exercises() -> list[Exercise]:
    return [
        slope_by_nudging(),
        read_the_slope(),
        step_by_hand(),
        mend_the_run(),
        dw_by_hand(),
        step_both_knobs(),
        alpha_limit_on_cars(),
        compute_gradient_code.exercise(),
        descent_step_code.exercise(),
        plus_for_minus(),
        one_slope_is_zero(),
    ]


def slope_by_nudging() -> Number:
    change = 3.1**2 - 3**2
    return Number(
        "slope_by_nudging",
        _("Take the curve J = w². Nudge w from 3 to 3.1. What slope does this nudge measure?"),
        key=change / 0.1,
        explanation=_("J goes from 9 to 9.61. Divide that change, 0.61, by the nudge, 0.1."),
        wrong=[
            WrongNumber(change, _("That is the change in J. Now divide it by the nudge.")),
            WrongNumber(3.1**2, _("That is the new height. How much did the height change?")),
            WrongNumber(3.1**2 / 0.1, _("Divide the change in J by the nudge, not J itself.")),
            WrongNumber(0.1 / change, _("That is upside down. The change in J goes on top.")),
            WrongNumber(6, _("Ever smaller nudges close in on that. What does this one give?")),
        ],
        hints=[_("Work out J at 3 and at 3.1."), _("Slope = change in J ÷ nudge.")],
    )


def read_the_slope() -> Choice:
    return Choice(
        "read_the_slope",
        _("You stand on a U-shaped cost curve where the slope is −6. Where is the bottom?"),
        [
            Option(_("To the left"), _("A negative slope falls as w grows. Which way is that?")),
            Option(
                _("To the right"),
                _("A negative slope means that the cost falls as w grows."),
                right=True,
            ),
            Option(
                _("At w = −6"),
                _("The slope says how the ground tilts here. It is not a place on the w axis."),
            ),
        ],
        hints=[_("Drag the ring in the lab until the tangent's slope is −6.")],
    )


def step_by_hand() -> Number:
    w, alpha = -4, 0.1
    return Number(
        "step_by_hand",
        _("A curve's slope is 4w + 4. Start at w = −4, with α = 0.1. What is w after one step?"),
        key=walk(w, alpha, 1)[-1],
        explanation=_("The slope is −12, so the new w is −4 − 0.1 × (−12) = −4 + 1.2."),
        wrong=[
            WrongNumber(w + alpha * slope(w), _("That went uphill. Taking away a negative adds.")),
            WrongNumber(w - slope(w), _("You left out α. Multiply the slope by it first.")),
            WrongNumber(slope(w), _("That is the slope. Now use it to move w.")),
            WrongNumber(-alpha * slope(w), _("That is the move. Add it to the old w.")),
            WrongNumber(w + alpha, _("The length of a step is α times the slope, not α alone.")),
        ],
        hints=[_("First put w = −4 into 4w + 4."), _("New w = old w − α × slope.")],
    )


def mend_the_run() -> Choice:
    return Choice(
        "mend_the_run",
        _("The bottom is at w = −1. A run visits w = {ws}. What should you do?").format(
            ws=", ".join(map(number, walk(0, 0.75, 4)))
        ),
        [
            Option(_("Take more steps"), _("Is each step nearer to −1, or further from it?")),
            Option(_("Make α larger"), _("The steps already jump over the bottom.")),
            Option(
                _("Make α smaller"),
                _("It is exploding: each step lands twice as far away, on the other side."),
                right=True,
            ),
        ],
        hints=[_("Write down how far each w is from −1.")],
    )


def dw_by_hand() -> Number:
    x, y = np.array([1, 3]), np.array([2, 4])
    errors = 2 * x + 1 - y
    dw, db = compute_gradient(x, y, 2, 1)
    return Number(
        "dw_by_hand",
        _("The points are (1, 2) and (3, 4), and the line is ŷ = 2x + 1. What is dw?"),
        key=float(dw),
        explanation=_("The errors are 1 and 3. Times their x, they are 1 and 9. Take the mean."),
        wrong=[
            WrongNumber(db, _("That is db. For dw, multiply each error by its own x.")),
            WrongNumber(2 * float(dw), _("That is the total. Divide by the number of points.")),
            WrongNumber(float(dw) / 2, _("Divide by m, not 2m. The half has already cancelled.")),
            WrongNumber(-float(dw), _("An error is the estimate minus the real value.")),
            WrongNumber(db * x.mean(), _("Multiply each error by its x before taking the mean.")),
            WrongNumber((errors**2 * x).mean(), _("The gradient uses errors, not their squares.")),
        ],
        hints=[_("Make a table with the columns x, y, ŷ, error and error × x.")],
    )


def step_both_knobs() -> Number:
    w, b, dw, db, alpha = 1, 5, -4, 2, 0.1
    return Number(
        "step_both_knobs",
        _("At w = 1 and b = 5, dw is −4 and db is 2. With α = 0.1, what is b after one step?"),
        key=b - alpha * db,
        explanation=_("b moves by 0.1 × 2, against its slope. Meanwhile w moves twice as far."),
        wrong=[
            WrongNumber(b + alpha * db, _("db is positive, so a larger b would cost more.")),
            WrongNumber(b - alpha * dw, _("You used dw. Each knob follows its own slope.")),
            WrongNumber(b + alpha * dw, _("The knobs move together, but not by the same amount.")),
            WrongNumber(w - alpha * dw, _("That is the new w. Now do the same for b.")),
            WrongNumber(b - db, _("You left out α. Multiply the slope by it first.")),
        ],
        hints=[_("New b = old b − α × db.")],
    )


def alpha_limit_on_cars() -> Number:
    limit = Bowl(*years_and_prices()).largest_alpha
    return Number(
        "alpha_limit_on_cars",
        _("Use the lab with the cars. At about what α does bouncing turn into exploding?"),
        key=round(limit, 2),
        tolerance=0.025,
        explanation=_("The limit is {limit}, wherever you start. The bowl's shape sets it.").format(
            limit=number(limit)
        ),
        wrong=[
            WrongNumber(0.5, _("That was the practice curve's limit. This bowl has its own.")),
            WrongNumber(0.28, _("That run may bounce, but it still arrives. Go higher.")),
            WrongNumber(1, _("That explodes, but so do much smaller values. Come down slowly.")),
        ],
        hints=[_("Click the α slider, then use the arrow keys to move it a little at a time.")],
    )


def plus_for_minus() -> Choice:
    return Choice(
        "plus_for_minus",
        _("Someone writes the update with a plus: w + α × dw, b + α × db. Would a tiny α save it?"),
        [
            Option(
                _("No, it would only climb more slowly"),
                _("α sets how long a step is. The sign sets which way it goes."),
                right=True,
            ),
            Option(
                _("Yes, a tiny α stops the overshooting"),
                _("This run never jumps over the bottom. Which way does its first step go?"),
            ),
            Option(
                _("Yes, if it takes enough steps"),
                _("More steps help only if each of them lowers the cost."),
            ),
        ],
        hints=[_("Say the slope is 8. Does a slightly larger w cost more, or less?")],
    )


def one_slope_is_zero() -> Choice:
    return Choice(
        "one_slope_is_zero",
        _("Where you stand, dw is 0 and db is −3. What does the next step do?"),
        [
            Option(
                _("Nothing: this is the best line"),
                _("The ground is level in one direction only. What about the other knob?"),
            ),
            Option(
                _("It raises b and leaves w"),
                _("Each knob moves against its own slope. At the bottom, both slopes are 0."),
                right=True,
            ),
            Option(
                _("It lowers b and leaves w"),
                _("A negative db means that the cost falls as b grows."),
            ),
        ],
        hints=[_("New b = old b − α × db.")],
    )

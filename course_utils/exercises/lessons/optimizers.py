"""Exercises of the lesson on other ways to descend."""

import math
from itertools import accumulate
from typing import Any

from ...drawing import number
from ...language import _
from ...regression.cost import slopes
from ...regression.optimizers import adam, momentum, plain
from ...regression.steps import make_step, walk
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        steps_in_an_epoch(),
        one_epoch(),
        why_it_jitters(),
        velocity_by_hand(),
        first_step_of_adam(),
        two_different_ends(),
        blame_the_dip(),
    ]


def steps_in_an_epoch() -> Number:
    m, size = 1436, 100
    return Number(
        "steps_in_an_epoch",
        _(
            "You deal 1,436 cars into batches of 100. The cars left over make one smaller batch. "
            "How many steps are there in one epoch?"
        ),
        key=math.ceil(m / size),
        explanation=_(
            "There are {full} full batches and one of {rest} cars. Each gives one step."
        ).format(full=m // size, rest=m % size),
        wrong=[
            WrongNumber(
                m // size, _("That counts the full batches. The cars left over give a step too.")
            ),
            WrongNumber(m / size, _("A smaller batch still gives one whole step.")),
            WrongNumber(
                size, _("That is the number of cars in a batch. How many batches are there?")
            ),
            WrongNumber(
                m, _("That would be one step for each car. Here a whole batch shares a step.")
            ),
        ],
        hints=[_("One batch gives one step. How many batches use up all the cars?")],
    )


def car_by_car(x: Any, y: Any, w: float, b: float, alpha: float) -> Any:
    batches = zip(x[:, None], y[:, None], strict=True)
    return list(walk(make_step(slopes, plain, alpha), batches, w, b, alpha))[-1]


def one_epoch() -> Code:
    def all_at_once(x: Any, y: Any, w: float, b: float, alpha: float) -> Any:
        return make_step(slopes, plain, alpha)(x, y, w, b, alpha)

    def fresh_error_for_b(x: Any, y: Any, w: float, b: float, alpha: float) -> Any:
        for feature, price in zip(x, y, strict=True):
            w -= alpha * (w * feature + b - price) * feature
            b -= alpha * (w * feature + b - price)
        return w, b

    one_step = _("That is one step for all the cars. Move w and b inside the loop, after each car.")
    return Code(
        "one_epoch",
        _(
            "Write a function of x, y, w, b and alpha that takes one step for each car, in order, "
            "and gives the final w and b."
        ),
        reference=car_by_car,
        cases=[
            ([1, 2], [3, 4], 2, 0.5, 0.1),
            ([1, 2, 3], [1, 3, 9], 2, 2, 0.05),
            ([4, 0.5, 3, 6, 2], [15, 8.5, 12, 21, 10], -1, 3.5, 0.02),
        ],
        mistakes=[
            Mistake(one_step, all_at_once),
            Mistake(one_step, lambda x, y, w, b, alpha: all_at_once(x, y, w, b, alpha * len(x))),
            Mistake(
                _("Your steps go uphill. Subtract α times each slope."),
                lambda x, y, w, b, alpha: car_by_car(x, y, w, b, -alpha),
            ),
            Mistake(
                _("Each batch holds just one car, so do not divide by m."),
                lambda x, y, w, b, alpha: car_by_car(x, y, w, b, alpha / len(x)),
            ),
            Mistake(
                _("Only the first car counts. Is your return inside the loop?"),
                lambda x, y, w, b, alpha: car_by_car(x[:1], y[:1], w, b, alpha),
            ),
            Mistake(
                _("You work out the error again after moving w. Use one error for both moves."),
                fresh_error_for_b,
            ),
        ],
        hints=[
            _("Loop over the cars. For car i, the error is w * x[i] + b - y[i]."),
            _("With one car, dw is error * x[i] and db is the error itself."),
            _("Move w and b inside the loop. After the loop, return w, b."),
        ],
    )


def why_it_jitters() -> Choice:
    return Choice(
        "why_it_jitters",
        _(
            "A descent with one car in each step starts exactly on the best line. What happens "
            "next?"
        ),
        [
            Option(
                _("It stays there, since the slope at the bottom is 0"),
                _("The mean slope of all the cars is 0. Is each single car's error 0?"),
            ),
            Option(
                _("It moves off, and wanders about nearby"),
                _("Each car pulls the line towards itself. The pulls cancel only on average."),
                right=True,
            ),
            Option(
                _("It finds an even better line"),
                _("The cost is measured on all the cars, and no line costs less than the best."),
            ),
        ],
        hints=[_("Does the best line go through every car?")],
    )


def velocity_by_hand() -> Number:
    felt, move = [8, 4, -2], momentum(1, beta=0.5)  # with α = 1, the move is the velocity
    velocities = [move(slope) for slope in felt]
    swapped = list(accumulate(felt, lambda v, slope: v + slope / 2, initial=0.0))
    return Number(
        "velocity_by_hand",
        _(
            "Momentum starts with v = 0 and uses v ← 0.5v + slope. The slopes are 8, then 4, then "
            "−2. What is v after the third?"
        ),
        key=velocities[-1],
        explanation=_(
            "The velocities are {velocities}. It rolls on, though the slope has turned."
        ).format(velocities=", ".join(map(number, velocities))),
        wrong=[
            WrongNumber(sum(felt), _("You kept all of the old velocity. Halve it each time.")),
            WrongNumber(felt[1] / 2 + felt[2], _("Halve the last velocity, not the last slope.")),
            WrongNumber(swapped[-1], _("Halve the old velocity, and add the whole slope.")),
            WrongNumber(
                velocities[1] / 2 - felt[2], _("The third slope is negative. Keep its sign.")
            ),
        ],
        hints=[_("After the first slope, v = 0.5 × 0 + 8. Now use that v with the second.")],
    )


def first_step_of_adam() -> Number:
    alpha, slope = 0.2, 50
    return Number(
        "first_step_of_adam",
        _(
            "Adam takes its first step with α = 0.2. A knob's slope is 50. How far does that knob "
            "move?"
        ),
        key=round(adam(alpha)(slope), 6),
        explanation=_("The slope divided by its own size is 1, so the move is α itself."),
        wrong=[
            WrongNumber(
                alpha * slope, _("That is a plain step. Adam also divides by the slope's size.")
            ),
            WrongNumber(alpha / slope, _("You divided by the size. Multiply by the slope too.")),
            WrongNumber(-alpha, _("The knob does go down. Give the distance alone, with no sign.")),
            WrongNumber(1, _("That is the slope divided by its size. Now multiply by α.")),
        ],
        hints=[_("With only one slope so far, the recent mean and the recent size are both 50.")],
    )


def two_different_ends() -> Choice:
    return Choice(
        "two_different_ends",
        _(
            "On bumpy ground, two runs settle at the bottoms of different dips. One costs 1.8 and "
            "the other 0.6. What do you know for certain?"
        ),
        [
            Option(
                _("1.8 is not the global minimum"),
                _(
                    "You have seen a lower cost. There might be a still deeper dip that neither "
                    "found."
                ),
                right=True,
            ),
            Option(
                _("0.6 is the global minimum"),
                _("It is the lowest so far. What about the places that neither run visited?"),
            ),
            Option(
                _("More plain steps would take the first run to 0.6"),
                _("At the bottom of a dip the slope is 0. How long is a plain step there?"),
            ),
        ],
        hints=[_("A machine feels only the ground that it has walked on.")],
    )


def blame_the_dip() -> Choice:
    return Choice(
        "blame_the_dip",
        _(
            "Tom fits a line to the cars by batch descent. His cost is still well above the best "
            "line's, and hardly falling. Which could be the reason?"
        ),
        [
            Option(
                _("He is stuck in a local minimum"),
                _("Think of the shape of a line's cost. How many dips has it?"),
            ),
            Option(
                _("The noise in his steps keeps throwing him about"),
                _("Batch descent uses every car in every step, so it has no noise."),
            ),
            Option(
                _("He is crawling along a narrow valley"),
                _(
                    "Our bowl has no other dips, but it can be slow. Scaling or momentum would "
                    "help."
                ),
                right=True,
            ),
        ],
        hints=[_("Which of the three can happen in a bowl, with all the cars in each step?")],
    )

"""Exercises of the lesson on evaluation."""

import numpy as np

from ...drawing import number
from ...language import _
from ...regression.scalers import z_score
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import scale_test_rows, split_rows, test_error


def exercises() -> list[Exercise]:
    return [
        fair_contest(),
        r_squared_by_hand(),
        times_trained_on(),
        z_score_of_test_car(),
        choose_a_curve(),
        split_rows.exercise(),
        scale_test_rows.exercise(),
        test_error.exercise(),
        below_zero(),
    ]


def fair_contest() -> Choice:
    return Choice(
        "fair_contest",
        _(
            "Tom's zigzag goes through all thirty training cars. Mia's line misses them. How can "
            "you find out which is better at pricing cars?"
        ),
        [
            Option(
                _("Work out both costs exactly, on all thirty cars"),
                _("Tom wins that by copying the answers. It says nothing about the next car."),
            ),
            Option(
                _("Let both price cars that neither has seen"),
                _("That is the job a model is for, and copying cannot help with it."),
                right=True,
            ),
            Option(
                _("Choose the one that looks simpler"),
                _(
                    "Simple is often good, but a flat line is simpler still. You need a "
                    "measurement."
                ),
            ),
        ],
        hints=[_("How does a teacher find out whether you understood, or only memorised?")],
    )


def r_squared_by_hand() -> Number:
    baseline, model = 4, 1
    left = model**2 / baseline**2
    return Number(
        "r_squared_by_hand",
        _(
            "On some test cars, always saying their mean price gives an RMSE of 4. A line gives an"
            " RMSE of 1. What is the line's R²? Give a fraction or two decimals."
        ),
        key=1 - left,
        tolerance=0.008,
        explanation=_(
            "The MSEs are 16 and 1. The line leaves 1/16 of the squared error, and removes the "
            "rest."
        ),
        wrong=[
            WrongNumber(1 - model / baseline, _("R² compares MSEs. Square each RMSE first.")),
            WrongNumber(
                left, _("That is the share that is left. R² is the share that is removed.")
            ),
            WrongNumber(
                model / baseline, _("Square both RMSEs before you divide. Then subtract from 1.")
            ),
            WrongNumber(
                1 - 1 / left, _("The fraction is upside down. The line's MSE goes on top.")
            ),
        ],
        hints=[_("Turn each RMSE back into an MSE."), _("What share of the larger MSE has gone?")],
    )


def times_trained_on() -> Number:
    k = 10
    return Number(
        "times_trained_on",
        _("In 10-fold cross-validation, how many of the models are trained on any one car?"),
        key=k - 1,
        explanation=_("The car is a test car in one round, and a training car in all the others."),
        wrong=[
            WrongNumber(k, _("Then no model could be tested fairly on that car.")),
            WrongNumber(
                1, _("That is how often the car is tested. What does it do in the other rounds?")
            ),
        ],
        hints=[_("Choose one fold, and follow it through all ten rounds.")],
    )


def z_score_of_test_car() -> Number:
    train, year = np.array([1998, 2002]), 2003
    scaler = z_score(train)
    return Number(
        "z_score_of_test_car",
        _(
            "The training cars are from 1998 and 2002. The test car is from 2003. What z-score "
            "should the test car get?"
        ),
        key=scaler.scale(year),
        tolerance=0.02,
        explanation=_(
            "The training years have mean {mean} and standard deviation {std}. The test car "
            "changes neither."
        ).format(mean=f"{scaler.shift:.0f}", std=number(scaler.spread)),
        wrong=[
            WrongNumber(
                z_score([*train, year]).scale(year),
                _("The test car has leaked into your mean and standard deviation."),
            ),
            WrongNumber(
                0, _("You subtracted the test car's own year. Use the mean of the training years.")
            ),
            WrongNumber(
                year - scaler.shift,
                _("After subtracting the mean year, divide by the standard deviation."),
            ),
            WrongNumber(
                (year - scaler.shift) / train.var(),
                _("You divided by the mean of the squares. Take its root first."),
            ),
            WrongNumber(
                z_score(train, sample=True).scale(year),
                _("Your standard deviation divides by m − 1. In this course it divides by m."),
            ),
        ],
        hints=[_("Find the mean and standard deviation of 1998 and 2002 alone.")],
    )


def choose_a_curve() -> Choice:
    curves = [
        (3000, 3100, _("Its two scores are close, but both are poor. It may be too stiff.")),
        (200, 9000, _("It has nearly memorised its training cars. Look at its test score.")),
        (2000, 2400, _("It misses unseen cars by the least, and that is what a model is for.")),
    ]
    lowest = min(test for _train, test, _why in curves)
    scores = _("training RMSE €{train:,}, test RMSE €{test:,}")
    return Choice(
        "choose_a_curve",
        _(
            "Three curves were trained and tested on the same cars. Which would you use to price "
            "the next car?"
        ),
        [
            Option(scores.format(train=train, test=test), why, right=test == lowest)
            for train, test, why in curves
        ],
        hints=[_("Is the next car more like a training car or a test car?")],
    )


def below_zero() -> Choice:
    return Choice(
        "below_zero",
        _(
            "A model has R² = 0.99 on its training cars and R² = −0.5 on shuffled test cars. What "
            "does that tell you?"
        ),
        [
            Option(
                _("On new cars, it loses to the mean price"),
                _("It overfits. Below 0, its MSE is larger than that of saying the mean."),
                right=True,
            ),
            Option(
                _("There is a slip, since a square cannot be negative"),
                _(
                    "R² is only a name. It is 1 minus a fraction, and the fraction can be more "
                    "than 1."
                ),
            ),
            Option(
                _("It prices 99% of cars correctly"),
                _("R² does not count cars. And which of the two scores is about new cars?"),
            ),
        ],
        hints=[_("Which model has an R² of exactly 0?")],
    )

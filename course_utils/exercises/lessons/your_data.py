"""Exercises of the guided project."""

import numpy as np

from ...language import _
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        project_question(),
        project_stand_in(),
        project_gain(),
        project_giveaway(),
        project_cause(),
        miss_saved(),
    ]


def project_question() -> Choice:
    return Choice(
        "project_question",
        _("Which question suits a model like ours?"),
        [
            Option(
                _("Is this animal a cat or a dog, given its weight and height?"),
                _(
                    "The answer is a category, so that is classification. Our label must be a "
                    "number."
                ),
            ),
            Option(
                _("How many minutes will a walk take, given its length?"),
                _(
                    "The label is a number, you know the feature beforehand, and you can collect "
                    "many walks."
                ),
                right=True,
            ),
            Option(
                _("What will a dice show next, given its last throw?"),
                _("It is a number, but nothing that you know beforehand helps to predict it."),
            ),
        ],
        hints=[_("For each question, name the label and one feature that would help.")],
    )


def project_stand_in() -> Number:
    readings = np.array([18, 20, -200, 22, 24])
    good = readings[readings != -200]
    return Number(
        "project_stand_in",
        _(
            "A thermometer writes −200 when it fails. It wrote 18, 20, −200, 22 and 24. What is "
            "the mean of the temperatures that it really measured?"
        ),
        key=float(good.mean()),
        unit="°C",
        explanation=_("Leave the gap out. The other {count} readings add up to {total}.").format(
            count=len(good), total=good.sum()
        ),
        wrong=[
            WrongNumber(readings.mean(), _("You took −200 as a temperature. It only marks a gap.")),
            WrongNumber(
                good.sum() / len(readings),
                _("You counted the gap as 0 degrees. Divide by the number of real readings."),
            ),
        ],
        hints=[_("How many of the five numbers are temperatures?")],
    )


def project_gain() -> Number:
    baseline, model = 8, 6
    return Number(
        "project_gain",
        _(
            "The baseline typically misses by {baseline} minutes, and your model by {model}. By "
            "what percentage is your model's miss smaller?"
        ).format(baseline=baseline, model=model),
        key=100 * (baseline - model) / baseline,
        unit="%",
        tolerance=0.5,
        explanation=_("The model saves {saved} of the baseline's {baseline} minutes.").format(
            saved=baseline - model, baseline=baseline
        ),
        wrong=[
            WrongNumber(
                100 * model / baseline,
                _("That is the part of the miss that is left. How much has gone?"),
            ),
            WrongNumber(
                100 * (baseline - model) / model,
                _("Compare the saving with the baseline's miss, not with the model's."),
            ),
            WrongNumber(
                baseline - model,
                _("That is the saving in minutes. What share of the baseline's miss is it?"),
            ),
        ],
        hints=[_("Find the minutes saved, then divide by the baseline's miss.")],
    )


def project_giveaway() -> Choice:
    return Choice(
        "project_giveaway",
        _(
            "Before leaving home, you want to predict how long your journey will take. Which "
            "feature must you leave out?"
        ),
        [
            Option(
                _("The distance that you will travel"),
                _("You know that before you leave, so it is a fair feature."),
            ),
            Option(
                _("The time that you leave"),
                _("You know that as you set off, and the rush hour may matter."),
            ),
            Option(
                _("The time that you arrive"),
                _(
                    "You only know it afterwards. With the time that you left, it gives the answer"
                    " away."
                ),
                right=True,
            ),
        ],
        hints=[_("Stand at your front door. Which of these do you not know yet?")],
    )


def project_cause() -> Choice:
    return Choice(
        "project_cause",
        _(
            "In a school, pupils with larger shoes read faster. A model finds this. What may you "
            "conclude?"
        ),
        [
            Option(
                _("Shoe size helps to predict reading speed in this school"),
                _("That is all the model shows. Age may well be behind both."),
                right=True,
            ),
            Option(
                _("A pupil who changed to larger shoes would read faster"),
                _("A weight shows what goes together, not what would happen if you changed it."),
            ),
            Option(
                _("The model has a fault, as feet have nothing to do with reading"),
                _("The pattern can be real. Which pupils in a school have the largest feet?"),
            ),
        ],
        hints=[_("What else differs between a pupil with small shoes and one with large shoes?")],
    )


def miss_saved() -> Code:
    def ratio(y: np.ndarray, estimates: np.ndarray, baseline: np.ndarray) -> float:
        return float(np.sqrt(np.mean((estimates - y) ** 2) / np.mean((baseline - y) ** 2)))

    return Code(
        "miss_saved",
        _(
            "Write a function of the real values, a model's estimates and the baseline's. It gives"
            " the percentage by which the model's RMSE is smaller."
        ),
        reference=lambda y, estimates, baseline: 100 * (1 - ratio(y, estimates, baseline)),
        cases=[
            ([2, 10], [3, 7], [5, 5]),
            ([1.5, 4, 9, 6.5], [2, 5.5, 7, 6], [6, 6, 3.5, 3.5]),
            ([12, 15, 11, 14, 13], [16, 10, 12.5, 14, 9], [13, 12.5, 13.5, 12.75, 13]),
        ],
        mistakes=[
            Mistake(
                _("That is the part of the miss that is left. How much has gone?"),
                lambda y, estimates, baseline: 100 * ratio(y, estimates, baseline),
            ),
            Mistake(
                _("That is a share. Multiply by 100 to get a percentage."),
                lambda y, estimates, baseline: 1 - ratio(y, estimates, baseline),
            ),
            Mistake(
                _("You compared mean squared errors. Take the square root of each first."),
                lambda y, estimates, baseline: 100 * (1 - ratio(y, estimates, baseline) ** 2),
            ),
            Mistake(
                _("Compare the saving with the baseline's miss, not with the model's."),
                lambda y, estimates, baseline: 100 * (1 / ratio(y, estimates, baseline) - 1),
            ),
            Mistake(
                _("The sign is the wrong way round. A better model should give a positive number."),
                lambda y, estimates, baseline: 100 * (ratio(y, estimates, baseline) - 1),
            ),
        ],
        hints=[
            _(
                "rmse(y, estimates) gives the model's typical miss. Find the baseline's in the "
                "same way."
            ),
            _("Subtract one from the other, divide by the baseline's, and multiply by 100."),
        ],
    )

"""Exercises of the lesson on scaling."""

import numpy as np

from ...drawing import number
from ...language import _
from ...regression.scalers import min_max, z_score
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import z_score as z_score_code


def exercises() -> list[Exercise]:
    return [
        lift_at_2000(),
        why_it_exploded(),
        std_by_hand(),
        z_by_hand(),
        why_maximum_fails(),
        z_score_code.exercise(),
        z_in_other_units(),
    ]


def lift_at_2000() -> Number:
    nudge, year = 3, 2000
    return Number(
        "lift_at_2000",
        _(
            "In ŷ = wx + b, x is the year and ŷ is in euros. You add 3 to w. By how much does the"
            " estimate for a car built in 2000 rise?"
        ),
        key=nudge * year,
        unit="€",
        explanation=_(
            "w is multiplied by 2000, so its change is too. Adding 3 to b gives only €3."
        ),
        wrong=[
            WrongNumber(nudge, _("That is what adding 3 to b does. What is w multiplied by?")),
            WrongNumber(
                nudge * (year - 1998), _("Here x is the whole year, not years since 1998.")
            ),
            WrongNumber(nudge + year, _("wx means w times x.")),
        ],
        hints=[_("Take b = 0. Work out ŷ for w = 1, then for w = 4.")],
    )


def why_it_exploded() -> Choice:
    return Choice(
        "why_it_exploded",
        _("Descent with α = 0.01 explodes on real years and euros. Which change cures it?"),
        [
            Option(
                _("Count prices in thousands of euros"),
                _("The numbers start smaller, but the valley keeps its shape. It still explodes."),
            ),
            Option(
                _("Use a computer that holds larger numbers"),
                _("Each step would still overshoot further. It would only fail later."),
            ),
            Option(
                _("Count years from 2000"),
                _("Then x is near 0, and the walls of the valley are far less steep."),
                right=True,
            ),
        ],
        hints=[_("What made one knob so much stronger than the other?")],
    )


def std_by_hand() -> Number:
    ages = np.array([1.0, 5, 7, 9, 13])
    apart = ages - ages.mean()
    return Number(
        "std_by_hand",
        _(
            "Five cars are 1, 5, 7, 9 and 13 years old. What is the standard deviation of their "
            "ages?"
        ),
        key=ages.std(),
        unit=_("years"),
        explanation=_(
            "The mean is {mean}. The squared distances add up to {total}. Divide by 5, then take "
            "the square root."
        ).format(mean=number(ages.mean()), total=number(apart @ apart)),
        wrong=[
            WrongNumber(ages.mean(), _("That is the mean. Now find each age's distance from it.")),
            WrongNumber(ages.var(), _("That is the mean of the squares. One step remains.")),
            WrongNumber(apart @ apart, _("That is the total of the squares. Two steps remain.")),
            WrongNumber(abs(apart).mean(), _("Square each distance before you take the mean.")),
            WrongNumber(
                ages.std(ddof=1), _("You divided by m − 1, as pandas does. We divide by m.")
            ),
            WrongNumber(
                np.ptp(ages), _("That is the largest minus the smallest. Use all five ages.")
            ),
        ],
        hints=[
            _("Find the mean, and subtract it from each age."),
            _("Square the five distances, take their mean, then its square root."),
        ],
    )


def z_by_hand() -> Number:
    years, year = np.array([1998, 2000, 2001, 2002, 2004]), 1996
    mean, std = years.mean(), years.std()
    z = z_score(years).scale(year)
    return Number(
        "z_by_hand",
        _("Some years have mean 2001 and standard deviation 2. What is the z-score of 1996?"),
        key=z,
        explanation=_("1996 is 5 years below the mean, and each standard deviation is 2 years."),
        wrong=[
            WrongNumber(-z, _("1996 is below the mean. What sign does that give?")),
            WrongNumber(year - mean, _("That is centring. Now divide by the standard deviation.")),
            WrongNumber(year / std, _("Subtract the mean before you divide.")),
            WrongNumber(year - mean / std, _("You divided only the mean. Subtract first.")),
            WrongNumber(z / std, _("Divide by the standard deviation, not by its square.")),
            WrongNumber(min_max(years).scale(year), _("That is min-max. Start from the mean.")),
        ],
        hints=[_("How many years from the mean is it? How many lots of 2 is that?")],
    )


def why_maximum_fails() -> Choice:
    return Choice(
        "why_maximum_fails",
        _("Divided by 2004, our years all lie between 0 and 1. Why does descent still crawl?"),
        [
            Option(
                _("The numbers are still far too large"),
                _("None is above 1. Centred years are larger than that, and they arrive."),
            ),
            Option(
                _("They are all very close to 1"),
                _("Every x is almost 1, so w and b do almost the same job. That makes a valley."),
                right=True,
            ),
            Option(
                _("Dividing has spoilt the data"),
                _("Nothing is lost: multiply by 2004 and every year comes back."),
            ),
        ],
        hints=[_("Work out 1998 ÷ 2004 and 2004 ÷ 2004.")],
    )


def z_in_other_units() -> Number:
    kilometres = np.array([10, 50, 70, 90, 130]) * 1000
    z = z_score(kilometres).scale(kilometres[-1])
    return Number(
        "z_in_other_units",
        _(
            "A car's distance driven has z-score {z}. You change the whole column from kilometres"
            " to metres. What is its z-score now?"
        ).format(z=number(z)),
        key=z_score(1000 * kilometres).scale(1000 * kilometres[-1]),
        explanation=_(
            "Its distance from the mean and the standard deviation both grow 1,000 times. A "
            "z-score has no unit."
        ),
        wrong=[
            WrongNumber(1000 * z, _("The top of the fraction grows. What happens to the bottom?")),
            WrongNumber(z / 1000, _("The bottom of the fraction grows. What happens to the top?")),
        ],
        hints=[_("What happens to the mean? And to the standard deviation?")],
    )

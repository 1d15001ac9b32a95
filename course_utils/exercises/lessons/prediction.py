"""Exercises of the lesson on prediction."""

import numpy as np

from ...datasets.cars import car_columns
from ...drawing import euros, number
from ...language import _
from ...regression.bowl import Bowl
from ...regression.scalers import Scaler
from ...regression.scores import rmse
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import predict_price as predict_price_code


def exercises() -> list[Exercise]:
    return [
        price_by_hand(),
        predict_price_code.exercise(),
        three_years_newer(),
        typical_miss_by_hand(),
        year_to_trust(),
        judge_an_advert(),
    ]


def best_line() -> Bowl:
    return Bowl(car_columns()["Year"], car_columns()["Price"])


def price_by_hand() -> Number:
    years, prices, w, year = Scaler(2000, 2), Scaler(10_000, 4000), 0.8, 2003
    z = w * years.scale(year)
    return Number(
        "price_by_hand",
        _(
            "In a made-up market, years have mean 2000 and standard deviation 2. Prices have mean "
            "€10,000 and standard deviation €4,000. On z-scores, w = 0.8 and b = 0. Price a 2003 "
            "car."
        ),
        key=prices.unscale(z),
        unit="€",
        tolerance=0.1,
        explanation=_(
            "The year's z-score is {year}. The line gives {z}. Multiply by 4,000 and add 10,000."
        ).format(year=number(years.scale(year)), z=number(z)),
        wrong=[
            WrongNumber(years.scale(year), _("That is the year's z-score. Two steps remain.")),
            WrongNumber(z, _("That is the price's z-score. Turn it back into euros.")),
            WrongNumber(
                z * prices.spread, _("That is the distance above the mean price. Add the mean.")
            ),
            WrongNumber(prices.unscale(w * year), _("You put 2003 into the line. Scale it first.")),
            WrongNumber(
                prices.unscale(w * (year - years.shift)),
                _("After subtracting the mean year, divide by the standard deviation."),
            ),
            WrongNumber(
                prices.unscale(years.scale(year)),
                _("You skipped the line. Multiply the year's z-score by w."),
            ),
            WrongNumber(
                years.unscale(z),
                _("You unscaled with the years' figures. Use those of the prices."),
            ),
        ],
        hints=[
            _("How many standard deviations above the mean year is 2003?"),
            _(
                "Multiply that by w. The price is that many standard deviations above the mean "
                "price."
            ),
        ],
    )


def three_years_newer() -> Number:
    w, b = round(best_line().w), round(best_line().b)
    return Number(
        "three_years_newer",
        _(
            "A line has w = {w} euros a year and b = {b} euros. How much more does it predict for "
            "a 2003 car than for a 2000 car?"
        ).format(w=number(w, 0), b=number(b, 0)),
        key=3 * w,
        unit="€",
        tolerance=2,
        explanation=_("Three years newer is 3 × w. Both prices contain the same b, so it cancels."),
        wrong=[
            WrongNumber(w, _("That is for one year. How many years apart are the cars?")),
            WrongNumber(
                4 * w, _("Count the steps from 2000 to 2003, not the years that you pass.")
            ),
            WrongNumber(3 * w + b, _("b is in both prices, so it is no part of their difference.")),
            WrongNumber(
                2003 * w + b,
                _("That is the 2003 car's price. How much more is it than the other's?"),
            ),
        ],
        hints=[_("You need not work out either price. What does one year add?")],
    )


def typical_miss_by_hand() -> Number:
    misses = np.array([100, -100, 700, -700])
    typical = rmse(misses, 0)
    return Number(
        "typical_miss_by_hand",
        _("Four cars have residuals of 100, −100, 700 and −700 euros. What is the typical miss?"),
        key=typical,
        unit="€",
        tolerance=1,
        explanation=_("The mean of the four squares is {mean}. Take its square root.").format(
            mean=number(typical**2, 0)
        ),
        wrong=[
            WrongNumber(misses.mean(), _("The signs cancelled. Square each residual first.")),
            WrongNumber(
                abs(misses).mean(),
                _("That is their mean size, a fair measure too. Ours goes square, mean, root."),
            ),
            WrongNumber(
                typical**2, _("That is the mean of the squares. Its root brings you back to euros.")
            ),
            WrongNumber(
                2 * typical, _("Divide the total of the squares by 4 before you take the root.")
            ),
            WrongNumber(
                typical / 2**0.5, _("The ½ belongs to the cost J. A typical miss has none.")
            ),
        ],
        hints=[_("Square each residual, take the mean, then take the square root.")],
    )


def year_to_trust() -> Choice:
    years = car_columns()["Year"]
    reasons = {
        1996: _("Its price looks possible, but we have no car that old to check it against."),
        2001: _(
            "We have cars from that year and on both sides of it, so we know how far off the line "
            "is there."
        ),
        2010: _("The line gives a number for any year. No car in the table backs this one."),
    }
    return Choice(
        "year_to_trust",
        _(
            "A line was trained on cars built from 1998 to 2004. For which year would you trust "
            "its price most?"
        ),
        [
            Option(str(year), why, right=bool(years.min() <= year <= years.max()))
            for year, why in reasons.items()
        ],
        hints=[_("For which of these years has the model seen real prices?")],
    )


def judge_an_advert() -> Choice:
    best = best_line()
    price, typical, asked = best.w * 2000 + best.b, (2 * best.lowest) ** 0.5, 10_750
    ordinary = bool(abs(asked - price) < typical)
    return Choice(
        "judge_an_advert",
        _(
            "The model predicts {price} for a car from 2000. Its typical miss is {typical}. One is"
            " offered at {asked}. What can you tell the buyer?"
        ).format(price=euros(price), typical=euros(typical), asked=euros(asked)),
        [
            Option(
                _("It is surely a bargain"),
                _("It is below the prediction. Compare that gap with the typical miss."),
                right=not ordinary,
            ),
            Option(
                _("The model must be broken"),
                _(
                    "Cars of one year have many prices, and the line gives only one. Misses are "
                    "normal."
                ),
            ),
            Option(
                _("The price is ordinary"),
                _(
                    "It is {gap} below the prediction, well within a typical miss. The year alone "
                    "cannot tell you more."
                ).format(gap=euros(price - asked)),
                right=ordinary,
            ),
        ],
        hints=[_("Work out the residual. Is it large, for this model?")],
    )

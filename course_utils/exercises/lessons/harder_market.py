"""Exercises of the lesson on the CarDekho listings. None of them needs the file."""

import numpy as np

from ...datasets.cardekho_figures import CARDEKHO
from ...drawing import number
from ...language import _
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        market_explosion(),
        market_unscale(),
        market_high_floor(),
        market_fill_gap(),
        market_undo_log(),
        market_fair_score(),
        percent_miss(),
    ]


def market_explosion() -> Choice:
    return Choice(
        "market_explosion",
        _("Descent explodes on raw years and prices in rupees, with α = 0.01. What would cure it?"),
        [
            Option(
                _("Count the prices in millions"),
                _(
                    "The costs start smaller, but the valley keeps its shape. Each step still "
                    "overshoots."
                ),
            ),
            Option(
                _("Turn the years into z-scores"),
                _(
                    "The years make the valley narrow. With z-scores the bowl is round, and α = "
                    "0.01 is safe."
                ),
                right=True,
            ),
            Option(
                _("Use a computer that holds larger numbers"),
                _("The cost would go on growing for longer. It would never come back down."),
            ),
        ],
        hints=[_("Which column decides the shape of the valley: the feature or the label?")],
    )


def market_unscale() -> Number:
    mean, std, z = round(CARDEKHO["y_mean"], -5), round(CARDEKHO["y_std"], -5), 0.5
    return Number(
        "market_unscale",
        _(
            "Prices have a mean of about {mean} rupees and a standard deviation of about {std}. A "
            "model gives a car's price as the z-score {z}. How many rupees is that?"
        ).format(mean=number(mean), std=number(std), z=z),
        key=z * std + mean,
        tolerance=1,
        unit=_("rupees"),
        explanation=f"{z} × {number(std)} + {number(mean)} = {number(z * std + mean)}",
        wrong=[
            WrongNumber(
                z * std, _("That is how far the price lies above the mean. Add the mean back.")
            ),
            WrongNumber(
                z * mean + std, _("The mean and the standard deviation have changed places.")
            ),
            WrongNumber(mean - z * std, _("A positive z-score lies above the mean, not below it.")),
        ],
        hints=[_("A z-score counts standard deviations from the mean.")],
    )


def market_high_floor() -> Choice:
    return Choice(
        "market_high_floor",
        _("The best line of price on year has R² = {score}. What could raise that a lot?").format(
            score=number(CARDEKHO["correlation"] ** 2, 2)
        ),
        [
            Option(
                _("Many more steps of gradient descent"),
                _("Steps lead to the best line, and this already is the best line."),
            ),
            Option(
                _("A better learning rate"),
                _("α changes how we reach the bottom of the bowl. It does not move the bottom."),
            ),
            Option(
                _("More facts about each car"),
                _(
                    "Cars of one year differ hugely in price. Only other features can tell them "
                    "apart."
                ),
                right=True,
            ),
        ],
        hints=[
            _(
                "A tiny city car and a sports car were both built in 2018. What does the line say "
                "for each?"
            )
        ],
    )


def market_fill_gap() -> Number:
    training, test = [1200, 5000, 1000, 2000, 1500], [3000, 4000]
    return Number(
        "market_fill_gap",
        _(
            "The training cars have engines of {training} cc. The test cars have {test} cc and one"
            " gap. We fill gaps with a median. What goes into this gap?"
        ).format(training=", ".join(map(str, training)), test=", ".join(map(str, test))),
        key=float(np.median(training)),
        unit="cc",
        explanation=_("In order, the training sizes are {sizes}. Take the middle one.").format(
            sizes=", ".join(map(str, sorted(training)))
        ),
        wrong=[
            WrongNumber(
                float(np.median(training + test)),
                _(
                    "You used the test cars too. That is leakage: learn from the training cars "
                    "alone."
                ),
            ),
            WrongNumber(
                float(np.median(test)),
                _("That comes from the test cars. Nothing may be learnt from them."),
            ),
            WrongNumber(
                float(np.mean(training)), _("That is the mean, which the one huge engine pulls up.")
            ),
            WrongNumber(training[2], _("Put the sizes in order before you take the middle one.")),
        ],
        hints=[_("Which cars is a model allowed to learn from?")],
    )


def market_undo_log() -> Number:
    low, high = 5, 7
    return Number(
        "market_undo_log",
        _(
            "The log of one car's price is {low}. The log of another's is {high}. How many times "
            "as much does the second car cost?"
        ).format(low=low, high=high),
        key=10**high / 10**low,
        explanation=_(
            "The prices are {low} and {high}. Each 1 added to the log multiplies by 10."
        ).format(low=number(10**low), high=number(10**high)),
        wrong=[
            WrongNumber(
                high - low,
                _("That is the difference of the logs. What does each 1 of it do to the price?"),
            ),
            WrongNumber(high / low, _("You divided the logs. Turn them back into prices first.")),
            WrongNumber(
                10 * (high - low),
                _("Multiplying by 10 twice is not the same as multiplying by 20."),
            ),
        ],
        hints=[_("A log of 3 means 10 × 10 × 10. Write out both prices.")],
    )


def market_fair_score() -> Choice:
    return Choice(
        "market_fair_score",
        _(
            "One model's R² is measured on prices, and another's on logs of prices. How do you "
            "compare them fairly?"
        ),
        [
            Option(
                _("Turn the logs back into prices, then score both"),
                _("Both then answer the same question, on the same cars, in the same unit."),
                right=True,
            ),
            Option(
                _("Pick the higher R², since both have a top score of 1"),
                _(
                    "The two scores measure misses in different things. A miss in logs is not a "
                    "miss in rupees."
                ),
            ),
            Option(
                _("Score both on their training cars"),
                _("The units would still differ, and training scores flatter a model."),
            ),
        ],
        hints=[_("What does each R² count as a miss?")],
    )


def percent_miss() -> Code:
    def shares(logs: np.ndarray, prices: np.ndarray) -> np.ndarray:
        return (10**logs - prices) / prices

    return Code(
        "percent_miss",
        _(
            "Write a function of estimated logs and real prices. It gives the median miss, as a "
            "percentage of the real price."
        ),
        reference=lambda logs, prices: 100 * np.median(abs(shares(logs, prices))),
        cases=[
            ([2, 3, 1], [80, 2000, 11]),
            ([2.5, 1.2, 3.1, 2, 0.7], [400, 12, 1500, 95, 9]),
            ([5.5, 6.1, 5.9, 6.6, 5.2, 6.3], [3e5, 1.5e6, 9e5, 2.5e6, 2.4e5, 1.8e6]),
        ],
        mistakes=[
            Mistake(
                _("That is a share of the price. A percentage is 100 times as large."),
                lambda logs, prices: np.median(abs(shares(logs, prices))),
            ),
            Mistake(
                _("Your misses still have their signs. Too low is as bad as too high."),
                lambda logs, prices: 100 * np.median(shares(logs, prices)),
            ),
            Mistake(
                _("You took the mean of the misses. We want the middle one."),
                lambda logs, prices: 100 * np.mean(abs(shares(logs, prices))),
            ),
            Mistake(
                _("You compared logs with prices. Turn the logs back into prices first."),
                lambda logs, prices: 100 * np.median(abs(logs - prices) / prices),
            ),
            Mistake(
                _("You divided by the estimate. Divide by the real price."),
                lambda logs, prices: 100 * np.median(abs(10**logs - prices) / 10**logs),
            ),
        ],
        hints=[
            _("Start with estimates = 10 ** logs."),
            _("A car costs 80 and the estimate is 100. The miss is 20, which is 25% of 80."),
        ],
    )

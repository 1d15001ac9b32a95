"""Exercises of the first lesson."""

import numpy as np

from ...drawing import euros
from ...language import _
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber

RIDES = {1: 5, 2: 7, 3: 9, 5: 13}  # kilometres: fare


def exercises() -> list[Exercise]:
    return [
        where_to_look(),
        taxi_rule(),
        name_the_label(),
        train_by_hand(),
        why_hide_cars(),
        which_job(),
        car_age(),
        count_cheaper(),
        same_year_same_guess(),
    ]


def where_to_look() -> Choice:
    return Choice(
        "where_to_look",
        _("You must price a hidden car from 2003. Which cars help you most?"),
        [
            Option(
                _("The cars from 1999, as there are most of them"),
                _("There are many, but they are four years older. Do older cars cost the same?"),
            ),
            Option(
                _("The other cars from 2003"),
                _("Similar cars have similar prices. You used examples to judge a new case."),
                right=True,
            ),
            Option(
                _("The most expensive car"),
                _("One unusual car says little about the others. Look for cars like yours."),
            ),
        ],
        hints=[_("Which dots did you look at when you guessed?")],
    )


def taxi_rule() -> Number:
    per_km, start = np.polyfit(list(RIDES), list(RIDES.values()), 1).round(9)
    return Number(
        "taxi_rule",
        _(
            "A taxi charges €5 for 1 km, €7 for 2 km, €9 for 3 km and €13 for 5 "
            "km. What would you expect for 10 km?"
        ),
        key=start + 10 * per_km,
        unit="€",
        explanation=_("The rule is {start} to get in, plus {per_km} for each kilometre.").format(
            start=euros(start), per_km=euros(per_km)
        ),
        wrong=[
            WrongNumber(
                10 * RIDES[1], _("That is €5 for every kilometre. Then 2 km would cost €10.")
            ),
            WrongNumber(
                2 * RIDES[5],
                _("You doubled the fare for 5 km. But is 2 km twice the fare for 1 km?"),
            ),
            WrongNumber(
                10 * per_km,
                _("That pays for the kilometres. Try your rule on 1 km: something is missing."),
            ),
            WrongNumber(RIDES[1] + 10 * per_km, _("The €5 already pays for the first kilometre.")),
            WrongNumber(RIDES[5] + per_km, _("That is the fare for 6 km. Keep going.")),
        ],
        hints=[
            _("How much does one more kilometre add?"),
            _("Work backwards. What would 0 km cost?"),
        ],
    )


def name_the_label() -> Choice:
    return Choice(
        "name_the_label",
        _(
            "A shop records each day's temperature and ice cream sales. It wants to predict sales "
            "from the weather forecast. What is the label?"
        ),
        [
            Option(_("One day"), _("A day is one row of the table, so it is a sample.")),
            Option(
                _("The temperature"),
                _("The shop uses that to make its prediction, so it is a feature."),
            ),
            Option(
                _("The sales"),
                _(
                    "The label is what you want to predict. Temperature is the "
                    "feature, and each day is a sample."
                ),
                right=True,
            ),
        ],
        hints=[_("For the cars, the label was the price. What does the shop want to find out?")],
    )


def train_by_hand() -> Number:
    years, prices = np.array([1999, 1999, 1999, 2002]), np.array([8000, 8500, 10500, 17000])
    alike = prices[years == 1999]
    return Number(
        "train_by_hand",
        _(
            "Be the machine. Three cars from 1999 cost €8,000, €8,500 and €10,500. One from 2002 "
            "costs €17,000. What do you guess for another 1999 car?"
        ),
        key=alike.mean(),
        unit="€",
        tolerance=1,
        explanation=_("The 1999 cars add up to {total}. Divide by 3 for their average.").format(
            total=euros(alike.sum())
        ),
        wrong=[
            WrongNumber(
                prices.mean(),
                _("That is the average of all four. Use only the cars of the same year."),
            ),
            WrongNumber(alike.sum(), _("That is their total. Now divide by the number of cars.")),
            WrongNumber(
                float(np.median(alike)),
                _("That is the middle price. Our machine adds the prices and divides."),
            ),
            WrongNumber(alike.sum() / 4, _("You added three prices, but divided by four.")),
        ],
        hints=[_("The machine guesses the average price of the cars from that year.")],
    )


def why_hide_cars() -> Choice:
    return Choice(
        "why_hide_cars",
        _(
            "A machine memorises the price of every training car, and gets them all "
            "right. Is it good at pricing cars?"
        ),
        [
            Option(
                _("We cannot tell yet"),
                _("Remembering is not predicting. That is why we keep test samples back."),
                right=True,
            ),
            Option(
                _("Yes, it made no mistakes"),
                _("It had seen all those answers. What will it say about a car it never saw?"),
            ),
            Option(
                _("Yes, if there were over a thousand cars"),
                _(
                    "A longer list is still a list of answers it has seen. "
                    "The next car is not on it."
                ),
            ),
        ],
        hints=[_("Would an exam be fair if you had seen its answers the night before?")],
    )


def which_job() -> Choice:
    return Choice(
        "which_job",
        _("Which of these is regression?"),
        [
            Option(
                _("Telling whether a photo shows a cat or a dog"),
                _("The answer is a kind, not an amount. That is classification."),
            ),
            Option(
                _("Working out how long a bus ride will take"),
                _("The answer is an amount, like a price. Earlier rides are the samples."),
                right=True,
            ),
            Option(
                _("Putting songs that sound alike into groups"),
                _("Nobody gives the right groups in advance. That is clustering."),
            ),
        ],
        hints=[_("Which one asks how much, or how many?")],
    )


def car_age() -> Code:
    return Code(
        "car_age",
        _("Write a function that takes the year a car was built and gives its age in 2004."),
        reference=lambda year: 2004 - year,
        cases=[(2001,), (1998,), (2003,), (1990,)],
        mistakes=[
            Mistake(
                _("Your ages are negative. Swap the two sides of the minus sign."),
                lambda year: year - 2004,
            ),
            Mistake(
                _("You added the years. An age is the gap between them."), lambda year: year + 2004
            ),
            Mistake(
                _("You give 3 for every car. Use the name year in place of 2001."), lambda year: 3
            ),
        ],
        hints=[
            _("A car from 2001 was 3 years old in 2004. What sum did you do?"),
            _("Start the line with return, and write that sum with the name year in it."),
        ],
    )


def count_cheaper() -> Code:
    return Code(
        "count_cheaper",
        _("Write a function that counts how many of the prices are below the limit."),
        reference=lambda prices, limit: np.sum(prices < limit),
        cases=[
            ([8000, 12000, 9500], 10000),
            ([7000, 4500, 9000, 6000, 5200], 7000),
            ([15000, 9900, 11000, 8250, 13000, 10400, 21000], 12500),
            ([6000, 7500], 5000),
        ],
        mistakes=[
            Mistake(
                _("A price equal to the limit is not below it. Use < without =."),
                lambda prices, limit: np.sum(prices <= limit),
            ),
            Mistake(
                _("You counted the dearer cars. Turn the > round."),
                lambda prices, limit: np.sum(prices > limit),
            ),
            Mistake(
                _("You added up prices. To count, add 1 for each car."),
                lambda prices, limit: prices[prices < limit].sum(),
            ),
            Mistake(
                _("Every car is counted. Add 1 only if its price is below the limit."),
                lambda prices, limit: len(prices),
            ),
            Mistake(
                _("Only the first car counts. Move return left, in line with for."),
                lambda prices, limit: int(prices[0] < limit),
            ),
            Mistake(
                _("Your count never passes 1. Add 1 to it each time, and return after the loop."),
                lambda prices, limit: int(any(prices < limit)),
            ),
        ],
        hints=[
            _("Start with count = 0, then loop over the prices."),
            _("Inside the loop, use if. Under the if, write count = count + 1."),
        ],
    )


def same_year_same_guess() -> Choice:
    return Choice(
        "same_year_same_guess",
        _(
            "Our machine guesses the same price for a worn-out 2001 car and a hardly "
            "used 2001 car. What would help it most?"
        ),
        [
            Option(
                _("More samples from 2001"),
                _("Its average might get better, but both cars would still get that one average."),
            ),
            Option(_("A faster computer"), _("It would give the same guess sooner.")),
            Option(
                _("Another feature"),
                _(
                    "A model tells cars apart only by the features it gets. "
                    "Lesson 08 gives it more, such as kilometres driven."
                ),
                right=True,
            ),
        ],
        hints=[_("What do you know about the two cars that the machine does not?")],
    )

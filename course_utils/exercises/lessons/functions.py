"""Exercises of the lesson on functions."""

from ...drawing import number
from ...language import _
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        which_is_a_function(),
        slope_of_two_points(),
        work_out_intercept(),
        price_from_line(),
        no_line_hits_all(),
        line_in_euros(),
        line_through(),
        read_the_line(),
    ]


def which_is_a_function() -> Choice:
    return Choice(
        "which_is_a_function",
        _("Which of these rules is a function?"),
        [
            Option(
                _("Year → the price of any car built that year"),
                _("Cars from 2001 have many prices. How many outputs may one input have?"),
            ),
            Option(
                _("Car → the year it was built"),
                _("Each car has exactly one year. It is fine for two cars to share that year."),
                right=True,
            ),
            Option(
                _("Car → its buyer, when some cars are unsold"),
                _("An unsold car gets no output. A function must answer for every input."),
            ),
        ],
        hints=[_("Count the arrows that leave each input. Ignore how many arrive.")],
    )


def slope_of_two_points() -> Number:
    (x1, y1), (x2, y2) = (2, 4), (5, 13)
    rise, run = y2 - y1, x2 - x1
    return Number(
        "slope_of_two_points",
        _("A line passes through (2, 4) and (5, 13). What is its slope?"),
        key=rise / run,
        explanation=_("The rise is {rise} and the run is {run}. The slope is rise ÷ run.").format(
            rise=rise, run=run
        ),
        wrong=[
            WrongNumber(run / rise, _("That is run ÷ rise. Turn it upside down.")),
            WrongNumber(
                rise, _("That is the whole rise. How much of it belongs to one step across?")
            ),
            WrongNumber(
                y2 / x2, _("You used one point only. Rise and run are changes between two points.")
            ),
            WrongNumber(
                y1 / x1, _("You used one point only. Rise and run are changes between two points.")
            ),
            WrongNumber(
                -rise / run, _("This line goes uphill. Subtract in the same order for x and for y.")
            ),
        ],
        hints=[_("How far across is it from the first point to the second? How far up?")],
    )


def work_out_intercept() -> Number:
    w, x, y = -2, 3, 1
    return Number(
        "work_out_intercept",
        _("A line has slope w = −2 and passes through (3, 1). What is its intercept b?"),
        key=y - w * x,
        explanation=_(
            "Walk 3 steps back to x = 0. Each step back climbs 2, so add {rise} to 1."
        ).format(rise=number(-w * x)),
        wrong=[
            WrongNumber(
                y + w * x,
                _("The line goes downhill to the right. So is it higher or lower at x = 0?"),
            ),
            WrongNumber(y, _("That is the height at x = 3. The intercept is the height at x = 0.")),
            WrongNumber(y - w, _("That is one step back, at x = 2. Keep going to x = 0.")),
            WrongNumber(x - w * y, _("You swapped x and y. In (3, 1), x comes first.")),
        ],
        hints=[
            _("Sketch it. How high is the line at x = 2? At x = 1?"),
            _("Or put the point into y = wx + b: 1 = −2 × 3 + b."),
        ],
    )


def price_from_line() -> Number:
    w, b, year = 2, 7, 2003
    x = year - 1998
    return Number(
        "price_from_line",
        _(
            "f(x) = 2x + 7 takes years since 1998 and gives thousands of euros. What "
            "does it say a 2003 car costs, in euros?"
        ),
        key=1000 * (w * x + b),
        unit="€",
        tolerance=0.5,
        explanation=_("Here x = {x}, and f({x}) = {y}. That counts thousands of euros.").format(
            x=x, y=w * x + b
        ),
        wrong=[
            WrongNumber(w * x + b, _("That is right in thousands. Now write it in euros.")),
            WrongNumber(w * year + b, _("x is not the year itself. Count the years since 1998.")),
            WrongNumber(
                1000 * (w * year + b), _("x is not the year itself. Count the years since 1998.")
            ),
            WrongNumber(
                1000 * (w * 3 + b), _("You used x = 3, but we count from 1998, not from 2000.")
            ),
            WrongNumber(1000 * w * x, _("You left out the intercept.")),
            WrongNumber(1000 * w * (x + b), _("Multiply x by 2 first, and add 7 afterwards.")),
        ],
        hints=[_("How many years after 1998 is 2003? That is x.")],
    )


def no_line_hits_all() -> Choice:
    return Choice(
        "no_line_hits_all",
        _(
            "Two cars from the same year have different prices. Which f(x) can get "
            "both exactly right from the year alone?"
        ),
        [
            Option(
                _("A very steep line"),
                _("However steep it is, how many heights does it have at one x?"),
            ),
            Option(
                _("A curve with enough bends"),
                _("A curved function still gives each input just one output."),
            ),
            Option(
                _("No function can"),
                _(
                    "A function gives one price for that year, so it must miss at least one "
                    "car. We can only hope to be close."
                ),
                right=True,
            ),
        ],
        hints=[_("The two dots are straight above each other. Think of the upright line test.")],
    )


def line_in_euros() -> Code:
    return Code(
        "line_in_euros",
        _(
            "Write a function that takes a year such as 2001, w and b, and "
            "gives the line's price in euros."
        ),
        reference=lambda year, w, b: 1000 * (w * (year - 1998) + b),
        cases=[(2001, 2, 7), (1998, 1.5, 8), (2004, 2.5, 5.5), (2000, -0.5, 12.25)],
        mistakes=[
            Mistake(
                _("That is right in thousands. Now write it in euros."),
                lambda year, w, b: w * (year - 1998) + b,
            ),
            Mistake(
                _("x is not the year itself. Count the years since 1998."),
                lambda year, w, b: 1000 * (w * year + b),
            ),
            Mistake(
                _("That is wx + b with the year as x. Change the units going in and coming out."),
                lambda year, w, b: w * year + b,
            ),
            Mistake(
                _("Only b is turned into euros. Put brackets round the whole sum."),
                lambda year, w, b: w * (year - 1998) + 1000 * b,
            ),
            Mistake(
                _("b is still in thousands. Put brackets round the whole sum."),
                lambda year, w, b: 1000 * w * (year - 1998) + b,
            ),
            Mistake(
                _("Python multiplies before it subtracts. Put brackets round year - 1998."),
                lambda year, w, b: 1000 * (w * year - 1998 + b),
            ),
            Mistake(
                _("You always use 2 and 7. Use the names w and b."),
                lambda year, w, b: 1000 * (2 * (year - 1998) + 7),
            ),
        ],
        hints=[_("There are three steps: from the year to x, from x to y, and from y to euros.")],
    )


def line_through() -> Code:
    def line(x1: float, y1: float, x2: float, y2: float) -> tuple[float, float]:
        w = (y2 - y1) / (x2 - x1)
        return w, y1 - w * x1

    def slope(*points: float) -> float:
        return line(*points)[0]

    return Code(
        "line_through",
        _("Write a function that gives w and b of the line through (x1, y1) and (x2, y2)."),
        reference=line,
        cases=[(1, 5, 3, 9), (2, 7, 6, 1), (4.5, 2, -1, 3.5), (-2, -3, 5, 8)],
        mistakes=[
            Mistake(
                _("Both numbers are right. Return w first, then b."),
                lambda *points: line(*points)[::-1],
            ),
            Mistake(
                _("w is right. Your b is the height at x1, not at 0."),
                lambda *points: (slope(*points), points[1]),
            ),
            Mistake(
                _("w is right. To get back to x = 0, subtract the rise."),
                lambda *points: (slope(*points), points[1] + slope(*points) * points[0]),
            ),
            Mistake(
                _("That is run ÷ rise. Turn it upside down."),
                lambda *points: (1 / slope(*points), points[1] - points[0] / slope(*points)),
            ),
            Mistake(
                _("Python divides before it subtracts. Put brackets round the rise and the run."),
                lambda x1, y1, x2, y2: (y2 - y1 / x2 - x1, y1 - (y2 - y1 / x2 - x1) * x1),
            ),
        ],
        hints=[
            _("The rise is y2 - y1, and the run is x2 - x1."),
            _("y1 = w × x1 + b. Solve that for b."),
        ],
    )


def read_the_line() -> Choice:
    return Choice(
        "read_the_line",
        _(
            "f(x) = 1.5x + 8 takes years since 1998 and gives thousands "
            "of euros. What does the 1.5 say?"
        ),
        [
            Option(
                _("Each year newer adds €1,500"),
                _("The slope is the change in y for one step in x: 1.5 thousand euros a year."),
                right=True,
            ),
            Option(
                _("A 1998 car costs €1,500"),
                _("A 1998 car has x = 0. Work out f(0): which number is left?"),
            ),
            Option(
                _("Each year newer multiplies the price by 1.5"),
                _("Work out f(0), f(1) and f(2). How do you get from each to the next?"),
            ),
        ],
        hints=[_("Compare f(0) with f(1).")],
    )

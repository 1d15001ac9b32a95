"""predict_price(year, w, b, x_mean, x_std, y_mean, y_std), with w and b learnt on z-scores"""

from ...language import _
from ..checker.kind import Code, Function, Mistake


def exercise() -> Code:
    return Code(
        "predict_price",
        _(
            "w and b were learnt on z-scores. Write a function of year, w, b, x_mean, x_std, "
            "y_mean and y_std that gives the price of a car from that year."
        ),
        reference=predicting(),
        cases=[
            (2003.0, 0.5, 0.25, 2000.0, 2.0, 10000.0, 4000.0),
            (1998.0, 0.88, -0.13, 1999.6, 1.54, 10730.8, 3625.7),
            (2014.0, -0.31, 0.07, 2016.4, 3.36, 1702991.7, 2419292.9),
            (7.5, 1.7, -2.2, -1.25, 0.4, 3.3, 0.65),
        ],
        mistakes=mistakes(),
        hints=[
            _("There are three steps: scale the year, use the line, unscale the result."),
            _("The line takes the year's z-score, which is made with x_mean and x_std."),
            _("The line gives the price's z-score. Multiply it by y_std, then add y_mean."),
        ],
    )


def predicting(
    scale: Function = lambda year, x, y: (year - x[0]) / x[1],
    unscale: Function = lambda z, x, y: z * y[1] + y[0],
) -> Function:
    """A prediction made of its two conversions, in which x and y are each (mean, std)."""

    def predict_price(
        year: float, w: float, b: float, x_mean: float, x_std: float, y_mean: float, y_std: float
    ) -> float:
        x, y = (x_mean, x_std), (y_mean, y_std)
        return unscale(w * scale(year, x, y) + b, x, y)

    return predict_price


def mistakes() -> list[Mistake]:
    mixed_up = _("You unscale the price with the year's figures. Each column has its own.")
    return [
        Mistake(
            _("The year goes into the line as it is. The line has only ever seen z-scores."),
            predicting(scale=lambda year, x, y: year),
        ),
        Mistake(
            _("Your result is the price's z-score. It still has to be turned back into money."),
            predicting(unscale=lambda z, x, y: z),
        ),
        Mistake(
            _("You use the line with no scaling at all. Its input and its output are z-scores."),
            predicting(lambda year, x, y: year, lambda z, x, y: z),
        ),
        Mistake(
            _("Your result is how far the price lies from the mean price. One step remains."),
            predicting(unscale=lambda z, x, y: z * y[1]),
        ),
        Mistake(
            _("You add the mean price to a z-score. First turn the z-score into money."),
            predicting(unscale=lambda z, x, y: z + y[0]),
        ),
        Mistake(mixed_up, predicting(unscale=lambda z, x, y: z * x[1] + x[0])),
        Mistake(mixed_up, predicting(unscale=lambda z, x, y: z * x[1] + y[0])),
        Mistake(mixed_up, predicting(unscale=lambda z, x, y: z * y[1] + x[0])),
        Mistake(
            _("You scale the year with the price's figures. Each column has its own."),
            predicting(scale=lambda year, x, y: (year - y[0]) / y[1]),
        ),
        Mistake(
            _("Only the mean is divided. Python divides before it subtracts: use brackets."),
            predicting(scale=lambda year, x, y: year - x[0] / x[1]),
        ),
        Mistake(
            _("You undo the scaling in the wrong order. What was done last is undone first."),
            predicting(unscale=lambda z, x, y: (z + y[0]) * y[1]),
        ),
        Mistake(
            _("b is missing from your estimates. Look at how you work them out."),
            lambda year, w, b, *figures: predicting()(year, w, 0, *figures),
        ),
    ]

"""z_score(x)"""

import numpy as np

from ...language import _
from ...regression.scalers import z_score
from ..checker.kind import Alternative, Code, Function, Mistake


def exercise() -> Code:
    return Code(
        "z_score",
        _("Write a function of an array x that gives the z-score of each of its numbers."),
        reference=lambda x: z_scores(x, x),
        cases=[
            ([1, 4, 10],),
            ([-2.5, 0.4, 0.4, 7.25, 3.1],),
            ([2002, 1998, 1999, 2004, 1999, 2001, 2000, 1998],),
            ([46986, 1, 243000, 72937, 38500, 61000, 94612, 19700, 131500, 75889, 20544],),
        ],
        mistakes=[*mistakes(ddof=0), *mistakes(ddof=1)],
        alternatives=[Alternative(sample_std_remark(), lambda x: z_scores(x, x, ddof=1))],
        hints=[
            _("A z-score says how many standard deviations a number lies above the mean."),
            _("x.mean() and x.std() give the two figures that you need."),
            _("Subtract the mean first, inside brackets. Then divide."),
        ],
    )


def z_scores(values: np.ndarray, measured_on: np.ndarray, ddof: int = 0) -> np.ndarray:
    return z_score(measured_on, sample=ddof == 1).scale(values)


def sample_std_remark() -> str:
    return _(
        "Your standard deviation divides by m − 1, as pandas does. Ours divides by m, as NumPy "
        "does. Both are in use, and with many samples they hardly differ."
    )


def mistakes(ddof: int) -> list[Mistake]:
    def using(formula: Function) -> Function:
        return lambda x: formula(x, x.mean(), x.std(ddof=ddof))

    return [
        Mistake(
            _("You divide by the variance. The standard deviation is one step further."),
            using(lambda x, mean, std: (x - mean) / std**2),
        ),
        Mistake(
            _("The spread is right, but your results are not centred on 0. What comes off first?"),
            using(lambda x, mean, std: x / std),
        ),
        Mistake(
            _("Only the mean is divided. Python divides before it subtracts: use brackets."),
            using(lambda x, mean, std: x - mean / std),
        ),
        Mistake(
            _("Your results are centred, but their spread has not changed. One step remains."),
            using(lambda x, mean, std: x - mean),
        ),
        Mistake(
            _("The signs are reversed. A number above the mean has a positive z-score."),
            using(lambda x, mean, std: (mean - x) / std),
        ),
        Mistake(
            _("You divide by the range, as in mean normalisation. Use another spread."),
            using(lambda x, mean, std: (x - mean) / np.ptp(x)),
        ),
        Mistake(
            _("That is min-max scaling. A z-score is measured from the mean."),
            using(lambda x, mean, std: (x - x.min()) / np.ptp(x)),
        ),
        Mistake(
            _("Only the first sample counts. Is your return inside the loop?"),
            using(lambda x, mean, std: (x[:1] - mean) / std),
        ),
        Mistake(
            _("Only the first sample counts. Is your return inside the loop?"),
            using(lambda x, mean, std: (x[0] - mean) / std),
        ),
        Mistake(
            _("The first sample is left out. Python starts counting at 0."),
            using(lambda x, mean, std: (x[1:] - mean) / std),
        ),
        Mistake(
            _("The last sample is left out. range stops just before the number it is given."),
            using(lambda x, mean, std: (x[:-1] - mean) / std),
        ),
    ]

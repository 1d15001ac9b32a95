"""test_error(x_train, x_test, y_train, y_test), the best line's RMSE on rows it has not seen"""

import numpy as np

from ...language import _
from ..checker.kind import Code, Function, Mistake
from .samples import SPLITS
from .scale_test_rows import own_figures
from .z_score import z_scores


def exercise() -> Code:
    return Code(
        "test_error",
        _(
            "Write a function of x_train, x_test, y_train and y_test that fits the best line to "
            "the training rows and gives its RMSE on the test rows."
        ),
        reference=scoring(rmse),
        cases=SPLITS,
        mistakes=mistakes(),
        tolerance=1e-4,  # A line found by descent stops a little short of the best one.
        hints=[
            _("LinearModel().fit(x_train, y_train) gives a model that has seen no test row."),
            _("The errors are model.predict(x_test) - y_test."),
            _("Read RMSE backwards: square the errors, take their mean, then its square root."),
        ],
    )


def rmse(errors: np.ndarray) -> float:
    return float(np.sqrt(np.mean(errors**2)))


def scoring(score: Function) -> Function:
    def test_error(
        x_train: np.ndarray, x_test: np.ndarray, y_train: np.ndarray, y_test: np.ndarray
    ) -> float:
        w, b = np.polyfit(x_train, y_train, 1)
        return score(w * x_test + b - y_test)

    return test_error


def mistakes() -> list[Mistake]:
    error = scoring(rmse)
    return [
        Mistake(
            _("You score the line on the rows it learnt from. Test it on rows it has not seen."),
            lambda x, x_test, y, y_test: error(x, x, y, y),
        ),
        Mistake(
            _("You fit the line to the test rows. They must stay hidden until it is fitted."),
            lambda x, x_test, y, y_test: error(x_test, x_test, y_test, y_test),
        ),
        Mistake(
            _("You fit the line to all the rows, so it has already seen the test rows."),
            lambda x, x_test, y, y_test: error(
                np.append(x, x_test), x_test, np.append(y, y_test), y_test
            ),
        ),
        Mistake(
            _("The training rows and the test rows have changed places."),
            lambda x, x_test, y, y_test: error(x_test, x, y_test, y),
        ),
        *(
            Mistake(
                own_figures(),
                lambda x, x_test, y, y_test, ddof=ddof: error(
                    z_scores(x, x, ddof), z_scores(x_test, x_test, ddof), y, y_test
                ),
            )
            for ddof in (0, 1)
        ),
        Mistake(
            _("That is the mean squared error. What does the R in RMSE stand for?"),
            scoring(lambda errors: rmse(errors) ** 2),
        ),
        Mistake(
            _("That is the cost J. RMSE has no ½, and it ends with a square root."),
            scoring(lambda errors: rmse(errors) ** 2 / 2),
        ),
        Mistake(
            _("There is a ½ under your square root. It belongs to the cost J, not to RMSE."),
            scoring(lambda errors: rmse(errors) / np.sqrt(2)),
        ),
        Mistake(
            _("You take the root of the sum of the squares. RMSE needs their mean."),
            scoring(np.linalg.norm),
        ),
        Mistake(
            _("That is the mean size of the errors. RMSE takes the root last, after the mean."),
            scoring(lambda errors: np.mean(abs(errors))),
        ),
        Mistake(
            _("That is R², which score gives. RMSE is an error, in the units of y."),
            lambda x, x_test, y, y_test: 1 - error(x, x_test, y, y_test) ** 2 / y_test.var(),
        ),
    ]

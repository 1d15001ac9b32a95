"""Exercises of the lesson on many features."""

import numpy as np

from ...drawing import number
from ...language import _
from ...regression.cost import compute_gradient
from .. import Choice, Code, Exercise, Mistake, Number, Option, WrongNumber


def exercises() -> list[Exercise]:
    return [
        estimate_by_dot(),
        dot_product(),
        slope_of_second_weight(),
        many_slopes(),
        read_a_weight(),
        columns_for_colours(),
        keep_the_feature(),
        repeated_column(),
    ]


def estimate_by_dot() -> Number:
    w, x, b = np.array([2, -0.5, 3]), np.array([4, 6, 1]), 5
    return Number(
        "estimate_by_dot",
        _("A model has w = (2, −0.5, 3) and b = 5. What is its estimate for x = (4, 6, 1)?"),
        key=w @ x + b,
        explanation=_("The products are {products}. Add them up, then add b.").format(
            products=", ".join(map(number, w * x))
        ),
        wrong=[
            WrongNumber(w @ x, _("That is the dot product. The estimate also needs b.")),
            WrongNumber(abs(w) @ x + b, _("The second weight is negative, so its product is too.")),
            WrongNumber(w @ x + 3 * b, _("Add b once, not once for each feature.")),
            WrongNumber(w.sum() * x.sum() + b, _("Multiply each pair first, and only then add.")),
        ],
        hints=[_("Pair first with first, second with second, and third with third.")],
    )


def dot_product() -> Code:
    return Code(
        "dot_product",
        _("Write a function of two vectors, w and x, that gives their dot product."),
        reference=lambda w, x: w @ x,
        cases=[
            ([2, 3], [4, 5]),
            ([2, -0.5, 3], [4, 6, 1.5]),
            ([1.5, 7, -2, 4, 3], [3, 0.5, 6, 2, -9]),
        ],
        mistakes=[
            Mistake(
                _("You have the products. Now add them up into one number."), lambda w, x: w * x
            ),
            Mistake(
                _("Multiply each pair first, and only then add."), lambda w, x: w.sum() * x.sum()
            ),
            Mistake(_("You add each pair. Multiply them."), lambda w, x: (w + x).sum()),
            Mistake(
                _("A dot product is a sum, not a mean. Do not divide."), lambda w, x: w @ x / len(w)
            ),
            Mistake(
                _("Only the first pair counts. Is your return inside the loop?"),
                lambda w, x: w[0] * x[0],
            ),
            Mistake(
                _("Only the last pair counts. Use += to add to the total."),
                lambda w, x: w[-1] * x[-1],
            ),
        ],
        hints=[
            _("Start a total at 0, and loop with for j in range(len(w))."),
            _("Add w[j] * x[j] to the total. Return it after the loop."),
        ],
    )


def slope_of_second_weight() -> Number:
    errors, x = np.array([1, -2, 4]), np.array([[2, 6], [5, 3], [2, 9]])
    dw, db = compute_gradient(x, -errors, [0, 0], 0)  # with estimates of 0, the errors are −y
    first, second = np.ravel(dw)
    return Number(
        "slope_of_second_weight",
        _(
            "Three cars have the features (2, 6), (5, 3) and (2, 9). Their errors are 1, −2 and "
            "4. What is dw₂, the slope of the cost for the second weight?"
        ),
        key=second,
        explanation=_(
            "Each error times the second feature gives {products}. Take their mean."
        ).format(products=", ".join(map(number, errors * x[:, 1]))),
        wrong=[
            WrongNumber(first, _("That is dw₁. Use each car's second feature.")),
            WrongNumber(db, _("That is db. Multiply each error by the second feature first.")),
            WrongNumber(3 * second, _("That is the sum. Divide it by the number of cars.")),
            WrongNumber(1.5 * second, _("Divide by the number of cars, not of features.")),
            WrongNumber(abs(errors) @ x[:, 1] / 3, _("Keep the minus sign of the second error.")),
        ],
        hints=[_("The second features are 6, 3 and 9. Pair them with the errors.")],
    )


def many_slopes() -> Code:
    return Code(
        "many_slopes",
        _(
            "Write a function of a table X and its cars' errors that gives dw: one slope for each "
            "feature."
        ),
        reference=lambda X, errors: errors @ X / len(X),
        cases=[
            ([[3, 5], [1, 10], [2, 15]], [2, -1, 2]),
            ([[1, 4, 2], [3, 0.5, 7], [6, 2, -1], [2, 8, 5]], [1.5, -2, 4, 3]),
            ([[2, 7], [4, 1], [0.5, 3], [9, 6], [5, 2]], [-3, 0.5, 2, -1, 7]),
        ],
        mistakes=[
            Mistake(
                _("That is the sum. Divide it by the number of cars."), lambda X, errors: errors @ X
            ),
            Mistake(
                _("Divide by the number of cars, not of features."),
                lambda X, errors: errors @ X / X.shape[1],
            ),
            Mistake(
                _("The 2 belongs to the cost. A slope is divided by m alone."),
                lambda X, errors: errors @ X / (2 * len(X)),
            ),
            Mistake(
                _("Only the cost squares the errors. A slope keeps their signs."),
                lambda X, errors: errors**2 @ X / len(X),
            ),
            Mistake(
                _("Only the last car counts. Use += to add to each slope."),
                lambda X, errors: errors[-1] * X[-1] / len(X),
            ),
        ],
        hints=[
            _("X.shape gives m and n. Start with dw = np.zeros(n)."),
            _("Loop over the cars i, and inside that over the features j."),
            _("Add errors[i] * X[i, j] to dw[j]. After both loops, return dw / m."),
        ],
    )


def read_a_weight() -> Number:
    weight, further = -0.02, 30_000
    return Number(
        "read_a_weight",
        _(
            "The weight of kilometres is −0.02 euros per km. Two cars are alike, but one has been "
            "driven 30,000 km further. How much lower is its estimate?"
        ),
        key=-weight * further,
        unit="€",
        tolerance=1,
        explanation=_("Only one feature differs, so multiply that difference by its weight."),
        wrong=[
            WrongNumber(
                weight * further,
                _("The word “lower” already holds the minus sign. Give the size alone."),
            ),
            WrongNumber(-weight, _("That is for one kilometre. How many more were driven?")),
            WrongNumber(
                -further / weight, _("You divided. Each kilometre takes off 0.02, so multiply.")
            ),
        ],
        hints=[_("What would 100 km take off?")],
    )


def columns_for_colours() -> Number:
    colours = 10
    return Number(
        "columns_for_colours",
        _(
            "The cars come in 10 colours. Each 0/1 column asks about one colour, such as “red?”. "
            "What is the smallest number of columns that will do?"
        ),
        key=colours - 1,
        explanation=_(
            "Every colour gets a column, except the one that the others are compared with."
        ),
        wrong=[
            WrongNumber(
                colours, _("One colour needs no column: 0 in all the others already names it.")
            ),
            WrongNumber(1, _("One column of 0s and 1s can tell only two colours apart.")),
            WrongNumber(2, _("Two columns were enough for three fuels. There are more colours.")),
        ],
        hints=[_("Three fuels needed two columns. Why not three?")],
    )


def keep_the_feature() -> Choice:
    return Choice(
        "keep_the_feature",
        _(
            "A new feature takes the training error from €1,500 to €1,400, and the "
            "cross-validated error from €1,520 to €1,600. What should you do with it?"
        ),
        [
            Option(
                _("Keep it, since the training error fell"),
                _("Even a column of dice throws lowers the training error a little."),
            ),
            Option(
                _("Keep it, since it gains €100 and loses only €80"),
                _("The gain is on cars whose prices you know already. What is the model for?"),
            ),
            Option(
                _("Drop it, or look for bad values in it"),
                _("It makes the model worse on cars that it never saw, and those are what count."),
                right=True,
            ),
        ],
        hints=[_("Which of the two errors comes from cars that the model never saw?")],
    )


def repeated_column() -> Choice:
    return Choice(
        "repeated_column",
        _(
            "A model already uses kilometres. You add the same distances in miles, and train "
            "again. What happens to its estimates?"
        ),
        [
            Option(
                _("They improve, as there are more features"),
                _("What do the miles tell the model that it did not know?"),
            ),
            Option(
                _("They stay the same"),
                _("Miles repeat kilometres. The two weights share the work that one did before."),
                right=True,
            ),
            Option(
                _("They fall, as distance now counts twice"),
                _(
                    "They would if the old weight stayed. But training chooses all the weights "
                    "afresh."
                ),
            ),
        ],
        hints=[_("What happened when Age joined Year and Month?")],
    )

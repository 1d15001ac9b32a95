"""Pictures for the lesson on many features."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Arrow,
    Axis,
    Curve,
    Line,
    Mark,
    Panel,
    Picture,
    Points,
    Surface,
    Text,
    View,
    bars,
    euros,
    number,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, price_axis, years_and_prices
from ..labs.features_lab import AT_FIRST, LABELS, TYPO_ROW, fit_of, weights_panel
from ..language import _
from ..regression.bowl import Bowl

# Three made-up cars: years since 1998, tens of thousands of km, and thousands of euros.
X, Y = np.array([[3, 5], [1, 10], [2, 15]]), np.array([12, 10, 8])
W, B = np.array([2, -0.2]), 9


def one_year() -> Still:
    x, y = years_and_prices()
    bowl, built = Bowl(x, y), x == 3
    estimate = bowl.w * 3 + bowl.b
    label = _("the line says {price} for them all").format(price=euros(1000 * estimate))
    marks = [
        dots(car_columns()["Kilometer"][built] / 1000, y[built]),
        Line(0, estimate, color="model"),
        Text(185, estimate, label, side="above", color="model"),
    ]
    panel = Panel(
        _("Cars built in 2001"), Axis(_("distance (1,000 km)"), 0, 250), price_axis(17), marks
    )
    caption = _("Among cars of one year, those driven furthest tend to cost least.")
    return still(Picture([panel], caption), 7.6, 3.7)


def receipt() -> Still:
    parts = [B, *(W * X[0])]
    ends = np.cumsum([0, *parts])
    texts = [
        number(B),
        *(f"{number(w)} × {x} = {number(w * x)}" for w, x in zip(W, X[0], strict=True)),
    ]
    marks: list[Mark] = []
    for i, text in enumerate(texts):
        marks += [
            bars(i - 0.3, ends[i], i + 0.3, ends[i + 1], color="model" if i else "faint"),
            Curve([i + 0.3, i + 0.7], ends[i + 1], width=1, dashed=True, color="faint"),
            Text(i, max(ends[i : i + 2]), text, side="above", size=1.15),
        ]
    marks += [
        bars(2.7, 0, 3.3, ends[-1], fill=0.25, width=2, color="model"),
        Text(3, ends[-1], f"ŷ = {number(ends[-1])}", side="above", size=1.15),
    ]
    names = [_("start at b"), _("3 years newer"), _("50,000 km driven"), _("estimate")]
    panel = Panel("", Axis("", -0.6, 3.6, dict(enumerate(names))), price_axis(18), marks)
    caption = _("The estimate starts at 9. The year adds 6, and the distance takes away 1.")
    return still(Picture([panel], caption), 7.6)


def sheet() -> Still:
    years, prices = years_and_prices()
    distances = car_columns()["Kilometer"] / 10_000
    across, along = np.meshgrid(np.arange(7), np.arange(0, 21, 2.5))
    marks: list[Mark] = [
        Curve([0, 6, 6, 0, 0], [0, 0, 20, 20, 0], 0, width=1, fill=0.05, color="faint"),
        Curve(0, [20, 20], [0, 24], width=1, color="faint"),
        Surface(across, along, W[0] * across + W[1] * along + B, color="model"),
        Points(years[::5], distances[::5], prices[::5], size=2.6, opacity=0.7, color="data"),
        Text(0, 20, _("price"), 24, side="above"),
        Text(3, -1.5, _("newer →"), 0, side="right"),
        Text(-0.4, 10, _("← driven further"), 0, side="left"),
    ]
    view = View(Axis("", 0, 24), 42, 20)
    panel = Panel("", Axis("", 0, 6), Axis("", 0, 20), marks, view=view)
    caption = _("With two features, the model is a flat, tilted sheet through a cloud of cars.")
    return still(Picture([panel], caption), 7.0, 4.2)


def rows_and_columns() -> Still:
    errors = X @ W + B - Y
    by_row = [
        *_boxes(X, 0, "X", "data", np.s_[0, :]),
        *_boxes(W[None, :], 2.7, "w", "model", np.s_[:]),
        Arrow([4.85, 5.55], [-0.5, -0.5], color="faint"),
        *_boxes((X @ W)[:, None], 5.7, "w · x", "ink", np.s_[0]),
        Text(3.35, -3.7, "2 × 3 + (−0.2) × 5 = " + number(X[0] @ W)),
    ]
    by_column = [
        *_boxes(errors[:, None], 0, _("errors"), "error", np.s_[:]),
        *_boxes(X, 1.7, "X", "data", np.s_[:, 0]),
        Arrow([3.85, 4.55], [-0.5, -0.5], color="faint"),
        *_boxes((errors @ X)[None, :], 4.7, _("sums"), "ink", np.s_[0, 0]),
        Text(3.35, -3.7, "2 × 3 + (−1) × 1 + 2 × 2 = " + number(errors @ X[:, 0])),
    ]
    axes = Axis("", -0.3, 7, {}), Axis("", -4.2, 0.9, {})
    panels = [
        Panel(_("X @ w: one answer for each car"), *axes, by_row),
        Panel(_("errors @ X: one for each feature"), *axes, by_column),
    ]
    caption = _("Estimates use the rows of the table. Slopes use its columns.")
    return still(Picture(panels, caption), height=3.1)


def shrinking_error() -> Still:
    names = [_("baseline"), *("+ " + _(LABELS[name]) for name in AT_FIRST)]
    marks: list[Mark] = []
    for count in range(len(names)):
        error = fit_of(frozenset(AT_FIRST[:count])).tested.mean_rmse
        marks.append(bars(count - 0.3, 0, count + 0.3, error, color="error" if count else "faint"))
        marks.append(Text(count, error, euros(error), side="above"))
    axes = Axis("", -0.6, 4.6, dict(enumerate(names))), Axis(_("Cross-validated RMSE"), 0, 4200)
    caption = _("The error falls as year, kilometres, horsepower and mass are added in turn.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6)


def fair_weights() -> Still:
    panel = weights_panel(fit_of(frozenset(AT_FIRST)), "", list(AT_FIRST))
    caption = _("Per standard deviation, year counts most, then mass, kilometres and horsepower.")
    return still(Picture([panel], caption), 7.6, 2.8)


def fuel_columns() -> Still:
    fuels = [_("Petrol"), _("Diesel"), _("Gas (CNG)")]
    codes = np.eye(3, dtype=int)[:, 1:]
    marks: list[Mark] = [Text(-1.3, 0.35, _("Fuel"))]
    for row, fuel in enumerate(fuels):
        marks.append(Text(-1.3, -row - 0.5, fuel, size=1.15, color="data"))
        marks.append(Arrow([-0.75, -0.2], [-row - 0.5] * 2, color="faint"))
    marks += _boxes(codes, 0, "", "data", codes == 1)
    marks += [Text(0.5, 0.35, _("diesel?")), Text(1.5, 0.35, _("gas?"))]
    panel = Panel("", Axis("", -2.2, 2.4, {}), Axis("", -3.2, 0.8, {}), marks)
    caption = _("Three fuels become two columns of 0s and 1s. Petrol is 0 in both.")
    return still(Picture([panel], caption), 6.0, 2.7)


def dirt() -> Still:
    cars = car_columns()
    engine, age, km = cars["Engine"], cars["Age"], cars["Kilometer"]
    odd = (km == 1) & (age > 12)
    engines = [
        dots(cars["Horsepower"], engine),
        Points(
            cars["Horsepower"][TYPO_ROW], engine[TYPO_ROW], shape="diamond", size=7, color="error"
        ),
    ]
    distances = [dots(age, km), Points(age[odd], km[odd], shape="diamond", size=7, color="error")]
    panels = [
        Panel("", Axis(_("Horsepower"), 50, 200), Axis(_("engine (cc)"), 0, 17_500), engines),
        Panel(
            "",
            Axis(_("age (months)"), 0, 85),
            Axis(_("km (each mark × 10)"), 0.4, 4e5, log=True),
            distances,
        ),
    ]
    caption = _("Diamonds mark one enormous engine, and two old cars that show only 1 km.")
    return still(Picture(panels, caption))


def _boxes(table: Any, left: float, name: str, color: str, shaded: Any) -> Sequence[Mark]:
    """A small table of numbers under its name, with some cells shaded."""
    fills = np.zeros(table.shape)
    fills[shaded] = 0.22
    marks: list[Mark] = [Text(left + table.shape[1] / 2, 0.4, name, color=color)]
    for (row, column), value in np.ndenumerate(table):
        x, fill = left + column, fills.item(row, column)
        marks.append(bars(x, -row, x + 1, -row - 1, fill=fill, width=1.2, color=color))
        marks.append(Text(x + 0.5, -row - 0.5, number(value), size=1.1))
    return marks

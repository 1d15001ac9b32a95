"""Pictures for the lesson on evaluation."""

from dataclasses import replace

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Arrow,
    Axis,
    Curve,
    Errors,
    Line,
    Mark,
    Panel,
    Picture,
    Points,
    Text,
    bars,
    euros,
    number,
    segments,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.bendy import FEW, KM, car_marks, km_and_price_axes, some_cars, trial
from ..labs.cars import dots, spread
from ..language import _
from ..regression.evaluation import cross_validate, folds, split
from ..regression.scores import mse
from .diagrams import box, diagram
from .prediction import BEST, PRICES, YEARS, built_axis

X, Y = np.array([1.0, 2, 5, 6]), np.array([3.0, 9, 11, 17])
ROWS = np.arange(len(YEARS))


def memory_or_line() -> Still:
    _rows, km, prices = some_cars(FEW)
    order = np.argsort(km)
    w, b = np.polyfit(km, prices, 1)
    axes = km_and_price_axes(22_000)
    toms = [Curve(km[order], prices[order], color="path"), dots(km, prices)]
    mias = [Errors(km, prices, w, b, color="error"), Line(w, b, color="model"), dots(km, prices)]
    panels = [Panel(_("Tom: no misses"), *axes, toms), Panel(_("Mia: many misses"), *axes, mias)]
    return still(Picture(panels, _("The same thirty cars, with Tom's zigzag and Mia's line.")))


def kept_back() -> Still:
    panels = []
    train, test, *_prices = split(ROWS, PRICES)
    titles = _("{count} training cars"), _("{count} test cars, kept back")
    for title, rows, mark in zip(
        titles, (train, test), car_marks(spread(YEARS), PRICES, train, test), strict=True
    ):
        axes = built_axis(), Axis(_("price (€)"), 0, 34_000)
        panels.append(Panel(title.format(count=number(len(rows))), *axes, [mark]))
    caption = _("A random split: both parts look like the whole table (dots spread sideways).")
    return still(Picture(panels, caption))


def beat_the_baseline() -> Still:
    panels = []
    for name, w, b in [(_("The baseline"), 0, Y.mean()), (_("The line"), 2, 3)]:
        errors = w * X + b - Y
        marks: list[Mark] = [
            Errors(X, Y, w, b, squares=True, width=2.5, color="error"),
            Line(w, b, color="model", dashed=not w),
            Points(X, Y, shape="diamond", size=6, color="test"),
        ]
        for x, y, error in zip(X, Y, errors, strict=True):
            side = "below" if error > 0 else "above"
            marks.append(Text(x, y, number(error**2), side=side, color="error"))
        title = f"{name} · MSE = {number(mse(Y, w * X + b))}"
        panels.append(Panel(title, Axis("x", 0, 7), Axis("y", 0, 20), marks))
    return still(Picture(panels, _("Four test cars. The number at each is its squared error.")))


def ten_folds() -> Still:
    marks: list[Mark] = []
    for k, score in enumerate(cross_validate(YEARS, PRICES).r_squared):
        y, others = 10 - k, np.delete(np.arange(10), k)
        marks += [
            bars(others + 0.55, y - 0.4, others + 1.45, y + 0.4, fill=0.22, color="data"),
            bars(k + 0.55, y - 0.4, k + 1.45, y + 0.4, fill=0.2, width=1.5, color="test"),
            Text(k + 1, y, _("test"), color="test"),
            Text(10.5, y, f"R² = {number(score, 2)}", side="right"),
        ]
    axes = (
        Axis(_("fold"), 0.4, 12.2, {k: str(k) for k in range(1, 11)}),
        Axis(_("round"), 0.4, 10.6, {11 - k: str(k) for k in range(1, 11)}),
    )
    caption = _("Each round tests on one fold, and trains a new line on the other nine.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 3.8)


def sorted_file() -> Still:
    panels = []
    for title, shuffle in [
        (_("The last fold, not shuffled"), False),
        (_("The last fold, shuffled"), True),
    ]:
        train, test = folds(len(ROWS), shuffle=shuffle)[-1]
        marks = [
            Points(train, PRICES[train], size=1.8, opacity=0.22, color="data"),
            Points(test, PRICES[test], size=2.4, shape="diamond", color="test"),
        ]
        axes = Axis(_("row of the file"), -20, 1460), Axis(_("price (€)"), 0, 34_000)
        panels.append(Panel(title, *axes, marks))
    caption = _("Prices in the file's order. Without a shuffle, a fold's cars (◆) are much alike.")
    return still(Picture(panels, caption))


def one_way() -> Still:
    marks: list[Mark] = []
    for x, y, words, color in [
        (1.2, 7.8, _("training cars"), "data"),
        (5, 7.8, _("mean, standard deviation, w, b"), "model"),
        (1.2, 2.2, _("test cars"), "test"),
        (5, 2.2, _("predictions"), "model"),
        (8.8, 2.2, _("test score"), "error"),
    ]:
        marks += box(x, y, words, color, (1.7 if x == 5 else 1.0, 1.2))
    marks += [
        Arrow([2.25, 3.25], [7.8, 7.8]),
        Arrow([2.25, 3.25], [2.2, 2.2]),
        Arrow([6.75, 7.75], [2.2, 2.2]),
        Arrow([5, 5], [6.5, 3.5]),
        Text(2.75, 7.8, _("learn"), side="above"),
        Text(5, 5, _("use, unchanged"), side="right"),
        Arrow([1.9, 3.5], [3.5, 6.5], width=1.5, color="error"),
        Points(2.7, 5, shape="cross", size=9, color="error"),
        Text(2.5, 5.3, _("a leak"), side="left", color="error"),
    ]
    caption = _("Everything that is learnt comes from the training cars alone.")
    return still(Picture([diagram("", marks, 10, 10)], caption), height=2.7)


def three_curves() -> Still:
    _rows, km, prices = some_cars(FEW)
    train, test, *_prices = split(np.arange(FEW), prices)
    fitted = trial(km, prices, train, test)
    across = km_and_price_axes()[0]
    up = Axis(_("price (€1,000s)"), 0, 25)
    panels = []
    for bends in (1, 2, 9):
        miss = _("training RMSE {miss}").format(miss=euros(fitted.train_rmse[bends]))
        marks = [
            Points(km[train], prices[train] / 1000, color="data"),
            Curve(KM, fitted.prices(KM)[:, bends] / 1000, width=2.5, color="model"),
            Text(105, 23, miss, size=0.9),
        ]
        title = _("Bendiness {bends}").format(bends=bends)
        panels.append(Panel(title, replace(across, high=210), up, marks))
    caption = _("Three curves, each the best of its kind for the same {count} training cars.")
    return still(Picture(panels, caption.format(count=len(train))), height=3.1)


def what_is_left() -> Still:
    km = car_columns()["Kilometer"] / 1000
    misses = PRICES - BEST.predict(YEARS)
    edges = np.array([0, 25, 50, 75, 100, 150, 250])
    groups = np.digitize(km, edges[1:])
    means = np.bincount(groups, misses) / np.bincount(groups)
    marks = [
        Points(km, misses, size=2.2, opacity=0.25, color="data"),
        Line(0, 0, width=1.5, color="model"),
        segments(edges[:-1], means, edges[1:], means, width=4, color="error"),
        Text(215, means[-1], _("mean residual"), side="below", color="error"),
    ]
    axes = km_and_price_axes()[0], Axis(_("residual (€)"), -10_000, 13_500)
    caption = _("What the year leaves unexplained, against how far each car has been driven.")
    return still(Picture([Panel("", *axes, marks)], caption))

"""Pictures for the guided project."""

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import Arrow, Axis, Curve, Line, Mark, Panel, Picture, Points, Text, bars, number
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, spread
from ..language import _
from ..regression.bowl import Bowl
from ..regression.evaluation import cross_validate
from ..regression.model import Baseline, LinearModel
from ..regression.scores import rmse
from .diagrams import box

CLAIM = 10_000  # the kilometres that the seller claims
CAR = {"Year": 2000, "Fuel": "Petrol"}


def bare(low: float, high: float, label: str = "") -> Axis:
    return Axis(label, low, high, {})


def seven_steps() -> Still:
    steps = [
        _("1 Ask"),
        _("2 Bring"),
        _("3 Look"),
        _("4 Fit"),
        _("5 Test"),
        _("6 Predict"),
        _("7 Limits"),
    ]
    marks = [mark for i, step in enumerate(steps) for mark in box(i, 1, step, "data", (0.38, 0.3))]
    marks += [Arrow([i + 0.39, i + 0.62], [1, 1], width=1.5) for i in range(len(steps) - 1)]
    marks += [
        Curve([4, 4, 2, 2], [0.7, 0.25, 0.25, 0.4], dashed=True, color="error"),
        Arrow([2, 2], [0.4, 0.7], width=2, color="error"),
        Text(3, 0.2, _("no better than the baseline?"), side="below", color="error"),
    ]
    caption = _("The seven steps of a project. After a poor test, go back and look again.")
    return still(
        Picture([Panel("", bare(-0.45, 6.45), bare(-0.3, 1.4), marks)], caption), height=1.8
    )


def kilometres_by_year() -> Still:
    cars = car_columns()
    years, km, diesel = spread(cars["Year"]), cars["Kilometer"] / 1000, cars["Fuel"] == "Diesel"
    marks = [
        dots(years[~diesel], km[~diesel]),
        Points(years[diesel], km[diesel], shape="triangle", size=3.2, opacity=0.8, color="ink"),
        Points(2002.9, 232, shape="triangle", color="ink"),
        Text(2002.95, 232, _("diesel cars"), side="right"),
        Points(2002.9, 208, color="data"),
        Text(2002.95, 208, _("all other cars"), side="right", color="data"),
    ]
    axes = (
        Axis(_("year built"), 1997.4, 2004.6),
        Axis(_("distance driven (thousands of km)"), 0, 255),
    )
    caption = _(
        "Older cars have gone further, and diesels further still. The dots are nudged sideways."
    )
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 3.8)


def three_shapes() -> Still:
    chance = np.random.default_rng(3)
    x, noise = np.linspace(0.5, 9.5, 36), chance.normal(0, 0.55, 36)
    panels = []
    for title, y in [
        (_("A slope"), 1.5 + 0.7 * x + noise),
        (_("A bend"), 8 - 0.3 * (x - 5) ** 2 + noise),
        (_("A cloud"), chance.uniform(1, 9, 36)),
    ]:
        best = Bowl(x, y)
        marks = [Points(x, y, size=3.5, color="data"), Line(float(best.w), best.b, color="best")]
        panels.append(Panel(title, bare(0, 10, _("feature")), bare(0, 10, _("label")), marks))
    caption = _("Three made-up tables, each with its best line. Only the first suits a line.")
    return still(Picture(panels, caption), height=2.7)


def stand_in() -> Still:
    hours = np.arange(6.0, 16)
    degrees = np.array([8, 10, 11, 14, 15, 17, 20, 21, -200, 25.0])
    good = degrees != -200
    panels = []
    for title, rows, low, high in [
        (_("−200 taken as a number"), np.ones(len(hours), bool), -220, 60),
        (_("−200 treated as a gap"), good, 0, 30),
    ]:
        best = Bowl(hours[rows], degrees[rows])
        marks = [Line(float(best.w), best.b, color="best"), dots(hours[good], degrees[good])]
        if rows.all():
            marks.append(Points(hours[~good], degrees[~good], shape="cross", size=6, color="error"))
        axes = Axis(_("hour of the day"), 5, 16), Axis(_("temperature (°C)"), low, high)
        panels.append(Panel(title, *axes, marks))
    caption = _(
        "A made-up day grows warmer. One stand-in makes the best line say that it grows colder."
    )
    return still(Picture(panels, caption), height=3.1)


def typical_miss(*features: str) -> float:
    """Of kilometres, by cross-validation. With no features, it is the baseline's."""
    cars = car_columns()
    x = {name: cars[name] for name in features or ["Year"]}
    model = LinearModel("exact", categories=True) if features else Baseline()
    return rmse(cars["Kilometer"], cross_validate(x, cars["Kilometer"], model=model).predictions)


def against_the_baseline() -> Still:
    tries = {
        _("baseline"): typical_miss(),
        _("month built"): typical_miss("Month"),
        _("year built"): typical_miss("Year"),
        _("year and fuel"): typical_miss("Year", "Fuel"),
    }
    baseline = typical_miss()
    marks: list[Mark] = [Curve([baseline] * 2, [-3.6, 0.6], dashed=True, width=1.5, color="faint")]
    for i, miss in enumerate(tries.values()):
        marks.append(bars(0, -i - 0.3, miss, -i + 0.3, color="error" if i else "faint"))
        marks.append(Text(miss, -i, number(round(miss, -2)), side="right"))
    names = Axis("", -3.6, 0.6, {-i: name for i, name in enumerate(tries)})
    panel = Panel("", Axis(_("typical miss on unseen cars (km)"), 0, 44_000), names, marks)
    caption = _(
        "Shorter is better. A model is worth having only if it stops short of the dashed line."
    )
    return still(Picture([panel], caption), 7.6, 2.8)


def the_claim() -> Still:
    cars = car_columns()
    model = LinearModel(categories=True).fit({name: cars[name] for name in CAR}, cars["Kilometer"])
    estimate, miss = model.predict(CAR), typical_miss(*CAR)
    km = cars["Kilometer"][(cars["Year"] == CAR["Year"]) & (cars["Fuel"] == CAR["Fuel"])]
    marks = [
        bars(estimate - miss, -0.1, estimate + miss, 1.1, fill=0.14, color="model"),
        dots(km, np.random.default_rng(0).uniform(0, 1, len(km))),
        Curve([estimate] * 2, [-0.1, 1.1], width=3, color="model"),
        Text(
            estimate, 1.1, _("prediction, give or take a typical miss"), side="above", color="model"
        ),
        Points(CLAIM, 0.5, shape="diamond", size=8, color="error"),
        Text(CLAIM, 0.6, _("the claim"), side="above", color="error"),
    ]
    axes = Axis(_("distance driven (km)"), -3000, 160_000), bare(-0.2, 1.45)
    caption = _(
        "Each dot is a petrol car from 2000, at a random height. The claim lies far outside the "
        "band."
    )
    return still(Picture([Panel("", *axes, marks)], caption), height=2.7)


def hidden_cause() -> Still:
    marks = [
        *box(0, 1.3, _("the owner drives a lot"), "best", (1.0, 0.3)),
        *box(-1.7, 0, _("buys a diesel"), "data", (0.9, 0.3)),
        *box(1.7, 0, _("many kilometres"), "data", (0.9, 0.3)),
        Arrow([-0.6, -1.5], [0.97, 0.36], color="best"),
        Arrow([0.6, 1.5], [0.97, 0.36], color="best"),
        Curve([-0.8, 0.8], [0, 0], dashed=True, color="faint"),
        Text(0, -0.05, _("all the model sees"), side="below", color="faint"),
    ]
    caption = _("One possible story. Two things can go together because a third causes both.")
    return still(Picture([Panel("", bare(-2.8, 2.8), bare(-0.5, 1.7), marks)], caption), 7.0, 2.3)

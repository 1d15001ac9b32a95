"""Pictures for the lesson on the CarDekho listings, which each takes as an argument."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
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
    number,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, spread
from ..labs.cost_map import best_point, contours
from ..language import _
from ..regression.bowl import Bowl
from ..regression.descent import Run

MILLION = 1e6
FEW_CARS = 10


def rupees_axis() -> Axis:
    return Axis(_("price (millions of rupees)"), 0, 37)


def two_markets(listings: Any) -> Still:
    corollas = car_columns()
    euros_axis = Axis(_("price (thousands of euros)"), 0, 37)
    panels = []
    for title, cars, unit, year_axis, price_axis in [
        (_("One model of car"), corollas, 1000, Axis(_("year built"), 1997.3, 2004.7), euros_axis),
        (_("A whole market"), listings, MILLION, Axis(_("year built"), 1986, 2024), rupees_axis()),
    ]:
        years, prices = np.asarray(cars["Year"], float), np.asarray(cars["Price"]) / unit
        best = Bowl(years, prices)
        marks = [dots(spread(years), prices), Line(float(best.w), best.b, color="best")]
        panels.append(Panel(title, year_axis, price_axis, marks))
    caption = _("The Corollas stay near their best line. The cars from India fan out far above it.")
    return still(Picture(panels, caption), height=3.8)


def raw_valley(listings: Any) -> Still:
    bowl = Bowl(listings["Year"], listings["Price"] / MILLION)
    w_axis, b_axis = Axis(_("w (millions)"), 0, 0.45), Axis(_("b (millions)"), -900, 0)
    w, b = np.meshgrid(np.linspace(0, 0.45, 21), np.linspace(-900, 0, 21))
    costs = bowl.costs(w, b)
    view = View(Axis(_("cost J"), 0, costs.max(), {}), turn=-25, tilt=22)
    surface = [
        Curve([0, 0.45, 0.45, 0, 0], [-900, -900, 0, 0, -900], 0, width=1, color="faint"),
        Curve(0, [-900, -900], [0, costs.max()], width=1, color="faint"),
        Text(0, -900, _("cost J"), costs.max(), side="above"),
        Text(0.225, -1020, "w", 0),
        Text(0.5, -450, "b", 0),
        Surface(w, b, costs, color="map"),
        Points(bowl.w, bowl.b, bowl.lowest, shape="star", size=8, color="best"),
    ]
    rings = [*contours(bowl, w_axis, b_axis, labels=False), best_point(bowl)]
    panels = [
        Panel(
            _("The cost surface"),
            Axis("w", 0, 0.45, {}),
            Axis("b", -900, 0, {}),
            surface,
            view=view,
        ),
        Panel(_("The same, from above"), w_axis, b_axis, rings),
    ]
    caption = _(
        "On raw years the bowl is a valley so long that its contours look straight. The star is "
        "the best line."
    )
    return still(Picture(panels, caption))


def cost_explodes(run: Run) -> Still:
    steps, digits = np.arange(len(run.costs)), np.floor(np.log10(run.costs)) + 1
    marks = [
        bars(steps - 0.4, 0, steps + 0.4, digits, color="error"),
        Text(-1, 115, _("{count} digits at the start").format(count=int(digits[0])), side="right"),
        Text(steps[-1] - 1, digits[-1], _("then too large to hold"), side="left"),
    ]
    axes = Axis(_("step"), -1, len(steps)), Axis(_("digits in the cost"), 0, 330)
    caption = _("Every step makes the cost nine or ten digits longer.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 3.0)


def recipe_run(x: Any, y: Any, run: Run) -> Still:
    bowl = Bowl(x, y)
    w_axis, b_axis = Axis(_("slope w"), -0.1, 0.6), Axis(_("intercept b"), -0.25, 0.25)
    path = [
        *contours(bowl, w_axis, b_axis, 6, labels=False),
        best_point(bowl),
        Curve(*run.path.T, color="path"),
        Points(run.path[::30, 0], run.path[::30, 1], size=3.5, color="path"),
        Text(0, 0.01, _("start"), side="above", color="path"),
    ]
    curve = [
        Curve(np.arange(len(run.costs)), run.costs, width=3, color="path"),
        Text(run.steps, run.costs[-1], number(run.costs[-1], 2), side="below", color="path"),
        Text(25, run.costs[0], number(run.costs[0], 2), side="above", color="path"),
    ]
    panels = [
        Panel(_("A round bowl"), w_axis, b_axis, path, equal=True),
        Panel(_("But a high floor"), Axis(_("step"), 0, 380), Axis(_("cost J"), 0, 0.6), curve),
    ]
    caption = _("On z-scores, descent heads straight for the bottom. Yet the cost hardly falls.")
    return still(Picture(panels, caption))


def odd_kilometres(listings: Any) -> Still:
    km = listings["Kilometer"].to_numpy() / 1000
    up = np.random.default_rng(0).uniform(0, 1, len(km))
    marks: list[Mark] = [dots(km, up)]
    for value in np.sort(km)[-3:]:
        marks.append(Points(value, up[km == value], shape="ring", size=8, color="error"))
        label = f"{number(value * 1000, 0)} km"
        marks.append(Text(value, up[km == value][0] + 0.08, label, side="above", color="error"))
    axes = Axis(_("distance driven (thousands of km)"), -30, 2200), Axis("", -0.1, 1.4, {})
    caption = _("Each dot is a car, at a random height so that you can see it. Three stand apart.")
    return still(Picture([Panel("", *axes, marks)], caption), height=2.3)


def price_by_power(cars: Any) -> Still:
    known = cars.dropna(subset=["Size", "Power"])
    prices = known["Price"].to_numpy() / MILLION
    panels = [
        Panel("", axis, rupees_axis(), [dots(known[name].to_numpy(), prices)])
        for name, axis in [
            ("Size", Axis(_("engine size (cc)"), 0, 7000)),
            ("Power", Axis(_("power (bhp)"), 0, 700)),
        ]
    ]
    return still(Picture(panels, _("Larger and stronger engines go with higher prices.")))


def cars_by_make(listings: Any) -> Still:
    counts = listings["Make"].value_counts()
    sizes, places = counts.to_numpy(), np.arange(len(counts))
    rare = sizes < FEW_CARS
    first, last = places[rare][[0, -1]]
    label = _("{count} makes have under {few} cars").format(count=rare.sum(), few=FEW_CARS)
    marks = [
        bars(places - 0.4, 0, places + 0.4, sizes, color="data"),
        *(
            Text(i + 0.4, sizes[i] - 15, f"{counts.index[i]}: {sizes[i]}", side="right")
            for i in (0, 1)
        ),
        Curve([first - 0.4, first - 0.4, last + 0.4, last + 0.4], [25, 45, 45, 25], color="error"),
        Text((first + last) / 2, 50, label, side="above", color="error"),
    ]
    axes = Axis(_("one bar for each make"), -1, len(sizes), {}), Axis(_("number of cars"), 0, 470)
    caption = _("A few makes are common, and many are rare.")
    return still(Picture([Panel("", *axes, marks)], caption), height=2.9)


def two_rulers(listings: Any) -> Still:
    prices = listings["Price"].to_numpy()
    panels = []
    for title, values, axis, top in [
        (_("Equal steps add"), prices / MILLION, rupees_axis(), 1400),
        (_("Equal steps multiply"), np.log10(prices), Axis(_("log of the price"), 4.5, 7.7), 250),
    ]:
        counts, edges = np.histogram(values, 32, (axis.low, axis.high))
        marks = [bars(edges[:-1], 0, edges[1:], counts, color="data")]
        panels.append(Panel(title, axis, Axis(_("number of cars"), 0, top), marks))
    caption = _("Each bar counts the cars in one band of prices. The log spreads the crowd out.")
    return still(Picture(panels, caption), height=3.2)


def estimates_against_prices(listings: Any, plain: np.ndarray, logged: np.ndarray) -> Still:
    prices = listings["Price"].to_numpy() / MILLION
    axes = Axis(_("real price (millions of rupees)"), 0, 4), Axis(_("estimate (millions)"), -2, 6)
    panels = []
    for title, estimates in [(_("Trained on prices"), plain), (_("Trained on logs"), logged)]:
        y = estimates / MILLION
        shown, below = (prices <= 4) & (y >= -2) & (y <= 6), y < 0
        marks = [
            dots(prices[shown & ~below], y[shown & ~below]),
            Line(1, 0, width=2, dashed=True, color="best"),
            Text(
                3.9,
                -1.2,
                _("{count} below zero").format(count=below.sum()),
                side="left",
                color="error",
            ),
        ]
        if below.any():
            marks.append(
                Points(
                    prices[shown & below], y[shown & below], shape="cross", size=2.5, color="error"
                )
            )
        panels.append(Panel(title, *axes, marks))
    caption = _("A close-up of the cheaper cars. A perfect estimate would lie on the dashed line.")
    return still(Picture(panels, caption))


def scoreboard(scores: Mapping[str, float]) -> Still:
    values, places = np.array(list(scores.values())), -np.arange(len(scores))
    marks: list[Mark] = [bars(0, places - 0.32, values, places + 0.32, color="model")]
    marks += [
        Text(x, y, number(x, 2), side="right") for x, y in zip(values, places.tolist(), strict=True)
    ]
    names = Axis("", 0.4 - len(scores), 0.6, dict(zip(places.tolist(), scores, strict=True)))
    panel = Panel("", Axis(_("R² in rupees, by cross-validation"), 0, 1), names, marks)
    caption = _("The score after each change. The engine's size and power bring the largest gain.")
    return still(Picture([panel], caption), height=3.0)

"""Pictures for the lesson on scaling."""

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
    Text,
    bars,
    euros,
    number,
    segments,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, spread
from ..labs.scaling_lab import map_axes, six_scalers, valley
from ..language import _
from ..regression.bowl import Bowl
from ..regression.descent import gradient_descent
from ..regression.scalers import centring, min_max, z_score

FIVE_YEARS = np.array([1998.0, 2000, 2001, 2002, 2004])


def raw_cars() -> tuple[np.ndarray, np.ndarray]:
    return car_columns()["Year"], car_columns()["Price"]


def cars_panel(title: str, marks: list[Mark]) -> Panel:
    years, prices = raw_cars()
    axes = Axis(_("year built"), 1997.4, 2004.6), Axis(_("price (€)"), 0, 34_000)
    return Panel(title, *axes, marks, [dots(spread(years), prices)])


def explosion() -> Still:
    run = gradient_descent(*raw_cars(), 0, 0, 0.01)
    steps, digits = np.arange(run.steps + 1), np.floor(np.log10(run.costs)) + 1
    most = np.ceil(np.log10(np.finfo(float).max))
    marks = [
        Line(0, most, dashed=True, width=1.5, color="faint"),
        Text(12, most, _("the largest number that fits"), side="above", color="faint"),
        Curve(steps, digits, color="error"),
        Points(steps, digits, size=3, color="error"),
        Arrow([run.steps, run.steps + 3], [digits[-1], digits[-1] + 28], color="error"),
        Text(run.steps + 3, digits[-1] + 28, "inf", side="right", color="error"),
    ]
    axes = Axis(_("step"), 0, 40), Axis(_("digits in the cost"), 0, 360)
    caption = _("The cost should fall. It gains about nine digits with every step.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6)


def long_lever() -> Still:
    years, prices = raw_cars()
    w, b = 4, 2000
    far: list[Mark] = [Points(years[::20], prices[::20], size=2.5, color="data")]
    near: list[Mark] = []
    for slope, color in [(w, "path"), (w + 5, "model")]:
        line = Line(slope, b, dashed=slope == w, color=color)
        far += [line, Text(1300, slope * 1300 + b + 1200, f"w = {slope}", side="left", color=color)]
        near.append(line)
    low, high = w * 2000 + b, (w + 5) * 2000 + b
    far += [Points(0, b, size=6), Arrow([250, 35], [12_000, b + 1400])]
    far.append(Text(250, 12_000, _("pivot"), side="above"))
    near.append(Arrow([1999.5, 1999.5], [low, high], color="error"))
    near.append(Text(1999.5, high, "+" + euros(high - low), side="above", color="error"))
    close = cars_panel(_("Close up, at the cars"), near)
    from_zero = Axis(close.x.label, 0, 2100, {year: str(year) for year in range(0, 2001, 500)})
    panels = [Panel(_("From year 0"), from_zero, close.y, far), close]
    caption = _("A line turns about year 0. At the cars, a slight turn is a large lift.")
    return still(Picture(panels, caption))


def shape_panel(title: str, curvature: np.ndarray, across: str = "w", up: str = "b") -> Panel:
    ratio = float(f"{np.linalg.cond(curvature) ** 0.5:.2g}")
    label = _("{ratio} times as long as wide").format(ratio=number(ratio))
    marks = [*valley(curvature), Text(0, -0.95, label, size=0.95)]
    return Panel(title, *map_axes(across, up), marks, equal=True)


def three_valleys() -> Still:
    years, prices = raw_cars()
    panels = [
        shape_panel(
            _("Years since {year}").format(year=first), Bowl(years - first, prices).curvature
        )
        for first in (1998, 1995, 0)
    ]
    caption = _("The further the cars are from x = 0, the longer the valley around the best line.")
    return still(Picture(panels, caption), 9.4, 2.5)


def tiny_alpha() -> Still:
    run, best = gradient_descent(*raw_cars(), 0, 0, 1e-7), Bowl(*raw_cars())
    lines = [
        Line(best.w, best.b, dashed=True, color="best"),
        Line(run.w, run.b, color="model"),
        Text(2004.5, 8_000, _("after 10,000 steps"), side="left", color="model"),
        Text(2001.6, 17_000, _("best line"), side="left", color="best"),
    ]
    costs = [
        Line(0, best.lowest / 1e6, dashed=True, color="best"),
        Curve(np.arange(51), run.costs[:51] / 1e6, width=3, color="error"),
        Text(36, run.costs[50] / 1e6, _("stuck above the best"), side="above", color="error"),
    ]
    axes = Axis(_("step"), 0, 50), Axis(_("cost J (millions)"), 0, 70)
    panels = [cars_panel(_("The line"), lines), Panel(_("The first 50 steps"), *axes, costs)]
    return still(Picture(panels, _("With a tiny α the cost falls, then stalls. The line is flat.")))


def mean_and_spread() -> Still:
    mean, std = FIVE_YEARS.mean(), FIVE_YEARS.std()
    rows = np.arange(5.0, 0, -1)
    marks: list[Mark] = [
        bars(mean - std, 0, mean + std, 5.7, fill=0.12, color="map"),
        segments(mean, 0, mean, 5.7, dashed=True),
        segments(mean, rows, FIVE_YEARS, rows, width=2.5, color="error"),
        dots(FIVE_YEARS, rows),
        Text(mean, 5.6, _("mean"), side="above"),
        Text(mean + std, 5.6, _("mean + std"), side="above", color="map"),
        Text(mean - std, 5.6, _("mean − std"), side="above", color="map"),
    ]
    for year, row in zip(FIVE_YEARS, rows, strict=True):
        side = "left" if year < mean else "right"
        marks.append(Text(year, row, f" {number(year - mean)} ", side=side, color="error"))
    axes = Axis(_("year built"), 1997.4, 2004.6), Axis("", 0, 6.8, {})
    caption = _("Five cars and their distances from the mean. The band reaches one std each way.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 3.0)


def five_rulers() -> Still:
    marks: list[Mark] = [bars(-1, 0.4, 1, 5.6, fill=0.12, color="map")]
    names: dict[float, str] = {}
    for i, (name, scaler) in enumerate(list(six_scalers(FIVE_YEARS).items())[1:]):
        names[5 - i] = name
        marks.append(dots(scaler.scale(FIVE_YEARS), np.full(5, 5 - i)))
    marks.append(Text(1.1, 5, _("all five are here"), side="right", color="faint"))
    axes = Axis(_("the five years, scaled"), -3.4, 3.4), Axis("", 0.4, 5.6, names)
    caption = _("The same five years after each scaler. The band runs from −1 to 1.")
    return still(Picture([Panel("", *axes, marks)], caption), 8.4, 3.2)


def one_outlier() -> Still:
    engines = car_columns()["Engine"]
    ordinary = np.unique(engines)[:-1]
    panels = []
    for title, way, axis in [
        (_("Min-max"), min_max, Axis("", -0.08, 1.12)),
        (_("Z-score"), z_score, Axis("", -2, 4)),
    ]:
        clean, dirty = way(engines[engines < engines.max()]), way(engines)
        middle, outlier = (axis.low + axis.high) / 2, dirty.scale(engines.max())
        marks = [
            Text(middle, 2.3, _("without the outlier"), side="above"),
            Points(clean.scale(ordinary), 2.1, color="data"),
            Text(middle, 1.1, _("with the outlier"), side="above"),
            Points(dirty.scale(ordinary), 0.9, color="data"),
        ]
        edge = min(outlier, axis.high)
        if outlier > edge:
            marks.append(Arrow([edge - 1, edge], [0.9, 0.9], color="error"))
        else:
            marks.append(Points(outlier, 0.9, shape="cross", size=7, color="error"))
        label = _("16,000 becomes {value}").format(value=round(outlier))
        marks.append(Text(axis.high, 0.45, label, side="left", color="error"))
        panels.append(Panel(title, axis, Axis("", 0, 3, {}), marks))
    caption = _("Engine sizes, scaled. One wrong value squeezes the rest, and stays far from them.")
    return still(Picture(panels, caption), height=2.7)


def two_units() -> Still:
    cars = car_columns()
    x = np.column_stack([cars["Year"], cars["Kilometer"]])
    panels = [
        shape_panel(
            title,
            Bowl(way(x).scale(x), cars["Price"]).curvature[:2, :2],
            _("w for years"),
            _("w for kilometres"),
        )
        for title, way in [(_("Centring"), centring), (_("Z-score"), z_score)]
    ]
    caption = _("With two features, centring leaves a long valley. Z-scores leave a short one.")
    return still(Picture(panels, caption), height=3.2)

"""Pictures for the first lesson."""

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Arrow,
    Axis,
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
from ..labs.cars import spread
from ..labs.guess_lab import HIDDEN, plain_axes, seen_rows, year_averages
from ..language import _
from .diagrams import box, diagram

TABLE_ROWS = [0, 305, 500, 1302]


def two_directions() -> Still:
    rows = [
        (3.0, _("Using a rule"), ["m = 2, a = 3", "F = m × a", "F = ?"], 2),
        (0.8, _("Finding a rule"), [_("recorded\ninputs"), "?", _("recorded\noutputs")], 1),
    ]
    places = [(3.6, "data"), (7.1, "model"), (10.6, "data")]
    marks: list[Mark] = []
    for y, name, words, unknown in rows:
        marks.append(Text(0, y, name, side="right", size=1.1))
        for i, (x, color) in enumerate(places):
            marks += box(x, y, words[i], color, unknown=i == unknown)
        marks += [Arrow([x, x + 0.8], [y, y], color="faint") for x in (4.95, 8.45)]
    for (x, _color), name in zip(
        places, [_("what goes in"), _("the rule"), _("what comes out")], strict=True
    ):
        marks.append(Text(x, 4.1, name, color="faint"))
    caption = _("The dashed box is the unknown part. In learning, it is the rule itself.")
    return still(Picture([diagram("", marks, 12, 4.5)], caption), height=2.7)


def parts_of_a_table() -> Still:
    cars = car_columns()
    marks: list[Mark] = [
        bars(0.1, 0.2, 5.9, 5.3, fill=0.1, color="data"),
        bars(6.1, 0.2, 7.9, 5.3, fill=0.12, color="best"),
        segments(0.1, 4.3, 7.9, 4.3, width=1, color="faint"),
        bars(0.05, 2.25, 7.95, 3.15, fill=0, width=2, color="ink"),
        Text(3, 5.3, _("features: what we know"), side="above", size=1.1, color="data"),
        Text(7, 5.3, _("label: what we want"), side="above", size=1.1, color="best"),
        Text(8, 2.7, _("← one sample"), side="right", size=1.1),
        Text(8, 0.7, _("← a ground truth"), side="right", size=1.1, color="best"),
    ]
    for x, name in zip([1, 3, 5, 7], ["Year", "Kilometer", "Fuel", "Price"], strict=True):
        marks.append(Text(x, 4.8, name, size=1.1))
        marks += [Text(x, 3.7 - i, str(cars[name][row])) for i, row in enumerate(TABLE_ROWS)]
    caption = _("Four of the cars. Each row is a sample. Price is the label.")
    return still(Picture([diagram("", marks, 10.3, 6.4)], caption), height=2.9)


def the_machines_model() -> Still:
    cars, seen = car_columns(), seen_rows()
    years, averages = map(np.array, zip(*year_averages().items(), strict=True))
    marks: list[Mark] = [
        Points(spread(cars["Year"][seen]), cars["Price"][seen], size=2, opacity=0.25, color="data"),
        segments(years - 0.36, averages, years + 0.36, averages, width=4, color="path"),
    ]
    for year, average in zip(years, averages, strict=True):
        marks.append(Text(year, average + 2600, euros(average), side="above", color="path"))
    caption = _(
        "Each bar is the average price of one year's cars. These seven numbers are the model."
    )
    return still(Picture([Panel("", *plain_axes(), marks)], caption), height=3.8)


def train_then_test() -> Still:
    training = _("{count} cars with\ntheir prices").format(count=number(len(seen_rows())))
    marks = [
        *box(1.4, 3, training, "data"),
        *box(1.4, 0.8, _("{count} cars with\nprices hidden").format(count=len(HIDDEN)), "test"),
        *box(5.6, 3, _("training:\nwork out averages"), "ink"),
        *box(5.6, 0.8, _("the model"), "path"),
        *box(9.8, 0.8, _("compare with\nthe real prices"), "best"),
        Arrow([2.8, 4.2], [3, 3], color="faint"),
        Arrow([5.6, 5.6], [2.3, 1.5], color="faint"),
        Arrow([2.8, 4.2], [0.8, 0.8], color="faint"),
        Arrow([7, 8.4], [0.8, 0.8], color="faint"),
        Text(7.7, 0.8, _("guesses"), side="above", color="faint"),
    ]
    caption = _("The model is made from one group of cars and tested on another.")
    return still(Picture([diagram("", marks, 11.2, 3.8)], caption), height=2.6)


def nearest_groups(points: np.ndarray, count: int) -> np.ndarray:
    """k-means: each point joins the nearest centre, then each centre moves to its points."""
    points = (points - points.mean(axis=0)) / points.std(axis=0)
    centres = points[np.linspace(0, len(points) - 1, count).astype(int)]
    for _round in range(30):
        groups = np.linalg.norm(points[:, None] - centres, axis=2).argmin(axis=1)
        centres = np.array([points[groups == k].mean(axis=0) for k in range(count)])
    return groups


def border(x: np.ndarray, y: np.ndarray, above: np.ndarray) -> tuple[float, float]:
    """Of many lines, the slope and height of the one with most points on their proper side."""
    lines = [(slope, height) for slope in np.arange(-20, 1) / 10 for height in range(1000, 1400, 5)]
    return max(lines, key=lambda line: np.sum((y > line[0] * x + line[1]) == above))


def three_jobs() -> Still:
    cars = {name: column[::8] for name, column in car_columns().items()}
    km, price, weight = cars["Kilometer"] / 1000, cars["Price"] / 1000, cars["Weight"]
    diesel = cars["Fuel"] == "Diesel"
    regression = [
        Points(km, price, size=2.8, opacity=0.6, color="data"),
        Line(*np.polyfit(km, price, 1), color="model"),
    ]
    classification = [
        Points(km[~diesel], weight[~diesel], size=2.8, opacity=0.6, color="data"),
        Points(km[diesel], weight[diesel], shape="triangle", color="ink"),
        Line(*border(km, weight, diesel), color="model"),
        Text(170, 1210, _("diesel")),
        Text(70, 975, _("not diesel"), color="data"),
    ]
    groups = nearest_groups(np.column_stack([km, price]), 3)
    looks = [("dot", "data"), ("square", "path"), ("triangle", "test")]
    clustering = [
        Points(km[groups == k], price[groups == k], size=3, shape=shape, color=color)
        for k, (shape, color) in enumerate(looks)
    ]
    driven, prices = Axis(_("driven (1,000 km)"), 0, 250), Axis(_("price (€1,000s)"), 0, 28)
    panels = [
        Panel(_("How much?"), driven, prices, regression),
        Panel(_("Which kind?"), driven, Axis(_("weight (kg)"), 950, 1350), classification),
        Panel(_("Which are alike?"), driven, prices, clustering),
    ]
    caption = _(
        "The same {count} cars three times: a line to price them, a "
        "border to sort them, and three groups."
    )
    return still(Picture(panels, caption.format(count=len(km))), 9.4, 3.4)

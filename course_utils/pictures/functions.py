"""Pictures for the lesson on functions."""

import numpy as np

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
from ..labs.cars import FIRST_YEAR, dots, price_axis, years_and_prices, years_axis
from ..labs.guess_lab import year_averages
from ..labs.line_lab import formula
from ..language import _
from .diagrams import diagram

RECEIPTS = np.array([1.0, 2, 3, 5])  # kilometres
TAXI = 2, 3
CAR_LINE = 2, 7


def years_to_prices() -> Still:
    marks: list[Mark] = [
        bars(1.3, 2.4, 8.7, 3.4, fill=0.1, width=1.5, color="data"),
        bars(1.3, 0.1, 8.7, 1.1, fill=0.1, width=1.5, color="path"),
        Text(1.3, 2.9, _("inputs"), side="left", size=1.1, color="data"),
        Text(1.3, 0.6, _("outputs"), side="left", size=1.1, color="path"),
    ]
    for x, (year, price) in enumerate(year_averages().items(), 2):
        marks += [Text(x, 2.9, str(year)), Text(x, 0.6, euros(price))]
        marks.append(Arrow([x, x], [2.6, 0.95], color="faint"))
    caption = _("One arrow leaves each year, and leads to that year's average price.")
    return still(Picture([diagram("", marks, 8.8, 3.5)], caption), height=2.1)


def arrows(
    title: str, inputs: list[str], outputs: list[str], pairs: list[tuple[int, int]]
) -> Panel:
    marks: list[Mark] = []
    for x, names, color in [(1, inputs, "data"), (5, outputs, "path")]:
        marks.append(bars(x - 0.95, 0.4, x + 0.95, 3.6, fill=0.1, width=1.5, color=color))
        marks += [Text(x, 3 - i, name) for i, name in enumerate(names)]
    marks += [Arrow([1.8, 4.2], [3 - start, 3 - end], color="faint") for start, end in pairs]
    return diagram(title, marks, 6, 3.7)


def three_rules() -> Still:
    cars = [_("car {number}").format(number=k) for k in (1, 2, 3)]
    years = ["1999", "2001"]
    prices = [euros(price) for price in (9000, 11000, 13000)]
    buyers = [_("Mia"), _("Tom")]
    panels = [
        arrows(_("A: year → price"), years, prices, [(0, 0), (1, 1), (1, 2)]),
        arrows(_("B: car → year"), cars, years, [(0, 0), (1, 1), (2, 1)]),
        arrows(_("C: car → buyer"), cars, buyers, [(0, 0), (1, 1)]),
    ]
    caption = _(
        "In A, two arrows leave 2001. In B, two arrows reach 2001. In C, no arrow leaves car 3."
    )
    return still(Picture(panels, caption), 9.0, 2.6)


def upright_test() -> Still:
    x, angle = np.linspace(-3, 3, 61), np.linspace(0, 2 * np.pi, 91)
    graphs = [
        (_("One output"), x, 0.7 * x, [0.7]),
        (_("One output"), x, x**2 - 2, [-1.0]),
        (_("Two outputs: no function"), 2 * np.cos(angle), 2 * np.sin(angle), [3**0.5, -(3**0.5)]),
    ]
    panels = []
    for title, across, up, crossings in graphs:
        marks = [
            Curve(across, up, width=3, color="model"),
            segments(1, -3, 1, 3, dashed=True, width=1.5, color="faint"),
            Points(1, np.array(crossings), size=6),
        ]
        panels.append(Panel(title, Axis("x", -3, 3), Axis("y", -3, 3), marks, equal=True))
    caption = _(
        "The upright line at x = 1 meets a straight line once, a U once, and a circle twice."
    )
    return still(Picture(panels, caption), 8.8, 3.0)


def taxi_axes() -> tuple[Axis, Axis]:
    fares = {float(fare): str(fare) for fare in range(1, 16, 2)}
    return Axis(_("x: distance (km)"), 0, 6), Axis(_("y: fare (€)"), 0, 16, fares)


def many_functions_fit() -> Still:
    x = np.linspace(0, 6, 121)
    wiggle = np.polyval(TAXI, x) + 1.6 * np.sin(np.pi * x)
    receipts = dots(RECEIPTS, np.polyval(TAXI, RECEIPTS))
    both = [Curve(x, wiggle, dashed=True, color="path"), Line(*TAXI, color="model"), receipts]
    panels = [
        Panel(_("What we see"), *taxi_axes(), [receipts]),
        Panel(_("Two rules that both fit"), *taxi_axes(), both),
    ]
    caption = _("A straight line and a wavy curve both pass through the four receipts.")
    return still(Picture(panels, caption))


def rise_over_run() -> Still:
    w, b = TAXI
    marks: list[Mark] = []
    for start, run in [(1, 1), (3, 2)]:
        low, rise = w * start + b, w * run
        corners = [start, start + run, start + run], [low, low, low + rise]
        marks += [
            Curve(*corners, width=2.5, fill=0.14, color="path"),
            Text(start + run / 2, low, _("run {run}").format(run=run), side="below", color="path"),
            Text(
                start + run,
                low + rise / 2,
                _("rise {rise}").format(rise=rise),
                side="right",
                color="path",
            ),
        ]
    marks += [
        Line(w, b, color="model"),
        dots(RECEIPTS, w * RECEIPTS + b),
        Points(0, b, size=4.5, shape="diamond", color="model"),
        Text(0.05, b - 0.7, _("starts at 3"), side="right", color="model"),
        Text(3.4, 12.5, f"f(x) = {formula(w, b)}", side="left", size=1.1, color="model"),
    ]
    caption = _("Two triangles under the taxi's line. In both, the rise is twice the run.")
    return still(Picture([Panel("", *taxi_axes(), marks)], caption), 7.6, 3.8)


def turn_and_slide() -> Still:
    families = [
        (_("Change w: the line turns"), [(w, 2, f"w = {number(w)}") for w in (2, 0.5, 0, -1)]),
        (_("Change b: the line slides"), [(0.5, b, f"b = {number(b)}") for b in (5, 2, 0, -2)]),
    ]
    panels = []
    for title, lines in families:
        marks: list[Mark] = [segments([-1, 0], [0, -3], [4.5, 0], [0, 9], width=1, color="faint")]
        for w, b, label in lines:
            marks.append(Curve([-1, 3], [b - w, b + 3 * w], width=3, color="model"))
            marks.append(Text(3, b + 3 * w, label, side="right", color="model"))
            marks.append(Points(0, b, size=5, shape="diamond"))
        panels.append(Panel(title, Axis("x", -1, 4.5), Axis("y", -3, 9), marks))
    caption = _("Lines with the same b meet at x = 0. Lines with the same w are parallel.")
    return still(Picture(panels, caption))


def a_line_for_the_cars() -> Still:
    w, b = CAR_LINE
    years = {float(k): f"{k} ({FIRST_YEAR + k})" for k in range(7)}
    price = w * 3 + b
    marks = [
        Line(w, b, color="model"),
        dots(*years_and_prices(dozen=True)),
        Arrow([3, 3], [0, price - 0.4], width=1.5, color="path"),
        Arrow([3, -0.5], [price, price], width=1.5, color="path"),
        Text(1, price, f"f(3) = {price}", side="above", size=1.1, color="path"),
        Text(5.3, 15, f"f(x) = {formula(w, b)}", side="below", size=1.1, color="model"),
    ]
    axes = Axis(years_axis().label, -0.5, 6.6, years), price_axis(24)
    caption = _(
        "Twelve of the cars. To price a 2001 car, go up from x = 3 to the line, then across."
    )
    return still(Picture([Panel("", *axes, marks)], caption), height=3.8)


def beyond_lines() -> Still:
    x = np.linspace(0, 4, 41)
    square = [Curve(x, x**2, width=3, color="model"), Points([1, 2, 3], [1, 4, 9], size=5)]
    lines: list[Mark] = []
    for k, side, dashed in [(50, "above", False), (150, "below", True)]:
        lines.append(Line(2, 8 - k / 50, dashed=dashed, color="model"))
        lines.append(Points(3, 14 - k / 50, size=5))
        lines.append(
            Text(3, 14 - k / 50 + (-1.5 if dashed else 1.5), f"k = {k}", side=side, color="model")
        )
    panels = [
        Panel(
            "f(x) = x²", Axis("x", 0, 4, {k: str(k) for k in range(5)}), Axis("y", 0, 16), square
        ),
        Panel("f(x, k) = 2x − k/50 + 8", years_axis(), price_axis(22), lines),
    ]
    caption = _(
        "This curve gets steeper as it goes. With a second input, each value of k has its own line."
    )
    return still(Picture(panels, caption))

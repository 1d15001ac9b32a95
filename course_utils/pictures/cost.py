"""Pictures for the lesson on cost."""

import numpy as np

from ..drawing import Axis, Errors, Line, Mark, Panel, Picture, Points, Text, number
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, price_axis, years_and_prices, years_axis
from ..labs.cost_map import best_point, contours
from ..labs.parabola_lab import X, Y
from ..language import _
from ..regression.bowl import Bowl

MIA, TOM = (1.5, 8), (2.5, 5)


def two_lines() -> Still:
    marks = [
        Line(*MIA, color="model"),
        Line(*TOM, dashed=True, color="path"),
        Text(0.4, MIA[0] * 0.4 + MIA[1] + 0.4, _("Mia's line"), side="above", color="model"),
        Text(5.3, TOM[0] * 5.3 + TOM[1] + 0.9, _("Tom's line"), side="above", color="path"),
        dots(*years_and_prices(dozen=True)),
    ]
    caption = _(
        "Twelve cars and two lines. Each line is closer to some cars and further from others."
    )
    return still(Picture([Panel("", years_axis(), price_axis(23), marks)], caption), 7.6, 3.8)


def errors_cancel() -> Still:
    x, y = np.array([1.0, 3]), np.array([8.0, 14])
    marks = [
        Errors(x, y, 1, 9, width=3, color="error"),
        Line(1, 9, color="model"),
        Points(x, x + 9, shape="ring", size=5, color="model"),
        dots(x, y),
        Text(1, 9, _("error +2: too high"), side="right", color="error"),
        Text(3, 13, _("error −2: too low"), side="left", color="error"),
        Text(1, 8, "y = 8", side="below", color="data"),
        Text(3, 14, "y = 14", side="above", color="data"),
        Text(1, 10.2, "ŷ = 10", side="above", color="model"),
        Text(3, 11.8, "ŷ = 12", side="below", color="model"),
    ]
    axes = (
        Axis(years_axis().label, 0, 4, {k: str(k) for k in range(5)}),
        Axis(price_axis().label, 6, 16),
    )
    caption = _("The line passes 2 above one car and 2 below another.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6)


def three_squares() -> Still:
    errors = 2 * X + 2 - Y
    marks: list[Mark] = [Errors(X, Y, 2, 2, squares=True, width=2.5, color="error")]
    marks += [Line(2, 2, color="model"), dots(X, Y), Text(0.6, 4.4, "ŷ = 2x + 2", color="model")]
    for x, y, error, side in zip(X, Y, errors, ["right", "right", "left"], strict=True):
        label = f"({number(error)})²" if error < 0 else f"{number(error)}²"
        at = x + (0.08 if error > 0 else -0.2)
        marks.append(
            Text(at, y + error / 2, f"{label} = {number(error**2)}", side=side, color="error")
        )
    axes = Axis("x", 0, 4.2, {k: str(k) for k in range(5)}), Axis("y", 0, 10.5)
    caption = _(
        "Three points, with a square on each error. "
        "Three times the error gives nine times the area."
    )
    return still(Picture([Panel("", *axes, marks)], caption), 7.0, 4.2)


def lines_are_points() -> Still:
    lines: list[Mark] = []
    points: list[Mark] = []
    for name, w, b, color in [("A", 0.5, 5, "path"), ("B", 2, 5, "model"), ("C", 2, 12, "ink")]:
        lines.append(Line(w, b, color=color, dashed=name == "A"))
        label = f"{name}: ŷ = {w}x + {b}"
        lines.append(Text(4.7, w * 4.7 + b - 1.6, label, side="below", color=color))
        points.append(Points(w, b, size=7, color=color))
        points.append(Text(w, b + 0.2, f"{name}: ({w}, {b})", side="above", color=color))
    panels = [
        Panel(_("Three lines"), years_axis(), price_axis(26), lines),
        Panel(
            _("The same three, on the map"),
            Axis(_("slope w"), 0, 3),
            Axis(_("intercept b"), 0, 15),
            points,
        ),
    ]
    return still(
        Picture(panels, _("Each line on the left is the point with the same letter on the right."))
    )


def numbers_to_contours() -> Still:
    bowl = Bowl(*years_and_prices(dozen=True))
    w_axis, b_axis = Axis(_("slope w"), -0.6, 4.6), Axis(_("intercept b"), -0.5, 14.5)
    numbers: list[Mark] = []
    for w in range(5):
        for b in range(1, 14, 3):
            cost = bowl.costs(w, b)
            numbers.append(Points(w, b, size=2.5, color="model"))
            numbers.append(
                Text(w, b - 0.2, number(cost, int(cost < 10)), side="above", color="error")
            )
    rings = [*contours(bowl, w_axis, b_axis, 7), best_point(bowl)]
    panels = [
        Panel(_("A cost at each point"), w_axis, b_axis, numbers),
        Panel(_("Equal costs joined"), w_axis, b_axis, rings),
    ]
    caption = _("The costs of 25 lines, and the same map with contours. The star is the best line.")
    return still(Picture(panels, caption), height=3.9)

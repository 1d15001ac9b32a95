"""Pictures for the appendix."""

import numpy as np

from ..drawing import Axis, Curve, Line, Mark, Panel, Picture, Points, Text, number, segments
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, price_axis, spread, years_and_prices, years_axis
from ..labs.cost_map import best_point, contours
from ..labs.parabola_lab import X, Y
from ..language import _
from ..regression.bowl import Bowl


def with_and_without_half() -> Still:
    slopes, best = np.linspace(0, 5, 101), X @ Y / (X @ X)
    bowl = Bowl(X, Y)
    marks: list[Mark] = [segments(best, 0, best, 11, width=1.5, dashed=True, color="best")]
    for factor, label, color in [(1, "J", "error"), (2, "2J", "path")]:
        marks += [
            Curve(slopes, factor * bowl.costs(slopes, 0), dashed=factor == 2, color=color),
            Points(best, factor * bowl.costs(best, 0), shape="star", size=8, color="best"),
            Text(3.8, factor * bowl.costs(3.8, 0) - 0.3, label, side="right", color=color),
        ]
    marks.append(Text(best, 11, _("the same best w"), side="above", color="best"))
    panel = Panel("", Axis(_("slope w"), 0, 5), Axis(_("cost J"), 0, 16), marks)
    return still(
        Picture([panel], _("Doubling the cost moves its lowest point up, not sideways.")), 7
    )


def chords() -> Still:
    w = np.linspace(-2, 2, 101)
    panels = []
    for title, heights, ends in [
        (_("Convex, one minimum"), w**2 + 0.5, [10, 75]),
        (_("Convex, no minimum"), np.exp(w), [10, 82]),
        (_("Not convex"), (w**2 - 1.5) ** 2 + 0.4 * w + 1, [13, 87]),
    ]:
        marks = [
            Curve(w, heights, width=2.5, color="error"),
            Curve(w[ends], heights[ends], dashed=True, color="model"),
            Points(w[ends], heights[ends], size=5, color="model"),
        ]
        panels.append(Panel(title, Axis("w", -2.1, 2.1), Axis("", -0.3, 5, {}), marks))
    caption = _("A convex curve never rises above a chord, the segment between two of its points.")
    return still(Picture(panels, caption), height=2.9)


def bowl_or_trough() -> Still:
    axes = Axis(_("slope w"), -1, 7), Axis(_("intercept b"), -12, 8)
    bowl, floor = Bowl(X, Y), Y.mean()
    trough: list[Mark] = [
        Line(-2, floor + side * gap, width=1, opacity=0.6, color="map")
        for gap in (3, 6, 9, 12, 15)
        for side in (-1, 1)
    ]
    trough.append(Line(-2, floor, dashed=True, color="best"))
    trough.append(Text(2.6, floor - 4.6, _("all equally good"), side="right", color="best"))
    panels = [
        Panel("x = 1, 2, 3", *axes, [*contours(bowl, *axes, 7, labels=False), best_point(bowl)]),
        Panel("x = 2, 2, 2", *axes, trough),
    ]
    caption = _("When x varies, one line is best. When it does not, a whole row of lines ties.")
    return still(Picture(panels, caption))


def through_the_means() -> Still:
    x, y = years_and_prices()
    bowl = Bowl(x, y)
    marks = [
        dots(spread(x), y),
        Line(bowl.w, bowl.b, color="best"),
        segments(x.mean(), y.mean(), x.mean(), 20, width=1),
        Points(x.mean(), y.mean(), shape="diamond", size=8),
        Text(x.mean(), 20, _("mean year, mean price"), side="above"),
    ]
    panel = Panel(_("All cars (dots spread sideways)"), years_axis(), price_axis(), marks)
    return still(Picture([panel], _("The best line passes through the point of the two means.")), 7)


def two_curvatures() -> Still:
    bowl = Bowl(*years_and_prices())
    values, vectors = np.linalg.eigh(bowl.curvature)
    axes = Axis(_("slope w"), -3, 7), Axis(_("intercept b"), 2.5, 12.5)
    on_map = contours(bowl, *axes, 6, labels=False)
    alphas = np.linspace(0, 0.5, 201)
    factors: list[Mark] = [Line(0, 1, width=1, color="faint")]
    names = _("gentle"), _("steep")
    for value, vector, name, color in zip(values, vectors.T, names, ["path", "model"], strict=True):
        reach = vector * np.sign(vector[1]) * (6 / value) ** 0.5
        ends = np.array([[bowl.w], [bowl.b]]) + np.outer(reach, [-1, 1])
        label, dashed = f"λ = {number(value)}", color == "path"
        on_map.append(Curve(ends[0], ends[1], width=3, dashed=dashed, color=color))
        on_map.append(Text(ends[0, 1], ends[1, 1], label, side="right", color=color))
        factors.append(Curve(alphas, abs(1 - alphas * value), dashed=dashed, color=color))
        at = 0.2 if dashed else 0.27
        side = "below" if dashed else "right"
        factors.append(Text(at, abs(1 - at * value), name, side=side, color=color))
    limit = bowl.largest_alpha
    factors += [Points(limit, 1, size=5), Text(limit, 1.1, f"α = {number(limit)}", side="left")]
    panels = [
        Panel(_("Two special directions"), *axes, [*on_map, best_point(bowl)], equal=True),
        Panel(_("What one step leaves"), Axis("α", 0, 0.5), Axis("|1 − αλ|", 0, 1.6), factors),
    ]
    caption = _("The steep direction sets the limit on α. The gentle one sets the pace.")
    return still(Picture(panels, caption), height=3.9)


def look_alikes() -> list[tuple[np.ndarray, np.ndarray]]:
    """Four made-up data sets with the means, spreads and correlation of the cars."""
    x, y = years_and_prices()
    r, even = np.corrcoef(x, y)[0, 1], np.linspace(-1, 1, 11)
    noise, is_row = np.random.default_rng(1).normal(size=11), np.eye(11)
    sets = []
    for u, shape in [(even, noise), (even, -(even**2)), (even, is_row[8]), (is_row[0], even)]:
        v = shape - np.polyval(np.polyfit(u, shape, 1), u)  # mean 0, and uncorrelated with u
        u, v = (u - u.mean()) / u.std(), v / v.std()
        sets.append((x.mean() + x.std() * u, y.mean() + y.std() * (r * u + (1 - r**2) ** 0.5 * v)))
    return sets


def one_bowl_four_stories() -> Still:
    titles = _("A line with noise"), _("A curve"), _("One outlier"), _("One point sets the slope")
    panels = []
    for title, (x, y) in zip(titles, look_alikes(), strict=True):
        bowl = Bowl(x, y)
        marks = [Line(bowl.w, bowl.b, width=2, color="best"), Points(x, y, color="data")]
        panels.append(Panel(title, Axis("x", -1.5, 7), Axis("y", 0, 23), marks))
    caption = _("Four made-up data sets. Each has exactly the same cost function as the cars.")
    return still(Picture(panels, caption, columns=2), height=2.6)

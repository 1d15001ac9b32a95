"""Pictures for the lesson on gradients."""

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
    number,
    segments,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import years_and_prices
from ..labs.cost_map import best_point, contours
from ..labs.parabola_lab import X, Y
from ..labs.practice_curve import FORMULA, W_AXIS, bottom, curve, height, slope, walk
from ..language import _
from ..regression.bowl import Bowl
from ..regression.cost import compute_gradient
from ..regression.descent import gradient_descent

HAND_ALPHA = 0.3  # of the step with two knobs that the lesson works by hand
RATES = (0.01, 0.1, 0.4, 0.55)


def in_the_fog() -> Still:
    bowl = Bowl(*years_and_prices())
    axes = Axis(_("slope w"), -2, 6), Axis(_("intercept b"), -2, 18)
    here = Points(0, 1, size=7, color="model")
    cost = _("cost here: {cost}").format(cost=number(bowl.costs(0, 1), 0))
    alone = [here, Text(0.1, 1, cost, side="right", color="model")]
    alone.append(Text(2, 9, "?", size=4, color="faint"))
    panels = [
        Panel(_("What you see"), *axes, [*contours(bowl, *axes), best_point(bowl), here]),
        Panel(_("What the machine knows"), *axes, alone),
    ]
    caption = _("We see the whole map. The machine knows only the cost of the line it is trying.")
    return still(Picture(panels, caption))


def one_nudge() -> Still:
    low, high = height(1), height(2)
    marks = [
        curve(),
        Curve([1, 2, 2, 1], [low, low, high, low], fill=0.15, color="model"),
        Points([1, 2], [low, high], size=6, color="model"),
        Text(1, low + 0.6, f"J = {low}", side="left"),
        Text(2, high + 0.6, f"J = {high}", side="left"),
        Text(1.5, low, _("nudge: 1"), side="below", color="model"),
        Text(2, 14, _("change: {rise}").format(rise=high - low), side="right", color="model"),
    ]
    panel = Panel(FORMULA, Axis("w", -3.2, 3.2), Axis(_("cost J"), 0, 24), marks)
    return still(Picture([panel], _("Nudging w from 1 to 2 raises the cost from 9 to 19.")), 7.0)


def five_tangents() -> Still:
    marks: list[Mark] = [curve()]
    for w, side in zip(range(-3, 2), ["left", "left", "below", "right", "right"], strict=True):
        reach = np.array([-0.42, 0.42])
        label = _("slope {slope}").format(slope=number(slope(w)))
        marks += [
            Curve(w + reach, height(w) + slope(w) * reach, width=3.5, color="best"),
            Points(w, height(w), size=6, color="model"),
            Text(w, height(w) - 0.3, label, side=side, color="best"),
        ]
    panel = Panel(FORMULA, Axis("w", -4.2, 2.2), Axis(_("cost J"), -1.5, 14), marks)
    caption = _("Five tangents. The slope is negative on the left, 0 at the bottom, then positive.")
    return still(Picture([panel], caption), 7.0, 3.8)


def three_signs() -> Still:
    panels: list[Panel] = []
    for w, title in [
        (-3, _("Slope −8: go right")),
        (-1, _("Slope 0: stay")),
        (1, _("Slope 8: go left")),
    ]:
        reach, level = np.array([-0.7, 0.7]), height(w)
        marks: list[Mark] = [curve()]
        marks.append(Curve(w + reach, level + slope(w) * reach, width=3.5, color="best"))
        if slope(w):
            marks.append(Arrow([w, w - 0.2 * slope(w)], [level, level], width=3, color="path"))
        marks.append(Points(w, level, size=7, color="model"))
        panels.append(Panel(title, W_AXIS, Axis("" if panels else _("cost J"), 0, 17), marks))
    caption = _("The way down is always against the sign of the slope.")
    return still(Picture(panels, caption), height=3.0)


def shrinking_steps() -> Still:
    ws = walk(1, 0.1, 6)
    marks: list[Mark] = [curve(), bottom(), Points(ws, height(ws), size=5, color="path")]
    for w, new in zip(ws[:4], ws[1:5], strict=True):
        marks += [
            Arrow([w, new], [height(w)] * 2, color="path"),
            segments(new, height(w), new, height(new), width=1, dashed=True, color="path"),
            Text((w + new) / 2 - 0.03, height(w), number(w - new, 2), side="above", color="path"),
        ]
    panel = Panel("α = 0.1", Axis("w", -1.6, 1.3), Axis(_("cost J"), 0, 11), marks)
    caption = _("Each arrow is one step, marked with its length. They shrink although α is fixed.")
    return still(Picture([panel], caption), 7.0)


def four_rates() -> Still:
    panels = []
    words = [_("crawling"), _("settling"), _("bouncing"), _("exploding")]
    for alpha, word in zip(RATES, words, strict=True):
        ws = walk(1, alpha, 8)
        marks = [curve(), bottom(), Curve(ws, height(ws), color="path")]
        marks += [Points(ws, height(ws), color="path"), Points(1, height(1), size=6, color="model")]
        panels.append(Panel(f"α = {alpha}   {word}", W_AXIS, Axis(_("cost J"), 0, 21), marks))
    caption = _("Eight steps from w = 1, with four learning rates.")
    return still(Picture(panels, caption, columns=2), height=2.4)


def two_slices() -> Still:
    bowl, knob = Bowl(X, Y), np.linspace(0, 4, 81)
    cost, reach = bowl.costs(2, 2), np.array([-1, 1])
    dw, db = compute_gradient(X, Y, 2, 2)
    panels = []
    for name, title, costs, rate in [
        ("w", _("Hold b at 2, move w"), bowl.costs(knob, 2), dw),
        ("b", _("Hold w at 2, move b"), bowl.costs(2, knob), db),
    ]:
        marks = [
            Curve(knob, costs, width=2.5, color="error"),
            Curve(2 + reach, cost + rate * reach, width=3, dashed=True, color="best"),
            Points(2, cost, size=7, color="model"),
            Text(2.1, cost - 0.5, f"d{name} = {number(rate)}", side="right", color="best"),
        ]
        panels.append(Panel(title, Axis(name, 0, 4), Axis(_("cost J"), 0, 9), marks))
    return still(
        Picture(panels, _("Two slices through one point of the bowl, each with its slope."))
    )


def why_the_formula() -> Still:
    square = [
        bars(0, 0, 3, 3, fill=0.15, width=2, color="error"),
        bars([3, 0], [0, 3], [3.5, 3], [3, 3.5], fill=0.35, width=1, color="model"),
        bars(3, 3, 3.5, 3.5, fill=0.1, width=1, color="faint"),
        Text(1.5, 1.5, _("error²"), size=1.2, color="error"),
        Text(1.5, 3.5, _("error × nudge"), side="above", color="model"),
        Text(3.5, 1.5, _("error\n× nudge"), side="right", color="model"),
    ]
    lever: list[Mark] = [Line(2, 2, color="model"), Line(3, 2, width=2, dashed=True, color="model")]
    for x in X:
        lever.append(Arrow([x, x], [2 * x + 2, 3 * x + 2], color="path"))
        lever.append(Text(x, 2 * x + 1.8, f"+{x:g}", side="below", color="path"))
    lever += [Text(3.5, 8.4, "w = 2", side="below", color="model")]
    lever += [Text(2.8, 10.8, "w = 3", side="left", color="model")]
    hidden = Axis("", -0.3, 5, {}), Axis("", -0.3, 4.3, {})
    axes = Axis("x", 0, 4, {k: str(k) for k in range(5)}), Axis("ŷ", 0, 13)
    panels = [
        Panel(_("A square gains two strips"), *hidden, square, equal=True),
        Panel(_("w moves far points more"), *axes, lever),
    ]
    caption = _("A nudged square gains two strips. Adding 1 to w lifts each estimate by its x.")
    return still(Picture(panels, caption))


def together_or_in_turn() -> Still:
    w, b = gradient_descent(X, Y, 2, 2, HAND_ALPHA, 1).path[-1]
    late_b = 2 - HAND_ALPHA * compute_gradient(X, Y, w, 2)[1]
    bowl, axes = Bowl(X, Y), (Axis(_("slope w"), 1, 2.4), Axis(_("intercept b"), 1.25, 2.25))
    rings = [
        Curve(*bowl.contour(cost, 600), width=1, opacity=0.6, fill=0.06, color="map")
        for cost in (2.4, 2.7, bowl.costs(2, 2), 4)
    ]
    start = [Points(2, 2, size=6, color="model"), Text(2, 2, "(2, 2)", side="above", color="model")]
    panels = []
    for title, end, way in [
        (_("Together"), b, [Arrow([2, w], [2, b], color="path")]),
        (
            _("One after the other"),
            late_b,
            [Arrow([2, w], [2, 2], color="path"), Arrow([w, w], [2, late_b], color="path")],
        ),
    ]:
        label = Text(w, end, f"({number(w)}, {number(end)})", side="below", color="path")
        panels.append(Panel(title, *axes, [*rings, *way, *start, label], equal=True))
    caption = _(
        "The same start and the same α, but the two ways of updating land in different places."
    )
    return still(Picture(panels, caption))

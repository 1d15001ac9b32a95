"""The slope of a curve, measured with a smaller and smaller nudge."""

import numpy as np

from ..drawing import (
    Axis,
    Curve,
    Handle,
    Lab,
    Line,
    Lookup,
    Mark,
    Move,
    OnLine,
    Panel,
    Picture,
    Points,
    Slider,
    Text,
    number,
)
from ..language import _
from .practice_curve import FORMULA, GRID, W_AXIS, curve, height, height_at, slope

TANGENT_SLOPE = Lookup("w", slope(GRID), GRID)


def tangent() -> Lab:
    """Drag a point along a curve, and shrink the nudge that measures its slope."""
    across = Axis(_("across, in nudges"), -1.4, 1.8, {-1: "−1", 0: "0", 1: "1"})
    panels = [
        Panel(FORMULA, W_AXIS, Axis(_("cost J"), -3, 27), (), whole(), Move("w"), weight=1.25),
        Panel(_("Zoomed in on the nudge"), across, Axis(_("up, in nudges"), -14, 14), (), zoomed()),
    ]

    def draw(w: float, nudge: float) -> Picture:
        rise = height(w + nudge) - height(w)
        if abs(slope(w)) < 0.01:
            says = _("The tangent is level: its slope is 0. This is the bottom.")
        elif slope(w) < 0:
            says = _("The slope is negative: the curve falls to the right.")
        else:
            says = _("The slope is positive: the curve rises to the right.")
        if nudge > 0.05:
            says = _("{slope} The nudge is large, so it measures the slope only roughly.").format(
                slope=says
            )
        else:
            says = _("{slope} This close up, the curve looks straight.").format(slope=says)
        figures = {
            _("Change in J"): number(rise, 6 if nudge < 0.05 else 3),
            _("Change ÷ nudge"): number(rise / nudge, 3),
            _("Tangent's slope"): number(slope(w)),
        }
        return Picture(panels, says, figures)

    return Lab(
        _("The slope of a curve"),
        _("A point on a U-shaped curve, its tangent, and a close-up of one nudge to the right."),
        [
            Slider("w", "w", -3.5, 1.5, 1.0, 0.05),
            Slider("nudge", _("nudge"), 0.001, 1, 1.0, 0.05, log=True),
        ],
        draw,
    )


def rise_over(nudges: float) -> OnLine:
    """How far the curve rises over so many nudges, in nudges, as a live position."""
    return OnLine(2 * nudges**2, OnLine(nudges, 0, TANGENT_SLOPE), "nudge")


def whole() -> list[Mark]:
    here, beside = height_at("w"), OnLine(1, "nudge", "w")
    there = OnLine(rise_over(1), here, "nudge")
    intercept = Lookup("w", height(GRID) - slope(GRID) * GRID, GRID)
    return [
        curve(),
        Line(TANGENT_SLOPE, intercept, width=2, dashed=True, color="best"),
        Curve(["w", beside, beside, "w"], [here, here, there, here], fill=0.15, color="model"),
        Points(beside, there, shape="square", size=4.5, color="model"),
        Handle("w", here, Move("w"), color="model"),
    ]


def zoomed() -> list[Mark]:
    along, rise = np.linspace(-1.4, 1.8, 25).tolist(), rise_over(1)
    return [
        Curve(along, [rise_over(nudges) for nudges in along], width=2.5, color="error"),
        Line(TANGENT_SLOPE, 0, width=2, dashed=True, color="best"),
        Curve([0, 1, 1, 0], [0, 0, rise, 0], fill=0.15, color="model"),
        Points(0, 0, size=6, color="model"),
        Points(1, rise, shape="square", size=4.5, color="model"),
        Text(-0.85, OnLine(TANGENT_SLOPE, -2, -0.85), _("tangent"), side="below", color="best"),
        Text(0.6, 0, _("nudge"), side="below", color="model"),
        Text(1, OnLine(0.5, 0, rise), _("change"), side="right", color="model"),
    ]

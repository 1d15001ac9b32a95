"""How fast the cost changes in each direction from one point of the map."""

from functools import lru_cache

import numpy as np

from ..drawing import (
    Arrow,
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
    Spin,
    Text,
    number,
)
from ..language import _
from ..regression.bowl import Bowl
from ..regression.cost import compute_gradient
from .cars import years_and_prices
from .cost_map import best_point, contours

ANGLES = np.arange(0, 361, 3)
UNITS = np.array([np.cos(np.radians(ANGLES)), np.sin(np.radians(ANGLES))])
REACH = 1.6  # the drawn length of an arrow
NEAR = 2  # degrees that still count as steepest, or as level


def direction() -> Lab:
    """Turn an arrow on the cars' map, and watch the rate at which the cost changes along it."""
    bowl = Bowl(*years_and_prices())
    w_axis, b_axis = Axis(_("slope w"), -3, 7), Axis(_("intercept b"), 2.8, 12.2)
    spin, (tip_w, tip_b) = Spin("angle", "w", "b"), along_arrow(REACH)
    the_map = [
        *contours(bowl, w_axis, b_axis, 6, labels=False),
        best_point(bowl),
        Arrow(["w", tip_w], ["b", tip_b], width=3.5, color="model"),
        Handle(*along_arrow(REACH + 0.3), spin, color="model"),
        Handle("w", "b", Move("w", "b")),
    ]
    rate_axes = (
        Axis(_("angle"), 0, 360, {angle: f"{angle}°" for angle in range(0, 361, 90)}),
        Axis(_("cost per unit moved"), -20, 20),
    )
    zero = [Line(0, 0, width=1, color="faint")]

    @lru_cache(maxsize=1)  # turning the arrow shows the same point again
    def show_point(w: float, b: float) -> tuple[np.ndarray, list[Panel]]:
        gradient = np.array(compute_gradient(bowl.x, bowl.y, w, b))
        length, rates = float(np.hypot(*gradient)), gradient @ UNITS
        uphill_w, uphill_b = REACH * gradient / length
        side = "right" if uphill_w > 0 else "left"
        on_map: list[Mark] = [
            Curve(*bowl.contour(bowl.costs(w, b)), width=1.5, dashed=True),
            Arrow([w, w + uphill_w], [b, b + uphill_b], color="error"),
            Text(w + uphill_w, b + uphill_b, "∇J", side=side, color="error"),
        ]
        on_wave: list[Mark] = [Curve(ANGLES, rates, width=2.5, color="error")]
        for turn, rate, label in [
            (0, length, _("steepest up")),
            (180, -length, _("steepest down")),
        ]:
            angle = (angle_of(gradient) + turn) % 360
            side = "below" if turn else "above"
            on_wave.append(Points(angle, rate, shape="diamond", size=5, color="error"))
            on_wave.append(Text(min(max(angle, 70), 290), rate, label, side=side, color="error"))
        on_wave.append(
            Handle("angle", Lookup("angle", rates, ANGLES), Move("angle"), color="model")
        )
        return gradient, [
            Panel(_("Turn the arrow"), w_axis, b_axis, on_map, the_map, spin, equal=True),
            Panel(_("Rate of change"), *rate_axes, on_wave, zero, Move("angle")),
        ]

    def draw(angle: int, w: float, b: float) -> Picture:
        gradient, panels = show_point(w, b)
        apart = abs((angle - angle_of(gradient) + 180) % 360 - 180)
        length = float(np.hypot(*gradient))
        figures = {
            _("Rate of change"): number(length * np.cos(np.radians(apart)), 2),
            _("Length of ∇J"): number(length, 2),
            _("Angle to ∇J"): f"{apart:.0f}°",
        }
        return Picture(panels, heading(apart, length), figures)

    return Lab(
        _("Which way is steepest?"),
        _("An arrow turns on the map. Beside it, a wave shows the cost's rate of change by angle."),
        [
            Slider("angle", _("angle"), 0, 360, 135, 1),
            Slider("w", "w", 0, 4, 1.5, 0.05),
            Slider("b", "b", 5, 10, 5.5, 0.05),
        ],
        draw,
    )


def along_arrow(distance: float) -> tuple[OnLine, OnLine]:
    """The live point at this distance from (w, b), in the arrow's direction."""
    across, up = (Lookup("angle", unit, ANGLES) for unit in UNITS)
    return OnLine(distance, "w", across), OnLine(distance, "b", up)


def angle_of(vector: np.ndarray) -> float:
    return float(np.degrees(np.arctan2(vector[1], vector[0])))


def heading(apart: float, length: float) -> str:
    """What lies ahead of an arrow that is `apart` degrees from a gradient of this length."""
    if length < 0.2:
        return _("At the bottom the gradient is almost 0, so every direction is almost level.")
    if apart <= NEAR:
        return _("Steepest up: the arrow points along the gradient.")
    if apart >= 180 - NEAR:
        return _("Steepest down: the arrow points against the gradient. Descent goes this way.")
    if abs(apart - 90) <= NEAR:
        return _("Level: the arrow follows the contour, at a right angle to the gradient.")
    if apart < 90:
        return _("Uphill, but not by the steepest way.")
    return _("Downhill, but not by the steepest way.")

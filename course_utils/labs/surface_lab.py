"""The bowl in 3-D, with a slice through it and its contours on the floor."""

import numpy as np

from ..drawing import (
    Axis,
    Curve,
    Handle,
    Lab,
    Mark,
    Move,
    Panel,
    Picture,
    Points,
    Slider,
    Surface,
    Text,
    View,
    number,
)
from ..language import _
from ..regression.bowl import Bowl
from .cars import years_and_prices

RIM = 16.0  # the cost at which the bowl is cut off
RINGS = [2.0, 4.0, 8.0, 12.0, RIM]


def surface() -> Lab:
    """Turn the bowl of all the cars' cost, and slice it at a fixed b."""
    bowl = Bowl(*years_and_prices())
    w_axis, b_axis = Axis(_("slope w"), -2, 6), Axis(_("intercept b"), -1, 16)
    cost_axis = Axis(_("cost J"), 0, RIM)
    backdrop = [*floor(bowl, w_axis, b_axis), *walls(bowl)]
    slopes = np.linspace(w_axis.low, w_axis.high, 161)
    view = View(cost_axis)

    def draw(w: float, b: float, turn: int, tilt: int) -> Picture:
        cost, cut = bowl.costs(w, b), bowl.costs(slopes, b)
        sheet = np.array([w_axis.low, w_axis.high])[[0, 1, 1, 0, 0]]
        on_bowl: list[Mark] = [
            Curve(sheet, b, [0, 0, RIM, RIM, 0], width=1, fill=0.06, opacity=0.4, color="error"),
            Curve(slopes, b, np.where(cut <= RIM, cut, np.nan), width=3, color="error"),
            Curve("w", ["b", "b"], [0, min(cost, RIM)], dashed=True, width=1.5, color="model"),
            Points("w", "b", 0, shape="ring", color="model"),
            Points(
                "w",
                "b",
                min(cost, RIM),
                size=7,
                shape="dot" if cost <= RIM else "triangle",
                color="model",
            ),
        ]
        on_slice = [
            Curve(slopes, cut, width=3, color="error"),
            Handle("w", cost, Move("w"), color="model"),
        ]
        panels = [
            Panel(
                _("The bowl: drag to turn it"),
                w_axis,
                b_axis,
                on_bowl,
                backdrop,
                view=view,
                weight=1.5,
            ),
            Panel(_("The slice at this b"), w_axis, cost_axis, on_slice, drag=Move("w")),
        ]
        if tilt > 80:
            says = _("From straight above, the rings of the bowl are the contours of the map.")
        elif cost > RIM:
            says = _("This line costs so much that its point is above the part of the bowl drawn.")
        elif abs(b - bowl.b) < 0.2:
            says = _("This slice passes through the very bottom of the bowl.")
        else:
            says = _("With b fixed, w moves along one U-shaped slice. Another b has a lower one.")
        figures = {_("Cost J"): number(cost, 2), _("Lowest on this slice"): number(cut.min(), 2)}
        return Picture(panels, says, figures)

    return Lab(
        _("The bowl"),
        _("The cost as a 3-D bowl over the (w, b) floor, beside the U-shaped slice at one b."),
        [
            Slider("w", "w", w_axis.low, w_axis.high, 3.5, 0.05),
            Slider("b", "b", b_axis.low, b_axis.high, 9.0, 0.05),
            Slider("turn", _("turn"), -180, 180, -25, 1),
            Slider("tilt", _("tilt"), 10, 90, 22, 1),
        ],
        draw,
    )


def floor(bowl: Bowl, w: Axis, b: Axis) -> list[Mark]:
    across, along = [w.low, w.high, w.high, w.low, w.low], [b.low, b.low, b.high, b.high, b.low]
    return [
        Curve(across, along, 0, width=1, fill=0.05, color="faint"),
        *(Curve(*bowl.contour(cost, 49), 0, width=1, color="map") for cost in RINGS),
        Curve(w.low, [b.low, b.low], [0, RIM], width=1, color="faint"),
        Text(w.low, b.low, _("cost J"), RIM, side="above"),
        Text((w.low + w.high) / 2, b.low - 3, "w", 0, size=1.2),
        Text(w.high + 1.4, (b.low + b.high) / 2, "b", 0, size=1.2),
        *(Text(at, b.low - 1.3, number(at), 0, size=0.9, color="faint") for at in (0, 4)),
        *(Text(w.high + 0.6, at, number(at), 0, size=0.9, color="faint") for at in (0, 5, 10, 15)),
    ]


def walls(bowl: Bowl) -> list[Mark]:
    levels = np.array(sorted([bowl.lowest, 1.6, 2.8, 5.8, *RINGS]))
    w, b = np.array([bowl.contour(cost, 33) for cost in levels]).transpose(1, 0, 2)
    return [
        Surface(w, b, np.broadcast_to(levels[:, None], w.shape), color="map"),
        Points(bowl.w, bowl.b, bowl.lowest, shape="star", size=7, color="best"),
    ]

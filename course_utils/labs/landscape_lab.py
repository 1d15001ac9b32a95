"""Descent on bumpy ground: where it ends depends on where it starts."""

from functools import lru_cache

import numpy as np

from ..drawing import (
    Axis,
    Handle,
    Lab,
    Line,
    Mark,
    Move,
    Panel,
    Picture,
    Player,
    Slider,
    Text,
    Tick,
    number,
)
from ..language import _
from ..regression import optimizers
from . import bumps
from .runs import trail

STEPS = 100
ARRIVED = 0.1  # this near a bottom counts as being there


def landscape() -> Lab:
    """Drag the start about a surface with four dips, and see which one the descent finds."""
    bottoms = bumps.bottoms()
    lowest = bumps.height(*bottoms[0])
    the_map: list[Mark] = [
        *bumps.rings(),
        *bumps.markers(),
        Handle("w", "b", Move("w", "b"), color="model"),
        Text("w", "b", "  " + _("start"), side="right", color="model"),
    ]
    cost_axes = Axis(_("step"), 0, STEPS), Axis(_("cost J"), 0, 7.5)
    floor = [
        Line(0, lowest, width=1.5, dashed=True, color="best"),
        Text(STEPS * 0.75, lowest, _("lowest of all"), side="above", color="best"),
    ]

    @lru_cache(maxsize=1)  # playing and scrubbing show the same run again
    def show_run(
        w: float, b: float, alpha: float, momentum: bool
    ) -> tuple[np.ndarray, list[Panel], str]:
        path = bumps.roll(w, b, alpha, STEPS, optimizers.momentum if momentum else optimizers.plain)
        costs = bumps.height(*path.T)
        panels = [
            Panel(
                _("Bumpy ground"),
                *bumps.axes(),
                trail(*path.T),
                the_map,
                Move("w", "b"),
                weight=1.2,
            ),
            Panel(
                _("Cost by step"),
                *cost_axes,
                trail(np.arange(STEPS + 1), costs),
                floor,
                Move("step"),
            ),
        ]
        return costs, panels, sentence(path, bottoms)

    def draw(w: float, b: float, alpha: float, momentum: bool, step: int) -> Picture:
        costs, panels, says = show_run(w, b, alpha, momentum)
        figures = {_("Cost J"): number(costs[step], 2), _("Lowest of all"): number(lowest, 2)}
        return Picture(panels, says, figures)

    return Lab(
        _("More than one dip"),
        _("A descent on a map with four dips. A star marks the deepest, and crosses the others."),
        [
            Slider("w", "w", -bumps.REACH, bumps.REACH, -3.5, 0.05),
            Slider("b", "b", -bumps.REACH, bumps.REACH, 3.5, 0.05),
            Slider("alpha", "α", 0.01, 2, 0.2, 0.01, log=True),
            Player("step", _("step"), STEPS, STEPS),
            Tick("momentum", _("Momentum")),
        ],
        draw,
    )


def sentence(path: np.ndarray, bottoms: np.ndarray) -> str:
    """Where the run ends. It has arrived only if its last few steps all stay by one bottom."""
    apart = np.linalg.norm(path[-5:, None] - bottoms, axis=-1).max(axis=0)
    if apart[0] < ARRIVED:
        return _("The run ends in the deepest dip: the global minimum.")
    if apart.min() < ARRIVED:
        return _(
            "The run is stuck in a local minimum. Every way out is uphill, yet the star is lower."
        )
    if (np.diff(bumps.height(*path[-30:].T)) <= 0).all() and np.ptp(path[-2:], axis=0).max() < 0.05:
        return _("The run is still creeping downhill when its steps run out.")
    return _("The run is still swinging about when its steps run out. Try a smaller α.")

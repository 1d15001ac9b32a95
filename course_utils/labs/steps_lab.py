"""Descent with one knob: what the learning rate does."""

from functools import lru_cache
from typing import Any

import numpy as np

from ..drawing import (
    Axis,
    Button,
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
    number,
)
from ..language import _
from .practice_curve import BOTTOM, FORMULA, W_AXIS, bottom, curve, height, height_at, slope, walk
from .runs import trail

STEPS = 15
PRESETS = {f"preset_{i}": alpha for i, alpha in enumerate([0.01, 0.1, 0.25, 0.5, 0.8, 1000.0])}
# A slider jumps to its nearest notch. With 93 to each power of ten, every preset has one.
NOTCH = 1 / 93


def steps() -> Lab:
    """Walk down J = 2w² + 4w + 3 with any α from a crawl to an explosion."""
    start = height_at("w")
    hill = [
        curve(),
        bottom(),
        Handle("w", start, Move("w"), color="model"),
        Text("w", start, "  " + _("start"), side="right", color="model"),
    ]
    target: list[Mark] = [
        Line(0, BOTTOM, width=1.5, dashed=True, color="best"),
        Text(STEPS - 2, BOTTOM, _("best w"), side="below", color="best"),
    ]
    by_step = Axis(_("step"), 0, STEPS, {k: str(k) for k in range(0, STEPS + 1, 5)})
    cost_axis = Axis(_("cost J"), 0, 25)

    @lru_cache(maxsize=1)  # playing and scrubbing show the same run again
    def show_run(w: float, alpha: float) -> tuple[np.ndarray, list[Panel]]:
        ws = walk(w, alpha, STEPS)
        history = trail(np.arange(STEPS + 1), ws)
        return ws, [
            Panel(FORMULA, W_AXIS, cost_axis, trail(ws, height(ws)), hill, Move("w"), weight=1.25),
            Panel(_("w by step"), by_step, W_AXIS, history, target, Move("step")),
        ]

    def draw(w: float, alpha: float, step: int) -> Picture:
        ws, panels = show_run(w, alpha)
        word, says = fate(ws)
        figures = {
            _("w now"): number(ws[step]),
            _("Slope here"): number(slope(ws[step])),
            _("Next move"): number(-alpha * slope(ws[step])),
            _("The run is"): word,
        }
        return Picture(panels, says, figures)

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        return {"alpha": PRESETS[changed], "step": 0} if changed in PRESETS else {}

    return Lab(
        _("Steps down a curve"),
        _("Steps of descent on a U-shaped curve, beside the value of w after each step."),
        [
            Slider("w", _("start"), -3.5, 1.5, 1.0, 0.05),
            Slider("alpha", "α", 0.001, 1000, 0.4, NOTCH, log=True),
            Player("step", _("step"), STEPS, 3, seconds=7.5),
            *(Button(name, f"α = {alpha:g}") for name, alpha in PRESETS.items()),
        ],
        draw,
        react=react,
    )


def fate(ws: np.ndarray) -> tuple[str, str]:
    """A word for the run and a sentence, from what a step does to the distance left."""
    left = ws - BOTTOM
    if abs(left[0]) < 1e-9:
        return _("settling"), _("It starts at the bottom. The slope is 0, so no α can move it.")
    share = round(left[1] / left[0], 9)
    if share < -1:
        return _("exploding"), _("Each step overshoots further than the last: α is too large.")
    if share == -1:
        return _("bouncing"), _("Each step lands just as high on the other side, for ever.")
    if share < 0:
        return _("bouncing"), _("Each step jumps over the bottom, but lands nearer to it.")
    if share == 0:
        return _("settling"), _("The very first step lands exactly on the bottom.")
    if left[-1] / left[0] > 0.15:
        return _("crawling"), _("The steps are so short that the run ends before the bottom.")
    return _("settling"), _("The cost falls fast, then the steps shrink as the ground levels out.")

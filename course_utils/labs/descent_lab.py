"""Gradient descent, seen three ways at once."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import numpy as np

from ..drawing import (
    Axis,
    Handle,
    Lab,
    Line,
    Lookup,
    Mark,
    Move,
    Panel,
    Picture,
    Player,
    Slider,
    Text,
    number,
    rounded_range,
)
from ..language import _
from ..regression.descent import Run, gradient_descent
from .cost_map import best_point
from .runs import behaviour, trail
from .scene import Scene, scene_of

STEPS = 60
Function = Callable[..., Any]


def descent(
    x: Any = None, y: Any = None, *, gradient: Function | None = None, step: Function | None = None
) -> Lab:
    """Choose a start and α, and watch the descent: on the cars, or on your own x and y.

    Give your own `gradient(x, y, w, b)` or `step(x, y, w, b, alpha)` to let it drive.
    """
    scene = scene_of(x, y, for_descent=True)
    bowl = scene.bowl
    own = {name: f for name, f in [("gradient", gradient), ("step", step)] if f is not None}
    w_slider, b_slider = scene.sliders(5 / 14, 2 / 14)
    power = round(math.log10(bowl.largest_alpha * 3))
    alpha = Slider(
        "alpha",
        "α",
        10.0 ** (power - 3),
        10.0**power,
        float(f"{bowl.largest_alpha / 3:.2g}"),
        0.01,
        log=True,
    )
    samples = [scene.dots, *scene.line_to_grab(width=2, dashed=True)]
    the_map = [
        *scene.map,
        best_point(bowl),
        Handle("w", "b", Move("w", "b"), color="model"),
        Text("w", "b", _("start") + "  ", side="left", color="model"),
    ]
    cost_axes = Axis(_("step"), 0, STEPS), cost_axis(bowl.costs(w_slider.value, b_slider.value))
    lowest = [Line(0, bowl.lowest, width=1.5, dashed=True, color="best")]

    @lru_cache(maxsize=1)  # playing and scrubbing show the same run again
    def show_run(w: float, b: float, alpha: float) -> tuple[Run, list[Panel], str, str]:
        run, problem = descend(scene, w, b, alpha, own)
        ws, bs = run.path.T
        line: list[Mark] = [Line(Lookup("step", ws), Lookup("step", bs), color="path")]
        costs = trail(np.arange(len(ws)), run.costs)
        panels = [
            Panel(scene.title, scene.x_axis, scene.y_axis, line, samples, weight=1.05),
            Panel(
                _("Path on the map"),
                scene.w_axis,
                scene.b_axis,
                trail(ws, bs),
                the_map,
                Move("w", "b"),
                equal=x is None,
                weight=1.25,
            ),
            Panel(_("Cost by step"), *cost_axes, costs, lowest, Move("step"), weight=0.85),
        ]
        return run, panels, *((_("stopped"), problem) if problem else behaviour(run, bowl, alpha))

    def draw(w: float, b: float, alpha: float, step: int) -> Picture:
        run, panels, word, says = show_run(w, b, alpha)
        now = min(step, run.steps)
        figures = {
            _("w now"): number(run.path[now, 0]),
            _("b now"): number(run.path[now, 1]),
            _("Cost J"): number(run.costs[now]),
            _("The run is"): word,
        }
        return Picture(panels, says, figures | scene.in_own_units(*run.path[now]))

    return Lab(
        _("Gradient descent"),
        _("Three views of one descent: the line on the samples, its path on the map, its cost."),
        [w_slider, b_slider, alpha, Player("step", _("step"), STEPS, 20)],
        draw,
    )


def cost_axis(first_cost: float) -> Axis:
    """Tall enough for the first cost. Long numbers would leave no room for the curve."""
    axis = Axis(_("cost J"), 0, rounded_range(0, 1.4 * first_cost)[1])
    if axis.high < 10_000:
        return axis
    unit = 1000.0 ** math.floor(math.log(axis.high, 1000))
    ticks = {cost: number(cost / unit) for cost in axis.marks()}
    return Axis(f"{axis.label} ÷ {number(unit)}", 0, axis.high, ticks)


def descend(
    scene: Scene, w: float, b: float, alpha: float, own: dict[str, Function]
) -> tuple[Run, str]:
    """The run, and what went wrong in the student's function if anything did."""
    bowl = scene.bowl
    if not own:
        return gradient_descent(bowl.x, bowl.y, w, b, alpha, STEPS, tolerance=0), ""
    from ..exercises.checker.reading import is_empty
    from ..exercises.guard import run_guarded

    standing = gradient_descent(bowl.x, bowl.y, w, b, alpha, 0)
    if any(map(is_empty, own.values())):
        return standing, _("Your function is not written yet. Write it, then run this cell again.")
    options: dict[str, Any] = {"tolerance": 0, **own}
    outcome = run_guarded(
        partial(gradient_descent, scene.x, scene.y, w, b, alpha, STEPS, **options)
    )
    return outcome.value or standing, outcome.problem

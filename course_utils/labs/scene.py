"""Samples beside the map of their cost: what the labs with a line and a map have in common."""

import math
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from ..drawing import Axis, Handle, Line, Mark, OnLine, Points, Slide, Slider, Turn, number
from ..drawing.numbers import round_step, rounded_range
from ..language import _, get_language
from ..regression.bowl import Bowl
from ..regression.inputs import as_rows, column_names
from . import cars
from .cost_map import contours

MOST_DOTS = 1500


@dataclass(frozen=True)
class Scene:
    x: np.ndarray
    y: np.ndarray
    bowl: Bowl
    dots: Points
    title: str
    x_axis: Axis
    y_axis: Axis
    w_axis: Axis
    b_axis: Axis
    origin: float = 0.0  # the lab's x is (the user's x − origin) ÷ unit
    unit: float = 1.0

    @cached_property
    def map(self) -> list[Mark]:
        return contours(self.bowl, self.w_axis, self.b_axis)

    def sliders(self, across: float, up: float) -> list[Slider]:
        """Sliders for w and b, starting at these shares of the map's width and height."""
        sliders = []
        for name, axis, share in [("w", self.w_axis, across), ("b", self.b_axis, up)]:
            span = axis.high - axis.low
            step = float(round_step(span, 1000))
            start = float(f"{axis.low + round(share * span / step) * step:.12g}")
            sliders.append(Slider(name, name, axis.low, axis.high, start, step))
        return sliders

    def line_to_grab(self, **look: Any) -> list[Mark]:
        """The line of the sliders w and b. Drag it to slide it, or its far handle to turn it."""
        low, high = self.x_axis.low, self.x_axis.high
        far = 0.8 * (high if high > -low else low)
        return [
            Line("w", "b", drag=Slide(), color="model", **look),
            Handle(0, "b", Slide(), color="model"),
            Handle(far, OnLine("w", "b", far), Turn(), color="model"),
        ]

    def in_own_units(self, w: float, b: float) -> dict[str, str]:
        """A figure that gives the line for the user's own x, if the lab has moved or scaled it."""
        if (self.origin, self.unit) == (0, 1):
            return {}
        slope, intercept = w / self.unit, b - w / self.unit * self.origin
        return {_("For your own x"): f"w = {number(slope)}, b = {number(intercept)}"}


def scene_of(x: Any, y: Any, dozen: bool = False, for_descent: bool = False) -> Scene:
    """The user's samples, or the cars if none are given."""
    if x is None and y is None:
        return _car_scene(dozen, for_descent, get_language())
    if x is None or y is None:
        raise ValueError(_("Give both x and y, or neither to use the cars."))
    return _own_scene(x, y, for_descent)


@cache
def _car_scene(dozen: bool, for_descent: bool, _language: str) -> Scene:
    x, y = cars.years_and_prices(dozen)
    dots = cars.dots(x if dozen else cars.spread(x), y, cars.car_notes(dozen))
    title = _("A dozen cars") if dozen else _("All cars (dots spread sideways)")
    axes = cars.years_axis(), cars.price_axis(28 if dozen else 34)
    # Only on equal scales does each step look square to its contour.
    w_range, b_range = ((-5, 9), (-1, 13)) if for_descent else ((-2, 6), (-2, 18))
    knobs = Axis(_("slope w"), *w_range), Axis(_("intercept b"), *b_range)
    return Scene(x, y, Bowl(x, y), dots, title, *axes, *knobs)


def _own_scene(x: Any, y: Any, for_descent: bool) -> Scene:
    x_name, y_name = str((column_names(x) or ["x"])[0]), str((column_names(y) or ["y"])[0])
    x, y = as_rows(x, y)
    if x.size != len(x):
        raise ValueError(_("This lab draws one feature. Give it one column as x."))
    x = x.reshape(-1)
    low, high, spread = float(x.min()), float(x.max()), float(x.std())
    if low == high:
        raise ValueError(_("Every x is the same, so no slope can be found. Choose another x."))

    # Far from 0, or in huge units, the bowl is a valley too thin to see or to walk down.
    unit = 10.0 ** round(math.log10(spread))
    origin = math.floor(low / unit) * unit if abs(x.mean()) > 5 * spread else 0.0
    unit = unit if for_descent else 1.0
    if origin:
        x_name += f" {'−' if origin > 0 else '+'} {abs(origin):.12g}"
    if unit != 1:
        x_name = (f"({x_name})" if origin else x_name) + f" ÷ {number(unit)}"
    x = (x - origin) / unit
    bowl = Bowl(x, y)

    rows = np.arange(len(x))
    title = _("Your samples")
    if len(x) > MOST_DOTS:
        rows = np.sort(np.random.default_rng(0).choice(len(x), MOST_DOTS, replace=False))
        title = _("{shown} drawn, all {count} counted").format(
            shown=number(MOST_DOTS), count=number(len(x))
        )
    note = _("Row {row}: x = {x}, y = {y}")
    notes = [note.format(row=i, x=f"{x[i] * unit + origin:.7g}", y=f"{y[i]:.7g}") for i in rows]

    rise = 2.2 * (float(y.std()) or abs(bowl.b) or 1.0)
    w_reach, b_reach = rise / x.std(), rise * math.hypot(1, x.mean() / x.std())
    heights = float(y.min()), float(y.max()), bowl.b
    scene = Scene(
        *(x, y, bowl, cars.dots(x[rows], y[rows], notes), title),
        Axis(x_name, *rounded_range(min(x.min(), 0), max(x.max(), 0))),
        Axis(y_name, *rounded_range(min(heights), max(heights), 0.15)),
        Axis(_("slope w"), *rounded_range(bowl.w - w_reach, bowl.w + w_reach)),
        Axis(_("intercept b"), *rounded_range(bowl.b - b_reach, bowl.b + b_reach)),
    )
    return replace(scene, origin=origin, unit=unit)

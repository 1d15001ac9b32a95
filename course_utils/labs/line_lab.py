"""A line, its slope as a triangle, and targets to hit."""

import numpy as np

from ..drawing import (
    Axis,
    Choice,
    Curve,
    Handle,
    Lab,
    Line,
    Mark,
    OnLine,
    Panel,
    Picture,
    Points,
    Slide,
    Slider,
    Text,
    Turn,
    euros,
    number,
)
from ..language import _
from .cars import car_notes, dots, price_axis, years_and_prices, years_axis

# Each target is a line's w and b, and the x of its two stars.
TARGETS = {
    "1": (0.5, 3, [-4, 6]),
    "2": (-0.5, 3, [-4, 8]),
    "3": (2, -1, [1, 4]),
    "4": (1.5, -2, [4, 6]),
}
NEAR = 1.0  # thousands of euros
ROUNDING = 1e-6


def line(cars: bool = False) -> Lab:
    """Move the line f(x) = wx + b through pairs of stars, or through a dozen `cars`."""
    return among_cars() if cars else among_stars()


def formula(w: float, b: float) -> str:
    return f"{number(w)}x {'−' if round(b, 6) < 0 else '+'} {number(round(abs(b), 6))}"


def stars_of(target: str) -> tuple[np.ndarray, np.ndarray]:
    w, b, across = TARGETS[target]
    return np.array(across), w * np.array(across) + b


def among_stars() -> Lab:
    tip, halfway = OnLine("w", "b", "run"), OnLine(0.5, 0, "run")
    axes = (
        Axis("x", -8, 12, {k: number(k) for k in range(-8, 13, 2)}),
        Axis("y", -3, 8, {k: number(k) for k in range(-3, 9)}),
    )
    backdrop = [
        Curve([-8, 12, np.nan, 0, 0], [0, 0, np.nan, -3, 8], width=1, color="faint"),
        Curve([0, "run", "run"], ["b", "b", tip], width=2.5, fill=0.14, color="path"),
        Line("w", "b", drag=Slide(), color="model"),
        Handle(0, "b", Slide(), color="model"),
        Handle("run", tip, Turn(), color="model"),
    ]

    def draw(w: float, b: float, run: int, target: str) -> Picture:
        w, b = round(w, 6), round(b, 6)
        x, y = stars_of(target)
        hits = abs(w * x + b - y) < ROUNDING
        under = "below" if w >= 0 else "above"
        marks: list[Mark] = [
            Text(halfway, "b", _("run {run}").format(run=run), side=under, color="path"),
            Text(
                OnLine(1, 0.2, "run"),
                OnLine("w", "b", halfway),
                _("rise {rise}").format(rise=number(w * run)),
                side="right",
                color="path",
            ),
            Text(
                -0.3,
                OnLine(1, 0.5 if w >= 0 else -0.5, "b"),
                f"b = {number(b)}",
                side="left",
                color="model",
            ),
            Points(x[hits], y[hits], size=14, shape="ring", color="best"),
            Points(x, y, size=8, shape="star", color="best"),
        ]
        for across, up in zip(x, y, strict=True):
            label = f"({number(across)}, {number(up)})"
            marks.append(Text(across, up + 0.2, label, side="above", color="best"))
        figures = {
            "f(x)": formula(w, b),
            _("Rise ÷ run"): f"{number(w * run)} ÷ {run} = {number(w)}",
            _("Stars hit"): f"{hits.sum()} / {len(x)}",
        }
        panel = Panel("", *axes, marks, backdrop, equal=True)
        return Picture([panel], advice(w, b, target), figures)

    return Lab(
        _("Hit the stars"),
        _("A line, a triangle that shows its rise and run, and two stars to hit."),
        [
            Slider("w", "w", -3, 3, 0.5, 0.1),
            Slider("b", "b", -3, 7, 1.0, 0.5),
            Slider("run", _("triangle's run"), 1, 6, 3, 1),
            Choice("target", _("target"), {name: name for name in TARGETS}, "1"),
        ],
        draw,
    )


def advice(w: float, b: float, target: str) -> str:
    wanted_w, wanted_b, _across = TARGETS[target]
    if w < wanted_w:
        return _("The stars need a larger slope. Turn the line anticlockwise.")
    if w > wanted_w:
        return _("The stars need a smaller slope. Turn the line clockwise.")
    if b < wanted_b:
        return _("The slope is right, but the line passes below the stars.")
    if b > wanted_b:
        return _("The slope is right, but the line passes above the stars.")
    return _("Both stars hit. No other straight line does that. Choose another target.")


def among_cars() -> Lab:
    x, y = years_and_prices(dozen=True)
    ends = [years_axis().low, years_axis().high]
    edges = [
        OnLine("w", OnLine(1, shift, "b"), at)
        for shift, ats in [(NEAR, ends), (-NEAR, ends[::-1])]
        for at in ats
    ]
    backdrop = [
        Curve([*ends, *ends[::-1]], edges, width=0, fill=0.14, color="model"),
        Line("w", "b", drag=Slide(), color="model"),
        dots(x, y, car_notes(dozen=True)),
        Handle(0, "b", Slide(), color="model"),
        Handle(5.5, OnLine("w", "b", 5.5), Turn(), color="model"),
    ]
    axes = years_axis(), price_axis(24)

    def draw(w: float, b: float) -> Picture:
        w, b = round(w, 6), round(b, 6)
        near = abs(w * x + b - y) <= NEAR + ROUNDING
        rings = [Points(x[near], y[near], size=10, shape="ring", color="best")]
        says = _("This line prices a 1998 car at {start}. Each year newer changes that by {step}.")
        figures = {"f(x)": formula(w, b), _("Cars within €1,000"): f"{near.sum()} / {len(x)}"}
        panel = Panel(_("A dozen cars"), *axes, rings, backdrop)
        return Picture([panel], says.format(start=euros(1000 * b), step=euros(1000 * w)), figures)

    return Lab(
        _("Catch the cars"),
        _("Twelve cars and a line. Cars in the band round the line are circled."),
        [Slider("w", "w", -1, 4, 0.5, 0.1), Slider("b", "b", 0, 16, 10.0, 0.1)],
        draw,
    )

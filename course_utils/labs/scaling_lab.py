"""Six ways to scale the years, raced side by side."""

from functools import lru_cache

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Axis,
    Curve,
    Handle,
    Lab,
    Mark,
    Move,
    Panel,
    Picture,
    Player,
    Points,
    Slider,
    Text,
    number,
)
from ..language import _
from ..regression import scalers
from ..regression.bowl import Bowl
from ..regression.descent import gradient_descent
from .runs import trail

STEPS = 100
NEAR = 0.01  # a run has arrived when this share of its way to the star is left
ACROSS, UP = 1.8, 1.2  # how far a map reaches from its star


def scaling() -> Lab:
    """Race descent on the cars with Year scaled in six ways, from one spot on each map."""
    years, prices = car_columns()["Year"], car_columns()["Price"] / 1000
    bowls = {name: Bowl(way.scale(years), prices) for name, way in six_scalers(years).items()}
    drag = Move("across", "up")
    start = Handle("across", "up", drag, color="model")
    maps = [[*valley(bowl.curvature), start] for bowl in bowls.values()]
    axes = map_axes("w", "b")

    @lru_cache(maxsize=1)  # playing and scrubbing show the same race again
    def race(across: float, up: float, share: float) -> Picture:
        panels, counts = [], {}
        for (name, bowl), backdrop in zip(bowls.items(), maps, strict=True):
            alpha = share * bowl.largest_alpha
            run = gradient_descent(
                bowl.x, bowl.y, bowl.w + across, bowl.b + up, alpha, STEPS, tolerance=0
            )
            path = run.path - [bowl.w, bowl.b]
            far = np.hypot(*path.T) > NEAR * np.hypot(across, up) + 1e-9
            if not far[-1]:
                counts[name] = int(far.sum())
                result = _("arrives at step {step}").format(step=counts[name])
            else:
                result = _("explodes") if share > 1 else _("does not arrive")
            marks = [
                *trail(*path.T),
                Text(0, UP, result, side="below", color="error" if far[-1] else "best"),
                Text(ACROSS, 0.2 - UP, f"α = {number(alpha)}", side="left", size=0.9),
            ]
            panels.append(Panel(name, *axes, marks, backdrop, drag, equal=True))
        return Picture(panels, verdict(counts, share))

    def draw(across: float, up: float, share: float, step: int) -> Picture:
        return race(across, up, round(share, 6))

    return Lab(
        _("Race the scalers"),
        _("Six maps of the same cars, each with a descent. Some are valleys and one is round."),
        [
            Slider("across", _("start: across"), -ACROSS, ACROSS, -1.5, 0.05),
            Slider("up", _("start: up"), -UP, UP, -0.7, 0.05),
            Slider("share", _("α ÷ limit"), 0.05, 1.1, 0.5, 0.05),
            Player("step", _("step"), STEPS, 10, seconds=10),
        ],
        draw,
    )


def verdict(counts: dict[str, int], share: float) -> str:
    """A sentence on the race, from the step at which each arrived."""
    if 0 in counts.values():
        return _("The start is on the star, so there is nowhere to go. Drag the ring away.")
    if share > 1 and not counts:
        return _("α is past its limit on every map. Even a round bowl explodes then.")
    if share == 1 and not counts:
        return _("α is exactly at its limit: every run bounces from wall to wall for ever.")
    if not counts:
        return _("No run arrives within {steps} steps.").format(steps=STEPS)
    fewest = min(counts.values())
    winners = " = ".join(name for name, count in counts.items() if count == fewest)
    says = _("First to arrive: {winners}. Within {steps} steps, {count} of the 6 arrive.")
    return says.format(winners=winners, steps=STEPS, count=len(counts))


def six_scalers(x: np.ndarray) -> dict[str, scalers.Scaler]:
    return {
        _("No scaling"): scalers.no_scaling(x),
        _("Divide by the maximum"): scalers.by_maximum(x),
        _("Min-max"): scalers.min_max(x),
        _("Mean normalisation"): scalers.mean_normalisation(x),
        _("Centring"): scalers.centring(x),
        _("Z-score"): scalers.z_score(x),
    }


def map_axes(across: str, up: str) -> tuple[Axis, Axis]:
    return Axis(across, -ACROSS, ACROSS, {}), Axis(up, -UP, UP, {})


def valley(curvature: np.ndarray) -> list[Mark]:
    """Contours around a star at (0, 0), evenly spaced across the valley however long it is."""
    gentle, steep = np.linalg.eigvalsh(curvature)
    # Rounded, or the last digits would decide which way a round bowl points.
    (first, shared), (_same, second) = np.round(curvature / steep, 9) + 0.0
    turn = np.arctan2(2 * shared, first - second) / 2
    directions = np.array([[-np.sin(turn), np.cos(turn)], [np.cos(turn), np.sin(turn)]])
    angles = np.linspace(0, 2 * np.pi, 81)
    marks: list[Mark] = []
    for width in (0.15, 0.4, 0.65, 0.9, 1.15):
        length = width * (steep / gentle) ** 0.5
        along = min(length, 2 * ACROSS) * np.cos(angles)  # the rest is far outside the picture
        sideways = width * np.sign(np.sin(angles)) * np.sqrt(1 - (along / length) ** 2)
        x, y = directions @ [along, sideways]
        marks.append(Curve(x, y, width=1, fill=0.065, opacity=0.6, color="map"))
    return [*marks, Points(0, 0, shape="star", size=9, color="best")]

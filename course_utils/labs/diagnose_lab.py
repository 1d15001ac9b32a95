"""Name the fault from the learning curve."""

from functools import lru_cache
from typing import Any

import numpy as np

from ..drawing import (
    Axis,
    Choice,
    Curve,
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
)
from ..language import _
from ..regression.bowl import Bowl
from ..regression.cost import compute_gradient
from ..regression.descent import Run, gradient_descent
from ..regression.scalers import z_score
from .cars import years_and_prices
from .cost_map import best_point, contours
from .runs import trail

STEPS = 30
START = (0.0, 0.8)
# Each run's α and fault. On a round bowl, A and E draw the same curve, and so do B and D.
CASES = {
    "A": (0.01, "small"),
    "B": (2.03, "large"),
    "C": (0.3, "none"),
    "D": (0.03, "plus"),
    "E": (1.99, "large"),
}


def diagnose() -> Lab:
    """Five hidden runs on the cars' z-scores. Test each by changing α, and name its fault."""
    bowl = z_scored_bowl()
    w_axis, b_axis = Axis(_("slope w"), -1.5, 3.3), Axis(_("intercept b"), -2, 2)
    the_map = [*contours(bowl, w_axis, b_axis, labels=False), best_point(bowl)]
    hidden = [Text(bowl.w, 1.2, _("Name the fault first"))]
    cost_axes = Axis(_("step"), 0, STEPS), Axis(_("cost J"), 0, 2.5)
    floor = [Line(0, bowl.lowest, width=1.5, dashed=True, color="best")]

    @lru_cache(maxsize=8)
    def run_of(case: str, times: float) -> Run:
        alpha, fault = CASES[case]
        return faulty_run(bowl, alpha * times, fault == "plus")

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        if changed == "case":
            return {"answer": "unsure", "times": 1.0}
        right = now["answer"] == CASES[now["case"]][1]
        return {"solved": now["solved"] | {now["case"]}} if right else {}

    def draw(case: str, answer: str, times: float, step: int, solved: frozenset[str]) -> Picture:
        alpha, fault = CASES[case]
        run, changed = run_of(case, times), abs(times - 1) > 1e-6
        steps = np.arange(run.steps + 1)
        curve: list[Mark] = trail(steps, run.costs, "error")
        curve.append(Handle("step", Lookup("step", run.costs), Move("step"), color="error"))
        if changed:
            before = run_of(case, 1.0).costs
            curve.insert(0, Curve(np.arange(len(before)), before, dashed=True, color="faint"))
        path = trail(*run.path.T) if answer == fault else hidden
        panels = [
            Panel(_("Learning curve"), *cost_axes, curve, floor, Move("step"), weight=1.3),
            Panel(_("Path on the map"), w_axis, b_axis, path, the_map, equal=True),
        ]
        figures = {
            "α": number(alpha * times) if answer == fault else "?",
            _("Cost J"): number(run.costs[min(step, run.steps)]),
            _("Runs named"): f"{len(solved)} / {len(CASES)}",
        }
        says = f"{symptom(run, bowl)} {judgement(answer, fault)}"
        return Picture(panels, says, figures)

    faults = {
        "unsure": "?",
        "small": _("α too small"),
        "large": _("α too large"),
        "plus": _("plus sign"),
        "none": _("no fault"),
    }
    return Lab(
        _("Name the fault"),
        _("The cost of a hidden run, step by step. Its path appears when its fault is named."),
        [
            Choice("case", _("run"), {name: name for name in CASES}, "B"),
            Choice("answer", _("fault"), faults, "unsure"),
            Slider("times", _("test: α ×"), 0.01, 100, 1.0, 0.1, log=True),
            Player("step", _("step"), STEPS, 15, seconds=5),
        ],
        draw,
        {"solved": frozenset()},
        react,
    )


def z_scored_bowl() -> Bowl:
    x, y = years_and_prices()
    return Bowl(z_score(x).scale(x), z_score(y).scale(y))


def faulty_run(bowl: Bowl, alpha: float, plus: bool = False) -> Run:
    """With `plus`, the update adds α times the slope where it should subtract it."""
    gradient = uphill if plus else compute_gradient
    return gradient_descent(bowl.x, bowl.y, *START, alpha, STEPS, gradient, tolerance=0)


def uphill(x: Any, y: Any, w: Any, b: Any) -> tuple[Any, float]:
    dw, db = compute_gradient(x, y, w, b)
    return -dw, -db


def symptom(run: Run, bowl: Bowl) -> str:
    left = (run.costs[-1] - bowl.lowest) / (run.costs[0] - bowl.lowest)
    if left > 1:
        return _("The cost rises.")
    if left > 0.02:
        return _("The cost falls, but too slowly to arrive.")
    return _("The cost falls and levels out at the bottom.")


def judgement(answer: str, fault: str) -> str:
    if answer == "unsure":
        return _("Test the run with a smaller or larger α, then name its fault.")
    if answer == fault:
        return {
            "small": _("Right: this run's own α is too small, so it crawls."),
            "large": _("Right: with its own α, each step jumps across the bowl."),
            "plus": _("Right: the update adds the slope, so it climbs with any α."),
            "none": _("Right: with its own α, this run is healthy."),
        }[fault]
    return {
        "small": _("Not that. If α were too small, α × 10 would reach the bottom. Does it?"),
        "large": _("Not that. If α were too large, α × 0.1 would reach the bottom. Does it?"),
        "plus": _("Not that. With a plus sign, the cost would rise even at α × 0.1."),
        "none": _("Not that. At α × 1, a healthy run would level out at the bottom."),
    }[answer]

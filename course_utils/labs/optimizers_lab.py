"""Ways of descending, raced on one map and timed in cars looked at."""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from ..drawing import (
    Axis,
    Curve,
    Handle,
    Lab,
    Lookup,
    Mark,
    Move,
    Panel,
    Picture,
    Player,
    Points,
    Slider,
    Text,
    Tick,
    number,
)
from ..language import N_, _
from ..regression.descent import Run, gradient_descent
from ..regression.optimizers import Optimizer, adam, momentum, plain, shrinking
from .cost_map import best_point, contours
from .scene import scene_of

STEPS = 200
CLOCK = np.round(10 ** (np.arange(111) / 20))  # cars looked at: ten times as many every 20 ticks
NEAR = 0.1  # a cost this little above the lowest is the finishing line
WILD = 100  # about the cost of the worst line on the map
BETA, HALVED_AFTER, ADAM_BOOST = 0.7, 100, 10


@dataclass(frozen=True)
class Runner:
    label: str
    color: str
    shape: str
    optimizer: Optimizer = plain


RUNNERS = {
    "batch": Runner(N_("All cars"), "ink", "square"),
    "small": Runner(N_("Small batches"), "path", "dot"),
    "shrinking": Runner(
        N_("Shrinking α"), "data", "triangle", partial(shrinking, halved_after=HALVED_AFTER)
    ),
    "momentum": Runner(N_("Momentum"), "error", "diamond", partial(momentum, beta=BETA)),
    # Adam's α is the length of a step, not a multiple of the slope, so it needs a larger one.
    "adam": Runner(N_("Adam"), "test", "ring", lambda alpha: adam(ADAM_BOOST * alpha)),
}


def optimizers(everyone: bool = False) -> Lab:
    """Race descent on all the cars against small batches. `everyone` starts all five runners."""
    scene = scene_of(None, None)
    w_axis, b_axis = Axis(_("slope w"), -1, 5), Axis(_("intercept b"), -1, 11)
    the_map = [
        *contours(scene.bowl, w_axis, b_axis, 7, labels=False),
        Handle("w", "b", Move("w", "b"), color="model"),
        Text("w", "b", _("start"), side="above", color="model"),
    ]
    last = len(CLOCK) - 1
    cost_axes = (
        Axis(_("cars looked at"), 0, last, {t: number(CLOCK[t]) for t in range(0, last, 20)}),
        Axis(
            _("cost above the lowest"),
            1e-4,
            1e3,
            {10.0**k: number(10.0**k) for k in (-3, -1, 1, 3)},
            log=True,
        ),
    )
    finish = [
        Curve([0, last], NEAR, width=1.5, dashed=True, color="best"),
        Text(0, NEAR * 1.8, _("finish"), side="right", size=0.9, color="best"),
        Curve(["time", "time"], [1e-4, 1e3], width=1, color="faint"),
    ]

    @lru_cache(maxsize=1)  # playing and scrubbing show the same race again
    def show_race(names: tuple[str, ...], *settings: float) -> tuple[dict[str, Run], list[Panel]]:
        runs = {name: race(name, *settings) for name in names}
        paths: list[Mark] = []
        curves: list[Mark] = []
        for place, (name, run) in enumerate(runs.items()):
            paths += path_marks(RUNNERS[name], run)
            curves += cost_marks(RUNNERS[name], run, scene.bowl.lowest, place)
        paths.append(best_point(scene.bowl))
        return runs, [
            Panel(_("Paths on the map"), w_axis, b_axis, paths, the_map, Move("w", "b")),
            Panel(_("The race"), *cost_axes, curves, finish, Move("time"), weight=1.25),
        ]

    def draw(w: float, b: float, alpha: float, size: int, time: int, **ticks: bool) -> Picture:
        names = tuple(name for name in RUNNERS if ticks.get(name, True))
        runs, panels = show_race(names, w, b, alpha, size)
        figures = {_("Cars looked at"): number(CLOCK[time], 0)}
        for name, run in runs.items():
            figures[_(RUNNERS[name].label)] = "J = " + number(run.costs[steps_by_clock(run)[time]])
        return Picture(panels, sentence(runs, scene.bowl.lowest), figures)

    return Lab(
        _("Race to the bottom"),
        _("Several descents on one map, beside their costs against the number of cars looked at."),
        [
            Slider("size", _("batch size"), 1, 100, 16, 1),
            Slider("alpha", "α", 0.001, 1, 0.1, 0.01, log=True),
            Slider("w", "w", w_axis.low, w_axis.high, 0.0, 0.05),
            Slider("b", "b", b_axis.low, b_axis.high, 0.0, 0.05),
            Player("time", _("time"), last, 72, 9),
            *(Tick(name, _(RUNNERS[name].label), everyone) for name in list(RUNNERS)[2:]),
        ],
        draw,
    )


@lru_cache(maxsize=16)
def race(name: str, w: float, b: float, alpha: float, size: int) -> Run:
    """One runner's descent. All who use small batches are dealt the same cars."""
    scene = scene_of(None, None)
    return gradient_descent(
        *(scene.x, scene.y, w, b, alpha, STEPS),
        optimizer=RUNNERS[name].optimizer,
        batch_size=None if name == "batch" else size,
        tolerance=0,
    )


def steps_by_clock(run: Run) -> np.ndarray:
    """How many steps the run has finished at each tick of the clock."""
    return np.searchsorted(run.samples_seen, CLOCK, side="right") - 1


def path_marks(runner: Runner, run: Run) -> list[Mark]:
    steps, (w, b), color = steps_by_clock(run), run.path.T, runner.color
    here = Lookup("time", w[steps]), Lookup("time", b[steps])
    return [
        Curve(w, b, width=1, opacity=0.2, color=color),
        Curve(w, b, width=1.6, upto=Lookup("time", steps), color=color),
        Points(*here, size=6, shape=runner.shape, color=color),
    ]


def cost_marks(runner: Runner, run: Run, lowest: float, place: int) -> list[Mark]:
    """The runner's curve, which ends with its last step, and its line of the key."""
    steps, color = steps_by_clock(run), runner.color
    ticks = np.arange(steps.argmax() + 1)
    above = np.maximum(run.costs[steps[ticks]] - lowest, 1e-4)
    key = 0.035 / 3.4**place
    return [
        Curve(ticks, above, width=1, opacity=0.3, color=color),
        Curve(ticks, above, upto="time", color=color),
        Points(
            Lookup("time", ticks), Lookup("time", above), size=6, shape=runner.shape, color=color
        ),
        Points(4, key, size=5, shape=runner.shape, color=color),
        Text(5, key, _(runner.label), side="right", size=0.9, color=color),
    ]


def cars_to_finish(run: Run, lowest: float) -> float:
    """How many cars the run has looked at when it first gets near the bottom; inf if never."""
    return float(min(run.samples_seen[run.costs < lowest + NEAR], default=np.inf))


def sentence(runs: dict[str, Run], lowest: float) -> str:
    wild = [
        _(RUNNERS[name].label)
        for name, run in runs.items()
        if run.outcome == "diverged" or run.costs[-50:].mean() > max(run.costs[0], WILD)
    ]
    if wild:
        return _("Out of control: {names}. Try a smaller α.").format(names=" / ".join(wild))
    needs = {name: cars_to_finish(run, lowest) for name, run in runs.items()}
    winner = min(needs, key=lambda name: needs[name])
    if needs[winner] == 0:
        return _("The start is at the bottom already. See how small batches wander off it.")
    if needs[winner] == np.inf:
        return _("Nobody reaches the finish in {steps} steps. Try another α.").format(steps=STEPS)
    says = _("First to the finish: {name}, after {cars} cars.").format(
        name=_(RUNNERS[winner].label), cars=number(needs[winner], 0)
    )
    if winner != "batch" and needs["batch"] < np.inf:
        says += " " + _("With all cars in every step, it takes {cars}.").format(
            cars=number(needs["batch"], 0)
        )
    return says

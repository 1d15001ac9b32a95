"""Pictures for the lesson on other ways to descend."""

from functools import partial
from itertools import islice

import numpy as np

from ..drawing import Arrow, Axis, Curve, Mark, Panel, Picture, Points, Text, bars, segments
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs import bumps
from ..labs.cars import years_and_prices
from ..labs.cost_map import best_point, contours
from ..labs.optimizers_lab import BETA
from ..language import _
from ..regression.bowl import Bowl
from ..regression.cost import slopes
from ..regression.descent import gradient_descent
from ..regression.optimizers import momentum
from ..regression.steps import shuffled_batches


def guessed_steps() -> Still:
    x, y = years_and_prices()
    start, alpha = np.array([3.0, 8.0]), 0.1
    true = start - alpha * np.array(slopes(x, y, *start))
    axes = Axis(_("slope w"), 1, 3.3), Axis(_("intercept b"), 7.4, 8.2)
    panels = []
    for size, title in [
        (1, _("Asking 1 car")),
        (10, _("Asking 10 cars")),
        (100, _("Asking 100 cars")),
    ]:
        batches = islice(shuffled_batches(x, y, size, 0), 14)
        w, b = np.array([start - alpha * np.array(slopes(*cars, *start)) for cars in batches]).T
        marks = [
            segments(start[0], start[1], w, b, width=1, opacity=0.5, color="path"),
            Points(w, b, size=3, color="path"),
            Arrow([start[0], true[0]], [start[1], true[1]], width=3, color="best"),
            Points(start[0], start[1], size=5, color="model"),
        ]
        panels.append(Panel(title, *axes, marks))
    caption = _(
        "The thick arrow is the step that all the cars give. Steps from a few cars scatter about "
        "it."
    )
    return still(Picture(panels, caption), 9.0, 3.3)


def epochs() -> Still:
    cars, names = np.arange(1.0, 13), [_("batch"), _("mini-batch"), _("stochastic")]
    marks: list[Mark] = []
    for row, size in enumerate([12, 4, 1]):
        count = len(cars) // size
        for step, (dealt, _y) in enumerate(islice(shuffled_batches(cars, cars, size, row), count)):
            left = step * size
            marks.append(
                bars(
                    left + 0.08,
                    -row - 0.3,
                    left + size - 0.08,
                    -row + 0.3,
                    fill=0.12,
                    width=1.5,
                    color="path",
                )
            )
            marks += [
                Text(left + i + 0.5, -row, f"{car:g}", color="data") for i, car in enumerate(dealt)
            ]
        steps = _("1 step") if count == 1 else _("{count} steps").format(count=count)
        marks += [
            Text(0, -row, names[row], side="left"),
            Text(12, -row, steps, side="right", color="path"),
        ]
    panel = Panel(
        _("One epoch of twelve cars"), Axis("", -2.2, 13.8, {}), Axis("", -2.5, 0.5, {}), marks
    )
    caption = _("Twelve shuffled cars, dealt into one batch of 12, three of 4, or twelve of 1.")
    return still(Picture([panel], caption), height=2.7)


def calming_down() -> Still:
    x, y = years_and_prices()
    bowl, axes = Bowl(x, y), (Axis(_("slope w"), 1.3, 3), Axis(_("intercept b"), 6.7, 8))
    panels = []
    for title, optimizer in [(_("Fixed α"), "plain"), (_("Shrinking α"), "shrinking")]:
        run = gradient_descent(
            x, y, 0, 0, 0.08, 2000, optimizer=optimizer, batch_size=4, tolerance=0
        )
        marks = [
            *contours(bowl, *axes, 5, labels=False),
            best_point(bowl),
            Curve(run.path[-200:, 0], run.path[-200:, 1], width=1, opacity=0.8, color="path"),
        ]
        panels.append(Panel(title, *axes, marks))
    caption = _(
        "The last 200 of 2,000 steps, with 4 cars in each. A shrinking α stays much nearer the "
        "star."
    )
    return still(Picture(panels, caption))


def rolling() -> Still:
    bowl, axes = (
        Bowl(*years_and_prices()),
        (Axis(_("slope w"), -1, 6), Axis(_("intercept b"), -1, 10)),
    )
    descend = partial(gradient_descent, bowl.x, bowl.y, 0, 0, 0.05, 30)
    runs = {
        _("30 plain steps"): descend(),
        _("30 steps with momentum"): descend(optimizer=partial(momentum, beta=BETA)),
    }
    panels = [_map(title, bowl, axes, run.path) for title, run in runs.items()]
    caption = _(
        "With the same α, plain steps slow down in the valley. Momentum carries on along it."
    )
    return still(Picture(panels, caption))


def own_pace() -> Still:
    years, y = years_and_prices()
    bowl = Bowl(12 * years, y)
    axes = Axis(_("slope w (per month)"), -0.1, 0.75), Axis(_("intercept b"), -1, 10)
    descend = partial(gradient_descent, bowl.x, bowl.y, 0, 0, max_steps=100)
    runs = {
        _("100 plain steps"): descend(0.002),
        _("100 steps of Adam"): descend(0.3, optimizer="adam"),
    }
    panels = [_map(title, bowl, axes, run.path) for title, run in runs.items()]
    caption = _("In a narrow valley, plain steps hardly move b. Adam reaches the star.")
    return still(Picture(panels, caption))


def two_dips() -> Still:
    """A cut through the bumpy ground, along the line that joins its two deepest dips."""
    deep, shallow = bumps.bottoms()[:2]
    along = np.linspace(-0.8, 1.7, 251)
    costs = bumps.height(*(shallow + along[:, None] * (deep - shallow)).T)
    walked = np.searchsorted(along, [-0.52, -0.37, -0.24, -0.14, -0.07])
    marks = [
        Curve(along, costs, width=3, color="error"),
        Points(along[walked], costs[walked], size=5, color="path"),
        Text(along[walked[0]], costs[walked[0]], _("start"), side="right", color="path"),
        Points(0, bumps.height(*shallow), shape="cross", size=7),
        Text(0, bumps.height(*shallow) - 0.1, _("a dip, but not the lowest"), side="below"),
        Points(1, bumps.height(*deep), shape="star", size=9, color="best"),
        Text(1, bumps.height(*deep) - 0.1, _("lowest of all"), side="below", color="best"),
    ]
    panel = Panel("", Axis(_("a knob"), -0.8, 1.7, {}), Axis(_("cost J"), -0.3, 5.5, {}), marks)
    caption = _("A curve with two dips. Steps from the left lead into the shallower one.")
    return still(Picture([panel], caption), 7.6, 3.3)


def many_starts() -> Still:
    bowl, axes = (
        Bowl(*years_and_prices()),
        (Axis(_("slope w"), -2, 6), Axis(_("intercept b"), -1, 16)),
    )
    bumpy, smooth = bumps.rings(), contours(bowl, *axes, 7, labels=False)
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False) + 0.2:
        across, up = np.cos(angle), np.sin(angle)
        run = gradient_descent(bowl.x, bowl.y, 2 + 3.6 * across, 7.5 + 7.6 * up, 0.05, 600)
        for marks, path in [
            (bumpy, bumps.roll(3.7 * across, 3.7 * up, 0.1, 300)),
            (smooth, run.path),
        ]:
            marks += [
                Curve(path[:, 0], path[:, 1], width=1.5, color="path"),
                Points(*path[0], color="model"),
            ]
    panels = [
        Panel(_("Bumpy ground"), *bumps.axes(), [*bumpy, *bumps.markers()]),
        Panel(_("Our cars' bowl"), *axes, [*smooth, best_point(bowl)]),
    ]
    caption = _(
        "Twelve starts end in four different dips on bumpy ground. In our bowl, all end at the "
        "star."
    )
    return still(Picture(panels, caption), height=3.9)


def _map(title: str, bowl: Bowl, axes: tuple[Axis, Axis], path: np.ndarray) -> Panel:
    marks = [
        *contours(bowl, *axes, 7, labels=False),
        Curve(path[:, 0], path[:, 1], width=1.3, color="path"),
        Points(path[:, 0], path[:, 1], size=2.4, color="path"),
        Points(path[0, 0], path[0, 1], size=5, color="model"),
        Text(path[0, 0], path[0, 1], _("start"), side="above", color="model"),
        best_point(bowl),
    ]
    return Panel(title, *axes, marks)

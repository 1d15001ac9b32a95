"""Pictures for the lesson on training."""

from itertools import accumulate

import numpy as np

from ..drawing import Arrow, Axis, Curve, Line, Mark, Panel, Picture, Points, Text, bars, number
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, spread, years_and_prices
from ..labs.diagnose_lab import STEPS, faulty_run, z_scored_bowl
from ..language import _
from ..regression import recipe
from ..regression.descent import gradient_descent
from ..regression.scalers import z_score
from .diagrams import box, diagram


def snapshots() -> Still:
    bowl = z_scored_bowl()
    years, prices = years_and_prices()
    cars = dots(z_score(years).scale(spread(years)), z_score(prices).scale(prices))
    run = gradient_descent(bowl.x, bowl.y, 0, 0, 0.1, 50, tolerance=0)
    axes = Axis(_("z-score of the year"), -1.5, 3.2), Axis(_("z-score of the price"), -2, 6.5)
    panels = []
    for step in (0, 10, 50):
        w, b = run.path[step]
        cost = Text(-1.4, 5.8, f"J = {run.costs[step]:.3f}", side="right", color="error")
        title = _("Step {step}: w = {w}").format(step=step, w=number(w, 2))
        panels.append(Panel(title, *axes, [cars, Line(w, b, color="model"), cost]))
    caption = _("Three moments of one training run. The dots are spread sideways to show them.")
    return still(Picture(panels, caption), 9.4, 3.2)


def the_loop() -> Still:
    marks = [
        *box(1.3, 3, _("start at\nw = 0, b = 0"), "faint"),
        *box(4.4, 3, _("find both\nslopes"), "path"),
        *box(7.5, 3, _("step\ndownhill"), "path"),
        *box(10.6, 3, _("note w, b\nand the cost"), "path"),
        *(Arrow([x, x + 0.7], [3, 3]) for x in (2.5, 5.6, 8.7)),
        Curve([10.6, 10.6, 4.4], [2.35, 1, 1], width=2.5),
        Arrow([4.4, 4.4], [1, 2.35]),
        Text(7.5, 1, _("again, or stop?"), side="below"),
    ]
    caption = _("Training goes round the same three actions again and again.")
    return still(Picture([diagram("", marks, 12, 4)], caption), height=2.0)


def binary_tenth() -> Still:
    places = np.arange(1, 14)
    digits = np.floor(0.1 * 2.0**places) % 2
    marks: list[Mark] = []
    for place, digit in zip(places.tolist(), digits, strict=True):
        color = "data" if digit else "faint"
        marks.append(bars(place - 0.42, 1, place + 0.42, 2, fill=0.15, width=1, color=color))
        marks.append(Text(place, 1.5, number(digit), size=1.4, color=color))
        marks.append(Text(place, 1, f"1/{2**place}", side="below", size=0.8))
    marks += [Text(0.1, 1.5, "0.", size=1.4), Text(14, 1.5, "…", size=1.4)]
    panel = Panel("", Axis("", -0.4, 14.4, {}), Axis("", 0.2, 2.2, {}), marks)
    caption = _("One tenth in binary, with what each place is worth. The pattern 0011 never ends.")
    return still(Picture([panel], caption), 9.0, 1.3)


def slope_stalls() -> Still:
    ws = np.array(list(accumulate(range(500), lambda w, _step: w - 0.1 * (w - 0.8), initial=0.0)))
    slopes = abs(ws - 0.8)
    stop = int((slopes < 1e-6).argmax())
    marks = [
        Curve([0, 500], 1e-6, dashed=True, color="best"),
        Text(400, 1e-6, "ε = 0.000001", side="above", color="best"),
        Curve(np.arange(len(ws)), slopes, width=3, color="path"),
        Points(stop, slopes[stop], shape="diamond", size=6, color="best"),
        Text(stop + 5, 3e-5, _("small enough"), side="right", color="best"),
        Text(410, slopes[-1], _("stuck, and not 0"), side="above", color="path"),
    ]
    ticks = {10.0**-k: text for k, text in [(0, "1"), (6, "10⁻⁶"), (12, "10⁻¹²"), (18, "10⁻¹⁸")]}
    axes = Axis(_("step"), 0, 500), Axis(_("size of the slope"), 1e-18, 10, ticks, log=True)
    caption = _("Each grid line down is a million times smaller. The slope never reaches 0.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6)


def four_curves() -> Still:
    bowl = z_scored_bowl()
    floor = Line(0, bowl.lowest, width=1.5, dashed=True, color="best")
    axes = Axis(_("step"), 0, STEPS), Axis(_("cost J"), 0, 2)
    panels = []
    for title, alpha, plus in [
        (_("no fault"), 0.2, False),
        (_("α too small"), 0.005, False),
        (_("α too large"), 2.05, False),
        (_("plus sign"), 0.02, True),
    ]:
        costs = faulty_run(bowl, alpha, plus).costs
        curve = Curve(np.arange(len(costs)), costs, width=3, color="error")
        panels.append(Panel(f"{title} (α = {alpha})", *axes, [floor, curve]))
    caption = _("Four learning curves. The dashed line is the lowest possible cost.")
    return still(Picture(panels, caption, columns=2), 7.6, 2.2)


def raising_alpha() -> Still:
    bowl = z_scored_bowl()
    marks: list[Mark] = []
    labels = {0.001: (15, 0.505), 0.3: (2.2, 0.2), 1: (0.4, 0.07), 3: (0.2, 0.58)}
    for alpha in (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3):
        costs = gradient_descent(bowl.x, bowl.y, 0, 0, alpha, 15, tolerance=0).costs
        marks.insert(0, Curve(np.arange(len(costs)), costs, dashed=alpha == 3, color="error"))
        x, y = labels.get(alpha, (15, costs[-1]))
        marks.append(Text(x, y, f"α = {alpha}", side="right"))
    axes = Axis(_("step"), 0, 17.5), Axis(_("cost J"), 0, 0.63)
    caption = _("Up to α = 1, the cost falls sooner each time. With α = 3 it rises, so go back.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 4.2)


def stops_short() -> Still:
    run = recipe.from_rows(*years_and_prices()).run
    bowl, steps = z_scored_bowl(), np.arange(901)
    onward = gradient_descent(bowl.x, bowl.y, 0, 0, 0.01, 900, tolerance=0)
    stop = _("stops at step {step}").format(step=run.steps)
    costs = [
        Curve(steps, onward.costs, color="error"),
        Points(run.steps, run.costs[-1], shape="diamond", size=6, color="model"),
        Text(run.steps, run.costs[-1] + 0.01, stop, side="above", color="model"),
    ]
    slopes = [
        Line(0, bowl.w, dashed=True, width=1.5, color="best"),
        Text(200, bowl.w, _("best w"), side="above", color="best"),
        Curve(steps, onward.path[:, 0], color="path"),
        Points(run.steps, run.w, shape="diamond", size=6, color="model"),
        Text(run.steps + 10, run.w - 0.002, stop, side="right", color="model"),
    ]
    across = Axis(_("step"), 0, 900)
    panels = [
        Panel(_("The cost looks finished"), across, Axis(_("cost J"), 0, 0.55), costs),
        Panel(_("Close up, w is still moving"), across, Axis(_("slope w"), 0.84, 0.895), slopes),
    ]
    return still(Picture(panels, _("The recipe stops before w has reached its best value.")))


def model_box() -> Still:
    marks = [
        *box(1.5, 3, _("years and prices\nof many cars"), "data", (1.4, 0.65)),
        *box(1.5, 0.9, _("a new car"), "data", (1.4, 0.65)),
        bars(4.5, 0.2, 7.9, 3.75, fill=0.1, width=2, color="model"),
        Text(6.2, 3.1, _("The model remembers"), color="model"),
        Text(6.2, 1.7, _("w and b\nthe means\nthe stds")),
        Arrow([2.9, 4.5], [3, 3]),
        Text(3.7, 3, "fit", side="above"),
        Arrow([2.9, 4.5], [0.9, 0.9]),
        Text(3.7, 0.9, "predict", side="above"),
        Arrow([7.9, 9.1], [0.9, 0.9]),
        *box(10.5, 0.9, _("an estimate"), "best", (1.4, 0.65)),
    ]
    caption = _("Fitting fills the model's memory. Predicting uses it.")
    return still(Picture([diagram("", marks, 12, 4)], caption), height=2.3)

"""Tick features, and see what each does to the estimates, the weights and the error."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Axis,
    Curve,
    Lab,
    Line,
    Mark,
    Panel,
    Picture,
    Points,
    Text,
    Tick,
    bars,
    euros,
    number,
)
from ..language import N_, _
from ..regression.evaluation import Baseline, CrossValidation, cross_validate, rmse
from ..regression.features import Features
from ..regression.model import LinearModel
from .cars import car_notes, dots

LABELS = {
    "Year": N_("Year"),
    "Kilometer": N_("Kilometres"),
    "Horsepower": N_("Horsepower"),
    "Weight": N_("Mass"),
    "Fuel": N_("Fuel"),
    "Automatic": N_("Automatic"),
    "Doors": N_("Doors"),
    "Engine": N_("Engine"),
    "Month": N_("Month"),
    "Age": N_("Age"),
}
FUELS = {"Fuel=Diesel": N_("Diesel"), "Fuel=CNG": N_("Gas (CNG)")}
AT_FIRST = ("Year", "Kilometer", "Horsepower", "Weight")
MEND = "mend"
TYPO_ROW, LIKELY_ENGINE = 80, 1600
SMALL_CHANGE = 15  # euros: about 1% of the error


@dataclass(frozen=True)
class Fit:
    tested: CrossValidation
    training_error: float
    weights: dict[str, float]  # in euros for one unit
    effects: dict[str, float]  # in euros for one standard deviation


def features() -> Lab:
    """Choose the model's features, and judge each choice by cross-validation."""
    prices, notes = car_columns()["Price"] / 1000, car_notes()
    price_axes = Axis(_("real price (€1,000s)"), 0, 35), Axis(_("estimate (€1,000s)"), 0, 35)
    diagonal = [
        Line(1, 0, width=1.5, dashed=True, color="best"),
        Text(31, 32, _("exactly right"), side="left", color="best"),
    ]

    def draw(last: str, **ticks: bool) -> Picture:
        ticked = frozenset(name for name in ticks if ticks[name])
        now, before = fit_of(ticked), fit_of(ticked ^ {last})
        estimates = now.tested.predictions / 1000
        cars: list[Mark] = [dots(prices, estimates, notes)]
        if "Engine" in ticked:
            typo = prices[TYPO_ROW], estimates[TYPO_ROW]
            cars.append(Points(*typo, shape="diamond", size=6, color="error"))
        panels = [
            Panel(_("Each car, when tested"), *price_axes, cars, diagonal),
            weights_panel(now, _("Weights"), list(encoded()[1])),
        ]
        figures = {
            _("Cross-validated RMSE"): euros(now.tested.mean_rmse),
            _("Before the last click"): euros(before.tested.mean_rmse),
            _("Training RMSE"): euros(now.training_error),
            "R²": number(now.tested.mean_r_squared, 2),
        }
        return Picture(panels, sentence(ticked, last), figures)

    ticks = [Tick(name, _(label), name in AT_FIRST) for name, label in LABELS.items()]
    return Lab(
        _("Choose the features"),
        _("Estimates against real prices, a bar for each weight, and the cross-validated error."),
        [*ticks, Tick(MEND, _("Correct the 16,000 cc"))],
        draw,
        {"last": ""},
        lambda changed, now: {"last": changed},
    )


@cache
def encoded() -> tuple[np.ndarray, list[str]]:
    """Every feature as numbers, and the columns' names. No price is used, so none can leak."""
    table = {name: car_columns()[name] for name in LABELS}
    encoder = Features().fit(table)
    return encoder.transform(table), encoder.names


@lru_cache(maxsize=64)
def fit_of(ticked: frozenset[str]) -> Fit:
    """The model with these features. With none, it is the baseline."""
    (table, names), y = encoded(), car_columns()["Price"]
    if MEND in ticked:
        table = table.copy()
        table[TYPO_ROW, names.index("Engine")] = LIKELY_ENGINE
    used = [name for name in names if name.partition("=")[0] in ticked]
    if not used:
        return Fit(cross_validate(y, y, model=Baseline()), float(y.std()), {}, {})
    x = table[:, [names.index(name) for name in used]]
    model = LinearModel("exact").fit(x, y)
    return Fit(
        cross_validate(x, y),
        rmse(y, model.predict(x)),
        dict(zip(used, np.ravel(model.w), strict=True)),
        dict(zip(used, model.w * x.std(axis=0), strict=True)),
    )


def weights_panel(fit: Fit, title: str, rows: list[str]) -> Panel:
    labels = {name: _((LABELS | FUELS)[name]) for name in rows}
    marks: list[Mark] = [Curve([0, 0], [0.6, -len(rows)], width=1, color="faint")]
    for name, effect in fit.effects.items():
        row, note = -rows.index(name), f"{labels[name]}: w = {number(fit.weights[name])}"
        marks += [
            bars(0, row - 0.32, effect, row + 0.32, color="model"),
            Points(effect, row, size=2, notes=[note], color="model"),
            Text(0, row, number(effect, 0), side="left" if effect > 0 else "right", size=0.9),
        ]
    across = Axis(
        _("€ per standard deviation"), -3700, 3700, {k: number(k) for k in (-3000, 0, 3000)}
    )
    down = Axis("", 0.4 - len(rows), 0.6, {-i: labels[name] for i, name in enumerate(rows)})
    return Panel(title, across, down, marks, weight=1.15)


def sentence(ticked: frozenset[str], last: str) -> str:
    """What the box that was clicked last does to the cross-validated error."""
    if not last:
        return _("Tick or untick a feature, and watch the cross-validated error.")
    if not ticked - {MEND}:
        return _("With no features, the model is the baseline: the mean price for every car.")
    if last == MEND and "Engine" not in ticked:
        return _("The correction changes nothing until you tick Engine.")
    if last in ("Year", "Month", "Age") and ticked >= {"Year", "Month", "Age"}:
        return _("Age repeats Year and Month. The weights shift, but no estimate changes.")
    if last in ("Engine", MEND) and "Engine" in ticked and MEND not in ticked:
        return _("The diamond is the car listed with 16,000 cc. See how far off its estimate is.")
    gain = fit_of(ticked - {last}).tested.mean_rmse - fit_of(ticked | {last}).tested.mean_rmse
    words = {
        "name": _("The correction") if last == MEND else _(LABELS[last]),
        "amount": euros(abs(gain)),
    }
    if abs(gain) < SMALL_CHANGE:
        return _("{name}: with it or without, the error differs by only {amount}.").format(**words)
    if gain > 0:
        return _("{name}: the error is {amount} lower with it than without.").format(**words)
    return _("{name}: the error is {amount} higher with it than without.").format(**words)

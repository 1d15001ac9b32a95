"""The findings as a lab: a control for each feature, and the model's prediction."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ...drawing import (
    Choice,
    Handle,
    Lab,
    Line,
    Mark,
    Move,
    OnLine,
    Picture,
    Points,
    Slider,
    number,
)
from ...language import _
from .analysis import Findings
from .loading import holds_numbers
from .panels import categories, drawn_rows, estimates_panel, feature_panel, short

SMALL_GAIN = 0.05  # of the baseline's miss
MOST_REASONS = 3


def lab_for(found: Findings) -> Lab:
    x, model = found.x, found.model
    # The controls are x0, x1, …, as a column's own name could be anything.
    controls = {name: control_for(f"x{i}", name, x[name]) for i, name in enumerate(x)}
    ranges = {name: (x[name].min(), x[name].max()) for name in x if holds_numbers(x[name])}
    across = next(iter(ranges or controls))
    lead, rows = controls[across], drawn_rows(found)
    reach = (lead.low, lead.high) if isinstance(lead, Slider) else (0, 0)
    left, right = feature_panel(found, rows, across, reach), estimates_panel(found, rows, across)
    size = math.floor(math.log10(found.baseline_miss))
    decimals = max(0, 2 - size) if size > -7 else None
    figures = {
        _("Model's miss"): number(found.miss),
        _("Baseline's miss"): number(found.baseline_miss),
        "R²": number(found.r_squared, 2),
        _("Rows used"): f"{len(x):,} / {len(x) + sum(found.left_out.values()):,}",
    }
    says = [verdict(found)]
    if len(rows) < len(x):
        message = _("The pictures show a sample of {count:,} rows. The figures use them all.")
        says.append(message.format(count=len(rows)))

    def draw(**values: Any) -> Picture:
        sample = {name: values[control.name] for name, control in controls.items()}
        prediction = model.predict(sample)
        marks: list[Mark]
        if isinstance(lead, Slider):
            w = float(np.atleast_1d(model.w)[model.names.index(across)])
            b = model.predict(sample | {across: 0})  # the other features stay as they are set
            ring = Handle(lead.name, OnLine(w, b, lead.name), Move(lead.name), color="model")
            marks = [Line(w, b, color="model"), ring]
        else:
            place = list(lead.options).index(sample[across])
            marks = [Points(place, prediction, shape="diamond", size=8, color="model")]
        beyond = _('No row has "{column}" this far out, so do not trust this prediction.')
        outside = [name for name, (low, high) in ranges.items() if not low <= sample[name] <= high]
        return Picture(
            [replace(left, marks=marks), right],
            beyond.format(column=short(outside[0])) if outside else " ".join(says),
            {_("Prediction"): number(prediction, decimals)} | figures,
            reasons(found.left_out),
        )

    description = _(
        "{label} against {feature}, beside the model's estimates against the real values."
    )
    description = description.format(label=found.y.name, feature=across)
    return Lab(_("Your own data"), description, list(controls.values()), draw)


def lab_saying(message: str) -> Lab:
    """What stands in for the pictures while there is no model."""
    return Lab(_("Your own data"), _("There is no model yet."), [], lambda: Picture([], message))


def control_for(key: str, name: str, cells: pd.Series) -> Slider | Choice:
    if not holds_numbers(cells):
        names = categories(cells)
        return Choice(key, short(name), {text: text for text in names}, names[0])
    values = cells.dropna().to_numpy(float)
    low, high = float(values.min()), float(values.max())
    middle = float(np.quantile(values, 0.5, method="nearest"))
    span = high - low or abs(high) or 1.0
    whole = bool((values == values.round()).all()) and max(-low, high) < 1e12
    step = 1 if whole else 10.0 ** (math.floor(math.log10(span)) - 3)
    room = 0 if whole and span == 1 else span / 4  # enough to try extrapolating
    first = math.floor((max(0, low - room) if low >= 0 else low - room) / step)
    last = math.ceil((high + room) / step)
    start = int(middle) if whole else middle
    return Slider(key, short(name), first * step, max(last, first + 1) * step, start, step)


def verdict(found: Findings) -> str:
    gain = 1 - found.miss / found.baseline_miss
    if gain < 1e-9:
        return _(
            "The model is no better than the baseline, which always says the mean. Try other "
            "features."
        )
    if gain < SMALL_GAIN:
        return _(
            "The model is hardly better than the baseline, which always says the mean. Try other "
            "features."
        )
    if gain > 0.99:
        return _("The model is almost perfect. Check that no feature gives the answer away.")
    return _("The model's typical miss is {gain:.0%} smaller than the baseline's.").format(
        gain=gain
    )


def reasons(left_out: dict[str, int]) -> list[list[str]]:
    counts = sorted(left_out.items(), key=lambda item: -item[1])
    if len(counts) > MOST_REASONS:
        rest = sum(count for _reason, count in counts[MOST_REASONS - 1 :])
        counts[MOST_REASONS - 1 :] = [(_("gaps in other columns"), rest)]
    rows = [[reason, number(count, 0)] for reason, count in counts]
    return [[_("Why left out"), _("How many")], *rows] if rows else []

"""Choose the rows, train a model on them, and test it against the baseline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
import pandas as pd

from ...datasets.options import check_names
from ...datasets.suspicious import suspicious_values
from ...language import _
from ...regression.evaluation import cross_validate
from ...regression.features import MOST_CATEGORIES
from ...regression.model import Baseline, LinearModel
from ...regression.scores import r_squared, rmse
from .loading import holds_numbers

FEWEST_ROWS = 5
FEW_ROWS = 30
MOST_FEATURES = 30
MOST_NUMBERS = 50_000_000  # rows times weights; each category has a weight


@dataclass(frozen=True, eq=False)
class Findings:
    x: pd.DataFrame  # the rows used; the index is their place in the table
    y: pd.Series
    left_out: dict[str, int]  # rows by reason; each row counts once
    warnings: list[str]
    suspect: np.ndarray  # for each row used, whether it holds a suspicious value
    model: LinearModel  # trained on all the rows used
    estimates: np.ndarray  # for each row used, by a model that never saw it
    miss: float  # the RMSE of those estimates
    baseline_miss: float
    r_squared: float


def analyse(
    table: pd.DataFrame,
    label: str,
    features: Sequence[str],
    fill_gaps: bool = False,
    progress: Callable[[float], None] = lambda share: None,
) -> Findings:
    """Raises a ValueError that says what to change if these columns cannot be used."""
    features = [name for name in dict.fromkeys(features) if name != label]
    check_columns(table, label, features)
    chosen = table[[label, *features]].replace([np.inf, -np.inf], np.nan)
    used, left_out = usable_rows(chosen, [label] if fill_gaps else list(chosen))
    x, y = used[features], used[label]
    check_size(x)
    if y.min() == y.max():
        message = _('"{column}" is the same in every row, so there is nothing to predict.')
        raise ValueError(message.format(column=label))

    k, fits = min(10, len(y)), count(1)

    class Reporting(LinearModel):
        def fit(self, x: Any, y: Any) -> LinearModel:
            progress(next(fits) / (k + 1))
            return super().fit(x, y)

    words = [name for name in x if not holds_numbers(x[name])]
    options: dict[str, Any] = {"categories": words or False, "fill_gaps": fill_gaps}
    model = LinearModel("exact", **options).fit(x, y)
    estimates = cross_validate(x, y, k, model=Reporting("exact", **options)).predictions
    baseline = cross_validate(y, y, k, model=Baseline()).predictions
    warnings, suspect = doubts(used, table.attrs.get("notes", []))
    # The folds are scored together: one fold of a small table is too few rows for an R².
    scores = rmse(y, estimates), rmse(y, baseline), r_squared(y, estimates)
    return Findings(x, y, left_out, warnings, suspect, model, estimates, *scores)


def check_columns(table: pd.DataFrame, label: str, features: list[str]) -> None:
    check_names([label, *features], list(table))
    if not holds_numbers(table[label]):
        message = _('"{column}" holds text, and a label must be a number.').format(column=label)
        raise ValueError(" ".join([message, *notes_on(label, table.attrs.get("notes", []))]))
    if not features:
        raise ValueError(_("Tick at least one feature other than the label."))
    if len(features) > MOST_FEATURES:
        raise ValueError(_("Tick at most {limit} features.").format(limit=MOST_FEATURES))


def usable_rows(table: pd.DataFrame, needed: list[str]) -> tuple[pd.DataFrame, dict[str, int]]:
    keep, left_out = np.ones(len(table), bool), {}
    for name in needed:
        lost = keep & table[name].isna().to_numpy()
        if lost.any():
            left_out[_('a gap in "{column}"').format(column=name)] = int(lost.sum())
        keep &= ~lost
    if keep.sum() < FEWEST_ROWS:
        message = _("Rows that can be used: {count}. It takes at least {fewest} to test a model.")
        reasons = (
            _("Left out for {reason}: {count:,}.").format(reason=r, count=n)
            for r, n in left_out.items()
        )
        raise ValueError(" ".join([message.format(count=keep.sum(), fewest=FEWEST_ROWS), *reasons]))
    return table[keep], left_out


def check_size(x: pd.DataFrame) -> None:
    widths = {name: 1 if holds_numbers(cells) else cells.nunique() for name, cells in x.items()}
    for name, width in widths.items():
        if width > MOST_CATEGORIES:
            message = _('"{column}" has {count:,} categories, and the limit is {limit}. Untick it.')
            raise ValueError(message.format(column=name, count=width, limit=MOST_CATEGORIES))
    if len(x) * sum(widths.values()) > MOST_NUMBERS:
        message = _(
            "These features make more than {limit:,} numbers, which is the limit. "
            "Untick one, starting with any that has many categories."
        )
        raise ValueError(message.format(limit=MOST_NUMBERS))


def doubts(used: pd.DataFrame, notes: list[str]) -> tuple[list[str], np.ndarray]:
    """What deserves a second look, and the rows that hold suspicious values."""
    warnings, suspect = [], np.zeros(len(used), bool)
    for name, cells in used.items():
        if not holds_numbers(cells):
            warnings += notes_on(str(name), notes)  # it may be numbers that could not be read
            continue
        for found in suspicious_values(cells):
            advice = _("If so, type it into the box for missing values.")
            message = _('"{column}": {finding}').format(column=name, finding=found.message)
            warnings.append(f"{message} {advice}" if found.kind == "stand-in" else message)
            suspect[found.rows] = True
    if len(used) < FEW_ROWS:
        message = _("With only {count} rows, these scores owe a lot to luck.")
        warnings.append(message.format(count=len(used)))
    return warnings, suspect


def notes_on(column: str, notes: list[str]) -> list[str]:
    return [note for note in notes if f'"{column}"' in note or f"“{column}”" in note]

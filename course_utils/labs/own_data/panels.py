"""The lab's two panels: the label against one feature, and estimates against real values."""

import numpy as np
import pandas as pd

from ...drawing import Axis, Line, Mark, Panel, Points, Text, rounded_range
from ...language import _
from ..cars import dots, spread
from .analysis import Findings
from .loading import holds_numbers

MOST_DOTS = 2500
FEW_VALUES = 12  # so few make stripes, and the dots are nudged sideways


def short(name: str, most: int = 28) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"


def drawn_rows(found: Findings) -> np.ndarray:
    """All the rows used, or a random sample of them with a few of the suspicious ones."""
    if len(found.y) <= MOST_DOTS:
        return np.arange(len(found.y))
    sample = np.random.default_rng(0).choice(len(found.y), MOST_DOTS, replace=False)
    return np.union1d(sample, np.flatnonzero(found.suspect)[:20])


def samples(
    found: Findings, rows: np.ndarray, x: np.ndarray, y: np.ndarray, about: str
) -> list[Mark]:
    """Dots that tell their row, with a cross on each suspicious one."""
    note, label = _("Data row {row}: {values}"), short(str(found.y.name))
    real, cells = found.y.iloc[rows], found.x[about].iloc[rows]
    notes = [
        note.format(
            row=row + 1, values=f"{short(about)} = {written(cell)}, {label} = {written(value)}"
        )
        for row, value, cell in zip(real.index, real, cells, strict=True)
    ]
    odd = found.suspect[rows]
    crosses = [Points(x[odd], y[odd], shape="cross", size=6, color="error")] if odd.any() else []
    return [dots(x, y, notes), *crosses]


def written(cell: float | str) -> str:
    return short(cell) if isinstance(cell, str) else "?" if pd.isna(cell) else f"{cell:.10g}"


def categories(cells: pd.Series) -> list[str]:
    """The commonest first."""
    return list(cells.value_counts().index)


def feature_panel(
    found: Findings, rows: np.ndarray, name: str, reach: tuple[float, float]
) -> Panel:
    """`reach` is the range of the feature's slider, if it has one."""
    rows = rows[found.x[name].iloc[rows].notna().to_numpy()]
    cells = found.x[name].iloc[rows]
    if holds_numbers(cells):
        x, axis = cells.to_numpy(float), Axis(short(name), *rounded_range(*reach, 0.03))
        stripes = len(x) > 60 and cells.nunique() <= FEW_VALUES and bool((x == x.round()).all())
    else:
        names, stripes = categories(found.x[name]), True
        x = pd.Index(names).get_indexer(cells).astype(float)
        ticks = {float(i): short(text, 9) for i, text in enumerate(names)}
        axis = Axis(short(name), -0.6, len(names) - 0.4, ticks if len(names) <= FEW_VALUES else {})
    marks = samples(
        found, rows, spread(x) if stripes else x, found.y.iloc[rows].to_numpy(float), name
    )
    up = Axis(short(str(found.y.name)), *rounded_range(found.y.min(), found.y.max(), 0.12))
    title = _("Your rows, nudged sideways") if stripes else _("Your rows")
    return Panel(title, axis, up, backdrop=marks, weight=1.2)


def estimates_panel(found: Findings, rows: np.ndarray, about: str) -> Panel:
    real, mean = found.y.to_numpy(float), float(found.y.mean())
    low, high = rounded_range(real.min(), real.max(), 0.08)
    bottom, top = rounded_range(
        min(real.min(), found.estimates.min()), max(real.max(), found.estimates.max()), 0.08
    )
    end = high if high - mean > mean - low else low  # where the dots are fewest
    marks = [
        *samples(found, rows, real[rows], found.estimates[rows], about),
        Line(1, 0, width=2, color="best"),
        Line(0, mean, width=2, dashed=True, color="faint"),
        Text(real.max(), real.max(), _("perfect"), side="left", color="best"),
        Text(end, mean, _("baseline"), side="left" if end == high else "right", color="faint"),
    ]
    axes = Axis(_("real value"), low, high), Axis(_("estimate"), bottom, top)
    return Panel(_("Tested on unseen rows"), *axes, backdrop=marks)

"""From a file or a frame to a table whose columns are numbers or text."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd

from ...datasets.files import no_rows
from ...datasets.limits import check_width
from ...datasets.table import read_table
from ...language import _


def load(source: Any, decimal: str = "", sheet: str = "", missing: str = "") -> pd.DataFrame:
    """The options are as typed in the lab."""
    gaps = gap_marks(missing)
    if isinstance(source, pd.DataFrame):
        return from_frame(source, gaps)
    options: dict[str, Any] = {"decimal": decimal or None, "missing": gaps, "strict": False}
    sheet = sheet.strip()
    is_number = sheet.isdecimal() and len(sheet) <= 2  # but "2024" is a name
    return read_table(source, sheet=int(sheet) if is_number else sheet or None, **options)


def gap_marks(typed: str) -> list[str | float]:
    """Each mark as typed, and also as a number if it is one. "1, 5" is two marks; "1,5" is one."""
    marks: list[str | float] = []
    for word in filter(None, map(str.strip, re.split("[;；，、]|, ", typed))):
        marks.append(word)
        plain = unicodedata.normalize("NFKC", word).replace("−", "-").replace(",", ".")
        if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", plain):
            marks.append(float(plain))
    return marks


def from_frame(frame: pd.DataFrame, gaps: list[str | float]) -> pd.DataFrame:
    check_width(frame.shape[1])
    if frame.empty:
        raise no_rows()
    columns = {
        str(name): numbers_or_text(cells.mask(cells.isin(gaps)) if gaps else cells)
        for name, cells in frame.reset_index(drop=True).items()
    }
    if len(columns) < frame.shape[1]:
        raise ValueError(_("Two columns have the same name. Rename one of them."))
    table = pd.DataFrame(columns)
    table.attrs["notes"] = list(frame.attrs.get("notes", []))
    return table


def numbers_or_text(cells: pd.Series) -> pd.Series:
    cells = cells.infer_objects()
    if cells.dtype.kind in "biuf":
        return pd.Series(cells.to_numpy(float, na_value=np.nan))
    return cells.astype(str).where(cells.notna())


def holds_numbers(cells: pd.Series) -> bool:
    return cells.dtype.kind in "biuf"


def first_choice(table: pd.DataFrame, label: str | None = None) -> tuple[str, list[str]]:
    """Unless given, the last column of numbers as the label; the first other one as the feature."""
    numeric = [name for name in table if holds_numbers(table[name])]
    useful = [name for name in numeric if tells_something(table[name])]
    label = label or (useful or numeric or list(table))[-1]
    return label, [name for name in [*useful, *numeric, *table] if name != label][:1]


def tells_something(cells: pd.Series) -> bool:
    """False for a column that never varies, or that only numbers the rows."""
    counts_rows = cells.iloc[0] in (0, 1) and (cells.diff().iloc[1:] == 1).all()
    return cells.max() > cells.min() and not counts_rows

"""`read_table`: a CSV, TSV, text or .xlsx file as a data frame."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from ..language import _
from . import rows
from .columns import Column, UnclearColumnError
from .delimited import READING_ERRORS, TextFile, explain
from .files import Source, find_content, first_bytes, no_rows
from .layout import read_cells
from .options import as_list, check_options
from .tidy_text import is_tidy_text
from .workbook import Sheet

ZIP_MARK = b"PK\x03\x04"  # an .xlsx file is a zip archive, whatever it is called
Units = Mapping[str, Mapping[str, float]]


def read_table(
    path: Source,
    *,
    decimal: str | Mapping[str, str] | None = None,
    header: int | str | None = "auto",
    footer: int | None = None,
    sheet: str | int | None = None,
    missing: Iterable[str | float] | str | float = (),
    units: Units | None = None,
    text: Iterable[str] | str = (),
    separator: str | None = None,
    encoding: str | None = None,
    strict: bool = True,
) -> pd.DataFrame:
    """Read a table from a file or an upload. `table.attrs["notes"]` says what was skipped and why.

    decimal    "." or ",", or one for each column: {"Price": ","}
    header     the row with the column names, counted from 1; False if there is none
    footer     how many rows to leave off the bottom; 0 keeps totals and notes
    sheet      a workbook's sheet, by name or counted from 1
    missing    more values that mark a gap: [-200, "absent"]
    units      what to multiply by where units are mixed: {"Mass": {"kg": 1, "g": 0.001}}
    text       columns to keep as text
    separator  the character between cells
    encoding   how the letters are stored, such as "gb18030"
    strict     False keeps an unclear column as text, with a note, in place of an error
    """
    check_options(decimal, separator, encoding, footer, units)
    content = find_content(path)
    opening = first_bytes(content, len(ZIP_MARK))
    if not opening:
        raise no_rows()
    notes: list[str] = []
    text, units, gaps = as_list(text), units or {}, as_list(missing)
    by_column = decimal if isinstance(decimal, Mapping) else {}
    for_all = decimal if isinstance(decimal, str) else None
    try:
        file = (
            Sheet(content, sheet, notes)
            if opening == ZIP_MARK
            else TextFile(content, separator, encoding, notes)
        )
        cells = read_cells(file, header, footer, [*text, *units, *by_column], for_all, notes)
    except READING_ERRORS as error:
        raise explain(error) from None

    words = {str(gap).strip() for gap in gaps}
    read = dict(cells.items())
    columns = []
    for name, cell_column in cells.items():
        if is_tidy_text(cell_column, words):
            read[name] = cell_column.infer_objects()
        elif cell_column.dtype.kind == "O":
            columns.append(Column(name, cell_column, words, name in text))
    marks = file.proven_marks.union(*(c.marks for c in columns if not c.is_text and not c.labels))
    for column in columns:
        name = column.name
        try:
            if column.is_text or (column.labels and name not in units):
                read[name] = column.as_text(notes)
                continue
            mark = by_column.get(name, for_all) or column.decimal_mark(
                marks, file.point_is_usual, notes
            )
            read[name] = column.as_numbers(mark, units.get(name), notes)
        except UnclearColumnError as error:
            if strict:
                raise ValueError(str(error)) from None
            notes.append(str(error))
            read[name] = column.as_text([])

    table = pd.DataFrame(read, copy=False)
    if footer is None:
        table = rows.drop_sums(table, notes)
    table = finish_columns(table, gaps, {c.name for c in columns if c.gaps}, notes)
    table.attrs["notes"] = notes
    return table


def finish_columns(
    table: pd.DataFrame, gaps: list[str | float], texts_with_gaps: set[str], notes: list[str]
) -> pd.DataFrame:
    """Turn the `missing` numbers into gaps, count the gaps, and keep whole numbers whole."""
    stand_ins = pd.to_numeric(pd.Series(gaps, dtype=object), errors="coerce").dropna().tolist()
    finished = {}
    for name, column in table.items():
        if stand_ins and column.dtype.kind in "if":
            column = column.mask(column.isin(stand_ins))
        may_have_gaps = column.dtype.kind == "f" or name in texts_with_gaps
        if may_have_gaps and (count := np.count_nonzero(column.isna())):
            notes.append(
                _('Gaps in column "{column}": {count:,}.').format(column=name, count=count)
            )
        elif column.dtype.kind == "f" and is_whole(column.to_numpy()):
            column = column.astype("int64")
        finished[name] = column.set_axis(pd.RangeIndex(len(table)))
    return pd.DataFrame(finished, copy=False)


def is_whole(values: np.ndarray) -> bool:
    return all((part == part.round()).all() for part in (values[:100], values)) and bool(
        np.abs(values).max() < 2**53
    )

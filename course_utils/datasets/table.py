"""`read_table`: a CSV, TSV, text or .xlsx file as a data frame."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from ..language import _
from . import rows
from .cells import quoted
from .columns import Column, UnclearColumnError
from .delimited import READING_ERRORS, TextFile, explain
from .files import Source, no_rows, read_bytes
from .header import find_start, name_columns
from .options import as_list, check_names, check_options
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
    data = read_bytes(path)
    if not data:
        raise no_rows()
    notes: list[str] = []
    text, units, gaps = as_list(text), units or {}, as_list(missing)
    by_column = decimal if isinstance(decimal, Mapping) else {}
    for_all = decimal if isinstance(decimal, str) else None
    try:
        file = (
            Sheet(data, sheet, notes)
            if data.startswith(ZIP_MARK)
            else TextFile(data, separator, encoding)
        )
        cells = read_cells(file, header, footer, [*text, *units, *by_column], for_all, notes)
    except READING_ERRORS as error:
        raise explain(error) from None

    words = {str(gap).strip() for gap in gaps}
    columns = [
        Column(name, column, words, name in text)
        for name, column in cells.items()
        if column.dtype == object
    ]
    marks = file.proven_marks.union(*(c.marks for c in columns if not c.is_text and not c.labels))
    for column in columns:
        name = column.name
        try:
            if column.is_text or (column.labels and name not in units):
                cells[name] = column.as_text(notes)
                continue
            mark = by_column.get(name, for_all) or column.decimal_mark(
                marks, file.point_is_usual, notes
            )
            cells[name] = column.as_numbers(mark, units.get(name), notes)
        except UnclearColumnError as error:
            if strict:
                raise ValueError(str(error)) from None
            notes.append(str(error))
            cells[name] = column.as_text([])

    table = rows.drop_sums(cells, notes) if footer is None else cells
    table = finish_columns(table, gaps, notes)
    table.attrs["notes"] = notes
    return table


def read_cells(
    file: TextFile | Sheet,
    header: int | str | None,
    footer: int | None,
    named: list[str],
    decimal: str | None,
    notes: list[str],
) -> pd.DataFrame:
    """The rows of data under their column names. The index is each row's number in the file."""
    heading, start = find_start(file.top, header, notes)
    if not any(map(any, file.top[start:])):
        raise no_rows()
    names = name_columns(heading, max(map(len, file.top)), [])
    check_names(named, names)
    cells = file.body(start, {names.index(name) for name in named}, decimal)
    cells.index = pd.RangeIndex(start + 1, start + 1 + len(cells))
    cells = rows.drop_empty(cells, notes)
    if footer is None and len(cells):
        cells = rows.drop_inner_labels(rows.drop_footer(cells, notes), heading, notes)
    elif footer:
        notes.append(
            _("Skipped the last rows: {rows}.").format(rows=rows.list_rows(cells.index[-footer:]))
        )
        cells = cells.iloc[:-footer]
    if cells.empty:
        raise no_rows()
    check_row_lengths(file, cells, len(heading or file.top[start]), start, notes)

    titled = {position for position, name in enumerate(heading or []) if name}
    width = max(cells.shape[1], max(titled, default=0) + 1)
    names = name_columns(heading, width, notes)
    empty = [
        c for c in range(width) if c not in titled and (c not in cells or cells[c].isna().all())
    ]
    if empty:
        notes.append(
            _("Skipped empty columns: {columns}.").format(
                columns=rows.list_rows([position + 1 for position in empty])
            )
        )
    kept = {names[c]: cells.get(c, np.nan) for c in range(width) if c not in empty}
    return pd.DataFrame(kept, index=cells.index, copy=False)


def check_row_lengths(
    file: TextFile | Sheet, cells: pd.DataFrame, width: int, start: int, notes: list[str]
) -> None:
    """A cell too many or too few moves the cells after it into the wrong columns."""
    long = cells.index[cells.iloc[:, width:].notna().any(axis=1)]
    if len(long) and isinstance(file, TextFile):
        raise ValueError(
            _(
                "Row {row} has more cells than the table has columns: {text}. Put quotes around "
                "a cell that holds the separator, or name the row of column names with header=."
            ).format(row=long[0], text=quoted(rows.row_text(cells.loc[long[:1]])[0]))
        )
    if width <= cells.shape[1] and cells[width - 1].isna().any():
        short = cells.index.intersection([start + 1 + i for i in file.short_rows(start, width)])
        if len(short):
            notes.append(
                _(
                    "Some rows have too few cells, so their last columns are gaps. "
                    "Check rows {rows}."
                ).format(rows=rows.list_rows(short))
            )


def finish_columns(table: pd.DataFrame, gaps: list[str | float], notes: list[str]) -> pd.DataFrame:
    """Turn the `missing` numbers into gaps, count the gaps, and keep whole numbers whole."""
    stand_ins = pd.to_numeric(pd.Series(gaps, dtype=object), errors="coerce").dropna().tolist()
    finished = {}
    for name, column in table.items():
        if stand_ins and column.dtype.kind in "if":
            column = column.mask(column.isin(stand_ins))
        if count := 0 if column.dtype.kind == "i" else int(column.isna().sum()):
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

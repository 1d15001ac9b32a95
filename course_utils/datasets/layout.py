"""From a file's grid of cells to the rows of data under their column names."""

import numpy as np
import pandas as pd

from ..language import _
from . import rows
from .cells import quoted
from .delimited import TextFile
from .files import no_rows
from .header import find_start, name_columns
from .options import check_names
from .workbook import Sheet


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
    if not isinstance(file, TextFile):
        return  # in a sheet, every cell knows its column
    extra = cells.iloc[:, width:]
    if not extra.empty and len(long := cells.index[extra.notna().any(axis=1)]):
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

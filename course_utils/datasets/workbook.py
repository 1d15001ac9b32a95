"""The cells of one sheet of an .xlsx workbook."""

import datetime
import warnings
import zipfile
from typing import Any, BinaryIO

import openpyxl
import pandas as pd

from ..language import _
from .cells import filled, number_columns, tidy
from .files import Content, no_rows, not_a_table, open_bytes
from .header import TOP_ROWS
from .limits import check_size, check_width

Row = list[str | float | None]


class Sheet:
    """Offers what `TextFile` offers. Cells that the workbook holds as numbers stay numbers."""

    point_is_usual = False

    def __init__(self, content: Content, sheet: str | int | None, notes: list[str]) -> None:
        self.proven_marks: set[str] = set()
        with open_bytes(content) as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns about styles, which are not read
            book = open_book(file)
            names = [page.title for page in book.worksheets]
            # A sheet of notes may come before the data. max takes the first among equals.
            page = max(choose_sheets(book.worksheets, sheet), key=promise)
            self.rows = read_rows(page)
        if not any(self.rows):
            raise no_rows()
        if sheet is None and len(names) > 1:
            notes.append(
                _('Read the sheet "{name}". Choose another with sheet=: {names}.').format(
                    name=page.title, names=", ".join(f'"{name}"' for name in names)
                )
            )
        self.top = as_text(self.rows[:TOP_ROWS])
        width = max(map(len, self.top))
        self.top = [row + [""] * (width - len(row)) for row in self.top]

    def body(self, start: int, named: set[int], decimal: str | None) -> pd.DataFrame:
        rows = self.rows[start:]
        width = max(map(len, rows))
        return pd.DataFrame([row + [None] * (width - len(row)) for row in rows], dtype=object)


def open_book(file: BinaryIO) -> Any:
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(file).infolist())
    except zipfile.BadZipFile:
        raise not_a_table() from None
    check_size(size)
    try:
        return openpyxl.load_workbook(file, read_only=True, data_only=True)
    except Exception as error:  # a damaged workbook fails in many ways
        raise not_a_table() from error


def choose_sheets(pages: list[Any], sheet: str | int | None) -> list[Any]:
    if sheet is None:
        return [page for page in pages if page.sheet_state == "visible"] or pages
    chosen = [page for number, page in enumerate(pages, 1) if sheet in (page.title, number)]
    if not chosen:
        raise ValueError(
            _("There is no sheet {name}. The sheets, counted from 1, are: {names}.").format(
                name=repr(sheet), names=", ".join(f'"{page.title}"' for page in pages)
            )
        )
    return chosen


def promise(page: Any) -> tuple[bool, bool]:
    """Whether a sheet starts with a table that has numbers, and whether it has anything at all."""
    top = read_rows(page, TOP_ROWS)
    rows = [row for row in as_text(top) if len(filled(row)) > 1]
    return len(rows) > 2 and bool(number_columns(rows[-20:])), any(top)


def as_text(rows: list[Row]) -> list[list[str]]:
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


def read_rows(page: Any, limit: int | None = None) -> list[Row]:
    page.reset_dimensions()  # some programs write a wrong size
    rows: list[Row] = []
    cells = page.iter_rows(max_row=limit, values_only=True)
    while True:
        try:
            row = [plain_value(cell) for cell in next(cells)]
        except StopIteration:
            return rows
        except Exception as error:
            raise not_a_table() from error
        while row and row[-1] in (None, ""):
            row.pop()
        check_width(len(row))
        rows.append(row)


def plain_value(cell: object) -> str | float | None:
    if cell is None or (isinstance(cell, int | float) and not isinstance(cell, bool)):
        return cell
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return tidy(str(cell))

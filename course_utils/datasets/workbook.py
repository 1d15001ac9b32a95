"""The cells of one sheet of an .xlsx workbook."""

import datetime
import io
import warnings
import zipfile
from typing import Any

import openpyxl
import pandas as pd

from ..language import _
from .files import no_rows, not_a_table
from .header import TOP_ROWS
from .limits import check_size, check_width

Row = list[str | float | None]


class Sheet:
    """Offers what `TextFile` offers. Cells that the workbook holds as numbers stay numbers."""

    point_is_usual = True

    def __init__(self, data: bytes, sheet: str | int | None, notes: list[str]) -> None:
        self.proven_marks: set[str] = set()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns about styles, which are not read
            book = open_book(data)
            names = [page.title for page in book.worksheets]
            for page in choose_sheets(book.worksheets, sheet):
                self.rows = read_rows(page)
                if any(self.rows):
                    break
            else:
                raise no_rows()
        if sheet is None and len(names) > 1:
            notes.append(
                _('Read the sheet "{name}". Choose another with sheet=: {names}.').format(
                    name=page.title, names=", ".join(f'"{name}"' for name in names)
                )
            )
        self.top = [["" if c is None else str(c) for c in row] for row in self.rows[:TOP_ROWS]]
        width = max(map(len, self.top))
        self.top = [row + [""] * (width - len(row)) for row in self.top]

    def body(self, start: int, as_text: set[int], decimal: str | None) -> pd.DataFrame:
        return pd.DataFrame(self.rows[start:], dtype=object)

    def short_rows(self, start: int, width: int) -> list[int]:
        return []  # in a sheet, every cell knows its column


def open_book(data: bytes) -> Any:
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except zipfile.BadZipFile:
        raise not_a_table() from None
    check_size(size)
    try:
        return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:  # a damaged workbook fails in many ways
        raise not_a_table() from error


def choose_sheets(pages: list[Any], sheet: str | int | None) -> list[Any]:
    if sheet is None:
        return [page for page in pages if page.sheet_state == "visible"]
    chosen = [page for number, page in enumerate(pages, 1) if sheet in (page.title, number)]
    if not chosen:
        raise ValueError(
            _("There is no sheet {name}. The sheets, counted from 1, are: {names}.").format(
                name=repr(sheet), names=", ".join(f'"{page.title}"' for page in pages)
            )
        )
    return chosen


def read_rows(page: Any) -> list[Row]:
    page.reset_dimensions()  # some programs write a wrong size
    rows: list[Row] = []
    cells = page.iter_rows(values_only=True)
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
    return str(cell).strip()

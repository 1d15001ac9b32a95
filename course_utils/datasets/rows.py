"""Rows that are not data: empty rows, repeated headers, totals and notes.

A frame's index here is the row's number in the file.
"""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ..language import _
from .cells import all_text, filled, is_number, is_word, number_columns, quoted

TOTAL = re.compile(
    r"(?:(?:grand|class|overall) )?(?:totals?|totaa?le?|sum|summe|somme|suma|gesamt\w*|insgesamt"
    r"|average|avg|mean|median|mittelwert|durchschnitt|moyenne|promedio|gemiddelde?)"
    r"(?: ?[:：(].{0,20}|(?P<more> .{1,20}))?"
    r"|(?P<name>max|min)|maximum|minimum|count"
    r"|[合总共] *计.{0,6}|总和|总分|汇总|平均.?|均值|最[高低大小][分值]",
    re.IGNORECASE,
)
SUBTOTAL = re.compile(r"(?:sub-? ?total|zwischensumme|sous-total)\b.*|.*(?:小计| 汇总)", re.I)
NOTE = re.compile(
    r"[#*©`]|(?:notes?|sources?|quelle)\b|注|备注|说明|(?:数据|资料)?来源|\D*[:：]", re.I
)
BOTTOM_ROWS = 60


def row_text(frame: pd.DataFrame) -> list[list[str]]:
    rows = frame.to_numpy(dtype=object).tolist()
    return [["" if pd.isna(cell) else str(cell).strip() for cell in row] for row in rows]


def list_rows(numbers: Sequence[int] | pd.Index) -> str:
    return ", ".join(map(str, numbers[:5])) + (", …" if len(numbers) > 5 else "")


def drop_empty(frame: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    if any(dtype.kind == "i" for dtype in frame.dtypes):
        return frame  # a column of whole numbers has no empty cell
    rows = None
    for position in sorted(frame, key=lambda position: frame[position].dtype.kind == "O"):
        cells = np.asarray(frame[position] if rows is None else frame[position].array[rows])
        blank = pd.isna(cells)
        if cells.dtype == object:
            blank |= np.array([isinstance(c, str) and not c.strip() for c in cells], dtype=bool)
        rows = np.flatnonzero(blank) if rows is None else rows[blank]
    if rows is None or not len(rows):
        return frame
    numbers = frame.index[rows]
    notes.append(
        _("Skipped empty rows ({count:,}): {rows}.").format(
            count=len(rows), rows=list_rows(numbers)
        )
    )
    return frame.drop(index=numbers)


def drop_footer(frame: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Take totals and notes off the bottom."""
    rows, numbers = row_text(frame.tail(BOTTOM_ROWS)), frame.index[-BOTTOM_ROWS:]
    numeric = number_columns(row_text(frame.head(min(30, (len(frame) + 1) // 2))))
    end = len(rows)
    while end > 1:
        row = rows[end - 1]
        label = next(c for c, cell in enumerate(row) if cell)
        # "Average" may be a category, as in Good, Average, Poor.
        word = TOTAL.fullmatch(row[label])
        alone = sum(other[label] == row[label] for other in rows) == 1
        # "Total Recall" is a film if its row is full.
        total = word and (label in numeric or (alone and not (word["more"] and all(row))))
        if word and word["name"] and label not in numeric:  # Max and Min are also people
            total = sum(bool(TOTAL.fullmatch(other[label])) for other in rows) > 2
        apart = any(numbers[i] - numbers[i - 1] > 1 for i in range(max(1, end - 5), end))
        if not (total or is_note(row, numeric, apart)):
            break
        end -= 1
    for number, row in zip(numbers[end:], rows[end:], strict=True):
        note_footer(number, row, notes)
    return frame.iloc[: len(frame) - len(rows) + end]


def is_note(row: list[str], numeric: set[int], apart: bool) -> bool:
    cells = filled(row)
    values = any(is_number(row[position]) for position in numeric)
    if not is_word(cells[0]):
        return False
    if NOTE.match(cells[0]) and (not values or cells[0].endswith((":", "："))):
        return bool(numeric) or len(cells) == 1 < len(row)
    if values or not numeric:
        return False
    if len(cells) == 1 < len(row):
        return apart or row.index(cells[0]) in numeric or len(cells[0].encode()) > 24
    return apart and any(is_word(row[position]) for position in numeric)


def note_footer(number: int, row: list[str], notes: list[str]) -> None:
    notes.append(
        _("Skipped row {row}, a total or a note: {text}. To keep it, add footer=0.").format(
            row=number, text=quoted(row)
        )
    )


def mentions(cells: list[str], words: list[str]) -> bool:
    """One search of all the cells at once is far quicker than one for each."""
    text = all_text(cells)
    return any(word[0] in text and word in text for word in words)


def drop_inner_labels(
    frame: pd.DataFrame, header: list[str] | None, notes: list[str]
) -> pd.DataFrame:
    """Take out subtotals, comment lines, and the header where it is printed again."""
    first = frame.iloc[:, 0]
    if first.dtype.kind != "O":
        return frame
    name = filled(header or [])[:1]
    numeric = bool(number_columns(row_text(frame.iloc[:30, :1])))
    cells = first.cat.categories.tolist() if first.dtype == "category" else first.tolist()
    if not numeric and not mentions(cells, ["#", "otal", "OTAL", "summe", "小计", "汇总", *name]):
        return frame
    labels = [
        cell
        for cell in set(cells)
        if isinstance(cell, str)
        and (
            [cell.strip()] == name
            or cell.startswith("#")
            or (numeric and not cell[:1].isdigit() and TOTAL.fullmatch(cell.strip()))
            or (len(cell) < 30 and not cell[-1:].isdigit() and SUBTOTAL.fullmatch(cell.strip()))
        )
    ]
    if not labels:
        return frame
    suspects = frame[first.isin(labels)]
    numbers = [
        number
        for number, row in zip(suspects.index, row_text(suspects), strict=True)
        if filled(row) == filled(header or [])
        or (row[0].startswith("# ") and not any(map(is_number, row)))
        or ([row[0]] != name and not row[0].startswith("#"))
    ]
    if numbers:
        notes.append(
            _("Skipped subtotals, comments or repeated headers in rows {rows}.").format(
                rows=list_rows(numbers)
            )
        )
    return frame.drop(index=numbers)


def add_up(column: np.ndarray) -> float:
    total = column.sum()
    return np.nansum(column) if np.isnan(total) else total  # nansum is far slower


def drop_sums(table: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Take off a last row that has no label such as "Total" but adds up the rows above."""
    if len(table) < 4:
        return table
    columns = [column.to_numpy() for _name, column in table.items() if column.dtype.kind in "if"]
    sums = [
        column[-1] != 0
        and np.isclose(add_up(column[:-1]), column[-1], rtol=1e-6, atol=0)
        and np.count_nonzero(column[:-1]) > 2
        for column in columns
        if not np.isnan(column[-1])
    ]
    if not any(sums):
        return table
    row = row_text(table.tail(1))[0]
    if sum(sums) > 1 or (all(sums) and (not all(row) or TOTAL.fullmatch(row[0]))):
        note_footer(table.index[-1], row, notes)
        return table.iloc[:-1]
    notes.append(
        _("Row {row} may be a total of the rows above. To leave it out, add footer=1.").format(
            row=table.index[-1]
        )
    )
    return table

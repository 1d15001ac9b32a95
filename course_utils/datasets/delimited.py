"""The cells of a CSV, TSV or text file."""

import csv
import io
import re
import warnings
from itertools import islice
from typing import Any

import chardet
import numpy as np
import pandas as pd

from ..language import _
from .cells import GAPS, read_number
from .files import not_a_table
from .header import TOP_ROWS
from .limits import check_width
from .separators import find_separator, split_lines

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]
NOT_A_TABLE = re.compile(r'\s*(%PDF|\{\\rtf|<[!?]|<html|<table|<svg|\{\s*"|\[\s*[\[{])', re.I)


class TextFile:
    """Reads the top rows as text, then hands the body to pandas' quick parser."""

    def __init__(self, data: bytes, separator: str | None, encoding: str | None) -> None:
        self.data = data
        self.encoding = (
            encoding
            or chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data))["encoding"]
        )
        if self.encoding is None:
            raise not_a_table()
        lines = list(islice(self.open(), TOP_ROWS))
        if NOT_A_TABLE.match("".join(lines[:3])):
            raise not_a_table()
        self.separator = separator or find_separator([line[:20_000] for line in lines])
        self.top = []
        for row in islice(split_lines(self.open(), self.separator), TOP_ROWS):
            check_width(len(row))
            self.top.append([cell.strip().strip("\ufeff\u200b") for cell in row])
        self.point_is_usual = self.separator in (",", "，", " ")
        self.proven_marks: set[str] = set()

    def open(self, skip: int = 0) -> io.TextIOWrapper:
        stream = io.TextIOWrapper(io.BytesIO(self.data), encoding=self.encoding)
        if skip:
            list(islice(split_lines(stream, self.separator), skip))
        return stream

    def body(self, start: int, as_text: set[int], decimal: str | None) -> pd.DataFrame:
        """The rows from `start` on. Columns of plain numbers come as numbers, the rest as text."""
        width = max(map(len, self.top[start:]), default=0) or 1
        mark, plain = self.plain_columns(self.top[start:], width, decimal)
        plain -= as_text
        try:
            frame = self.parse(start, width, plain, decimal=mark or ".")
        except pd.errors.ParserError:  # a row further down is longer
            width = max(map(len, split_lines(self.open(start), self.separator)))
            check_width(width)
            frame = self.parse(start, width, plain, decimal=mark or ".")
        kinds = "if" if mark else "i"
        again = [
            c for c in plain if frame[c].dtype.kind not in kinds or np.isinf(frame[c].values).any()
        ]
        if again:
            for position, column in self.parse(start, width, set(), only=again).items():
                frame[position] = column
        return frame

    def plain_columns(
        self, rows: list[list[str]], width: int, decimal: str | None
    ) -> tuple[str | None, set[int]]:
        """The decimal mark, if these rows settle it, and the columns that pandas reads rightly."""
        columns = [
            {row[c] for row in rows if c < len(row) and row[c] not in GAPS} for c in range(width)
        ]
        numbers = [[read_number(cell) for cell in column] for column in columns]
        proofs = [{n.proves for n in column if n} - {""} for column in numbers]
        marks = set().union(*(p for p, ns in zip(proofs, numbers, strict=True) if all(ns)))
        self.proven_marks = marks
        usual = self.point_is_usual and "," not in marks
        mark = decimal or ("." if usual else min(marks) if len(marks) == 1 else None)
        # pandas drops digits after a long run of zeros, so those cells are not plain.
        pattern = re.compile(rf"[-+]?\d*([{mark or '.'}](?!0{{7}}\d*[1-9])\d+)?([eE][-+]?\d+)?")
        return mark, {
            c
            for c, column in enumerate(columns)
            if column
            and all(map(pattern.fullmatch, column))
            and (decimal or usual or proofs[c] or not any(n and n.ambiguous for n in numbers[c]))
        }

    def parse(
        self, start: int, width: int, plain: set[int], decimal: str = ".", only: Any = None
    ) -> pd.DataFrame:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # such columns are read again
            frame = pd.read_csv(
                self.open(start),
                sep=r"\s+" if self.separator == " " else self.separator,
                engine="c" if self.separator.isascii() else "python",
                names=range(width),
                dtype={c: object for c in range(width) if c not in plain},
                na_values={c: GAPS if c in plain else [""] for c in range(width)},
                keep_default_na=False,
                decimal=decimal,
                skipinitialspace=True,
                skip_blank_lines=False,
            )
        return frame if only is None else frame[only]

    def short_rows(self, start: int, width: int) -> list[int]:
        """The rows, counted from `start`, that have fewer than `width` cells."""
        if self.separator != " " and not any(
            line.count(self.separator) < width - 1 for line in self.open(start)
        ):
            return []
        rows = split_lines(self.open(start), self.separator)
        return [index for index, row in enumerate(rows) if len(row) < width]


READING_ERRORS = (UnicodeError, csv.Error, pd.errors.ParserError)


def explain(error: Exception) -> ValueError:
    """One of the READING_ERRORS in plain words."""
    if isinstance(error, UnicodeError):
        return ValueError(
            _(
                'Some letters in this file cannot be read. Save it as "CSV UTF-8", '
                'or name its encoding, such as encoding="gb18030".'
            )
        )
    return ValueError(
        _(
            'A quotation mark (") in this file is never closed, or a cell is far too long. '
            "Mend it in a text editor."
        )
    )

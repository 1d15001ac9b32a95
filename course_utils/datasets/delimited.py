"""The cells of a CSV, TSV or text file."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TextIO

import chardet
import numpy as np
import pandas as pd

from ..language import _
from .cells import GAPS, tidy
from .files import Content, first_bytes, not_a_table, open_bytes
from .header import TOP_ROWS, tidy_comments
from .limits import check_width
from .separators import find_separator, split_lines
from .shortcuts import are_categories, plain_columns

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "gb18030", "cp1252"]
ENCODING_BYTES = 2_000_000  # how much of the file chardet sees
NOT_A_TABLE = re.compile(r'\s*(%PDF|\{\\rtf|<[!?]|<html|<table|<svg|\{\s*"|\[\s*[\[{])', re.I)


class TextFile:
    """Reads the top rows as text, then hands the body to pandas' quick parser."""

    def __init__(
        self, content: Content, separator: str | None, encoding: str | None, notes: list[str]
    ) -> None:
        self.content = content
        self.encoding = encoding or chardet.detect(
            first_bytes(content, ENCODING_BYTES + 4),
            include_encodings=ENCODINGS,
            max_bytes=ENCODING_BYTES,
        ).get("encoding")
        if self.encoding is None:
            raise not_a_table()
        if self.encoding == "ascii":
            self.encoding = "utf-8"  # which includes it, and which pandas reads fastest
        if not encoding and not self.encoding.lower().startswith("utf"):
            notes.append(
                _(
                    "The letters were read as {encoding}. If they look wrong, add "
                    'encoding="gb18030" for Chinese or encoding="cp1252" for Western languages.'
                ).format(encoding=self.encoding)
            )
        with self.open() as stream:
            lines = [line[:20_000] for line in islice(stream, TOP_ROWS)]
            self.usual_line_ends = stream.newlines in ("\n", "\r\n")
        if NOT_A_TABLE.match("".join(lines[:3])):
            raise not_a_table()
        self.separator = separator or find_separator(lines)
        self.top = []
        with self.open() as stream:
            for row in islice(split_lines(stream, self.separator), TOP_ROWS):
                check_width(len(row))
                self.top.append([tidy(cell) for cell in row])
        tidy_comments(self.top)
        self.point_is_usual = self.separator in (",", "，", " ")
        self.proven_marks: set[str] = set()

    @contextmanager
    def open(self, skip: int = 0) -> Iterator[TextIO]:
        with io.TextIOWrapper(open_bytes(self.content), encoding=self.encoding) as stream:
            if skip:
                list(islice(split_lines(stream, self.separator), skip))
            yield stream

    def body(self, start: int, named: set[int], decimal: str | None) -> pd.DataFrame:
        """The rows from `start` on. Columns of plain numbers come as numbers, the rest as text."""
        rows = self.top[start:]
        width = max(map(len, rows))
        columns = [
            [row[c] for row in rows if c < len(row) and row[c] not in GAPS] for c in range(width)
        ]
        self.proven_marks, mark, plain = plain_columns(columns, decimal, self.point_is_usual)
        plain -= named
        repeating = {c for c, cells in enumerate(columns) if are_categories(cells)}
        try:
            frame = self.parse(start, width, plain, repeating, mark)
        except pd.errors.ParserError:  # a row further down is longer
            with self.open(start) as stream:
                width = max(map(len, split_lines(stream, self.separator)))
            check_width(width)
            frame = self.parse(start, width, plain, repeating, mark)
        kinds = "if" if mark else "i"
        spoilt = [
            c for c in plain if frame[c].dtype.kind not in kinds or np.isinf(frame[c].values).any()
        ]
        if spoilt:
            return self.parse(start, width, plain - set(spoilt), repeating, mark)
        return frame

    def parse(
        self, start: int, width: int, plain: set[int], repeating: set[int], mark: str | None
    ) -> pd.DataFrame:
        # Given a file's name, pandas reads on every core.
        by_name = isinstance(self.content, Path) and self.usual_line_ends
        by_name &= not any("\n" in cell or '"' in cell for row in self.top[:start] for cell in row)
        by_name &= all(self.top[:start])
        texts = set(range(width)) - plain
        with self.open(start) as stream, warnings.catch_warnings():
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # such columns are read again
            return pd.read_csv(
                self.content if by_name else stream,
                skiprows=start if by_name else 0,
                encoding=self.encoding,
                compression=None,
                sep=r"\s+" if self.separator == " " else self.separator,
                engine="c" if self.separator.isascii() else "python",
                names=list(range(width)),
                dtype={c: "category" if c in repeating else object for c in texts},
                na_values={c: [""] if c in texts else GAPS for c in range(width)},
                keep_default_na=False,
                decimal=mark or ".",
                skipinitialspace=True,
                skip_blank_lines=False,
            )

    def short_rows(self, start: int, width: int) -> list[int]:
        """The rows, counted from `start`, that have fewer than `width` cells."""
        with open_bytes(self.content) as file:
            separators = lines = 0
            while block := file.read(1 << 20):
                codes = np.frombuffer(block, np.uint8)
                separators += int(np.count_nonzero(codes == ord(self.separator)))
                lines += int(np.count_nonzero(codes == ord("\n")))
                if b'"' in block:
                    break
            else:  # with no quotes, counting is enough to show that every row is full
                if self.separator in ",;\t" and separators == lines * (width - 1):
                    return []
        with self.open(start) as stream:
            rows = split_lines(stream, self.separator)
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

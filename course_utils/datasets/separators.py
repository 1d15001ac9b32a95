"""Which character stands between the cells of a text file."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator

from ..language import _
from .cells import is_number, read_number

SEPARATORS = ("\t", ";", "|", ",", "，", " ")  # a tie goes to the earlier one
ONE_COLUMN = "\x1f"  # a separator that no table holds


def split_lines(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def find_separator(lines: list[str]) -> str:
    """The separator that gives the most even rows and the most whole numbers in cells."""
    lines = [line for line in lines if line.strip() and not line.startswith("#")] or lines
    scores = {separator: score(lines, separator) for separator in SEPARATORS}
    if max(scores[mark] for mark in SEPARATORS if mark != " ") >= 1:
        scores[" "] -= 0.3  # spaces also stand inside cells, and beside other separators
    best = max(scores, key=lambda separator: scores[separator])
    if scores[best] <= 0:
        return ONE_COLUMN
    first, *rest = split_lines(lines, best)
    if best in ", " and len(first) == 1 and all(read_number(line.strip()) for line in lines[1:]):
        if best == "," and len({len(row) for row in rest}) == 1:
            raise ValueError(
                _(
                    'Is "{line}" one number or several? Add separator=";" for one, '
                    'or separator="," for several.'
                ).format(line=lines[1].strip())
            )
        return ONE_COLUMN
    return best


def score(lines: list[str], separator: str) -> float:
    if not any(separator in line for line in lines):
        return 0
    try:
        rows = list(split_lines(lines, separator))
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths or widths.total() < len(rows) / 4:
        return 0
    width, count = widths.most_common(1)[0]
    cells = [cell.strip() for row in rows[-30:] if len(row) == width for cell in row[:50] if cell]
    numbers = sum(map(is_number, cells)) / max(1, len(cells))
    if separator == " " and (not numbers or count < len(rows) / 2):
        return 0
    # Tabs and semicolons seldom stand inside a cell, so even rows of them are strong evidence.
    rare = 0.3 if separator in "\t;|" and numbers else 0
    return (1 + rare) * count / len(rows) + numbers

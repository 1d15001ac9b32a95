"""Which columns of a text file pandas may convert by itself, judged by the top rows."""

import re

from .cells import read_number


def plain_columns(
    columns: list[list[str]], decimal: str | None, point_is_usual: bool
) -> tuple[set[str], str | None, set[int]]:
    """The decimal marks seen, the one to use if that is settled, and the plain number columns."""
    numbers = [[read_number(cell) for cell in cells[:20]] for cells in columns]
    proofs = [
        {n.proves for n in column if n} - {""} if 2 * column.count(None) < len(column) else set()
        for column in numbers
    ]
    marks = set().union(*proofs)
    usual = point_is_usual and "," not in marks
    mark = decimal or ("." if usual else min(marks) if len(marks) == 1 else None)
    whole = re.compile(r"[-+]?\d+")
    # pandas drops digits after a long run of zeros, so those cells are not plain.
    broken = re.compile(rf"[-+]?\d*([{mark or '.'}](?!0{{7}}\d*[1-9])\d+)?([eE][-+]?\d+)?")
    return (
        marks,
        mark,
        {
            c
            for c, cells in enumerate(columns)
            if cells
            and all(map((broken if decimal or usual or proofs[c] else whole).fullmatch, cells))
        },
    )


def are_categories(cells: list[str]) -> bool:
    """A few words, repeated. pandas reads those faster as categories, but would convert numbers."""
    different = set(cells)
    return 2 * len(different) < len(cells) and all(
        cell[0].isalpha() and cell.lower() not in ("true", "false", "inf", "infinity", "nan")
        for cell in different
    )

"""Where a table starts, and what its columns are called."""

from collections import Counter
from itertools import pairwise, zip_longest
from statistics import median_high

from ..language import _
from .cells import KNOWN_UNIT, filled, is_number, is_word, number_columns, quoted
from .files import no_rows

TOP_ROWS = 200  # the header is looked for among these


def tidy_comments(top: list[list[str]]) -> None:
    """Programs such as NumPy write the column names as a last comment: "# x y"."""
    for row, below in pairwise(top):
        if not row or not row[0].startswith("#"):
            return
        names = row[1:] if row[0] == "#" else [row[0].removeprefix("# "), *row[1:]]
        data_follows = any(map(is_number, below)) and not below[0].startswith("#")
        if data_follows and len(names) == len(below) and not row[0].startswith("# of "):
            row[:] = names
        elif row[0] == "#" and len(row) != len(top[-1]):
            row[:] = [" ".join(row)]


def find_start(
    top: list[list[str]], header: int | str | None, notes: list[str]
) -> tuple[list[str] | None, int]:
    """The header's cells, if there is a header, and the index of the first row of data."""
    used = [index for index, row in enumerate(top) if any(row)]
    if not used:
        raise no_rows()
    lower = [top[index] for index in used[len(used) // 3 :][-40:]]
    numeric = number_columns(lower)
    usual = median_high(len(filled(row)) for row in lower)
    if header == "auto":
        at = find_header(top, used, numeric, usual)
    elif header is None or header is False:
        at = None
    elif header is True:
        at = used[0]
    elif isinstance(header, int) and header - 1 in used:
        at = header - 1
    else:
        raise ValueError(
            _(
                "header= takes the number of the row with the column names, counted from 1, "
                "or False if there is none."
            )
        )
    if at is None:
        start = next((i for i in used if not is_title(top[i], numeric, usual)), used[0])
        note_titles(top[:start], notes)
        if header == "auto":
            notes.append(
                _(
                    "No column names were found, so the columns are numbered. "
                    "If row {row} holds the names, add header={row}."
                ).format(row=start + 1)
            )
        return None, start
    names, start = top[at], at + 1
    above = top[at - 1] if at else []
    below = top[start] if start < len(top) else []
    if len(filled(above)) > 1 and not all(names[: len(above)]) and not any(map(is_number, above)):
        names = [name or upper for name, upper in zip_longest(names, above, fillvalue="")]
    note_titles(top[:at], notes)
    if is_units(below, numeric) or fills_blanks(names, below, numeric):
        if not is_units(below, numeric):
            names = [low or name for name, low in zip_longest(names, below, fillvalue="")]
        start += 1
        notes.append(
            _("Row {row} is part of the header, not data: {text}.").format(
                row=start, text=quoted(below)
            )
        )
    return names, start


def find_header(top: list[list[str]], used: list[int], numeric: set[int], usual: int) -> int | None:
    """The fullest row of words above the first full row of data."""
    if not numeric:
        return next(index for index in used if len(filled(top[index])) >= usual)
    ranks: dict[int, tuple[int, int, int]] = {}
    for index, following in zip_longest(used, used[1:]):
        row, size = top[index], len(filled(top[index]))
        next_row = [] if following is None else top[following]
        words = sum(map(is_word, pick(row, numeric)))
        if is_title(row, numeric, usual):
            continue
        if words or (not ranks and counts_up(row) and not counts_up(next_row)):
            if not (ranks and (is_units(row, numeric) or looks_like_data(row, top[index + 1 :]))):
                # Among equals, the first row of the last block of rows wins.
                ranks[index] = (size, words, ranks[index - 1][2] if index - 1 in ranks else index)
        elif size >= usual and (ranks or not starts_table(top, following, index, numeric, size)):
            break
    return max(ranks, key=lambda index: ranks[index], default=None)


def starts_table(
    top: list[list[str]], row: int | None, after: int, numeric: set[int], size: int
) -> bool:
    """True if `row` is all words and follows an empty row: what stood above was a preamble."""
    if row is None or row == after + 1:
        return False
    return len(filled(top[row])) >= size and all(map(is_word, pick(top[row], numeric)))


def looks_like_data(row: list[str], below: list[list[str]]) -> bool:
    """A row with a stray word, such as "absent", shares other cells with the rows below."""
    others = [other for other in below if other != row]
    return any(
        cell and [cell] == other[c : c + 1] for other in others for c, cell in enumerate(row)
    )


def pick(row: list[str], positions: set[int]) -> list[str]:
    return [cell for position, cell in enumerate(row) if cell and position in positions]


def is_title(row: list[str], numeric: set[int], usual: int) -> bool:
    cells = filled(row)
    if cells[0].endswith((":", "：")) and any(map(is_number, cells)):
        return True  # "Year:", "2024"
    if cells[0].startswith("# ") and not cells[0].startswith("# of "):
        return True  # a comment
    if usual == 1 or not any(map(is_word, cells)):
        return False
    if len(cells) == 1:
        return bool(row[0]) or usual > 2
    return 2 * len(cells) < usual and not any(map(is_number, pick(row, numeric)))


def counts_up(row: list[str]) -> bool:
    """Numbers as column names: years, or 0, 1, 2, … across the whole row."""
    cells = filled(row[1:]) if row and not is_number(row[0]) else filled(row)
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) <= 4 for cell in cells):
        return False
    values = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(values)}
    years = all(1800 <= value <= 2100 for value in values) and steps in ({1}, {-1}, {5}, {10})
    return years or (len(values) > 2 and values == list(range(len(values))))


def is_units(row: list[str], numeric: set[int]) -> bool:
    cells = [cell for cell in pick(row, numeric) if is_number(cell) or is_word(cell)]
    units = [cell for cell in cells if cell[0] in "([（" or KNOWN_UNIT.fullmatch(cell)]
    return 2 * len(units) >= max(1, len(cells)) and not any(map(is_number, cells))


def fills_blanks(names: list[str], row: list[str], numeric: set[int]) -> bool:
    """The lower half of a header whose upper half has merged cells."""
    cells = pick(row, numeric)
    under_blank = any(low and not name for name, low in zip(names[1:], row[1:], strict=False))
    return under_blank and bool(cells) and all(map(is_word, cells))


def note_titles(rows: list[list[str]], notes: list[str]) -> None:
    for number, row in enumerate(rows, 1):
        if any(row):
            notes.append(
                _("Skipped row {row}, above the table: {text}.").format(
                    row=number, text=quoted(row)
                )
            )


def name_columns(header: list[str] | None, width: int, notes: list[str]) -> list[str]:
    """A different name for each of `width` columns."""
    cells = [" ".join(cell.split()) for cell in (header or [])[:width]]
    cells += [""] * (width - len(cells))
    names: list[str] = []
    taken, seen = set(cells), Counter[str]()
    for position, cell in enumerate(cells, 1):
        name = base = cell or f"Column {position}"
        seen[base] += 1
        if seen[base] > 1 or (not cell and name in taken):
            while name in taken:
                name = f"{base} ({max(2, seen[base])})"
                seen[base] += name in taken
            notes.append(
                _('Two columns are called "{name}". The later one is now "{new}".').format(
                    name=base, new=name
                )
            )
        taken.add(name)
        names.append(name)
    return names

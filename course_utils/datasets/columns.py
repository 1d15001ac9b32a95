"""From a column of cells to a column of numbers or of text."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from ..language import _
from .cells import CURRENCY, GAP_AMONG_NUMBERS, GAPS, KNOWN_UNIT, Number, quoted, read_number, tidy

MONTH = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)  # "5 Jan"


class UnclearColumnError(ValueError):
    """A column that could be read in more than one way."""


def factorize(cells: pd.Series) -> tuple[np.ndarray, list[Any]]:
    """The different cells, and for each row the position of its cell among them (-1 if empty)."""
    if not isinstance(cells.dtype, pd.CategoricalDtype):
        codes, different = pd.factorize(cells.to_numpy())
        return codes, different.tolist()
    codes = cells.cat.codes.to_numpy()
    used = np.zeros(len(cells.cat.categories) + 1, dtype=bool)
    used[codes] = True
    if not used[:-1].all():  # a cell of a row that was skipped
        return factorize(cells.astype(object))
    return codes, cells.cat.categories.tolist()


class Column:
    """Each different cell is read once. `codes` says which of them each row holds."""

    def __init__(self, name: str, cells: pd.Series, missing: set[str], as_text: bool) -> None:
        self.name, self.rows, self.missing = name, cells.index, missing
        self.codes, different = factorize(cells)
        self.cells = [tidy(cell) if isinstance(cell, str) else cell for cell in different]
        self.numbers: dict[int, Number] = {}
        self.words: list[int] = []
        self.gaps = 0  # counted by as_text
        if not as_text and self.may_be_numbers():
            for code, cell in enumerate(self.cells):
                if self.is_gap(cell):
                    continue
                if number := read_number(cell):
                    self.numbers[code] = number
                else:
                    self.words.append(code)
        self.units = {number.unit: code for code, number in reversed(self.numbers.items())}
        # Labels such as 7A and 7B, or 1st and 2nd, only look like numbers with units.
        self.labels = len(self.units) > 1 and not all(map(KNOWN_UNIT.fullmatch, self.units))
        self.labels |= any(map(MONTH.fullmatch, self.units))
        self.is_text = as_text or bool(self.words) or not self.numbers
        self.marks = {number.proves for number in self.numbers.values()} - {""}

    def is_gap(self, cell: str | float) -> bool:
        if not isinstance(cell, str):
            return False
        return cell in self.missing or bool(GAP_AMONG_NUMBERS.fullmatch(cell))

    def may_be_numbers(self) -> bool:
        codes = self.codes[self.codes >= 0]
        spread = [self.cells[code] for code in codes[:: len(codes) // 200 + 1]]
        cells = [cell for cell in spread if not self.is_gap(cell)]
        return 2 * sum(read_number(cell) is not None for cell in cells) >= len(cells)

    def example(self, code: int) -> dict[str, object]:
        """What a message needs in order to point at a cell."""
        row = self.rows[np.argmax(self.codes == code)]
        return {"column": self.name, "cell": quoted([str(self.cells[code])]), "row": row}

    def as_text(self, notes: list[str]) -> pd.Series:
        if self.numbers and (self.words or self.labels):
            odd = self.words or [c for u, c in self.units.items() if not KNOWN_UNIT.fullmatch(u)]
            notes.append(
                _(
                    'Column "{column}" is kept as text, because {cell} in row {row} is not a '
                    "number. If it marks a gap, add missing=[{cell}]."
                ).format(**self.example(odd[0]))
            )
        if long := [code for code, cell in enumerate(self.cells) if "\n" in str(cell)]:
            notes.append(
                _(
                    'In column "{column}", the cell in row {row} runs over several lines. '
                    "If rows are missing, look for a stray quotation mark there."
                ).format(**self.example(long[0]))
            )
        gaps = GAPS | self.missing
        texts = pd.Series([np.nan if cell in gaps else str(cell) for cell in self.cells] + [np.nan])
        self.gaps = int(np.count_nonzero(texts.isna().to_numpy()[self.codes]))
        return pd.Series(
            texts.array.take(self.codes), index=self.rows, dtype=texts.dtype, copy=False
        )

    def as_numbers(
        self, decimal: str, factors: Mapping[str, float] | None, notes: list[str]
    ) -> pd.Series:
        self.check_units(factors, notes)
        if len(self.marks) > 1:
            notes.append(
                _('Column "{column}" has both decimal points and decimal commas.').format(
                    column=self.name
                )
            )
        values = np.full(len(self.cells) + 1, np.nan)  # the last is for code -1, an empty cell
        for code, number in self.numbers.items():
            values[code] = number.value(decimal)
            if factors:
                values[code] *= factors[number.unit]
        return pd.Series(values[self.codes], index=self.rows, copy=False)

    def decimal_mark(self, file_marks: set[str], point_is_usual: bool, notes: list[str]) -> str:
        """The mark with which to read cells such as 1,234, judged by the cells around them."""
        unsure = [code for code, number in self.numbers.items() if number.ambiguous]
        if not unsure:
            return "."
        proofs = sum(bool(number.proves) for number in self.numbers.values())
        if len(self.marks) == 1 and proofs >= len(unsure):
            return min(self.marks)
        plain = not any("," in self.cells[code] for code in unsure) and not self.has_currency()
        if plain and "," not in file_marks and (point_is_usual or self.marks):
            return "."
        number, example = self.numbers[unsure[0]], self.example(unsure[0])
        if len(file_marks) != 1:
            raise UnclearColumnError(
                _(
                    'In column "{column}", {cell} in row {row} could be {point:.12g} or '
                    '{comma:.12g}. Add decimal="." for the first, or decimal="," for the second.'
                ).format(point=number.with_point, comma=number.with_comma, **example)
            )
        mark = min(file_marks)
        notes.append(
            _(
                'In column "{column}", {cell} was read as {value:.12g}, to match other numbers '
                'in the file. If that is wrong, add decimal="{other}".'
            ).format(value=number.value(mark), other="," if mark == "." else ".", **example)
        )
        return mark

    def has_currency(self) -> bool:
        return any(re.fullmatch(CURRENCY, unit) for unit in self.units)

    def check_units(self, factors: Mapping[str, float] | None, notes: list[str]) -> None:
        # "mW" and "MW" differ, but "KG" and "kg" do not.
        units = {u if u[:1] in "mM" else u.lower(): u for u in sorted(self.units, reverse=True)}
        if self.has_currency() and len(units) == 2:
            units.pop("", None)  # a price without its sign is still a price
        if self.units.keys() - factors.keys() if factors else len(units) > 1:
            raise UnclearColumnError(
                _(
                    'Column "{column}" mixes units: {cells}. Say what to multiply each by, with '
                    'units={{"{column}": {{{blanks}}}}}, or keep it as text with text=["{column}"].'
                ).format(
                    column=self.name,
                    cells=", ".join(quoted([str(self.cells[c])]) for c in self.units.values()),
                    blanks=", ".join(f'"{unit}": ...' for unit in self.units),
                )
            )
        if not factors and (unit := next(iter(units.values()))):
            notes.append(
                _('Column "{column}" is in {unit}. The unit was taken off its numbers.').format(
                    column=self.name, unit=unit
                )
            )

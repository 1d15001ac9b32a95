"""Turn a table into numbers: categories become 0/1 columns, and gaps are filled."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..language import _
from .inputs import (
    Array,
    as_cells,
    as_floats,
    column_names,
    describe_column,
    is_gap,
    is_numeric,
    refuse_gaps,
)
from .tables import as_table, line_up, match_columns

MOST_CATEGORIES = 200


@dataclass
class Categories:
    """One column's categories. The commonest is all 0s: the others are compared with it."""

    places: dict[Any, int]  # each category's row of `codes`
    codes: Array  # with two more rows: the average sample, and the average category

    @classmethod
    def learn(cls, cells: list[Any], where: str) -> "Categories":
        counts = {cell: n for cell, n in Counter(cells).items() if not is_gap(cell)}
        if len(counts) > MOST_CATEGORIES:
            message = _("{where} has {count} categories, and the limit is {limit}. Leave it out.")
            raise ValueError(message.format(where=where, count=len(counts), limit=MOST_CATEGORIES))
        order = sorted(counts, key=lambda category: (-counts[category], str(category)))
        shares = np.array([counts[category] for category in order]) / sum(counts.values())
        codes = np.vstack([np.eye(len(order)), shares, np.full(len(order), 1 / len(order))])
        # With a column for every category, the columns would add up to 1 and repeat b.
        codes = codes[:, 1:] if len(order) > 1 else codes
        return cls({category: place for place, category in enumerate(order)}, codes)

    def names(self, column: Any) -> list[str]:
        return [f"{column}={category}" for category in list(self.places)[-self.codes.shape[1] :]]


class Features:
    """Learns from the training rows with `fit`, then treats any rows alike with `transform`.

    categories: True for every column of text, or a list of the columns to use as categories.
    fill_gaps: a gap gets the training median, or each category's share of the samples.
    new_categories: "refuse" one that training never met, or give it the "average" of those met.
    """

    def __init__(
        self, categories: Any = True, fill_gaps: bool = True, new_categories: str = "refuse"
    ) -> None:
        if new_categories not in ("refuse", "average"):
            raise ValueError(_('new_categories must be "refuse" or "average".'))
        self.categories = [categories] if isinstance(categories, str) else categories or False
        self.fill_gaps, self.new_categories = fill_gaps, new_categories

    def fresh(self) -> "Features":
        """The same settings, with nothing learnt."""
        return Features(self.categories, self.fill_gaps, self.new_categories)

    def fit(self, x: Any) -> "Features":
        table, self.columns = as_table(as_cells(x, "x")), column_names(x)
        columns = self.columns or list(range(table.shape[1]))
        chosen = [] if isinstance(self.categories, bool) else list(self.categories)
        match_columns(columns, chosen)
        self.learnt: list[Categories | float] = []  # for a column of numbers, its median
        self.names: list[Any] = []  # of the columns that `transform` makes
        for column, cells in zip(columns, table.T, strict=True):
            name = _("Column {name}").format(name=repr(column))
            if all(map(is_gap, cells)):
                raise ValueError(_("{where} holds only gaps. Leave it out.").format(where=name))
            if column in chosen or self.categories is True and holds_text(cells, name):
                categories = Categories.learn(cells.tolist(), name)
                self.learnt.append(categories)
                self.names += categories.names(column)
            else:
                numbers = as_floats(cells, "x", [column])
                self.learnt.append(float(np.nanmedian(numbers)) if self.fill_gaps else np.nan)
                self.names.append(column)
        return self

    def transform(self, x: Any) -> Array:
        table, _bare = line_up(x, len(self.learnt), self.columns)
        parts = []
        for place, (cells, learnt) in enumerate(zip(table.T, self.learnt, strict=True)):
            names = [self.columns[place] if self.columns else place]
            if isinstance(learnt, Categories):
                part = self._encode(cells.tolist(), learnt, describe_column("x", names, 0, 1))
            else:
                numbers = as_floats(cells, "x", names)
                part = np.where(np.isnan(numbers), learnt, numbers)[:, None]
            refuse_gaps(part[:, 0], "x", names)
            parts.append(part)
        return np.hstack(parts)

    def _encode(self, cells: list[Any], learnt: Categories, where: str) -> Array:
        places = np.array([learnt.places.get(cell, -1) for cell in cells])
        codes = learnt.codes[places]
        for row in np.flatnonzero(places < 0):
            if is_gap(cells[row]):
                codes[row] = learnt.codes[-2] if self.fill_gaps else np.nan
            elif self.new_categories == "refuse":
                message = _(
                    "{where} holds {category}, which training never met. It met: {known}. "
                    'Check the spelling, or use LinearModel(new_categories="average").'
                )
                known = ", ".join(map(str, learnt.places))[:300]
                raise ValueError(
                    message.format(where=where, category=repr(cells[row]), known=known)
                )
        return codes


def holds_text(cells: Any, where: str) -> bool:
    """One "?" among numbers must not turn a column into categories without a word."""
    if is_numeric(cells.dtype):
        return False
    values = [cell for cell in dict.fromkeys(cells.tolist()) if not is_gap(cell)]
    text = [cell for cell in values if isinstance(cell, str)]
    if 0 < len(text) < len(values):
        message = _("{where} mixes numbers with text such as {cell}. Correct those cells.")
        raise ValueError(message.format(where=where, cell=repr(text[0])[:60]))
    return bool(text)

"""Line new samples up with the columns that a model was trained on."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..language import _
from .inputs import as_cells, column_names


@dataclass
class Table:
    """Cells with their column names: the little of a data frame that a model needs."""

    cells: NDArray[Any]
    columns: list[Any]

    def to_numpy(self) -> NDArray[Any]:
        return self.cells


def match_columns(given: list[Any], wanted: list[Any]) -> list[int]:
    """Where each wanted column is among those given."""
    for name in wanted:
        if given.count(name) != 1:
            message = _("x needs exactly one column named {name}. Its columns are: {columns}.")
            raise ValueError(message.format(name=repr(name), columns=", ".join(map(str, given))))
    return [given.index(name) for name in wanted]


def as_table(cells: NDArray[Any]) -> NDArray[Any]:
    return cells if cells.ndim == 2 else cells.reshape(-1, 1)


def is_row(x: Any, names: list[Any]) -> bool:
    """A series may be a column of a frame, or a row. A row is labelled with column names."""
    if not hasattr(x, "to_dict") or getattr(x, "ndim", 2) != 1:
        return False
    if len(names) > 1:
        return any(isinstance(label, str) for label in x.index)
    return isinstance(names[0], str) and names[0] in x.index


def line_up(x: Any, count: int, names: list[Any] | None) -> tuple[NDArray[Any], bool]:
    """x as rows of `count` features in the trained order, and whether it was one bare sample."""
    if names and is_row(x, names):
        x = x.to_dict()
    cells, given = as_cells(x, "x"), column_names(x)
    bare = cells.ndim == 0 or cells.ndim == 1 and count > 1
    table = cells.reshape(1, -1) if bare else as_table(cells)
    if names and given and given != names:
        table = table[:, match_columns(given, names)]
    if table.shape[1] != count:
        raise ValueError(
            _("Each row of x needs {count} features, as in training.").format(count=count)
        )
    return table, bare or isinstance(x, dict) and not any(map(np.ndim, x.values()))

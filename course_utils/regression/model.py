"""Models to train with `fit` and use with `predict` and `score`."""

from typing import Any

import numpy as np

from ..language import _
from .cost import estimate
from .features import Features
from .inputs import (
    Weights,
    as_cells,
    as_floats,
    as_labels,
    column_names,
    is_numeric,
    refuse_gaps,
    same_length,
    show,
    whole_number,
)
from .scores import r_squared
from .summary import summarise_quickly
from .tables import as_table, line_up
from .training import MOST_STEPS, train


class LinearModel:
    """The least-squares line. After `fit`, `w` and `b` are in the data's own units.

    method: "descent" scales, chooses α and descends; "exact" solves directly.
    max_steps: if descent cannot arrive in this many, `fit` raises an error.
    categories, fill_gaps, new_categories: see `Features`. Text and gaps are refused without them.
    """

    w: Weights
    b: float
    steps: int
    names: list[Any]  # one for each weight

    def __init__(
        self,
        method: str = "descent",
        *,
        categories: Any = False,
        fill_gaps: bool = False,
        new_categories: str = "refuse",
        max_steps: int = MOST_STEPS,
    ) -> None:
        if method not in ("descent", "exact"):
            raise ValueError(_('method must be "descent" or "exact".'))
        self.method = method
        self.max_steps = whole_number(max_steps, "max_steps", 0, 100 * MOST_STEPS)
        features = Features(categories, fill_gaps, new_categories)
        self.features = features if categories is not False or fill_gaps else None

    def fit(self, x: Any, y: Any) -> "LinearModel":
        """Learn w and b from the samples. If that fails, the model stays as it was."""
        cells, columns, y = np.atleast_1d(as_cells(x, "x")), column_names(x), as_labels(y)
        same_length(cells, y)
        features = self.features and self.features.fresh().fit(x)
        numbers = features.transform(x) if features else checked(as_table(cells), columns)

        summary = summarise_quickly(numbers, y)
        if self.method == "exact":
            w, self.b, self.steps = *summary.best_line(), 0
        else:
            w, self.b, self.steps = train(summary, self.max_steps)

        self.w = w.item() if cells.ndim == 1 and len(w) == 1 else w
        self.names = features.names if features else columns or list(range(len(w)))
        self.features, self._columns, self._count = features, columns, as_table(cells).shape[1]
        return self

    def predict(self, x: Any) -> Any:
        """An estimate for each sample; a float for one. Named columns may come in any order."""
        require_training(self)
        table, bare = line_up(x, self._count, self._columns)
        numbers = self.features.transform(table) if self.features else checked(table, self._columns)
        estimates = estimate(numbers, np.atleast_1d(self.w), self.b)
        return estimates.item() if bare else estimates

    def score(self, x: Any, y: Any) -> float:
        """R² on these samples: 1 is perfect, and 0 is no better than their mean."""
        return r_squared(y, np.atleast_1d(self.predict(x)))

    def __repr__(self) -> str:
        if not hasattr(self, "b"):
            return f"LinearModel(method={self.method!r})"
        how = f"steps={self.steps}" if self.method == "descent" else "method='exact'"
        return f"LinearModel(w={show(self.w)}, b={show(self.b)}, {how})"


class Baseline:
    """The model to beat: whatever it is asked, it says the mean of the training labels."""

    b: float

    def fit(self, x: Any, y: Any) -> "Baseline":
        cells, y = np.atleast_1d(as_cells(x, "x")), as_labels(y)
        same_length(cells, y)
        self.b, self._columns, self._count = float(y.mean()), column_names(x), cells[0:1].size
        return self

    def predict(self, x: Any) -> Any:
        require_training(self)
        table, bare = line_up(x, self._count, self._columns)
        return self.b if bare else np.full(len(table), self.b)

    def score(self, x: Any, y: Any) -> float:
        return r_squared(y, np.atleast_1d(self.predict(x)))

    def __repr__(self) -> str:
        return f"Baseline(b={show(self.b)})" if hasattr(self, "b") else "Baseline()"


def checked(table: Any, columns: list[Any] | None) -> Any:
    """The table, if it is all numbers. Whole numbers stay as they are, which saves a copy."""
    numbers = table if is_numeric(table.dtype) else as_floats(table, "x", columns)
    refuse_gaps(numbers, "x", columns)
    return numbers


def require_training(model: LinearModel | Baseline) -> None:
    if not hasattr(model, "b"):
        raise ValueError(_("This model has not been trained. Call fit(x, y) first."))

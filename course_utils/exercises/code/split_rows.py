"""split_rows(x, y, test_count), giving (x_train, x_test, y_train, y_test) after any shuffle"""

from typing import Any

import numpy as np

from ...language import _
from ..checker.kind import Code
from ..checker.results import as_numbers

# From this many rows, a fair shuffle all but never leaves the test rows side by side.
ENOUGH_TO_TELL = 60


def exercise() -> Code:
    return Code(
        "split_rows",
        _(
            "Write a function of x, y and test_count that picks that many rows at random for the "
            "test and gives (x_train, x_test, y_train, y_test)."
        ),
        reference=split_rows,
        cases=[
            (np.arange(m) + 0.5, 1000.0 + np.arange(m) ** 2, test_count)
            for m, test_count in ((5, 2), (ENOUGH_TO_TELL, 18), (101, 40))
        ],
        review=review,
        hints=[
            _("Shuffle the row numbers, not the columns: np.random.permutation(len(x))."),
            _("Call the shuffled numbers order. Cut them into order[:test_count] and the rest."),
            _("x[rows] picks those rows of x. Use the same rows for y."),
        ],
    )


def split_rows(x: np.ndarray, y: np.ndarray, test_count: int) -> tuple:
    test, train = np.split(np.random.default_rng(0).permutation(len(x)), [test_count])
    return x[train], x[test], y[train], y[test]


def review(result: Any, x: np.ndarray, y: np.ndarray, test_count: int) -> str:
    parts = [part for part in map(as_numbers, result) if part is not None and part.ndim == 1]
    if len(parts) != 4 or not {*parts[0], *parts[1]} <= set(x):
        return _("Give back four flat arrays, in the order x_train, x_test, y_train, y_test.")
    x_train, x_test, y_train, y_test = parts
    row_of = {value: row for row, value in enumerate(x)}
    train, test = [row_of[value] for value in x_train], [row_of[value] for value in x_test]
    if not (np.array_equal(y[train], y_train) and np.array_equal(y[test], y_test)):
        return _("Some x has lost its own y. Shuffle once, and use the same order for both.")
    if len(test) != test_count:
        sentence = _("There should be {wanted} test rows here, and you have {count}.")
        return sentence.format(wanted=test_count, count=len(test))
    if set(test) & set(train):
        return _("Some rows are in both parts, so the model would be tested on rows it has seen.")
    if sorted([*train, *test]) != list(range(len(x))):
        return _("Some rows are lost or repeated. Each row belongs in exactly one part.")
    if len(x) >= ENOUGH_TO_TELL and len(set(np.diff(np.sort(test)))) == 1:
        return _(
            "Your test rows are not picked at random. If the file is sorted, "
            "they may all be alike. Shuffle before you cut."
        )
    return ""

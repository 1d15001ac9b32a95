from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from course_utils import LinearModel, compute_cost, compute_gradient, gradient_descent
from course_utils.regression.bowl import Bowl

X, Y = [1, 2, 4, 7, 9], [3, 10, 6, 20, 19]


def test_examples_worked_by_hand():
    assert compute_cost([1, 2, 3], [1, 3, 9], 2, 2) == approx(19 / 6)
    assert compute_cost(X, Y, 1.5, 2.5) == approx(8.55)
    assert compute_gradient(X, Y, 1.5, 2.5) == approx((-14.8, -2.2))


@pytest.mark.parametrize("kind", [list, tuple, np.array, pd.Series, pd.DataFrame])
def test_any_container_gives_the_same_cost(kind):
    assert compute_cost(kind(X), kind(Y), 1.5, 2.5) == approx(8.55)
    assert compute_cost(X, kind(Y), 1.5, 2.5) == approx(8.55)


def test_other_kinds_of_number():
    assert compute_cost([Decimal(v) for v in X], pd.Series(Y, dtype="Int64"), 1.5, 2.5) == approx(
        8.55
    )


@pytest.mark.parametrize("seed", range(5))
def test_cost_matches_a_loop_and_gradient_matches_nudging(seed):
    random = np.random.default_rng(seed)
    x, y, w = random.normal(3, 2, (9, 3)), random.normal(size=9), random.normal(size=3)
    loop = sum((sum(w * row) + 2 - label) ** 2 for row, label in zip(x, y, strict=True)) / 18
    assert compute_cost(x, y, w, 2) == approx(loop)
    dw, db = compute_gradient(x, y, w, 2)
    nudged = [compute_cost(x, y, w + h, 2) - compute_cost(x, y, w - h, 2) for h in np.eye(3) / 2]
    assert dw == approx(nudged)
    assert db == approx(compute_cost(x, y, w, 2.5) - compute_cost(x, y, w, 1.5))


@pytest.mark.parametrize("kind", [np.int32, np.int64])
def test_whole_numbers_cannot_overflow(kind):
    x = np.array([2_000_000_000] * 3, kind)
    assert compute_cost(x, np.zeros(3, kind), 1000, 0) == approx(2e24)


@pytest.mark.filterwarnings("error")
def test_an_exploded_line_costs_inf_without_a_warning():
    assert compute_cost(X, Y, 1e300, 0) == np.inf


@pytest.mark.parametrize(
    "use",
    [
        lambda x, y: compute_cost(x, y, 0, 0),
        lambda x, y: compute_gradient(x, y, 0, 0),
        lambda x, y: gradient_descent(x, y, 0, 0, 0.1),
        lambda x, y: LinearModel().fit(x, y),
        Bowl,
    ],
)
@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([], [], "empty"),
        ([1, 2], [1, 2, 3], "2 and 3 rows"),
        ([1, np.nan], [1, 2], "gap .* row 2"),
        ([1, None], [1, 2], "gap"),
        (pd.Series([1, None], dtype="Int64", name="Year"), [1, 2], "'Year' has a gap"),
        (np.ma.array([1, 2], mask=[0, 1]), [1, 2], "gap"),
        ([1, 2], [np.nan, 2], "y has a gap"),
        ([1, np.inf], [1, 2], "infinite"),
        ([1, 10**400], [1, 2], "huge"),
        ([1, "two"], [1, 2], "text.*'two'"),
        (["1", "2"], [1, 2], "text"),
        ([1, 2], ["a", "b"], "y holds text"),
        ([1j, 2], [1, 2], "not a number"),
        (pd.to_datetime(["2020", "2021"]), [1, 2], "not a number"),
        ([[1], [2, 3]], [1, 2], "differ in length"),
        (np.ones((2, 1, 1)), [1, 2], "table"),
        ([1, 2], [[1, 2], [3, 4]], "one column"),
    ],
)
def test_bad_data_are_refused_with_the_cause(use, x, y, cause):
    with pytest.raises(ValueError, match=cause):
        use(x, y)


@pytest.mark.parametrize(("w", "b"), [([1, 2], 0), (1, [0, 0]), ("1", 0), (None, 0), (1, None)])
def test_bad_parameters_are_refused(w, b):
    with pytest.raises(ValueError, match="^[wb] "):
        compute_cost(X, Y, w, b)

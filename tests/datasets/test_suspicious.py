import numpy as np
import pytest

from course_utils import load_cars
from course_utils.datasets.suspicious import suspicious_values


@pytest.mark.parametrize("stand_in", [-200, -1, -999, 999, 9999])
@pytest.mark.parametrize("count", [3, 50, 450])
def test_stand_ins(stand_in, count):
    heights = np.random.default_rng(count).normal(165, 10, 500).round()
    heights[:count] = stand_in
    (found,) = suspicious_values(heights)
    assert (found.kind, found.values) == ("stand-in", (stand_in,))
    assert found.rows.tolist() == list(range(count))


def test_a_slip_in_a_short_column():
    (found,) = suspicious_values([1.62, np.nan, 1.70, 1.55, 181, 1.66, 1.59])
    assert (found.kind, found.values, found.rows.tolist()) == ("outlier", (181,), [4])
    assert "181" in found.message


def test_the_corolla_with_a_sixteen_litre_engine():
    assert [found.values for found in suspicious_values(load_cars().Engine)] == [(16000,)]


@pytest.mark.parametrize("seed", range(20))
def test_ordinary_columns_pass(seed):
    random = np.random.default_rng(seed)
    for column in (
        random.normal(0, 5, 300).round(),
        random.integers(0, 100, 300),
        random.integers(-1, 6, 300),
        random.random(300) < 0.05,
    ):
        assert suspicious_values(column) == []


@pytest.mark.parametrize("column", [[], [np.nan], [7] * 9, [1, 2]])
def test_nothing_to_judge(column):
    assert suspicious_values(column) == []

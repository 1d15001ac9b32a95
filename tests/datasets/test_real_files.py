import json

import numpy as np
import pandas as pd
import pytest

from course_utils import read_table
from course_utils.datasets.suspicious import suspicious_values


def test_every_published_fit(outside_data):
    fits = json.loads((outside_data / "expected.json").read_text(encoding="utf-8"))
    assert fits
    for fit in fits:
        table = read_table(outside_data / fit["file"], missing=fit.get("missing", ()))
        names = [table.columns[c] if isinstance(c, int) else c for c in [*fit["x"], fit["y"]]]
        rows = table[names].dropna().to_numpy(dtype=float)
        assert len(rows) == fit["rows_used"], fit["file"]
        x, y = rows[:, :-1], rows[:, -1]
        w = np.linalg.lstsq((x - x.mean(0)) / x.std(0), y - y.mean())[0] / x.std(0)
        assert w == pytest.approx(fit["w"], rel=1e-6), fit["file"]
        assert y.mean() - x.mean(0) @ w == pytest.approx(fit["b"], rel=1e-6), fit["file"]


def test_raw_cardekho_opens(outside_data):
    path = outside_data / "car_details_v4.csv"
    expected = pd.read_csv(path)
    expected["Engine"] = expected["Engine"].str.removesuffix(" cc").astype(float)
    pd.testing.assert_frame_equal(read_table(path), expected)


def test_air_quality_stand_in_is_pointed_at(outside_data):
    table = read_table(outside_data / "AirQualityUCI.csv").select_dtypes("number")
    assert table.shape == (9357, 13)
    for name, column in table.items():
        first = suspicious_values(column)[0]
        assert (first.kind, first.values) == ("stand-in", (-200,)), name


def test_cardekho_distances_are_pointed_at(outside_data):
    (found,) = suspicious_values(read_table(outside_data / "car_details_v4.csv")["Kilometer"])
    assert found.values[:2] == (2_000_000, 925_000)

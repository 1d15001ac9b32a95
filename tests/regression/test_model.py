import json
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression

from course_utils import LinearModel, rmse, set_language

pytestmark = pytest.mark.filterwarnings("error")
FOUR = ["Year", "Kilometer", "Horsepower", "Weight"]
READING = {
    "ex1data1.txt": {"header": None},
    "AirQualityUCI.csv": {"sep": ";", "decimal": ","},
    "winequality-red.csv": {"sep": ";"},
    "GLB.Ts+dSST.csv": {"skiprows": 1, "na_values": "***"},
    "watermelon3_gbk.csv": {"encoding": "gbk"},
}


@pytest.fixture(params=["descent", "exact"])
def model(request):
    return LinearModel(request.param)


@pytest.mark.parametrize(
    ("table", "year", "figures", "zero"),
    [
        (
            "corollas",
            2002,
            (2083.725284996, -4155939.074029, 0.783506845546, 1686.996299, 15678.946533),
            1994.48,
        ),
        (
            "cardekho",
            2014,
            (224033.1385919, -450043130.4349, 0.096969670954, 2299003.457883, 1159610.689107),
            2008.82,
        ),
    ],
)
def test_price_on_year(request, model, table, year, figures, zero):
    cars = request.getfixturevalue(table)
    x, y = cars.Year, cars.Price
    model.fit(x, y)
    found = model.w, model.b, model.score(x, y), rmse(y, model.predict(x)), model.predict(year)
    assert found == approx(figures, rel=1e-9)
    assert {type(figure) for figure in found} == {float}
    assert round(-model.b / model.w, 2) == zero


def test_four_features(model, corollas):
    model.fit(corollas[FOUR], corollas.Price)
    assert model.w == approx([1510.30630348, -0.01920459, 28.97845817, 17.98431612], abs=1e-7)
    assert model.b == approx(-3030228.616849, rel=1e-10)
    assert model.score(corollas[FOUR], corollas.Price) == approx(0.870492703862, rel=1e-10)
    assert model.names == FOUR
    assert repr(model).startswith("LinearModel(w=[1510.306, -0.01920459, ")


def test_every_published_fit(model, outside_data):
    fits = json.loads((outside_data / "expected.json").read_text(encoding="utf-8"))
    assert {"Norris.csv", "Longley.csv", "Filip_powers.csv"} <= {fit["file"] for fit in fits}
    for fit in fits:
        path = outside_data / fit["file"]
        read = pd.read_excel if path.suffix == ".xlsx" else pd.read_csv
        table = read(path, **READING.get(path.name, {}))[[*fit["x"], fit["y"]]]
        table = table.mask(table.isin(fit.get("missing", []))).dropna()
        x, y = table[fit["x"]], table[fit["y"]]
        assert len(y) == fit["rows_used"]
        if path.name.startswith("Filip") and model.method == "descent":
            with pytest.raises(ValueError, match='100,000 steps.*method="exact"'):
                model.fit(x, y)
            continue
        model.fit(x, y)
        found = [*model.w, model.b, model.score(x, y)]
        assert found == approx([*fit["w"], fit["b"], fit["r2"]], rel=1e-6, abs=0), path.name


@pytest.mark.parametrize("seed", range(30))
def test_random_tables_match_scikit_learn(model, seed):
    random = np.random.default_rng(seed)
    m, k = random.integers(30, 2000), random.integers(1, 12)
    z = random.normal(size=(m, k)) + 10 ** random.uniform(-1, 2) * random.normal(size=(m, 1))
    y = z @ random.normal(size=k) + (seed % 3) * random.normal(size=m)
    units = 10 ** random.uniform(-8, 8, k)
    model.fit((z + 2000) * units, y)
    assert model.w * units == approx(LinearRegression().fit(z, y).coef_, rel=1e-7)


@pytest.mark.parametrize("unit", [1e-170, 1e-100, 1e140])
def test_extreme_units(model, unit):
    model.fit(np.array([1, 2, 3]) * unit, [1, 3, 9])
    assert model.w * unit == approx(4)


@pytest.mark.parametrize("constant", [[0.1] * 3, [0] * 3, [0.3, 0.1 + 0.2, 0.3]])
def test_a_feature_that_never_varies_gets_no_weight(model, constant):
    model.fit(np.column_stack([constant, [1, 2, 3]]), [3, 5, 7])
    assert [*model.w, model.b] == approx([0, 2, 1])
    assert model.fit(constant, [1, 2, 6]).predict(9) == approx(3)


def test_tiny_and_level_data(model):
    assert model.fit([5], [7]).predict(1) == 7
    assert model.fit([1, 2, 3], [4, 4, 4]).predict(9) == approx(4)
    x = np.random.default_rng(0).normal(size=(3, 8))
    assert model.fit(x, [1, 5, 2]).predict(x) == approx([1, 5, 2])


def test_repeated_and_dependent_columns_change_no_estimate(model, corollas):
    x = corollas[["Year", "Month"]]
    wider = x.assign(Again=x.Year, When=x.Year + x.Month / 12, Age=corollas.Age)
    expected = LinearRegression().fit(x, corollas.Price).predict(x)
    assert model.fit(wider, corollas.Price).predict(wider) == approx(expected, rel=1e-8)


def test_a_failed_fit_leaves_the_model_as_it_was(corollas):
    model = LinearModel(max_steps=3).fit([1, 2], [2, 4])
    with pytest.raises(ValueError, match="within 3 steps"):
        model.fit(corollas[FOUR], corollas.Price)
    assert model.predict(5) == approx(10)


def test_columns_are_matched_by_name(corollas):
    model = LinearModel().fit(corollas[FOUR], corollas.Price)
    prices, backwards = model.predict(corollas[FOUR].to_numpy()), corollas[FOUR[::-1]]
    assert model.predict(backwards) == approx(prices)
    assert model.predict(corollas) == approx(prices)
    row = backwards.iloc[0]
    for car in row, row.to_dict(), corollas.iloc[0], list(row[FOUR]):
        assert model.predict(car) == approx(prices[0])
        assert isinstance(model.predict(car), float)
    with pytest.raises(ValueError, match="named 'Weight'"):
        model.predict(corollas[["Year", "Kilometer", "Horsepower", "Age"]])
    with pytest.raises(ValueError, match="4 features"):
        model.predict(2002)


def test_one_feature_is_matched_by_name_too(corollas):
    model = LinearModel().fit(corollas.Year, corollas.Price)
    assert model.predict(corollas.iloc[0]) == model.predict([2002, 1998])[0]
    with pytest.raises(ValueError, match="named 'Year'"):
        model.predict(corollas.Kilometer)


def test_misuse_is_explained(corollas):
    with pytest.raises(ValueError, match="fit"):
        LinearModel().predict(1)
    with pytest.raises(ValueError, match="method"):
        LinearModel("guess")
    with pytest.raises(ValueError, match="'Fuel' holds text.*categories=True"):
        LinearModel().fit(corollas[["Year", "Fuel"]], corollas.Price)
    with pytest.raises(ValueError, match="gap"):
        LinearModel().fit([1, 2], [1, 2]).predict([np.nan])
    set_language("zh")
    with pytest.raises(ValueError, match="缺失值"):
        LinearModel().fit([1, None], [1, 2])


@pytest.mark.parametrize("kind", [float, np.float32, np.int32])
def test_fitting_neither_copies_nor_changes_the_data(kind):
    x = np.random.default_rng(0).integers(0, 99, (100_000, 5)).astype(kind)
    y, before = x @ np.arange(5.0), x.copy()
    tracemalloc.start()
    model = LinearModel().fit(x, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < x.nbytes / 2
    assert np.array_equal(x, before)
    assert model.w == approx(range(5), abs=1e-8)


def test_the_mathematics_needs_no_pandas():
    code = (
        "import sys; from course_utils.regression import evaluation, recipe;"
        "evaluation.cross_validate(range(20), range(20)); sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

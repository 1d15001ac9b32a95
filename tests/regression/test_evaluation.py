import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn import metrics, model_selection
from sklearn.dummy import DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline

from course_utils import Baseline, LinearModel, cross_validate, folds, mse, r_squared, rmse, split

pytestmark = pytest.mark.filterwarnings("error")
TEN = model_selection.KFold(10, shuffle=True, random_state=42)
CARS = ["Year", "Kilometer", "Horsepower", "Weight", "Fuel", "Automatic"]


def test_scores_match_scikit_learn():
    y, guesses = np.random.default_rng(0).normal(5, 2, (2, 30))
    assert mse(y[:, None], guesses) == approx(metrics.mean_squared_error(y, guesses))
    assert rmse(y, guesses) == approx(metrics.root_mean_squared_error(y, guesses))
    assert r_squared(y, guesses) == approx(metrics.r2_score(y, guesses))
    assert r_squared(y, y.mean()) == approx(0)
    assert (r_squared([2, 2], [2, 2]), r_squared([2, 2], [2, 3])) == (1, 0)
    with pytest.raises(ValueError, match="same length"):
        mse(y, [1])


@pytest.mark.parametrize("shuffle", [True, False])
def test_splits_and_folds_match_scikit_learn(corollas, shuffle):
    x, y, seed = corollas[CARS], corollas.Price, 7 if shuffle else None
    theirs = model_selection.train_test_split(
        x, y, test_size=0.3, random_state=seed, shuffle=shuffle
    )
    assert all(a.equals(b) for a, b in zip(split(x, y, 0.3, 7, shuffle), theirs, strict=True))
    theirs = model_selection.KFold(5, shuffle=shuffle, random_state=seed).split(x)
    np.testing.assert_equal(folds(len(x), 5, 7, shuffle), list(theirs))


def test_a_split_keeps_each_sample_with_its_label():
    parts = split(list(range(10)), list(range(0, 100, 10)))
    assert list(parts.x_test * 10) == list(parts.y_test)
    assert sorted([*parts.x_train, *parts.x_test]) == list(range(10))


@pytest.mark.parametrize(
    ("count", "expected"), [(1, 0.7773), (2, 0.7979), (3, 0.8174), (4, 0.8646), (6, 0.8622)]
)
def test_adding_features_to_the_corollas(corollas, count, expected):
    result = cross_validate(
        corollas[CARS[:count]], corollas.Price, model=LinearModel(categories=True)
    )
    assert round(result.mean_r_squared, 4) == expected


def test_unshuffled_folds_mislead(corollas):
    result = cross_validate(corollas.Year, corollas.Price, shuffle=False)
    assert round(result.mean_r_squared, 3) == -0.178
    assert round(r_squared(corollas.Price, result.predictions), 2) == 0.74


@pytest.mark.parametrize(
    ("ours", "theirs", "gaps"),
    [
        (None, LinearRegression(), False),
        (Baseline(), DummyRegressor(), False),
        (
            LinearModel(fill_gaps=True),
            make_pipeline(SimpleImputer(strategy="median"), LinearRegression()),
            True,
        ),
    ],
)
def test_cross_validation_matches_scikit_learn(ours, theirs, gaps):
    random = np.random.default_rng(0)
    x = random.normal(size=(83, 3))
    y = x @ [1, 2, 3] + random.normal(size=83)
    x[gaps & (random.random(x.shape) < 0.2)] = np.nan
    result = cross_validate(x, y, model=ours)
    assert result.predictions == approx(model_selection.cross_val_predict(theirs, x, y, cv=TEN))
    for figures, name in (result.r_squared, "r2"), (-result.rmse, "neg_root_mean_squared_error"):
        assert figures == approx(
            model_selection.cross_val_score(theirs, x, y, cv=TEN, scoring=name)
        )
    assert not hasattr(ours, "b")


def test_the_harder_market(cardekho):
    cars = cardekho.assign(
        Engine=cardekho.Engine.str.extract(r"([\d.]+)")[0].astype(float),
        Power=cardekho["Max Power"].str.extract(r"([\d.]+)")[0].astype(float),
    )
    names = ["Year", "Kilometer", "Engine", "Power", "Make", "Fuel Type", "Transmission"]
    model = LinearModel(categories=True, fill_gaps=True)
    found = [cross_validate(cars[names[:n]], cars.Price, model=model) for n in (1, 2, 4, 7)]
    assert [round(result.mean_r_squared, 2) for result in found] == [0.10, 0.09, 0.65, 0.71]
    logs = cross_validate(cars[names], np.log(cars.Price), model=model)
    assert round(logs.mean_r_squared, 2) == 0.92
    prices, guesses = cars.Price.to_numpy(), np.exp(logs.predictions)
    in_rupees = [r_squared(prices[test], guesses[test]) for _, test in folds(len(cars))]
    assert round(np.mean(in_rupees), 2) == 0.81


def test_a_fold_of_one_sample_has_an_error_but_no_r_squared():
    result = cross_validate([1, 2, 3], [1, 3, 9], k=3)
    assert result.predictions == approx([-3, 5, 5])
    assert np.isnan(result.r_squared).all()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: split([1, 2], [1, 2], test_share=30), "write 0.3"),
        (lambda: split([1], [1]), "at least 2"),
        (lambda: split([1, 2], [1, 2, 3]), "same length"),
        (lambda: cross_validate([1, 2, 3], [1, 2, 3]), "from 2 to 3"),
        (lambda: cross_validate(pd.Series([1, 2, None], name="Km"), [1, 2, 3], 3), "'Km'.*row 3"),
    ],
)
def test_impossible_tests_are_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression

from course_utils import LinearModel
from course_utils.regression.features import Features

pytestmark = pytest.mark.filterwarnings("error")
TRAIN = pd.DataFrame({"Km": [1, 2, 9, None], "Fuel": ["Petrol", "Diesel", "Petrol", "Gas"]})


def test_columns_and_medians_come_from_the_training_rows():
    features = Features(new_categories="average").fit(TRAIN)
    assert features.names == ["Km", "Fuel=Diesel", "Fuel=Gas"]
    new = pd.DataFrame({"Fuel": ["Gas", "Petrol", "Steam", None], "Km": [None, 500, 600, 700]})
    expected = [[2, 0, 1], [500, 0, 0], [600, 1 / 3, 1 / 3], [700, 0.25, 0.25]]
    assert features.transform(new).tolist() == expected


@pytest.mark.parametrize("kind", [pd.DataFrame, np.array, lambda x: x.to_dict("list")])
def test_categories_match_scikit_learn(corollas, kind):
    x, y = corollas[["Year", "Fuel", "Color"]], corollas.Price
    dummies = pd.get_dummies(x, drop_first=True)
    expected = LinearRegression().fit(dummies, y).predict(dummies)
    assert LinearModel(categories=True).fit(kind(x), y).predict(kind(x)) == approx(expected)
    assert LinearModel().fit(dummies, y).predict(dummies) == approx(expected)


def test_numbers_can_be_named_as_categories(corollas):
    model = LinearModel(categories=["Year"]).fit(corollas.Year, corollas.Price)
    assert model.predict(2001) == approx(corollas.Price[corollas.Year == 2001].mean())


def test_a_new_category_is_refused_or_averaged():
    x, y = ["a", "a", "b"], [1, 2, 6]
    with pytest.raises(ValueError, match="'c', which training never met. It met: a, b"):
        LinearModel(categories=True).fit(x, y).predict("c")
    model = LinearModel(categories=True, new_categories="average")
    assert model.fit(x, y).predict(["a", "b", "c"]) == approx([1.5, 6, 3.75])
    assert model.fit(["a"] * 3, y).predict("c") == approx(3)


@pytest.mark.parametrize(
    ("options", "x", "cause"),
    [
        ({"categories": True}, TRAIN, "'Km' has a gap"),
        ({"fill_gaps": True}, TRAIN, "'Fuel' holds text"),
        ({"categories": True}, ["a", None, "b"], "gap"),
        ({"categories": True}, [1, "?", 3], "mixes numbers"),
        ({"categories": ["Make"]}, TRAIN, "named 'Make'"),
        ({"fill_gaps": True}, [None, None], "only gaps"),
        ({"fill_gaps": True}, [1, np.inf, 2], "infinite"),
        ({"categories": True}, [f"car {n}" for n in range(201)], "201 categories"),
    ],
)
def test_unusable_columns_are_refused(options, x, cause):
    with pytest.raises(ValueError, match=cause):
        LinearModel(**options).fit(x, range(len(x)))

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from course_utils import load_cars
from course_utils.datasets.limits import MAX_BYTES
from course_utils.labs.own_data.analysis import analyse
from course_utils.labs.own_data.pickers import MOST_UPLOAD, form_words
from course_utils.language import LANGUAGES, speaking
from course_utils.pictures import your_data as pictures

CARS = load_cars()
KM = CARS["Kilometer"]
X = pd.get_dummies(CARS[["Year", "Fuel"]]).drop(columns="Fuel_Petrol").to_numpy(float)
MODEL = LinearRegression().fit(X, KM)


def miss(model, x, y=KM):
    estimates = cross_val_predict(model, x, y, cv=KFold(10, shuffle=True, random_state=42))
    return np.sqrt(np.mean((estimates - y) ** 2))


def test_the_look_and_the_weights(says):
    year, gas, diesel = MODEL.coef_
    assert round(gas, -3) == round(diesel, -3)
    says(
        f"{len(CARS):,}",
        str((KM == 1).sum()),
        f"{round(-year, -2):,.0f}",
        f"{round(diesel, -3):,.0f}",
    )
    assert KM.min() == 1
    assert len(CARS.dropna()) == len(CARS)


def test_the_model_against_the_baseline(says):
    ours, baseline = miss(LinearRegression(), X), miss(DummyRegressor(), X)
    says(*(f"{round(value, -2):,.0f}" for value in (ours, baseline, baseline - ours)))
    says(f"{1 - ours / baseline:.0%}", f"{round(ours, -3):,.0f}")
    assert miss(LinearRegression(), CARS[["Month"]]) >= baseline
    assert pictures.typical_miss("Year", "Fuel") == pytest.approx(ours)
    assert pictures.typical_miss() == pytest.approx(baseline)


def test_year_and_month_give_the_age_away():
    assert miss(LinearRegression(), CARS[["Year", "Month"]], CARS["Age"]) < 1e-6


def test_the_sellers_claim(says):
    expected, future = MODEL.predict([[2000, 0, 0], [2010, 0, 0]])
    alike = KM[(CARS["Year"] == 2000) & (CARS["Fuel"] == "Petrol")]
    says(f"{round(expected, -3):,.0f}", f"{pictures.CLAIM:,}", str(len(alike)))
    says(f"only {(alike <= pictures.CLAIM).sum()} of", languages=["en"])
    assert expected - pictures.CLAIM > 1.5 * miss(LinearRegression(), X)
    assert future < 0


def test_the_stand_in_turns_the_line_over():
    with_it, without = (panel.marks[0].w for panel in pictures.stand_in().picture.panels)
    assert with_it < 0 < without


def test_what_the_lesson_says_of_the_lab(says):
    says(f"{MOST_UPLOAD // 10**6} MB", f"{MAX_BYTES // 10**6} MB")
    assert "16,000" in analyse(CARS, "Price", ["Engine"]).warnings[0]
    for language in LANGUAGES:
        with speaking(language):
            words = form_words()
        names = ["upload", "missing", "decimal", "sheet", "fillGaps", "notes"]
        says(*(words[name] for name in names), languages=[language])

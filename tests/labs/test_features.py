import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score

from course_utils import load_cars
from course_utils.drawing import Session
from course_utils.labs import features_lab
from course_utils.labs.features_lab import AT_FIRST, LABELS, features, fit_of

CARS = load_cars()
FOLDS = KFold(10, shuffle=True, random_state=42)


def after(**ticks):
    session = Session(features())
    for name, value in ticks.items():
        session.change(name, value)
    return session.picture()


@pytest.mark.parametrize("extra", [[], ["Fuel"], ["Engine", "Doors"], ["Automatic", "Month"]])
def test_estimates_error_and_weights_match_scikit_learn(extra):
    x = pd.get_dummies(CARS[[*AT_FIRST, *extra]], prefix_sep="=", dtype=float)
    x, y = x.drop(columns="Fuel=Petrol", errors="ignore"), CARS["Price"]
    picture, model = after(**dict.fromkeys(extra, True)), LinearRegression()
    errors = -cross_val_score(model, x, y, cv=FOLDS, scoring="neg_root_mean_squared_error")
    assert picture.figures["Cross-validated RMSE"] == f"€{errors.mean():,.0f}"
    estimates = cross_val_predict(model, x, y, cv=FOLDS)
    assert picture.panels[0].marks[0].y * 1000 == pytest.approx(estimates, abs=0.01)
    effects = model.fit(x, y).coef_ * x.std(ddof=0)
    assert fit_of(frozenset([*AT_FIRST, *extra])).effects == pytest.approx(effects.to_dict())


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        ({}, "Tick or untick"),
        ({"Weight": False}, "Mass: the error is €218 lower"),
        ({"Doors": True}, "differs by only €1."),
        ({"Engine": True}, "The diamond"),
        ({"Engine": True, "mend": True}, "The correction: the error is €67 lower"),
        ({"mend": True}, "changes nothing"),
        ({"Month": True, "Age": True}, "Age repeats"),
        (dict.fromkeys(AT_FIRST, False), "baseline"),
    ],
)
def test_the_sentence_is_about_the_last_click(ticks, words):
    assert words in after(**ticks).says


def test_the_error_before_a_click_stays_on_show():
    before = after().figures["Cross-validated RMSE"]
    assert after().figures["Before the last click"] == before
    assert after(Year=False).figures["Before the last click"] == before


def test_bars_stay_inside_their_axes():
    random, panels = np.random.default_rng(0), after().panels
    for _ in range(60):
        fit = fit_of(frozenset(name for name in LABELS if random.random() < 0.4))
        assert all(abs(effect) < panels[1].x.high for effect in fit.effects.values())


def test_a_click_does_not_encode_again(monkeypatch):
    after()
    fit_of.cache_clear()
    monkeypatch.setattr(features_lab, "Features", None)
    assert "Fuel" in after(Fuel=True).says

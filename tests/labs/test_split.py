import numpy as np
import pytest
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, ShuffleSplit

from course_utils import load_cars
from course_utils.drawing import Curve, Session
from course_utils.drawing.live import resolve
from course_utils.labs.bendy import KM, some_cars
from course_utils.labs.split_lab import split

CARS = load_cars()


@pytest.fixture
def session():
    return Session(split())


def shown(session, name):
    return float(session.picture().figures[name].replace("€", "").replace(",", ""))


def fits(count, splitter, bendiness):
    """Each round's curve, training RMSE and test RMSE, by other libraries."""
    cars = CARS.loc[some_cars(count)[0]]
    km, prices = cars["Kilometer"].to_numpy() / 1000, cars["Price"].to_numpy()
    for parts in splitter.split(km):
        curve = np.polynomial.Polynomial.fit(km[parts[0]], prices[parts[0]], bendiness)
        yield curve, *(root_mean_squared_error(prices[rows], curve(km[rows])) for rows in parts)


@pytest.mark.parametrize("count", [30, 200, 1436])
@pytest.mark.parametrize(
    ("control", "value", "splitter"),
    [
        ("share", 10, ShuffleSplit(1, test_size=0.1, random_state=42)),
        ("share", 50, ShuffleSplit(1, test_size=0.5, random_state=42)),
        ("reshuffle", None, ShuffleSplit(1, test_size=0.3, random_state=43)),
        ("folds", "5", KFold(5, shuffle=True, random_state=42)),
        ("folds", "10", KFold(10, shuffle=True, random_state=42)),
    ],
)
def test_the_figures_and_the_curve(session, count, control, value, splitter):
    session.change("cars", str(count))
    session.change(control, value)
    for bendiness in (0, 1, 4, 9):
        session.change("bendiness", bendiness)
        curves, train, test = zip(*fits(count, splitter, bendiness), strict=True)
        assert shown(session, "Training RMSE") == pytest.approx(np.mean(train), abs=0.51)
        assert shown(session, "Test RMSE") == pytest.approx(np.mean(test), rel=1e-5, abs=0.51)
        drawn = next(m for m in session.picture().panels[0].backdrop if isinstance(m, Curve))
        heights = resolve(drawn.y, session.values)
        np.testing.assert_allclose(heights, curves[0](KM).clip(-1e5, 1e5), atol=1)


@pytest.mark.parametrize(
    ("bendiness", "words"),
    [(0, "baseline"), (1, "Too stiff"), (2, "No other"), (3, "nearly"), (8, "Overfitting")],
)
def test_the_sentence(session, bendiness, words):
    session.change("bendiness", bendiness)
    assert words in session.picture().says


def test_the_bendiest_curve_is_calm_only_where_cars_are_many(session):
    session.change("cars", "1436")
    drawn = next(m for m in session.picture().panels[0].backdrop if isinstance(m, Curve))
    gap = abs(resolve(drawn.y, {"bendiness": 9}) - resolve(drawn.y, {"bendiness": 4}))
    assert gap[(KM > 10) & (KM < 150)].max() < 600
    assert gap[KM > 220].max() > 20_000


def test_three_test_cars_give_a_jumpy_score(session):
    session.change("share", 10)
    session.change("bendiness", 1)
    scores = []
    for _press in range(10):
        session.change("reshuffle")
        scores.append(shown(session, "Test RMSE"))
    assert max(scores) > 2 * min(scores)


def test_moving_the_test_share_goes_back_to_one_split(session):
    session.change("folds", "10")
    session.change("share", 20)
    assert session.picture().panels[0].title == "24 ● training, 6 ◆ test"

import numpy as np
import pytest

from course_utils import load_cars
from course_utils.drawing import Handle, Session
from course_utils.drawing.live import resolve
from course_utils.labs.predict_lab import EARLIEST, LATEST, predict

CARS = load_cars()
X, Y = CARS["Year"].to_numpy(), CARS["Price"].to_numpy()
W, B = np.polyfit(X, Y, 1)


@pytest.fixture
def session():
    return Session(predict())


def answer(session, route):
    last = session.picture().figures[route].split()[-1]
    return float(last.replace("−", "-").replace("€", "").replace(",", ""))


def test_both_routes_and_both_rings_give_the_best_lines_price(session):
    for year in range(EARLIEST, LATEST + 1):
        session.change("year", year)
        assert answer(session, "Route 1") == answer(session, "Route 2") == round(W * year + B)
        for panel in session.picture().panels:
            (ring,) = (mark for mark in panel.backdrop if isinstance(mark, Handle))
            assert resolve(ring.y, session.values) == pytest.approx(W * year + B, abs=0.01)
            assert panel.y.low < W * year + B < panel.y.high


def test_the_left_rulers_are_z_scores(session):
    panel = session.picture().panels[0]
    for axis, values in [(panel.x, X), (panel.y, Y)]:
        for place, text in axis.marks().items():
            assert place == pytest.approx(
                values.mean() + int(text.replace("−", "-")) * values.std()
            )


def test_a_step_left_out_spoils_only_route_one(session):
    r = np.corrcoef(X, Y)[0, 1]
    slips = {"scale": r * 2002 * Y.std() + Y.mean(), "unscale": r * (2002 - X.mean()) / X.std()}
    for step, expected in slips.items():
        session.change("forget", step)
        assert answer(session, "Route 1") == pytest.approx(expected, rel=1e-3)
        assert answer(session, "Route 2") == round(W * 2002 + B)


@pytest.mark.parametrize(
    ("year", "words"),
    [
        (1994, "below zero"),
        (1995, "no car from 1995"),
        (1998, f"{sum(X == 1998)} cars from 1998"),
        (2004, f"to €{Y[X == 2004].max():,}"),
        (2005, "no car from 2005"),
    ],
)
def test_the_sentence_knows_where_the_data_ends(session, year, words):
    session.change("year", year)
    assert words in session.picture().says

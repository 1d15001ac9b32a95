import numpy as np
import pytest

from course_utils import load_cars
from course_utils.drawing import Session
from course_utils.drawing.live import resolve
from course_utils.labs.cars import DOZEN
from course_utils.labs.line_lab import TARGETS, line, stars_of


def at(cars=False, **values):
    session = Session(line(cars))
    for name, value in values.items():
        session.change(name, value)
    return session


def test_the_triangle_follows_the_sliders_without_a_new_picture():
    triangle = at().picture().panels[0].backdrop[1]
    values = {"w": -1.5, "b": 4, "run": 2}
    assert resolve(triangle.x, values).tolist() == [0, 2, 2]
    assert resolve(triangle.y, values).tolist() == [4, 4, 1]


def test_the_figures():
    figures = at(w=-1.5, b=-2.0, run=4).picture().figures
    assert figures == {"f(x)": "−1.5x − 2", "Rise ÷ run": "−6 ÷ 4 = −1.5", "Stars hit": "0 / 2"}


def test_a_sliders_rounding_error_is_not_shown():
    assert at(w=0.1 + 0.2 - 0.3).picture().figures["f(x)"] == "0x + 1"


@pytest.mark.parametrize("target", TARGETS)
def test_following_the_advice_hits_the_stars(target):
    session = at(target=target)
    w, b = session.lab.controls[:2]
    moves = {"larger": (w, 1), "smaller": (w, -1), "below": (b, 1), "above": (b, -1)}
    for _move in range(60):
        for word, (slider, sign) in moves.items():
            if word in session.picture().says:
                value = session.values[slider.name] + sign * slider.step
                assert slider.low <= value <= slider.high
                session.change(slider.name, value)
    assert session.picture().figures["Stars hit"] == "2 / 2"
    assert session.picture().says.startswith("Both stars hit")
    found = session.values["w"], session.values["b"]
    np.testing.assert_allclose(found, np.polyfit(*stars_of(target), 1))


@pytest.mark.parametrize(("w", "b"), [(2000, 7000), (500, 10000), (-1000, 0), (1900, 6900)])
def test_cars_within_a_thousand_euros_are_counted(w, b):
    cars = load_cars().iloc[DOZEN]
    caught = ((w * (cars["Year"] - 1998) + b - cars["Price"]).abs() <= 1000).sum()
    picture = at(cars=True, w=w / 1000, b=b / 1000).picture()
    assert picture.figures["Cars within €1,000"] == f"{caught} / 12"
    assert f"€{b:,}." in picture.says and f"€{abs(w):,}." in picture.says

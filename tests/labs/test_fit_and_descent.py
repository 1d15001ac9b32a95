import numpy as np
import pandas as pd
import pytest

from course_utils import labs, load_cars
from course_utils.drawing import Session

CARS = load_cars()
X, Y = CARS["Year"].to_numpy() - 1998.0, CARS["Price"].to_numpy() / 1000


def shown(name, *arguments, options=None, **values):
    session = Session(labs.declaration(name)(*arguments, **options or {}))
    for control, value in values.items():
        session.change(control, value)
    return session.picture()


def figure(picture, label):
    return float(picture.figures[label].replace("−", "-").replace(",", ""))


def cost(x, y, w, b):
    return sum((w * x + b - y) ** 2) / (2 * len(x))


def test_fit_gives_the_cost_and_keeps_the_lowest():
    session = Session(labs.declaration("fit")())
    for name, value in [("b", 7.3), ("w", 2.1), ("w", 5.0), ("reveal", True)]:
        session.change(name, value)
    picture = session.picture()
    assert figure(picture, "Cost J") == pytest.approx(cost(X, Y, 5, 7.3), abs=1e-3)
    assert figure(picture, "Your lowest") == pytest.approx(cost(X, Y, 2.1, 7.3), abs=1e-3)
    assert figure(picture, "Best possible") == pytest.approx(
        cost(X, Y, *np.polyfit(X, Y, 1)), abs=1e-3
    )


def test_a_contest_ranks_by_cost_and_names_stay_text():
    box = labs.fit(contest=True)
    for name, w in [("far", 5), ("<b>$x$", 1), ("", 3)]:
        box.controls["name"].value, box.controls["w"].value = name, w
        box.controls["enter"].click()
    assert [row[0] for row in box.picture.table[1:]] == ["1. <b>$x$", "2. #3", "3. far"]
    assert box.controls["name"].value == ""
    assert box._repr_mimebundle_()[0]["image/png"]


def test_parabola_and_surface_give_the_cost():
    assert figure(shown("parabola", w=2.0), "Cost J") == pytest.approx(11 / 6, abs=0.005)
    assert figure(shown("surface", w=1, b=9), "Cost J") == pytest.approx(
        cost(X, Y, 1, 9), abs=0.005
    )


@pytest.mark.parametrize(
    ("alpha", "word"),
    [
        (0.001, "crawling"),
        (0.12, "settling"),
        (0.33, "bouncing"),
        (0.36, "exploding"),
        (1, "exploding"),
    ],
)
def test_descent_names_what_is_happening(alpha, word):
    assert shown("descent", alpha=alpha).figures["The run is"] == word


def test_descent_takes_the_steps_of_the_formula():
    w, b = 4.0, 2.0
    for _ in range(7):
        errors = w * X + b - Y
        w, b = w - 0.1 * np.mean(errors * X), b - 0.1 * np.mean(errors)
    picture = shown("descent", w=4.0, b=2.0, alpha=0.1, step=7)
    assert [figure(picture, "w now"), figure(picture, "b now")] == pytest.approx([w, b], abs=0.005)


def test_a_students_function_drives_the_descent():
    def plus(x, y, w, b, alpha):
        return w + alpha * np.mean((w * x + b - y) * x), b + alpha * np.mean(w * x + b - y)

    def unwritten(x, y, w, b): ...

    def broken(x, y, w, b):
        return x[len(x)]

    assert shown("descent", options={"step": plus}).figures["The run is"] == "climbing"
    assert "not written yet" in shown("descent", options={"gradient": unwritten}).says
    assert "x[len(x)]" in shown("descent", options={"gradient": broken}).says


@pytest.mark.parametrize("name", ["fit", "descent"])
@pytest.mark.parametrize("seed", range(12))
def test_own_data_get_ranges_that_hold_the_best_line(name, seed):
    chance = np.random.default_rng(seed)
    size = chance.choice([2, 30, 4000])
    x = (chance.normal(size=size) + chance.choice([0, 3, -50, 2000])) * 10.0 ** chance.integers(
        -5, 7
    )
    y = (x / x.std() + chance.normal(size=size)) * 10.0 ** chance.integers(-4, 8)
    box = getattr(labs, name)(x, y)
    dots = box.picture.panels[0].backdrop[0]
    assert len(dots.x) <= 1500
    assert ("counted" in box.picture.panels[0].title) == (size > 1500)
    for control, best in zip("wb", np.polyfit(dots.x, dots.y, 1), strict=True):
        assert box.controls[control].min < best < box.controls[control].max
    assert box._repr_mimebundle_()[0]["image/png"]


def test_raw_years_give_the_line_in_the_users_own_units():
    picture = shown("descent", CARS["Year"], CARS["Price"], alpha=0.3, step=60)
    assert picture.panels[0].x.label == "Year − 1998"
    assert picture.figures["For your own x"].startswith("w = 2,08")


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2], None, "both x and y"),
        ([1, 1], [1, 2], "Every x is the same"),
        (CARS[["Year", "Age"]], CARS["Price"], "one feature"),
        (pd.Series([1, None]), [1, 2], "gap"),
    ],
)
def test_bad_data_name_the_cause(x, y, cause):
    with pytest.raises(ValueError, match=cause):
        labs.fit(x, y)

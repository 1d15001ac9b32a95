import numpy as np
import pytest

from course_utils import check, load_cars
from course_utils.drawing import Session
from course_utils.exercises.lessons.learning import RIDES
from course_utils.labs.cars import years_and_prices
from course_utils.labs.guess_lab import year_averages
from course_utils.labs.line_lab import line, stars_of
from course_utils.lessons import find_lesson
from course_utils.pictures.functions import CAR_LINE, RECEIPTS, TAXI


def test_the_sets(says):
    years = sorted(set(load_cars()["Year"]))
    says(str({year for year in years if year < 2000}))
    assert 2010 not in years
    assert len(years) == len(set(year_averages().values())) == 7


def test_the_taxi(says):
    w, b = TAXI
    assert {x: w * x + b for x in RECEIPTS} == RIDES
    says(f"f(x) = {w}x + {b}", rf"f(4) = 2 \times 4 + 3 = {w * 4 + b}")
    says(rf"\frac{{{RIDES[5]} - {RIDES[3]}}}{{5 - 3}} = {(RIDES[5] - RIDES[3]) / 2:g}")


def test_the_targets(says):
    start = Session(line()).values
    first, second, fourth = (np.polyfit(*stars_of(target), 1) for target in "124")
    assert first[0] == pytest.approx(start["w"]) and first[1] != pytest.approx(start["b"])
    assert second[1] == pytest.approx(first[1])
    x, y = (side[0] for side in stars_of("4"))
    says(f"({x}, {y:g})", rf"b = {y:g} - {fourth[0]:g} \times {x} = {fourth[1]:g}")


def test_the_cars_line(says):
    w, b = CAR_LINE
    says(rf"f(3) = {w} \times 3 + {b} = {3 * w + b}")
    says(*(f"€{1000 * thousands:,}" for thousands in (w, b, 3 * w + b)))


def test_two_inputs(says):
    near, far = (2 * 3 - k / 50 + 8 for k in (50, 150))
    says(f"f(3, 50) = 6 - 1 + 8 = {near:g}", f"{far:g}")


@pytest.mark.parametrize(
    ("name", "answer"),
    [("slope_of_two_points", 3), ("work_out_intercept", 7), ("price_from_line", 17_000)],
)
def test_answers_worked_by_hand(name, answer):
    assert check(name, answer).passed


@pytest.mark.parametrize("name", ["line_in_euros", "line_through"])
def test_the_solved_cells_pass_and_the_stubs_are_not_tried(name):
    (cell,) = [c for c in find_lesson("01").cells if f'check("{name}"' in c.source]
    verdicts = []
    for solved in (False, True):
        exec(cell.text("en", solved), {"check": lambda *given: verdicts.append(check(*given))})
    assert [verdict.status for verdict in verdicts] == ["not tried", "right"]


def test_the_dozen_cars(says):
    x, y = years_and_prices(dozen=True)
    w, b = np.meshgrid(np.arange(-10, 41) / 10, np.arange(161) / 10)
    caught = (abs(w[..., None] * x + b[..., None] - y) <= 1 + 1e-9).sum(axis=-1)
    says(f"{caught.max()} / {len(x)}")
    assert (caught == caught.max()).sum() > 1
    assert np.ptp(y[x == 4]) > 2  # too far apart for one band

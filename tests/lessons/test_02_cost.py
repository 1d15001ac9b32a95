import numpy as np

from course_utils import compute_cost, load_cars
from course_utils.labs.cars import years_and_prices
from course_utils.pictures.cost import MIA, TOM

X, Y = np.array([1, 2, 3]), np.array([1, 3, 9])


def test_the_table_by_hand(says):
    for i, (x, y) in enumerate(zip(X, Y, strict=True), 1):
        error = 2 * x + 2 - y
        says(f"| {i} | {x} | {y} | {2 * x + 2} | {error} | {error**2} |")
    cost = compute_cost(X, Y, 2, 2)
    says(f"{6 * cost:.0f}/6", f"{cost:.2f}", f"1 + 3 + 9 = {Y.sum()}")


def test_one_knob(says):
    cost = compute_cost(X, Y, 1, 0)
    says(f"{6 * cost:.0f}/6", f"{cost:.2f}", f"w = {np.linalg.lstsq(X[:, None], Y)[0][0]:.2f}")


def test_the_two_students_lines(says):
    for w, b in (MIA, TOM):
        says(f"$w = {w}$", f"$b = {b}$")


def test_the_best_line(says):
    x, y = years_and_prices()
    w, b = np.polyfit(x, y, 1)
    says(f"{len(load_cars()):,}", f"w = {w:.2f}", f"b = {b:.2f}", f"{compute_cost(x, y, w, b):.2f}")
    says(f"€{round(w * 1000, -1):,.0f}", f"€{round(b * 1000, -1):,.0f}")
    assert len(set(x)) == 7


def test_a_dozen_cars_come_close_to_all():
    dozen, everything = np.polyfit(*years_and_prices(True), 1), np.polyfit(*years_and_prices(), 1)
    np.testing.assert_allclose(dozen, everything, rtol=0.12)

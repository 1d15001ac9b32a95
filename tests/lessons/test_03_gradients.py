import numpy as np
import pytest

from course_utils import compute_cost, compute_gradient, gradient_descent, load_cars
from course_utils.drawing import Session
from course_utils.labs.cars import years_and_prices
from course_utils.labs.descent_lab import descent
from course_utils.lessons import find_lesson
from course_utils.pictures.gradients import HAND_ALPHA, RATES
from course_utils.publishing.present.slides import slides_of

X, Y = np.array([1, 2, 3]), np.array([1, 3, 9])
J = np.polynomial.Polynomial([3, 4, 2])
SLOPE = J.deriv()


def step(w, alpha):
    return w - alpha * SLOPE(w)


def test_the_table_of_nudges(says):
    for h in (1, 0.1, 0.01, 0.001):
        change = J(1 + h) - J(1)
        says(f"| {h} | {1 + h} | {J(1 + h):.7g} | {change:.7g} | {change / h:.7g} |")


def test_the_rule_for_the_slope(says):
    says("{1:g}w + {0:g}".format(*SLOPE.coef), f"{100**2:,}")
    says(", ".join(f"{SLOPE(w):g}" for w in range(-3, 2)), languages=["en"])
    for w, h in np.random.default_rng(0).normal(size=(20, 2)):
        assert J(w + h) - J(w) == pytest.approx(4 * w * h + 4 * h + 2 * h**2)


def test_steps_by_hand(says):
    for w in (-3, -1, 1):
        says(f"| {w} | {SLOPE(w):g} |", f"= {step(w, 0.1):g} |")
    first = step(1, 0.1)
    second = step(first, 0.1)
    says(f"{J(first):.2f}", f"× {SLOPE(first):g} = {second:g}", f"{J(second):.2f}")


def test_learning_rates(says):
    assert step(1, 0.25) == -1
    assert (step(1, 0.5), step(-3, 0.5)) == (-3, 1)
    says(f"{step(0, 1000):,.0f}", f"{step(step(0, 1000), 1000):,.0f}")
    crawl, settle, bounce, explode = ((step(1, alpha) + 1) / 2 for alpha in RATES)
    assert explode < -1 < bounce < 0 < settle < 0.9 < crawl < 1
    says(*map(str, RATES[:3]))


def test_two_slopes_by_nudging_and_by_rule(says):
    cost = compute_cost(X, Y, 2, 2)
    says(f"{cost:.6f}")
    for (w, b), slope in zip([(2.001, 2), (2, 2.001)], compute_gradient(X, Y, 2, 2), strict=True):
        new = compute_cost(X, Y, w, b)
        says(f"| {w} | {b} | {new:.6f} | {slope:.2f} |")
        assert (new - cost) / 0.001 == pytest.approx(slope, abs=0.003)
    for x, y in zip(X, Y, strict=True):
        error = 2 * x + 2 - y
        says(f"| {x} | {y} | {2 * x + 2} | {error} | {error * x} |")


def test_together_and_in_turn(says):
    w, b = 2 - HAND_ALPHA * np.array(compute_gradient(X, Y, 2, 2))
    late = compute_gradient(X, Y, w, 2)[1]
    says(f"= {w:g}", f"= {b:g}", f"{2 - w:g}", f"{2 - b:g}", f"{compute_cost(X, Y, w, b):.2f}")
    says(f"{late:.2f}", f"{2 - HAND_ALPHA * late:.2f}")
    for _ in range(2000):
        w -= HAND_ALPHA * compute_gradient(X, Y, w, b)[0]
        b -= HAND_ALPHA * compute_gradient(X, Y, w, b)[1]
    np.testing.assert_allclose([w, b], np.polyfit(X, Y, 1))


def test_two_hundred_steps_find_the_best_line(says):
    x, y = years_and_prices()
    run = gradient_descent(x, y, 0, 0, 0.1, 200)
    np.testing.assert_allclose([run.w, run.b], np.polyfit(x, y, 1), atol=0.005)
    says(f"w = {run.w:.2f}", f"b = {run.b:.2f}", f"{run.costs[-1]:.2f}", f"{len(x):,}")
    first = load_cars().iloc[0]
    says(f"{first['Year']}", f"€{first['Price']:,}")


def test_the_plan_s_four_rates_give_four_kinds_of_run():
    lab = Session(descent())
    for alpha, word in {
        0.01: "crawling",
        0.1: "settling",
        0.33: "bouncing",
        0.4: "exploding",
    }.items():
        lab.change("alpha", alpha)
        assert lab.picture().figures["The run is"] == word


def test_the_plan_s_slide_numbers():
    slides = dict(enumerate(slides_of(find_lesson("3")), start=2))  # after the title
    labs = {number: slide.lab for number, slide in slides.items() if slide.lab}
    assert labs == {4: "labs.tangent()", 8: "labs.steps()", 16: "labs.descent()"}
    assert [number for number, slide in slides.items() if slide.question] == [10, 13, 17, 18]

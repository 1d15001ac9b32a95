from functools import partial

import numpy as np
import pandas as pd
import pytest

from course_utils import compute_cost, gradient_descent
from course_utils.labs import bumps
from course_utils.labs import optimizers_lab as lab
from course_utils.labs.cars import years_and_prices
from course_utils.regression.optimizers import adam, momentum, shrinking

X, Y = years_and_prices()
BEST = np.polyfit(X, Y, 1)
LOWEST = compute_cost(X, Y, *BEST)


def test_asking_one_point(says):
    x, y = np.array([1, 2, 3]), np.array([1, 3, 9])
    errors = 2 * x + 2 - y
    says(*(f"| ({a}, {b}) | {e} | {e * a} |" for a, b, e in zip(x, y, errors, strict=True)))
    assert np.mean(errors * x) == 2
    assert round(len(X) / 100) == 14
    assert X[:100].mean() > X.mean() > X[-100:].mean()


def test_one_epoch_each(says):
    w = b = 0
    for i in np.random.default_rng(0).permutation(len(X)):
        error = w * X[i] + b - Y[i]
        w, b = w - 0.02 * error * X[i], b - 0.02 * error
    one_step = compute_cost(X, Y, 0.02 * np.mean(X * Y), 0.02 * Y.mean())
    says(f"{compute_cost(X, Y, w, b):.2f}", f"{one_step:.2f}", f"{LOWEST:.2f}", f"{len(X):,}")


def test_the_races(says):
    runs = {name: lab.race(name, 0, 0, 0.1, 16) for name in lab.RUNNERS}
    needs = {name: lab.cars_to_finish(run, LOWEST) for name, run in runs.items()}
    says(*(f"{needs[name]:,.0f}" for name in ("small", "batch", "momentum")))
    says(str(lab.STEPS), str(lab.NEAR), f"\\beta = {lab.BETA}")
    assert min(needs.values()) == needs["momentum"] < needs["small"] < len(X)
    late = {name: run.costs[-50:].mean() for name, run in runs.items()}
    assert sorted(late, key=late.get)[:2] == ["batch", "shrinking"]
    assert abs(lab.race("momentum", 0, 0, 0.1, 1).path).max() > 50
    assert (lab.ADAM_BOOST, lab.CLOCK[40] / lab.CLOCK[20]) == (10, 10)


def test_a_shrinking_alpha(says):
    move = shrinking(0.08)
    alphas = [move(1) for _ in range(301)]
    says(f"0.08 / 2 = {alphas[100]:g}", f"0.08 / 4 = {alphas[300]:g}")


def test_momentum(says):
    for slopes in ([4, 4, 4], [4, -4, 4]):
        rows = slopes, map(momentum(1, beta=0.5), slopes)
        says(" | ".join(", ".join(f"{value:g}" for value in row) for row in rows))
    for optimizer in ("plain", partial(momentum, beta=0.7)):
        costs = gradient_descent(X, Y, 0, 0, 0.05, optimizer=optimizer).costs
        says(str(np.argmax(costs < LOWEST + lab.NEAR)))
    move = momentum(1)
    says(f"{[move(1), move(0)][1]:g}")


def test_adam(says):
    assert [adam(0.1)(slope) for slope in (200, 0.02)] == pytest.approx([0.1, 0.1])
    says(f"{0.1 * 0.02:g}", f"v = {0.1 * 200:g}", f"s = {0.001 * 200**2:g}")
    months = partial(gradient_descent, 12 * X, Y, 0, 0, max_steps=100)
    assert months(0.003).outcome == "diverged"
    assert months(0.002).b < 1.5
    assert months(0.3, optimizer="adam").costs[-1] == pytest.approx(LOWEST, abs=0.01)


def test_dips_and_the_bowl(says):
    says(f"{bumps.height(*bumps.roll(-3.5, 3.5, 0.2, 100)[-1]):.2f}")
    says(f"{bumps.height(*bumps.roll(-3.5, 3.5, 0.2, 100, momentum)[-1]):.2f}")
    assert bumps.height(*bumps.roll(3.5, 3.5, 0.2, 100, momentum)[-1]) > 1.5
    for start in np.random.default_rng(0).uniform(-50, 50, (5, 2)):
        assert gradient_descent(X, Y, *start, 0.1).path[-1] == pytest.approx(BEST, abs=1e-3)


def test_the_next_market(says, outside_data):
    says(f"{len(pd.read_csv(outside_data / 'car_details_v4.csv')):,}")

from functools import partial

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from course_utils import compute_cost, compute_gradient, gradient_descent
from course_utils.regression import optimizers
from course_utils.regression.bowl import Bowl
from course_utils.regression.scalers import z_score

pytestmark = pytest.mark.filterwarnings("error")
X, Y = [1, 2, 4, 7, 9], [3, 10, 6, 20, 19]


def own_step(x, y, w, b, alpha):
    errors = w * x + b - y
    return w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)


@pytest.fixture
def small_units(corollas):
    return corollas.Year - 1998, corollas.Price / 1000


def test_one_step_by_hand():
    run = gradient_descent(X, Y, 1.5, 2.5, 0.01, max_steps=1)
    assert run.path == approx(np.array([[1.5, 2.5], [1.648, 2.522]]))
    assert repr(run).startswith("Run(outcome='unfinished', steps=1, w=1.648, b=2.522, cost=")


@pytest.mark.parametrize("steps", [0, 1, 127, 128, 129, 256, 700])
def test_history_matches_a_plain_loop(small_units, steps):
    x, y = (column.to_numpy() for column in small_units)
    path = [(0, 0)]
    for _ in range(steps):
        path.append(own_step(x, y, *path[-1], 0.2))
    run = gradient_descent(x, y, 0, 0, 0.2, steps, tolerance=0)
    assert run.steps == steps
    assert run.path == approx(np.array(path))
    assert run.costs == approx([np.mean((w * x + b - y) ** 2) / 2 for w, b in path])
    assert run.samples_seen[-1] == steps * 1436


def test_learning_rates_on_the_parabola():
    # With x = ±2 and y = ∓2, the cost is 2w² + 4w + 2: the slope is 4w + 4.
    descend = partial(gradient_descent, [2, -2], [-2, 2], 0, 0)
    assert descend(1000, 2).path[:, 0] == approx([0, -4000, 15_992_000])
    assert (descend(0.25).steps, descend(0.25).w) == (1, -1)
    outcomes = [descend(alpha, 50).outcome for alpha in (0, 0.001, 0.25, 0.5, 0.501, 1000)]
    assert outcomes == ["unfinished"] * 2 + ["converged", "unfinished"] + ["diverged"] * 2


@pytest.mark.parametrize(("table", "overflow"), [("corollas", 33), ("cardekho", 32)])
def test_raw_years_explode(request, table, overflow):
    cars = request.getfixturevalue(table)
    run = gradient_descent(cars.Year, cars.Price, 0, 0, 0.01)
    assert (run.outcome, run.steps) == ("diverged", overflow - 1)
    assert np.isfinite(run.costs).all() and np.isfinite(run.path).all()
    w, b, steps = 0.0, 0.0, 0
    while not np.isnan(w):
        dw, db = compute_gradient(cars.Year, cars.Price, w, b)
        w, b, steps = w - 0.01 * dw, b - 0.01 * db, steps + 1
    assert steps == 67


def test_a_crawl_is_unfinished(corollas):
    run = gradient_descent(corollas.Year, corollas.Price, 0, 0, 1e-7)
    assert (run.outcome, run.steps, round(run.w, 1)) == ("unfinished", 10_000, 5.4)
    x, y = (z_score(column).scale(column) for column in (corollas.Year, corollas.Price))
    run = gradient_descent(x, y, 0, 0, 1e-6, min_cost_change=1e-6)
    assert (run.outcome, run.steps) == ("unfinished", 1)


def test_the_units_of_y_do_not_change_when_it_stops():
    runs = [gradient_descent(X, np.array(Y) * unit, 0, 0, 0.03) for unit in (1e-9, 1, 1e9)]
    assert len({run.steps for run in runs}) == 1
    assert {run.outcome for run in runs} == {"converged"}


@pytest.mark.parametrize("optimizer", optimizers.OPTIMIZERS)
def test_every_optimiser_finds_the_best_line(small_units, optimizer):
    run = gradient_descent(*small_units, 0, 0, 0.3, optimizer=optimizer)
    assert run.outcome == "converged"
    assert (run.w, run.b) == approx(np.polyfit(*small_units, 1), rel=1e-5)


def test_many_features():
    x = np.random.default_rng(0).normal(1, 1, (300, 3))
    run = gradient_descent(x, x @ [1, 2, 3] + 4, np.zeros(3), 0, 0.2)
    assert run.outcome == "converged"
    assert run.path[-1] == approx([1, 2, 3, 4], abs=1e-4)


def test_the_largest_alpha_divides_settling_from_exploding(small_units):
    limit = Bowl(*small_units).largest_alpha
    assert gradient_descent(*small_units, 0, 0, 0.99 * limit).outcome == "converged"
    assert gradient_descent(*small_units, 0, 0, 1.01 * limit, 30).outcome == "diverged"
    assert (
        gradient_descent(*small_units, 0, 0, 3 * limit, 30, optimizer="momentum").outcome
        == "diverged"
    )


def test_moves_worked_by_hand():
    def moves(optimizer):
        move = optimizer(0.1)
        return [move(4.0), move(2.0)]

    assert moves(optimizers.plain) == approx([0.4, 0.2])
    assert moves(partial(optimizers.shrinking, halved_after=1)) == approx([0.4, 0.1])
    assert moves(optimizers.momentum) == approx([0.4, 0.56])
    # m is 0.4 then 0.56; v is 0.016 then 0.019984; the second step divides by 0.19 and 0.001999.
    second = 0.1 * (0.56 / 0.19) / ((0.019984 / 0.001999) ** 0.5 + 1e-8)
    assert moves(optimizers.adam) == approx([0.1 * 4 / (4 + 1e-8), second], rel=1e-12)


def test_adam_first_moves_each_parameter_by_alpha():
    run = gradient_descent(X, Y, 1.5, 2.5, 0.1, 1, optimizer="adam")
    assert (run.w, run.b) == approx((1.6, 2.6))


def test_each_epoch_deals_out_every_sample_once():
    seen = []

    def spy(x, y, w, b):
        seen.extend(zip(x, y, strict=True))
        return compute_gradient(x, y, w, b)

    run = gradient_descent(X, Y, 0, 0, 0.01, 6, spy, batch_size=2)
    assert list(run.samples) == [2, 2, 1, 2, 2, 1]
    assert sorted(seen[:5]) == sorted(seen[5:]) == list(zip(X, Y, strict=True))
    assert seen[:5] != seen[5:]
    assert run.costs[-1] == approx(compute_cost(X, Y, run.w, run.b))


def test_stochastic_descent_is_seeded_and_its_noise_is_no_explosion(small_units):
    runs = [
        gradient_descent(*small_units, 2, 7, 0.02, 500, batch_size=1, seed=s) for s in (0, 0, 1)
    ]
    assert runs[0].w == runs[1].w != runs[2].w
    assert {run.outcome for run in runs} == {"unfinished"}


def test_a_students_step_takes_the_same_path(small_units):
    ours, theirs = (gradient_descent(*small_units, 0, 0, 0.2, step=s) for s in (None, own_step))
    assert theirs.path == approx(ours.path)


def test_a_students_gradient_gets_real_rows_and_cannot_spoil_them():
    x, calls = np.arange(200.0), []

    def untidy(xs, ys, w, b):
        calls.append(xs.dtype == float and np.array_equal(xs, np.arange(200)))
        xs *= 0
        return 0, 0

    gradient_descent(x, x, 0, 0, 0.1, 3, untidy)
    assert calls == [True] * 3 and x[-1] == 199


def test_a_reversed_sign_diverges():
    def uphill(x, y, w, b):
        return [-slope for slope in compute_gradient(x, y, w, b)]

    assert gradient_descent(X, Y, 0, 0, 0.001, 20, uphill).outcome == "diverged"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"alpha": -0.1}, "alpha .* not negative"),
        ({"alpha": np.nan}, "alpha"),
        ({"alpha": "0.1"}, "alpha"),
        ({"max_steps": 1.5}, "max_steps"),
        ({"max_steps": 10**12}, "max_steps"),
        ({"batch_size": 0}, "batch_size"),
        ({"seed": -1}, "seed"),
        ({"optimizer": "eve"}, "Choose from"),
        ({"optimizer": partial(optimizers.momentum, beta=1)}, "beta"),
        ({"w": np.inf}, "at the start"),
        ({"gradient": lambda *_: None}, "return dw, db"),
        ({"step": lambda *_: 1.0}, "return w, b"),
        ({"step": own_step, "optimizer": "adam"}, "whole move"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        gradient_descent(X, Y, **{"w": 0, "b": 0, "alpha": 0.01} | options)


def test_andrew_ngs_exercise(outside_data):
    table = pd.read_csv(outside_data / "ex1data1.txt", header=None)
    run = gradient_descent(table[0], table[1], 0, 0, 0.01, 1500)
    assert (run.w, run.b) == approx((1.166362350335582, -3.63029143940436), rel=1e-12)

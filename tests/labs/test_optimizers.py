import numpy as np
import pytest

from course_utils.drawing import Session
from course_utils.labs.cars import years_and_prices
from course_utils.labs.optimizers_lab import CLOCK, optimizers

X, Y = years_and_prices()


def after(everyone=False, **values):
    session = Session(optimizers(everyone))
    for name, value in values.items():
        session.change(name, value)
    return session.picture()


def cost_after(batches, beta=0):
    line, velocity = np.zeros(2), 0
    for rows in batches:
        errors = line[0] * X[rows] + line[1] - Y[rows]
        velocity = beta * velocity + np.array([np.mean(errors * X[rows]), errors.mean()])
        line -= 0.1 * velocity
    return np.mean((line[0] * X + line[1] - Y) ** 2) / 2


@pytest.mark.parametrize("time", [0, 30, 50, 63, 64, 80])
def test_every_runner_is_shown_after_the_same_number_of_cars(time):
    figures, cars = after(True, time=time).figures, int(CLOCK[time])
    expected = {"All cars": cost_after([slice(None)] * (cars // len(X)))}
    if cars < len(X):
        order = np.random.default_rng(0).permutation(len(X))
        batches = order[: cars // 16 * 16].reshape(-1, 16)
        expected |= {"Small batches": cost_after(batches), "Momentum": cost_after(batches, 0.7)}
    assert figures["Cars looked at"] == f"{cars:,}"
    for name, cost in expected.items():
        assert float(figures[name].removeprefix("J = ")) == pytest.approx(cost, rel=0.005)


def test_ticks_choose_the_runners():
    assert list(after(adam=True).figures)[1:] == ["All cars", "Small batches", "Adam"]


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "Small batches, after 848 cars"),
        ({"momentum": True}, "Momentum, after 240 cars"),
        ({"momentum": True, "size": 1}, "Out of control: Momentum."),
        ({"alpha": 1, "time": 110}, "Out of control: All cars / Small batches."),
        ({"alpha": 0.001}, "Nobody"),
        ({"w": 2.1, "b": 7.35}, "at the bottom already"),
    ],
)
def test_the_sentence(values, words):
    picture = after(**values)
    assert words in picture.says
    assert "nan" not in str(picture.figures)

import numpy as np
import pytest

from course_utils.drawing import Session
from course_utils.labs import bumps
from course_utils.labs.landscape_lab import landscape


def after(**values):
    session = Session(landscape())
    for name, value in values.items():
        session.change(name, value)
    return session.picture()


def test_the_slopes_agree_with_nudging():
    w, b = np.random.default_rng(0).uniform(-4, 4, (2, 50))
    dw = (bumps.height(w + 1e-6, b) - bumps.height(w - 1e-6, b)) / 2e-6
    db = (bumps.height(w, b + 1e-6) - bumps.height(w, b - 1e-6)) / 2e-6
    np.testing.assert_allclose(bumps.slopes(w, b), [dw, db], atol=1e-6)


def test_the_marked_bottoms_are_all_the_dips_of_a_fine_grid_deepest_first():
    w, b = np.meshgrid(*[np.linspace(-4, 4, 401)] * 2)
    heights = bumps.height(w, b)
    lowest_nearby = np.lib.stride_tricks.sliding_window_view(heights, (3, 3)).min(axis=(2, 3))
    dips = np.pad(heights[1:-1, 1:-1] == lowest_nearby, 1)
    found = np.column_stack([w[dips], b[dips]])[heights[dips].argsort()]
    np.testing.assert_allclose(bumps.bottoms(), found, atol=0.02)


def test_contours_are_closed_and_level():
    for ring in bumps.rings():
        assert (ring.x[0], ring.y[0]) == (ring.x[-1], ring.y[-1])
        assert np.ptp(bumps.height(ring.x, ring.y)) < 0.02


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "stuck in a local minimum"),
        ({"w": 3, "b": -3}, "global minimum"),
        ({"momentum": True}, "global minimum"),
        ({"alpha": 0.01}, "creeping"),
        ({"alpha": 2}, "swinging"),
    ],
)
def test_the_sentence(values, words):
    assert words in after(**values).says


def test_the_cost_follows_the_step():
    assert after(step=0).figures["Cost J"] == f"{bumps.height(-3.5, 3.5):.2f}"
    figures = after(w=3, b=-3).figures
    assert figures["Cost J"] == figures["Lowest of all"]

import math

import numpy as np
import pytest

from course_utils import compute_cost
from course_utils.drawing import Session
from course_utils.labs import practice_curve
from course_utils.labs.steps_lab import PRESETS, steps


def picture(**values):
    lab = Session(steps())
    for name, value in values.items():
        lab.change(name, value)
    return lab.picture()


def test_a_walk_follows_the_closed_form():
    for start, alpha in np.random.default_rng(0).uniform([-4, 0], [2, 1], (20, 2)):
        ws = practice_curve.walk(start, alpha, 15)
        np.testing.assert_allclose(ws, (start + 1) * (1 - 4 * alpha) ** np.arange(16) - 1)
        cost = compute_cost(practice_curve.X, practice_curve.Y, start, 0)
        assert cost == pytest.approx(practice_curve.height(start))


@pytest.mark.parametrize(
    ("alpha", "word", "phrase"),
    [
        (0.01, "crawling", "so short"),
        (0.1, "settling", "shrink"),
        (0.25, "settling", "exactly on the bottom"),
        (0.4, "bouncing", "nearer"),
        (0.5, "bouncing", "for ever"),
        (0.51, "exploding", "too large"),
    ],
)
def test_it_names_the_run(alpha, word, phrase):
    for start in (-3.5, 0.35, 1):
        shown = picture(w=start, alpha=alpha)
        assert shown.figures["The run is"] == word
        assert phrase in shown.says


def test_alpha_1000():
    seen = [picture(w=0, alpha=1000, step=step).figures["w now"] for step in (1, 2, 15)]
    assert seen == ["−4,000", "15,992,000", "−1.1×10⁵⁴"]


def test_nothing_moves_at_the_bottom():
    assert picture(w=-1, alpha=1000, step=15).figures["w now"] == "−1"


def test_buttons_and_notches_reach_every_preset():
    lab = Session(steps())
    slider = lab.lab.controls[1]
    notches = 10 ** np.arange(math.log10(slider.low), 3.001, slider.step)
    shown = {float(f"{alpha:.3g}") for alpha in notches}
    for name, alpha in PRESETS.items():
        lab.change("step", 5)
        lab.change(name)
        assert (lab.values["alpha"], lab.values["step"]) == (alpha, 0)
        assert alpha in shown

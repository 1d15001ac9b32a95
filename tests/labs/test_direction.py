import numpy as np
import pytest

from course_utils.drawing import Session
from course_utils.labs.cars import years_and_prices
from course_utils.labs.direction_lab import direction

X, Y = years_and_prices()


def picture(**values):
    lab = Session(direction())
    for name, value in values.items():
        lab.change(name, value)
    return lab.picture()


def nudged_rate(angle, w, b, h=1e-6):
    across, up = h * np.cos(np.radians(angle)), h * np.sin(np.radians(angle))
    before, after = (np.mean(((w + k * across) * X + b + k * up - Y) ** 2) / 2 for k in (0, 1))
    return (after - before) / h


def test_the_rate_is_what_a_nudge_measures():
    for angle, w, b in np.random.default_rng(0).uniform([0, 0, 5], [360, 4, 10], (15, 3)):
        shown = picture(angle=angle, w=w, b=b).figures["Rate of change"].replace("−", "-")
        assert float(shown) == pytest.approx(nudged_rate(angle, w, b), abs=0.006)


@pytest.mark.parametrize(("w", "b"), [(0, 5), (4, 10), (0, 10), (3, 5)])
def test_it_names_each_way_and_keeps_the_wave_in_view(w, b):
    rates = [nudged_rate(angle, w, b) for angle in range(360)]
    words = {0: "Steepest up", 45: "Uphill", 90: "Level", 135: "Downhill", 180: "Steepest down"}
    for turn, word in (words | {270: "Level"}).items():
        assert picture(angle=(np.argmax(rates) + turn) % 360, w=w, b=b).says.startswith(word)
    assert max(rates) < picture().panels[1].y.high


def test_the_bottom_is_level_all_round():
    assert "every direction" in picture(w=2.1, b=7.35).says

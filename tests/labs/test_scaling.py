import numpy as np
import pytest

from course_utils import load_cars
from course_utils.drawing import Session, Text
from course_utils.labs.scaling_lab import scaling, valley

YEARS = load_cars()["Year"].to_numpy(float)
CENTRED = YEARS - YEARS.mean()
SCALED = [
    YEARS,
    YEARS / 2004,
    (YEARS - 1998) / 6,
    CENTRED / 6,
    CENTRED,
    CENTRED / YEARS.std(),
]


def picture(**values):
    session = Session(scaling())
    for name, value in values.items():
        session.change(name, value)
    return session.picture()


def results(picture):
    return [next(m.text for m in panel.marks if isinstance(m, Text)) for panel in picture.panels]


def expected(x, start, share):
    curvature = np.array([[np.mean(x**2), x.mean()], [x.mean(), 1]])
    alpha, place = share * 2 / np.linalg.eigvalsh(curvature)[-1], np.array(start)
    for step in range(101):
        if np.hypot(*place) <= 0.01 * np.hypot(*start):
            return f"arrives at step {step}"
        place = place - alpha * curvature @ place
    return "does not arrive"


@pytest.mark.parametrize(
    ("across", "up", "share"), [(-1.5, -0.7, 0.5), (1, 1.2, 0.9), (1, -1, 0.1)]
)
def test_step_counts(across, up, share):
    shown = results(picture(across=across, up=up, share=share))
    assert shown == [expected(x, (across, up), share) for x in SCALED]


def test_z_scores_win_at_rest():
    assert picture().says == "First to arrive: Z-score. Within 100 steps, 4 of the 6 arrive."
    assert results(picture())[-1] == "arrives at step 1"


def test_the_sentence_at_the_extremes():
    assert results(picture(share=1.1)) == ["explodes"] * 6
    assert "past its limit" in picture(share=1.1).says
    assert "bounces" in picture(share=1.0).says
    assert "nowhere to go" in picture(across=0, up=0).says


def test_a_contour_has_one_cost():
    curvature = np.array([[5.0, 1.6], [1.6, 1]])
    for ring in valley(curvature)[:-1]:
        points = np.array([ring.x, ring.y])
        points = points[:, np.hypot(*points) < 2.2]  # the part that is in the picture
        costs = (points * (curvature @ points)).sum(axis=0)
        np.testing.assert_allclose(costs, costs[0])

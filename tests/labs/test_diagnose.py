import numpy as np
import pytest

from course_utils import load_cars
from course_utils.drawing import Points, Session, Text
from course_utils.labs.diagnose_lab import CASES, STEPS, diagnose

BEST = load_cars()["Year"].corr(load_cars()["Price"])


def picture(**values):
    session = Session(diagnose())
    for name, value in values.items():
        session.change(name, value)
    return session.picture()


def costs(**values):
    return next(m.y for m in picture(**values).panels[0].marks if isinstance(m, Points))


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("times", [0.01, 1.0, 10.0])
def test_the_curve_of_a_round_bowl(case, times):
    alpha, fault = CASES[case]
    shrink = 1 + alpha * times if fault == "plus" else 1 - alpha * times
    expected = (1 - BEST**2 + (BEST**2 + 0.8**2) * shrink ** (2 * np.arange(31))) / 2
    np.testing.assert_allclose(costs(case=case, times=times), expected)


def test_two_pairs_look_alike_until_tested():
    for one, other in ["AE", "BD"]:
        np.testing.assert_allclose(costs(case=one), costs(case=other))
    tested = {case: picture(case=case, times=0.1).says for case in "ABDE"}
    assert "too slowly" in tested["A"] and "rises" in tested["D"]
    assert "levels out" in tested["B"] and "levels out" in tested["E"]


@pytest.mark.parametrize("case", CASES)
def test_only_the_right_fault_shows_the_path(case):
    for answer in ["unsure", "small", "large", "plus", "none"]:
        shown, right = picture(case=case, answer=answer), answer == CASES[case][1]
        assert ("Right:" in shown.says) == right
        assert isinstance(shown.panels[1].marks[0], Text) != right
        assert shown.figures["Runs named"] == f"{int(right)} / 5"


def test_a_new_run_starts_afresh_and_keeps_the_score():
    shown = picture(answer="large", times=0.1, case="E")
    assert (shown.figures["α"], shown.figures["Runs named"]) == ("?", "1 / 5")
    assert "too slowly" in shown.says


def test_the_suggested_tests_reach_the_bottom_only_for_their_own_fault():
    for case, (alpha, fault) in CASES.items():
        for suspect, times in [("small", 10), ("large", 0.1)]:
            shrink = 1 + alpha * times if fault == "plus" else 1 - alpha * times
            assert (shrink ** (2 * STEPS) < 0.02) == (fault == suspect), case

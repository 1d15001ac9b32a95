import numpy as np
import pytest

from course_utils.drawing import Line, Points, Session
from course_utils.drawing.live import resolve
from course_utils.labs.tangent_lab import tangent

J = np.polynomial.Polynomial([3, 4, 2])


def at(w, nudge):
    lab = Session(tangent())
    lab.change("w", w)
    lab.change("nudge", nudge)
    return lab


@pytest.mark.parametrize(("nudge", "measured"), [(1, "10.000"), (0.1, "8.200"), (0.001, "8.002")])
def test_smaller_nudges_close_in_on_the_derivative(nudge, measured):
    picture = at(1, nudge).picture()
    assert picture.figures["Change ÷ nudge"] == measured
    assert picture.figures["Tangent's slope"] == "8"
    assert ("looks straight" in picture.says) == (nudge == 0.001)


@pytest.mark.parametrize(("w", "word"), [(-3, "negative"), (-1, "level"), (0, "positive")])
def test_it_names_the_sign(w, word):
    assert word in at(w, 0.1).picture().says


@pytest.mark.parametrize(("w", "nudge"), [(-3.5, 1), (-1, 0.001), (0.35, 0.2), (1.5, 1)])
def test_what_the_browser_moves_lies_on_the_curve(w, nudge):
    lab = at(w, nudge)
    whole, zoomed = (panel.backdrop for panel in lab.picture().panels)
    line = next(mark for mark in whole if isinstance(mark, Line))
    slope, intercept = resolve([line.w, line.b], lab.values)
    assert (slope, slope * w + intercept) == pytest.approx((J.deriv()(w), J(w)))
    nudged = next(mark for mark in whole if isinstance(mark, Points))
    assert resolve([nudged.x, nudged.y], lab.values) == pytest.approx([w + nudge, J(w + nudge)])
    along, up = (resolve(side, lab.values) for side in (zoomed[0].x, zoomed[0].y))
    assert up == pytest.approx((J(w + along * nudge) - J(w)) / nudge)

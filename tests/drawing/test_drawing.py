import json

import matplotlib
import numpy as np
import pytest
from fontTools.ttLib import TTFont

from course_utils.drawing import Axis, Curve, Lookup, OnLine, Panel, Picture, Text, euros, number
from course_utils.drawing.encoding import _json
from course_utils.drawing.live import resolve
from course_utils.drawing.numbers import rounded_range
from course_utils.drawing.still import still
from course_utils.language import read_catalogue
from course_utils.paths import FONT


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (15678.9, "15,679"),
        (-0.25, "−0.25"),
        (0, "0"),
        (100, "100"),
        (3.21e45, "3.2×10⁴⁵"),
        (5e-7, "5×10⁻⁷"),
    ],
)
def test_numbers_read_as_people_write_them(value, text):
    assert number(value) == text


def test_no_minus_zero_and_no_nan():
    assert [number(-0.001, 2), euros(-0.2), euros(-9326)] == ["0.00", "€0", "−€9,326"]
    assert number(np.nan) == number(np.inf) == "too large to hold"


def test_ranges_hold_their_values_and_ticks_differ():
    chance = np.random.default_rng(0)
    for _ in range(300):
        low, high = np.sort(
            chance.normal(size=2) + chance.choice([0, 500])
        ) * 10.0 ** chance.integers(-9, 14)
        axis = Axis("", *rounded_range(low, high))
        assert axis.low < low and high < axis.high
        assert len(set(axis.marks().values())) == len(axis.marks()) >= 2


def test_live_positions():
    values = {"w": 2, "step": 1.5}
    found = resolve(
        ["w", OnLine("w", 1, 3), Lookup("step", [0, 10, 30]), Lookup("w", [0, 8], [0, 4])], values
    )
    assert found.tolist() == [2, 7, 20, 4]


def test_nan_and_infinity_become_json():
    assert json.loads(_json(Curve(np.array([np.nan, np.inf, 1.5]), [0])))["x"] == [None, 1e100, 1.5]


def test_the_fingerprint_follows_what_is_plotted_and_not_the_last_digits():
    def label(y):
        panel = Panel("", Axis("x", 0, 1), Axis("y", 0, 2), [Curve([0, 1], [0, y])])
        return still(Picture([panel], "A line.")).bundle()[0]["text/plain"]

    assert label(1) == label(1 + 1e-12) == label(1 - 1e-12) != label(1.02)


def test_the_fonts_have_every_letter_of_the_chinese():
    fallback = matplotlib.font_manager.findfont("DejaVu Sans")
    known = {chr(code) for font in (FONT, fallback) for code in TTFont(font).getBestCmap()}
    assert set("".join(read_catalogue("zh").values())) - known - {"\n"} == set()


def test_a_missing_glyph_gives_the_warning_that_the_notebook_tests_refuse():
    panel = Panel("", Axis("", 0, 1), Axis("", 0, 1), [Text(0.5, 0.5, "龘")])
    with pytest.warns(UserWarning, match="missing from"):
        still(Picture([panel], "")).png()

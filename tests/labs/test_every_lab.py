"""Every control of every lab, to both ends and at random, without a browser."""

import json
import math
import random
import re
import subprocess
import sys

import ipywidgets
import pytest

from course_utils import labs, set_language
from course_utils.drawing import Axis, Lab, Panel, Picture, Slider
from course_utils.drawing.lifetime import close_all
from course_utils.drawing.widget import LabBox
from course_utils.language import LANGUAGES

pytestmark = pytest.mark.filterwarnings("error")
DECLARED = [name for name in labs.NAMES if name != "your_data"]  # that one has tests of its own
VARIANTS = [
    ("fit", {"dozen": True, "contest": True}),
    ("line", {"cars": True}),
    ("optimizers", {"everyone": True}),
]


def settings(widget, chance):
    """Both ends, then somewhere between."""
    if hasattr(widget, "max"):
        values = [widget.min, widget.max, chance.uniform(widget.min, widget.max)]
        return [10**value for value in values] if hasattr(widget, "base") else values
    if hasattr(widget, "options"):
        return [value for _, value in widget.options]
    return ["<b>$甲$", ""] if isinstance(widget, ipywidgets.Text) else [True, False]


def work_every_control(box, times=60):
    """Yield after each change."""
    chance = random.Random(0)
    controls = list(box.controls.values())
    for i, widget in enumerate(controls + chance.choices(controls, k=times)):
        if isinstance(widget, ipywidgets.Button):
            widget._click_handlers.callbacks[0](widget)  # `click` would swallow an error
            yield
            continue
        values = settings(widget, chance)
        for value in values if i < len(controls) else [chance.choice(values)]:
            widget.value = value
            yield


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "options"), [(name, {}) for name in DECLARED] + VARIANTS, ids=str)
def test_every_setting_gives_a_sound_picture(name, options, language):
    set_language(language)
    box = getattr(labs, name)(**options)
    first, frames = box.canvas.frame, set()
    for _ in work_every_control(box):
        frame = json.loads(box.canvas.frame)
        words = json.dumps([frame["says"], frame["figures"], frame["table"]], ensure_ascii=False)
        assert frame["says"] and not re.search(r"\b(nan|inf)\b|\de[+-]\d", words), words
        assert bool(re.search("[\u4e00-\u9fff]", frame["says"])) == (language == "zh")
        frames.add(json.dumps(frame["marks"]) + words)
    assert len(frames) > 2
    assert "image/png" in box._repr_mimebundle_()[0]
    box.reset()
    assert box.canvas.frame == first


@pytest.mark.parametrize("name", DECLARED)
def test_axes_stay_still_while_a_slider_moves(name):
    def limits():
        return [(p.x.low, p.x.high, p.y.low, p.y.high) for p in box.picture.panels]

    box = getattr(labs, name)()
    before = limits()
    for widget in box.controls.values():
        for value in settings(widget, random.Random(0)) if hasattr(widget, "max") else ():
            widget.value = value
            assert limits() == before


@pytest.mark.parametrize("name", DECLARED)
def test_copies_are_independent_and_close_whole(name):
    widgets = ipywidgets.widgets.widget._instances
    before = set(widgets)
    one, other = getattr(labs, name)(), getattr(labs, name)()
    frame = other.canvas.frame
    list(work_every_control(one, 5))
    other.reset()
    assert other.canvas.frame == frame
    close_all(one)
    close_all(other)
    assert set(widgets) <= before


@pytest.mark.parametrize("name", DECLARED)
def test_sliders_start_on_a_notch(name):
    """Otherwise the browser moves them, and the live lab differs from its stored picture."""
    for widget in getattr(labs, name)().controls.values():
        if hasattr(widget, "max"):
            log = hasattr(widget, "base")
            notch = round(
                ((math.log10(widget.value) if log else widget.value) - widget.min) / widget.step
            )
            snapped = widget.min + notch * widget.step
            assert (float(f"{10**snapped:.3g}") if log else snapped) == pytest.approx(widget.value)


def test_a_callback_that_breaks_at_a_sliders_end_is_caught_and_shown():
    def draw(w):
        return Picture([Panel("", Axis("", 0, 1), Axis("", 0, 1))], f"{1 / w}")

    box = LabBox(Lab("", "", [Slider("w", "w", 0, 2, 1)], draw))
    with pytest.raises(ZeroDivisionError):
        list(work_every_control(box))
    assert "This lab has a fault" in box.canvas.frame


def test_labs_need_no_pandas_matplotlib_or_widgets():
    code = f"""
import sys
from course_utils import labs
from course_utils.drawing import Session
for name in {DECLARED}:
    Session(labs.declaration(name)()).picture()
print({{"pandas", "matplotlib", "ipywidgets", "IPython"}} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

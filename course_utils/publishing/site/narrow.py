"""Draw a lesson's picture again for a phone, where shrinking it would make its words too small."""

from dataclasses import replace
from importlib import import_module

from ...datasets.cars import MissingDataError
from ...drawing.still import still
from ...lessons import Lesson
from .calls import Call

STACKED, SINGLE = 4.5, 5.2  # widths in inches
MOST_LETTERS = 44


def narrow_png(lesson: Lesson, call: Call) -> bytes | None:
    """None unless the call is `pictures.NAME(literals)` and its picture is made of panels."""
    module, _dot, name = call.function.partition(".")
    if module != "pictures" or call.arguments is None:
        return None
    draw = getattr(import_module(f"course_utils.pictures.{lesson.topic}"), name)
    try:
        wide = draw(*call.arguments[0], **call.arguments[1])
    except MissingDataError:
        return None
    picture = getattr(wide, "picture", None)
    if picture is None:
        return None
    height = wide.figure.get_figheight()
    if len(picture.panels) == 1:
        across = picture.panels[0].x
        if not across.label:
            return None  # A diagram, whose boxes are cut to fit its words.
        names = (across.ticks or {}).values()
        if len(names) * max(map(len, names), default=0) > MOST_LETTERS:
            return None  # Some of the names along the axis would be dropped.
        return still(picture, SINGLE, min(height, 3.8)).png()
    return still(replace(picture, columns=1), STACKED, min(height, 3.1)).png()

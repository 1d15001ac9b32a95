"""Turns an exception in a student's code into a plain sentence and their own line."""

import linecache
import re
from functools import cache
from pathlib import Path
from traceback import walk_tb

from ..language import _
from ..paths import PACKAGE

LIBRARIES = (str(PACKAGE), str(Path(re.__file__).parents[1]), "<frozen")
LONGEST = 300


@cache
def is_students(filename: str) -> bool:
    return not filename.startswith(LIBRARIES) and "-packages" not in filename


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST else text[:LONGEST] + "…"


def describe_error(error: BaseException, out_of_time: bool = False) -> str:
    """A sentence, then on further lines the student's line and Python's own words."""
    if out_of_time:
        sentence = _(
            "Your function was still running after a long wait, so it was stopped. "
            "Look for a loop that never ends."
        )
        return "\n".join([sentence, *students_line(error)])
    words = shortened(f"{type(error).__name__}: {error}".strip(": \n"))
    return "\n".join([plain_sentence(error), *students_line(error), words])


def students_line(error: BaseException) -> list[str]:
    for frame, number in reversed(list(walk_tb(error.__traceback__))):
        filename = frame.f_code.co_filename
        if is_students(filename) and (line := linecache.getline(filename, number or 0).strip()):
            return [_("Line {number}: {line}").format(number=number, line=shortened(line))]
    return []


def plain_sentence(error: BaseException) -> str:
    text = str(error)
    if isinstance(error, NameError) and (name := re.search(r"'(\w+)'", text)):
        sentence = _(
            "{name} has no value yet where you use it. Check its spelling, or set it first."
        )
        return sentence.format(name=name[1])
    if isinstance(error, TypeError) and ("bitwise_xor" in text or " for ^" in text):
        return _("In Python, ^ does not mean a power. Use ** for that.")
    if isinstance(error, TypeError) and "not callable" in text:
        return _(
            "Round brackets follow something that is not a function. "
            "To multiply, write *. To pick an item, use square brackets."
        )
    if isinstance(error, TypeError) and "NoneType" in text:
        return _("A value here is None. Does a function that you call lack its return?")
    if isinstance(error, TypeError) and "as an integer" in text:
        return _("Python needs a whole number here, such as the length of an array.")
    if isinstance(error, IndexError):
        return _(
            "An index does not fit. With m items, the indexes are the whole numbers 0 to m − 1."
        )
    if isinstance(error, ZeroDivisionError):
        return _("Your function divides by zero.")
    if isinstance(error, OverflowError):
        return _("A number grew too large to be stored.")
    if isinstance(error, RecursionError):
        return _("Your function keeps calling itself and never finishes.")
    if isinstance(error, ValueError) and "broadcast" in text:
        return _("Two arrays of different sizes meet here, so their items cannot be paired.")
    return _("Python could not finish running your function.")

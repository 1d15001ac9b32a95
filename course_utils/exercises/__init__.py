"""Questions and code exercises that tell a student which mistake they made."""

from .actions import ask, check, hint, solution, tally
from .catalogue import Exercise, exercises_of, find, lesson_names
from .checker.kind import Alternative, Code, Mistake
from .questions import Choice, Number, Option, WrongNumber
from .verdict import NOT_TRIED, NOT_YET_RIGHT, RIGHT, Verdict

__all__ = [
    "NOT_TRIED",
    "NOT_YET_RIGHT",
    "RIGHT",
    "Alternative",
    "Choice",
    "Code",
    "Exercise",
    "Mistake",
    "Number",
    "Option",
    "Verdict",
    "WrongNumber",
    "ask",
    "check",
    "exercises_of",
    "find",
    "hint",
    "lesson_names",
    "solution",
    "tally",
]

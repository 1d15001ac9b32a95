"""Finds an exercise by its name, building as little of the course as it can."""

import re
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path

from ..language import _, get_language
from .checker.kind import Code
from .questions import Choice, Number

Exercise = Choice | Number | Code
LESSONS = Path(__file__).parent / "lessons"
CODE = Path(__file__).parent / "code"


def lesson_names() -> list[str]:
    """The lessons that have exercises, without their numbers."""
    return sorted(path.stem for path in LESSONS.glob("[!_]*.py"))


def exercises_of(lesson: str) -> list[Exercise]:
    """A lesson's exercises in order. "02_cost" and "cost" name the same lesson."""
    name = re.sub(r"^\d+_|\.ipynb$", "", str(lesson))
    if name not in lesson_names():
        message = _("There is no lesson {name}. These have exercises: {names}.")
        raise ValueError(message.format(name=repr(lesson), names=", ".join(lesson_names())))
    return list(build_lesson(name, get_language()))


@cache
def build_lesson(lesson: str, language: str) -> list[Exercise]:
    """`language` only keeps each language's words apart in the cache."""
    return import_module(f"{__package__}.lessons.{lesson}").exercises()


def find(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError(_('Put the name of the exercise first, in quotes: check("name", answer).'))
    if name in {path.stem for path in CODE.glob("*.py")}:
        module = import_module(f"{__package__}.code.{name}")
        if hasattr(module, "exercise"):
            return module.exercise()

    def lacks_the_name(lesson: str) -> bool:
        return f'"{name}"' not in (LESSONS / f"{lesson}.py").read_text("utf-8", "replace")

    names, faults = [], []
    for lesson in sorted(lesson_names(), key=lacks_the_name):
        try:
            exercises = exercises_of(lesson)
        except Exception as error:  # One broken file must not stop the other lessons.
            fault = _("The exercises in {file} could not be read: {error}")
            faults.append(fault.format(file=f"{lesson}.py", error=repr(error)))
            continue
        for exercise in exercises:
            if exercise.name == name:
                return exercise
            names.append(exercise.name)
    lines = [_("There is no exercise {name}.").format(name=repr(name))]
    for close in get_close_matches(name, names, n=1):
        lines.append(_("Did you mean the exercise {name}?").format(name=repr(close)))
    raise ValueError("\n".join(lines + faults))

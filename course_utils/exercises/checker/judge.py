"""Judges a student's function by what it does on each of an exercise's data sets."""

from inspect import signature
from typing import Any

import numpy as np

from ...language import _
from ..verdict import NOT_TRIED, NOT_YET_RIGHT, RIGHT, Verdict
from . import reading
from .diagnosis import diagnose, explain_error, integer_remark
from .kind import Code
from .trial import Trial, behaves_like, try_case


def judge_code(exercise: Code, function: Any) -> Verdict:
    not_tried = Verdict(NOT_TRIED, _("Put your code in place of the ..., then run the cell again."))
    if function is None or function is ... or reading.is_empty(function):
        return not_tried
    if advice := cannot_be_called(exercise, function):
        return Verdict(NOT_YET_RIGHT, advice)

    trials: list[Trial] = []
    with np.errstate(all="ignore"):
        for case in exercise.cases:
            trials.append(try_case(exercise, function, case))
            if trials[-1].out_of_time:
                return explain_error(trials[-1])
        if all(trial.passed for trial in trials):
            return passed(len(trials), integer_remark(exercise, function))
        for alternative in exercise.alternatives:
            unchanged = not any(trial.changed for trial in trials)
            if unchanged and behaves_like(alternative.function, trials):
                return passed(len(trials), alternative.remark)

        first_failure = next(trial for trial in trials if not trial.passed)
        if isinstance(first_failure.outcome.error, NotImplementedError):
            return not_tried
        is_unfinished = first_failure.is_unfinished or reading.unwritten_helpers(function)
        if is_unfinished and reading.has_gap(function):
            return not_tried
        return diagnose(function, trials, first_failure)


def passed(count: int, remark: str) -> Verdict:
    sentence = _("Your function passes all {count} tests.").format(count=count)
    return Verdict(RIGHT, f"{sentence}\n{remark}".strip())


def cannot_be_called(exercise: Code, function: Any) -> str:
    if not callable(function):
        return _("Give check the function itself: its name, with no brackets or quotes.")
    try:
        signature(function).bind(*exercise.parameters)
    except TypeError:
        advice = _("Your function must take these inputs, in this order: {names}.")
        return advice.format(names=", ".join(exercise.parameters))
    except ValueError:  # Some built-in functions do not say what they take.
        pass
    return ""

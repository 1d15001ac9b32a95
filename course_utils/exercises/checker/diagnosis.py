"""Names what went wrong: an exercise's own known mistakes, and those of any function."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ...language import _
from ..guard import run_guarded
from ..verdict import NOT_YET_RIGHT, Verdict
from . import reading
from .kind import Case, Code, Function
from .results import agrees, form_in_words, fresh, in_form_of
from .trial import Trial, behaves_like, try_case

PROBE_SECONDS = 0.5


def diagnose(function: Function, trials: Sequence[Trial], failure: Trial) -> Verdict:
    """`failure` is the smallest trial that failed."""
    exercise, outcome = failure.exercise, failure.outcome
    for name in reading.unwritten_helpers(function):
        advice = _("Your function calls {name}, which is not written yet. Finish that one first.")
        return wrong(advice.format(name=name))
    for name in failure.changed:
        advice = _(
            "Your function changes its input {name}, so the caller's data is lost. "
            "Make a new array: -= and /= change the old one."
        )
        return wrong(advice.format(name=name))
    if outcome.value is None and not outcome.error:
        if outcome.printed:
            advice = _("Your function prints but gives nothing back. End it with return.")
            return wrong(advice, outcome.printed.rstrip())
        return wrong(_("Your function gives nothing back. End it with return."))
    for mistake in exercise.mistakes:
        if behaves_like(mistake.function, trials):
            return wrong(mistake.explanation)

    habit = reads_notebook(function) or has_size_typed_in(exercise, function)
    if outcome.error:
        return explain_error(failure, habit)
    if not failure.has_right_form:
        return wrong(habit or form_in_words(failure.expected), failure.report())
    advice = habit or failure.review or loses_digits(function, trials, failure)
    unknown = _("Your result differs from ours. This is the smallest test where it does.")
    return wrong(advice or unknown, failure.report())


def wrong(advice: str, details: str = "") -> Verdict:
    return Verdict(NOT_YET_RIGHT, advice, details)


def explain_error(trial: Trial, habit: str = "") -> Verdict:
    sentence, _newline, details = trial.outcome.problem.partition("\n")
    return wrong(f"{sentence}\n{habit}".strip(), details)


def reads_notebook(function: Function) -> str:
    if names := reading.notebook_variables(function):
        return _(
            "Your function reads {names} from the notebook. "
            "It should work only from the inputs that it is given."
        ).format(names=", ".join(names))
    return ""


def has_size_typed_in(exercise: Code, function: Function) -> str:
    """A function with m typed in is right on data of just that size."""
    if not any(np.ndim(value) for value in exercise.cases[0]):
        return ""
    for size in reading.typed_sizes(function):
        case = with_arrays(exercise.cases[0], partial(stretched, size=size))
        on_other_size = with_arrays(exercise.cases[0], partial(stretched, size=size + 1))
        if passes(exercise, function, case) and not passes(exercise, function, on_other_size):
            return _(
                "Your function works only for exactly {size} samples. "
                "Do not type in m: get it from the data."
            ).format(size=size)
    return ""


def loses_digits(function: Function, trials: Sequence[Trial], failure: Trial) -> str:
    def is_ours_after(cut: Function) -> bool:
        for trial in trials:
            parts = tuple(cut(part) for part in in_form_of(trial.expected, trial.expected) or [])
            if not agrees(in_form_of(trial.outcome.value, trial.expected), parts, 1e-12):
                return False
        return True

    if any(is_ours_after(partial(np.round, decimals=places)) for places in range(7)):
        return _("Your result is ours, rounded. Give back all the digits; round only to print.")
    is_cut = is_ours_after(np.trunc) or is_ours_after(np.floor)
    if is_cut or is_right_on_small_whole_numbers(function, failure):
        return _(
            "Your function seems to work in whole numbers, which lose their decimals and can "
            "overflow. Look for int, //, or an array that was made from whole numbers."
        )
    return ""


def is_right_on_small_whole_numbers(function: Function, failure: Trial) -> bool:
    """Inputs are scaled by the size so that means are whole too."""
    exercise = failure.exercise
    size = max(np.size(value) for value in failure.case)
    case = with_arrays(failure.case, lambda array: (np.round(array) % 17 + 1) * size)
    case = tuple(
        float(np.ceil(value) or 2) if isinstance(value, float) else value for value in case
    )
    return reading.mentions_whole_numbers(function) and passes(exercise, function, case)


def integer_remark(exercise: Code, function: Function) -> str:
    """A right function may still store fractions in a copy of a whole-number input."""
    case = with_arrays(fresh(exercise.cases[0]), lambda array: np.round(array).astype(int))
    outcome = run_guarded(function, *case, seconds=PROBE_SECONDS)
    on_floats = with_arrays(fresh(exercise.cases[0]), np.round)
    if exercise.review or outcome.error:
        return ""
    if agrees(outcome.value, exercise.reference(*on_floats), exercise.tolerance):
        return ""
    if not passes(exercise, function, on_floats):
        return ""
    return _(
        "Take care: on an array of whole numbers it goes wrong, because such an array "
        "cannot hold decimals. np.array(x, dtype=float) makes one that can."
    )


def passes(exercise: Code, function: Function, case: Case) -> bool:
    return try_case(exercise, function, case, PROBE_SECONDS).passed


def with_arrays(case: Case, change: Callable[[np.ndarray], np.ndarray]) -> Case:
    return tuple(change(value) if np.ndim(value) else value for value in fresh(case))


def stretched(array: np.ndarray, size: int) -> np.ndarray:
    return np.resize(array, size) + np.linspace(0, 0.7, size)

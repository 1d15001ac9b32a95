"""One run of a student's function on one data set."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...language import _
from ..guard import SECONDS, Outcome, OutOfTime, run_guarded
from .kind import Case, Code, Function
from .results import agrees, fresh, in_form_of, shown

EXPLODED = 1e100


@dataclass(frozen=True)
class Trial:
    """`changed` names the inputs that the function changed."""

    exercise: Code
    case: Case
    expected: Any
    outcome: Outcome
    changed: list[str]

    @property
    def has_right_form(self) -> bool:
        if self.exercise.review and isinstance(self.expected, tuple):  # It judges the parts.
            value = self.outcome.value
            return isinstance(value, tuple | list) and len(value) == len(self.expected)
        return in_form_of(self.outcome.value, self.expected) is not None

    @property
    def review(self) -> str:
        review = self.exercise.review
        return review(self.outcome.value, *self.case) if review and self.has_right_form else ""

    @property
    def has_right_result(self) -> bool:
        if self.exercise.review:
            return self.has_right_form and not self.review
        return agrees(self.outcome.value, self.expected, self.exercise.tolerance)

    @property
    def passed(self) -> bool:
        return self.has_right_result and not self.changed

    @property
    def out_of_time(self) -> bool:
        return isinstance(self.outcome.error, OutOfTime)

    @property
    def is_unfinished(self) -> bool:
        """Whether it ended as a function does that still has a `...` in it."""
        if self.outcome.error:
            error = self.outcome.error
            return isinstance(error, NameError) or "ellipsis" in str(error)
        value = self.outcome.value
        parts = value if isinstance(value, tuple | list) else [value]
        if any(part is None or part is ... for part in parts):
            return not self.outcome.printed
        # Totals that nothing was added to, or inputs that were handed straight back.
        untouched = [0, *self.case]
        return all(any(agrees(part, start, 0) for start in untouched) for part in parts)

    def report(self) -> str:
        """The inputs and both results."""
        inputs = zip(self.exercise.parameters, self.case, strict=True)
        lines = [f"{name} = {shown(value)}" for name, value in inputs]
        lines.append(_("Your result: {result}").format(result=shown(self.outcome.value)))
        if not self.exercise.review:
            lines.append(_("Right result: {result}").format(result=shown(self.expected)))
        return "\n".join(lines)


def try_case(exercise: Code, function: Function, case: Case, seconds: float = SECONDS) -> Trial:
    before, given = fresh(case), fresh(case)
    outcome = run_guarded(function, *given, seconds=seconds)
    inputs = zip(exercise.parameters, before, given, strict=True)
    changed = [name for name, old, new in inputs if not np.array_equal(old, new)]
    return Trial(exercise, before, exercise.reference(*fresh(case)), outcome, changed)


def behaves_like(model: Function, trials: Sequence[Trial]) -> bool:
    """Whether the student's function gave the model's result wherever that does not explode."""
    compared = False
    for trial in trials:
        result = model(*fresh(trial.case))
        if all((abs(part) < EXPLODED).all() for part in in_form_of(result, result) or []):
            if not agrees(trial.outcome.value, result, trial.exercise.tolerance):
                return False
            compared = True
    return compared

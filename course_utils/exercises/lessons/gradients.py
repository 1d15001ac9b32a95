"""Exercises of the lesson on gradients."""

from .. import Exercise
from ..code import compute_gradient as compute_gradient_code
from ..code import descent_step as descent_step_code


def exercises() -> list[Exercise]:
    return [compute_gradient_code.exercise(), descent_step_code.exercise()]

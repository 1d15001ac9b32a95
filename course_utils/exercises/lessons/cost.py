"""Exercises of the lesson on cost."""

from .. import Exercise
from ..code import compute_cost as compute_cost_code


def exercises() -> list[Exercise]:
    return [compute_cost_code.exercise()]

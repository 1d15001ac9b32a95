"""Exercises of the lesson on scaling."""

from .. import Exercise
from ..code import z_score as z_score_code


def exercises() -> list[Exercise]:
    return [z_score_code.exercise()]

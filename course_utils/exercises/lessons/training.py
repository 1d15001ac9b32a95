"""Exercises of the lesson on training."""

from .. import Exercise
from ..code import train as train_code


def exercises() -> list[Exercise]:
    return [train_code.exercise()]

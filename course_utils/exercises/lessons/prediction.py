"""Exercises of the lesson on prediction."""

from .. import Exercise
from ..code import predict_price as predict_price_code


def exercises() -> list[Exercise]:
    return [predict_price_code.exercise()]

"""Helpers for the course. Each name is loaded when first used, so importing is quick."""

from importlib import import_module
from typing import Any

_HOMES = {
    "set_language": "language",
    "load_cars": "datasets.cars",
    "read_table": "datasets.table",
    "compute_cost": "regression.cost",
    "compute_gradient": "regression.cost",
    "gradient_descent": "regression.descent",
    "LinearModel": "regression.model",
    "Baseline": "regression.model",
    "split": "regression.evaluation",
    "folds": "regression.evaluation",
    "cross_validate": "regression.evaluation",
    "mse": "regression.scores",
    "rmse": "regression.scores",
    "r_squared": "regression.scores",
    "ask": "exercises",
    "check": "exercises",
    "hint": "exercises",
    "solution": "exercises",
    "tally": "exercises",
    "start_lesson": "notebook",
    "show": "notebook",
}
__all__ = [*_HOMES, "labs"]


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"course_utils has no {name!r}. It has: {', '.join(__all__)}")


def __dir__() -> list[str]:
    return __all__

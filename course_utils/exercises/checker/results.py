"""Compares what a student's function gave with what it should give, and writes both down."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from ...language import _
from ..errors import shortened
from .kind import Case

MOST_SHOWN = 12


def fresh(case: Case) -> Case:
    """The arguments, with a new float array for each list or array."""
    return tuple(np.array(value, float) if np.ndim(value) else value for value in case)


def as_numbers(value: Any) -> np.ndarray | None:
    """A float array, or None if the value is not made of numbers. Text such as "3" is not."""
    try:
        array = np.asarray(value)
        if array.dtype.kind in "iuf" or all(isinstance(v, Real | Decimal) for v in array.flat):
            return array.astype(float)
    except (ValueError, TypeError, OverflowError):
        pass
    return None


def in_form_of(value: Any, expected: Any) -> list[np.ndarray] | None:
    """The value's parts, shaped like the expected ones, or None if it has another form."""
    if isinstance(expected, tuple):
        is_row = isinstance(value, tuple | list) or getattr(value, "ndim", 0) > 0
        if not is_row or len(value) != len(expected):
            return None
        parts = [in_form_of(part, model) for part, model in zip(value, expected, strict=True)]
        found = [array for part in parts if part for array in part]
        return found if all(parts) else None
    array = as_numbers(value)
    if array is not None and np.ndim(expected) == 0 and array.size == 1:
        return [array.reshape(())]
    return [array] if array is not None and array.shape == np.shape(expected) else None


def agrees(value: Any, expected: Any, tolerance: float) -> bool:
    parts, models = in_form_of(value, expected), in_form_of(expected, expected)
    if parts is None or models is None:
        return False
    return all(
        (np.isfinite(model) & (abs(part - model) <= tolerance * (abs(model) + 0.01))).all()
        for part, model in zip(parts, models, strict=True)
    )


def form_in_words(expected: Any) -> str:
    if isinstance(expected, tuple):
        sentence = _("Your function should give back {count} results, with commas between them.")
        return sentence.format(count=len(expected))
    if np.ndim(expected):
        sentence = _(
            "Your function should give back a flat array or list, here of {count} numbers."
        )
        return sentence.format(count=np.size(expected))
    return _("Your function should give back one number.")


def shown(value: Any, depth: int = 0) -> str:
    """A value as short text, the same on every machine."""
    if isinstance(value, float | np.floating):
        return f"{value + 0.0:.9g}"
    if hasattr(value, "tolist"):
        return shown(value.tolist(), depth)
    if isinstance(value, list | tuple) and depth < 3:
        items = [shown(item, depth + 1) for item in value[:MOST_SHOWN]]
        text = ", ".join(items + ["…"] * (len(value) > MOST_SHOWN))
        return shortened(f"({text})" if isinstance(value, tuple) else f"[{text}]")
    if isinstance(value, int) and value.bit_length() > 1000:
        return _("a huge whole number")
    if value is None or isinstance(value, str | int | complex | Real | Decimal):
        return shortened(repr(value))
    return f"<{type(value).__name__}>"

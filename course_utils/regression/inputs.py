"""Turn lists, arrays, series and frames into arrays of floats, or say what is wrong with them."""

import math
from contextlib import suppress
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..language import _

Array = NDArray[np.floating[Any]]
Weights = Any  # a float for one feature, an array for many
LARGEST = 1e150  # the square of anything much larger overflows
NUMBER = (Real, Decimal, np.bool_)


def column_names(x: Any) -> list[Any] | None:
    """The names of the columns of a frame or a dict, or of a series, if there are any."""
    if isinstance(x, dict):
        return list(x)
    if hasattr(x, "columns"):
        return list(x.columns)
    name = getattr(x, "name", None)
    return [name] if isinstance(name, str) else None


def describe_column(name: str, names: list[Any] | None, column: int, columns: int) -> str:
    if names and len(names) == columns:
        return _("Column {name}").format(name=repr(names[column]))
    if columns == 1:
        return name
    return _("Column {number} of {name}").format(number=column + 1, name=name)


def is_gap(cell: Any) -> bool:
    if isinstance(cell, NUMBER):
        return bool(cell != cell)
    return cell is None or type(cell).__name__ in ("NAType", "NaTType")


def is_numeric(dtype: Any) -> bool:
    return isinstance(dtype, np.dtype) and dtype.kind in "fiub"


def to_array(values: Any) -> NDArray[Any]:
    if isinstance(values, dict):
        return np.column_stack([to_array(column) for column in values.values()] or [np.empty(0)])
    if hasattr(values, "filled"):  # a masked array: what is masked is missing
        return values.astype(float).filled(np.nan)
    if hasattr(values, "columns") and all(map(is_numeric, getattr(values, "dtypes", [None]))):
        return values.to_numpy(dtype=float)  # or numbers beside True and False become objects
    cells = np.asarray(values.to_numpy() if hasattr(values, "to_numpy") else values)
    # Where there is text, NumPy has turned the numbers into text too.
    return np.asarray(values, dtype=object) if cells.dtype.kind in "US" else cells


def as_cells(values: Any, name: str) -> NDArray[Any]:
    """An array of the values as they are: numbers, text and gaps."""
    try:
        cells = to_array(values)
    except ValueError:
        raise ValueError(_("The rows of {name} differ in length.").format(name=name)) from None
    if cells.size == 0:
        raise ValueError(_("{name} is empty. Give it at least one number.").format(name=name))
    if cells.ndim > 2:
        raise ValueError(_("{name} must be a list of numbers or a table.").format(name=name))
    return cells


def as_floats(values: Any, name: str, names: list[Any] | None = None) -> Array:
    """Floats, so that whole numbers cannot overflow. Gaps become nan; text is refused."""
    cells = as_cells(values, name)
    if is_numeric(cells.dtype) or set(map(type, cells.flat)) <= {int, float, bool}:
        with suppress(OverflowError):  # a whole number too large for a float is met below
            return cells.astype(float, copy=False)
    numbers = np.full(cells.shape, np.nan)
    columns = cells.shape[1] if cells.ndim == 2 else 1
    for place, cell in enumerate(cells.flat):
        if isinstance(cell, NUMBER) and not isinstance(cell, np.timedelta64):
            numbers.flat[place] = np.inf if isinstance(cell, int) and abs(cell) > 1e308 else cell
        elif not is_gap(cell):
            where = describe_column(name, names or column_names(values), place % columns, columns)
            message = _("{where} holds text or something else that is not a number: {cell}.")
            way_out = _("Leave it out, or use LinearModel(categories=True) for categories.")
            message = message.format(where=where, cell=repr(cell)[:60])
            raise ValueError(f"{message} {way_out}" if name == "x" and cells.ndim else message)
    return numbers


def refuse_gaps(numbers: Array, name: str, names: list[Any] | None = None) -> None:
    """Raise for nan, for infinity, and for numbers too large to square."""
    if float(numbers.min()) >= -LARGEST and float(numbers.max()) <= LARGEST:
        return
    table = (numbers if numbers.ndim == 2 else numbers.reshape(-1, 1)).astype(float, copy=False)
    row, column = np.argwhere(~(np.abs(table) <= LARGEST))[0]
    if not np.isnan(table[row, column]):
        message = _("{where} holds an infinite or huge number in row {row}. Correct it or drop it.")
    elif name == "x":
        message = _(
            "{where} has a gap (a missing value) in row {row}. Drop such rows with dropna(), "
            "or use LinearModel(fill_gaps=True)."
        )
    else:
        message = _("{where} has a gap (a missing value) in row {row}. Drop such rows first.")
    where = describe_column(name, names, column, table.shape[1])
    raise ValueError(message.format(where=where, row=row + 1))


def as_numbers(values: Any, name: str) -> Array:
    numbers = as_floats(values, name)
    refuse_gaps(numbers, name, column_names(values))
    return numbers


def as_labels(y: Any, name: str = "y") -> Array:
    """One number a sample. A column is flattened, or it would broadcast against the estimates."""
    labels = as_numbers(y, name)
    if labels.ndim == 2 and labels.shape[1] != 1:
        message = _("{name} must be one column, but it has {count}.")
        raise ValueError(message.format(name=name, count=labels.shape[1]))
    return labels.reshape(-1)


def same_length(first: Any, second: Any, names: tuple[str, str] = ("x", "y")) -> None:
    if len(first) != len(second):
        message = _("{first} and {second} must be the same length, but they have {m} and {n} rows.")
        raise ValueError(
            message.format(first=names[0], second=names[1], m=len(first), n=len(second))
        )


def as_rows(x: Any, y: Any) -> tuple[Array, Array]:
    """x with one number or one row for each sample, and y with one number."""
    features, labels = np.atleast_1d(as_numbers(x, "x")), as_labels(y)
    same_length(features, labels)
    return features, labels


def as_parameters(x: Array, w: Any, b: Any) -> tuple[Weights, float]:
    """w with one weight for each feature of x, and b as one float."""
    weights, intercept = as_floats(w, "w").flatten(), as_floats(b, "b")
    features = x.shape[1] if x.ndim == 2 else 1
    if len(weights) != features:
        message = _("w needs one weight for each feature: x has {features}, but w has {weights}.")
        raise ValueError(message.format(features=features, weights=len(weights)))
    if intercept.size != 1 or b is None:
        raise ValueError(_("{name} must be one number.").format(name="b"))
    if w is None:
        raise ValueError(_("{name} must be one number.").format(name="w"))
    return (weights if x.ndim == 2 else weights.item()), intercept.item()


def not_negative(value: Any, name: str) -> float:
    if not (isinstance(value, Real) and math.isfinite(value) and float(value) >= 0):
        message = _("{name} must be a number that is not negative, but it is {value}.")
        raise ValueError(message.format(name=name, value=repr(value)))
    return float(value)


def whole_number(value: Any, name: str, lowest: int, highest: int) -> int:
    whole = isinstance(value, Integral) or isinstance(value, float) and value.is_integer()
    if not (whole and lowest <= value <= highest):
        message = _("{name} must be a whole number from {lowest} to {highest}, but it is {value}.")
        raise ValueError(
            message.format(name=name, lowest=lowest, highest=f"{highest:,}", value=repr(value))
        )
    return int(value)


def plain(numbers: Any) -> Any:
    """A single number as a Python float, which prints tidily; an array as it is."""
    return numbers if np.ndim(numbers) else float(numbers)


def show(numbers: Any) -> str:
    """Numbers to seven digits, for a repr."""
    if np.ndim(numbers):
        return f"[{', '.join(map(show, numbers))}]"
    return f"{round(float(numbers), 12) + 0.0:.7g}"

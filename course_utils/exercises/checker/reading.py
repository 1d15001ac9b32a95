"""What a function's own code shows. It explains a failure; it never decides one."""

import dis
import re
from collections.abc import Iterator
from inspect import unwrap
from linecache import getline
from numbers import Number
from types import CodeType, FunctionType

from ..errors import is_students
from .kind import Function


def codes(function: Function) -> Iterator[CodeType]:
    """The function's code, with that of the comprehensions and functions inside it."""
    waiting = [getattr(unwrap(function), "__code__", None)]
    while waiting:
        if isinstance(code := waiting.pop(), CodeType):
            yield code
            waiting += code.co_consts


def outside_names(function: Function) -> dict[str, object]:
    """The notebook's names that the function reads, with their values."""
    notebook = getattr(unwrap(function), "__globals__", {})
    return {
        step.argval: notebook[step.argval]
        for code in codes(function)
        for step in dis.get_instructions(code)
        if step.opname == "LOAD_GLOBAL" and step.argval in notebook
    }


def notebook_variables(function: Function) -> list[str]:
    return sorted(
        name
        for name, value in outside_names(function).items()
        if not callable(value) and (isinstance(value, Number) or hasattr(value, "__len__"))
    )


def unwritten_helpers(function: Function) -> list[str]:
    """The student's earlier functions that this one calls and that are still stubs."""
    return [
        name
        for name, value in outside_names(function).items()
        if isinstance(value, FunctionType)
        and is_students(value.__code__.co_filename)
        and is_empty(value)
    ]


def is_empty(function: Function) -> bool:
    """Whether the body is only `...`, `pass` or a bare `return`."""
    steps = [step for code in codes(function) for step in dis.get_instructions(code)]
    return bool(steps) and all(
        step.opname in ("RESUME", "NOP", "RETURN_VALUE") or step.argrepr in ("None", "Ellipsis")
        for step in steps
    )


def has_gap(function: Function) -> bool:
    """Whether a `...` is still waiting to be filled in."""
    for code in codes(function):
        lines = (getline(code.co_filename, number or 0) for *_span, number in code.co_lines())
        if any(line.split("#")[0].rstrip().endswith("...") for line in lines):
            return True
        if any(constant is ... for constant in code.co_consts):
            return True
    return False


def typed_sizes(function: Function) -> list[int]:
    """Numbers in the code that might stand for m, 2m, 1/m or 1/(2m)."""
    numbers = {
        constant
        for code in codes(function)
        for constant in code.co_consts
        if isinstance(constant, int | float) and 1e-5 < constant < 1e5
    }
    sizes = {size for n in numbers for size in (n, n / 2, 1 / n, 0.5 / n)}
    return sorted({round(s) for s in sizes if 3 <= s <= 5000 and abs(s - round(s)) < 1e-6})[:4]


def mentions_whole_numbers(function: Function) -> bool:
    """Whether the code has //, an integer type, or an array filled from a literal."""
    for code in codes(function):
        if any(re.fullmatch(r"u?int(\d+|_)?|array|full|arange", name) for name in code.co_names):
            return True
        if any(step.argrepr in ("//", "//=", "'int'") for step in dis.get_instructions(code)):
            return True
    return False

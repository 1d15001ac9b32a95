"""Recognise the code cells that a page shows as something other than code."""

import ast
from dataclasses import dataclass


@dataclass(frozen=True)
class Call:
    """The call that ends a cell."""

    function: str = ""  # such as "labs.fit"
    arguments: tuple[list[object], dict[str, object]] | None = None  # None unless all are literal
    alone: bool = False  # whether it is the cell's only statement


def last_call(source: str) -> Call:
    try:
        *before, last = ast.parse(source).body
    except (SyntaxError, ValueError):  # An empty cell, a magic, or an error on purpose.
        return Call()
    if not (isinstance(last, ast.Expr) and isinstance(call := last.value, ast.Call)):
        return Call()
    try:
        positional = [ast.literal_eval(argument) for argument in call.args]
        named = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
    except ValueError:
        return Call(ast.unparse(call.func), None, not before)
    return Call(ast.unparse(call.func), (positional, named), not before)

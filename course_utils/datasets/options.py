"""Checks on the options of `read_table`, so that a slip gets a plain message."""

import codecs
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from ..language import _


def as_list(value: Any) -> list[Any]:
    """One value, or several, as a list."""
    if value is None:
        return []
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def check_options(decimal: Any, separator: Any, encoding: Any, footer: Any, units: Any) -> None:
    marks = decimal.values() if isinstance(decimal, Mapping) else [decimal]
    require(all(mark in (None, ".", ",") for mark in marks), "decimal", '","')
    one_character = isinstance(separator, str) and len(separator) == 1 and separator not in '"\r\n'
    require(separator is None or one_character, "separator", '";"')
    require(footer is None or (isinstance(footer, int) and footer >= 0), "footer", "1")
    require(units is None or are_factors(units), "units", '{"Mass": {"kg": 1, "g": 0.001}}')
    try:
        codecs.encode("", encoding or "utf-8").decode(encoding or "utf-8")
    except (LookupError, TypeError, AttributeError):
        require(False, "encoding", '"gb18030"')


def are_factors(units: Any) -> bool:
    return isinstance(units, Mapping) and all(
        isinstance(factors, Mapping) and all(isinstance(f, Real) for f in factors.values())
        for factors in units.values()
    )


def require(fine: bool, option: str, example: str) -> None:
    if not fine:
        raise ValueError(
            _("{option}= cannot take that value. An example: {option}={example}.").format(
                option=option, example=example
            )
        ) from None


def check_names(wanted: Iterable[str], names: list[str]) -> None:
    for name in wanted:
        if name not in names:
            raise ValueError(
                _("The file has no column {name}. Its columns are: {names}.").format(
                    name=repr(name), names=", ".join(f'"{known}"' for known in names[:30])
                )
            )

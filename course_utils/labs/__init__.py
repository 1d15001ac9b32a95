"""Live pictures. `labs.fit()` shows the lab that the function `fit` in `fit_lab.py` declares."""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ..drawing import Lab
from ..language import _

NAMES = [m.name.removesuffix("_lab") for m in iter_modules(__path__) if m.name.endswith("_lab")]


def declaration(name: str) -> Callable[..., Any]:
    """The function that declares a lab. It needs no browser and no widgets."""
    return getattr(import_module(f"{__name__}.{name}_lab"), name)


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in NAMES:
        message = _("There is no lab called {name}. The labs are: {names}")
        raise AttributeError(message.format(name=repr(name), names=", ".join(NAMES)))
    declare = declaration(name)

    @wraps(declare)
    def live(*arguments: Any, **options: Any) -> Any:
        from ..drawing.widget import LabBox

        lab = declare(*arguments, **options)
        return LabBox(lab) if isinstance(lab, Lab) else lab

    return live


def __dir__() -> list[str]:
    return NAMES

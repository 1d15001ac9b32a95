"""What a code exercise is made of."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from inspect import signature
from typing import Any

Function = Callable[..., Any]
Case = tuple[Any, ...]


@dataclass(frozen=True)
class Mistake:
    """A small wrong function, and what to tell a student whose function behaves like it."""

    explanation: str
    function: Function


@dataclass(frozen=True)
class Alternative:
    """A function that differs from the reference but passes, with a remark."""

    remark: str
    function: Function


@dataclass(frozen=True)
class Code:
    """`cases` are tuples of arguments, smallest first; lists in them become float arrays.

    Where many results are right, `review(result, *arguments)` takes the place of comparing
    with the reference. It gives a sentence about what is wrong, or "".
    """

    name: str
    prompt: str
    _named: KW_ONLY
    reference: Function
    cases: Sequence[Case]
    mistakes: Sequence[Mistake] = ()
    alternatives: Sequence[Alternative] = ()
    hints: Sequence[str] = ()
    tolerance: float = 1e-6
    review: Callable[..., str] | None = None

    @property
    def parameters(self) -> list[str]:
        return list(signature(self.reference).parameters)

    @property
    def wrong_answers(self) -> list[str]:
        """What is said about each known mistake."""
        return list(dict.fromkeys(mistake.explanation for mistake in self.mistakes))

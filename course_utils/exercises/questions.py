"""The two kinds of question that need no code. All their words are plain text."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from string import ascii_uppercase

from ..language import _
from .typed_numbers import readings, written
from .verdict import NOT_TRIED, NOT_YET_RIGHT, RIGHT, Verdict


def is_blank(answer: object) -> bool:
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip())


def plain(text: object) -> str:
    return unicodedata.normalize("NFKC", str(text)).replace("−", "-").strip()


@dataclass(frozen=True)
class Option:
    """One thing to choose, and why it is right or wrong."""

    text: str
    explanation: str
    right: bool = False


@dataclass(frozen=True)
class Choice:
    name: str
    prompt: str
    options: Sequence[Option]
    _named: KW_ONLY
    hints: Sequence[str] = ()

    def __post_init__(self) -> None:
        if sum(bool(option.right) for option in self.options) != 1:
            raise ValueError(f"{self.name}: exactly one option must be right")
        if len({plain(option.text) for option in self.options}) != len(self.options):
            raise ValueError(f"{self.name}: two options have the same text")

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def key_letter(self) -> str:
        return next(letter for letter, option in self.lettered.items() if option.right)

    @property
    def key_text(self) -> str:
        return self.lettered[self.key_letter].text

    @property
    def explanation(self) -> str:
        return self.lettered[self.key_letter].explanation

    @property
    def wrong_answers(self) -> list[tuple[str, str]]:
        return [(option.text, option.explanation) for option in self.options if not option.right]

    def chosen(self, answer: object) -> Option | None:
        """The option with this text or, failing that, this letter."""
        by_text = {plain(option.text): option for option in self.options}
        return by_text.get(plain(answer)) or self.lettered.get(plain(answer).strip("().").upper())

    def judge(self, answer: object) -> Verdict:
        if is_blank(answer):
            return Verdict(NOT_TRIED, _("Choose an answer first."))
        if option := self.chosen(answer):
            return Verdict(RIGHT if option.right else NOT_YET_RIGHT, option.explanation)
        advice = _("That is not one of the options. Give one of these letters: {letters}.")
        return Verdict(NOT_YET_RIGHT, advice.format(letters=", ".join(self.lettered)))


@dataclass(frozen=True)
class WrongNumber:
    """A number that a likely slip leads to, and what the slip was."""

    value: float
    explanation: str


@dataclass(frozen=True)
class Number:
    name: str
    prompt: str
    _named: KW_ONLY
    key: float
    explanation: str
    tolerance: float | None = None
    unit: str = ""
    wrong: Sequence[WrongNumber] = ()
    hints: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not math.isfinite(self.key):
            raise ValueError(f"{self.name}: the key must be a finite number")
        for wrong in self.wrong:
            if self.is_near(wrong.value, self.key):
                raise ValueError(f"{self.name}: the wrong number {wrong.value} would pass")

    def margin(self, target: float) -> float:
        """How far off an answer may be. By default, two decimals, and more for small numbers."""
        allowed = min(0.005, abs(target) / 200) if self.tolerance is None else self.tolerance
        return float(allowed + 1e-12 * max(abs(target), 1))

    def is_near(self, value: float, target: float) -> bool:
        return bool(abs(value - target) <= self.margin(target))

    def as_text(self, value: float) -> str:
        return written(float(value), self.margin(value), self.unit)

    @property
    def key_text(self) -> str:
        return self.as_text(self.key)

    @property
    def wrong_answers(self) -> list[tuple[str, str]]:
        return [(self.as_text(wrong.value), wrong.explanation) for wrong in self.wrong]

    def judge(self, answer: object) -> Verdict:
        if is_blank(answer):
            return Verdict(NOT_TRIED, _("Type a number first."))
        values = readings(str(answer), self.unit)
        if not values:
            if isinstance(answer, Real):
                return Verdict(NOT_YET_RIGHT, _("The answer is an ordinary, finite number."))
            advice = _("That does not read as one number. Type it like 2.5, −40 or 7/4.")
            return Verdict(NOT_YET_RIGHT, advice)
        if any(self.is_near(value, self.key) for value in values):
            return Verdict(RIGHT, self.explanation)
        for wrong in sorted(self.wrong, key=lambda w: min(abs(w.value - v) for v in values)):
            if any(self.is_near(value, wrong.value) for value in values):
                return Verdict(NOT_YET_RIGHT, wrong.explanation)
        return Verdict(NOT_YET_RIGHT, self.nudge(min(values, key=lambda v: abs(v - self.key))))

    def nudge(self, value: float) -> str:
        """What can be said about a wrong number that nobody foresaw."""
        if self.is_near(-value, self.key):
            return _("The size is right. Look at the sign.")
        if self.tolerance is None and value == round(self.key, 1):
            return _("That is close. Give more decimal places.")
        if value > self.key:
            return _("That is too high. Go through it again, or ask for a hint.")
        return _("That is too low. Go through it again, or ask for a hint.")

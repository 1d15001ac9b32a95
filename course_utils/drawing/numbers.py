"""Numbers as people write them."""

import math

from ..language import _

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, decimals: int | None = None, digits: int = 2) -> str:
    """15,679 or −0.25 or 3.2×10⁴⁵. Without `decimals`, about three digits that matter.

    A huge or tiny number gets a power of ten, with `digits` digits before it.
    """
    if not math.isfinite(value):
        return _("too large to hold")
    size = abs(value)
    if size >= 1e12 or (decimals is None and 0 < size < 1e-6):
        front, power = f"{value:.{digits - 1}e}".split("e")
        text = f"{float(front):.15g}" + "×10" + str(int(power)).translate(_RAISED)
    elif decimals is None:
        text = f"{value:z,.{max(0, 2 - math.floor(math.log10(size or 1)))}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    else:
        text = f"{value:z,.{decimals}f}"
    return text.replace("-", "−")


def euros(value: float) -> str:
    """€15,679 or −€9,326."""
    return ("−€" if value <= -0.5 else "€") + number(abs(value), 0)


def round_step(span: float, pieces: float) -> float:
    """The smallest 1, 2 or 5 times a power of ten that cuts `span` into at most `pieces`."""
    power = 10.0 ** math.floor(math.log10(span / pieces))
    return next(k * power for k in (1, 2, 5, 10) if k * power >= span / pieces * (1 - 1e-9))


def rounded_range(low: float, high: float, margin: float = 0.05) -> tuple[float, float]:
    """Round limits that hold `low` to `high` with a little room."""
    room = (high - low) * margin if high > low else abs(low) * 0.1 or 1.0
    step = round_step(high - low + 2 * room, 20)
    return math.floor((low - room) / step) * step, math.ceil((high + room) / step) * step

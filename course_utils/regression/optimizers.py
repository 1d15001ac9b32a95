"""Ways to turn a slope into a move.

An optimiser takes α and returns a function `move(slope)`, which may remember earlier slopes.
Descent makes one for w and one for b, and subtracts what they return.
To change a setting: `functools.partial(momentum, beta=0.5)`.
"""

from collections.abc import Callable
from itertools import count
from typing import Any

from ..language import _

Move = Callable[[Any], Any]
Optimizer = Callable[[float], Move]


def plain(alpha: float) -> Move:
    """Move by α·slope."""
    return lambda slope: alpha * slope


def shrinking(alpha: float, halved_after: float = 100) -> Move:
    """α shrinks: to a half after `halved_after` steps, to a third after twice as many."""
    if not halved_after > 0:
        raise ValueError(_("halved_after must be more than 0."))
    steps = count()
    return lambda slope: alpha / (1 + next(steps) / halved_after) * slope


def momentum(alpha: float, beta: float = 0.9) -> Move:
    """A rolling ball: keep the share β of the last velocity, and add the slope."""
    check_beta(beta)
    velocity = 0.0

    def move(slope: Any) -> Any:
        nonlocal velocity
        velocity = beta * velocity + slope
        return alpha * velocity

    return move


def adam(alpha: float, beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-8) -> Move:
    """Kingma and Ba's rule: the recent mean slope, divided by the slope's recent size."""
    check_beta(beta1)
    check_beta(beta2)
    mean, mean_square, steps = 0.0, 0.0, count(1)

    def move(slope: Any) -> Any:
        nonlocal mean, mean_square
        mean = beta1 * mean + (1 - beta1) * slope
        mean_square = beta2 * mean_square + (1 - beta2) * slope * slope
        t = next(steps)  # both means start at 0, so early on they must be scaled up
        return alpha * (mean / (1 - beta1**t)) / ((mean_square / (1 - beta2**t)) ** 0.5 + epsilon)

    return move


def check_beta(beta: float) -> None:
    if not 0 <= beta < 1:
        raise ValueError(_("beta must be at least 0 and less than 1."))


OPTIMIZERS: dict[str, Optimizer] = {
    "plain": plain,
    "shrinking": shrinking,
    "momentum": momentum,
    "adam": adam,
}


def choose(optimizer: str | Optimizer) -> Optimizer:
    """The optimiser itself, given it or its name."""
    if callable(optimizer):
        return optimizer
    if str(optimizer).lower() not in OPTIMIZERS:
        message = _("There is no optimiser {name}. Choose from: {choices}.")
        raise ValueError(message.format(name=repr(optimizer), choices=", ".join(OPTIMIZERS)))
    return OPTIMIZERS[optimizer.lower()]

"""descent_step(x, y, w, b, alpha), giving (w, b)"""

from collections.abc import Callable

import numpy as np

from ...language import _
from ...regression.cost import compute_gradient
from ..checker.kind import Code, Function, Mistake
from .compute_gradient import mistakes as gradient_mistakes
from .samples import LINES

ALPHAS = (0.1, 0.03, 0.25, 0.007)


def exercise() -> Code:
    return Code(
        "descent_step",
        _("Write a function of x, y, w, b and alpha that takes one step and gives the new (w, b)."),
        reference=stepping(),
        cases=[(*line, alpha) for line, alpha in zip(LINES, ALPHAS, strict=True)],
        mistakes=mistakes(),
        hints=[
            _("First get both slopes: dw, db = compute_gradient(x, y, w, b)."),
            _("Each parameter moves against its own slope, by alpha times that slope."),
            _("The new w is w - alpha * dw. Do the same for b, and return both."),
        ],
    )


def downhill(old: float, slope: float, alpha: float) -> float:
    return old - alpha * slope


def stepping(
    move: Callable[[float, float, float], float] = downhill, gradient: Function = compute_gradient
) -> Function:
    """A step made of a rule for moving and a gradient. With neither given, the right step."""

    def step(x: np.ndarray, y: np.ndarray, w: float, b: float, alpha: float) -> tuple:
        dw, db = gradient(x, y, w, b)
        return move(w, dw, alpha), move(b, db, alpha)

    return step


def mistakes() -> list[Mistake]:
    step = stepping()

    def w_first(x: np.ndarray, y: np.ndarray, w: float, b: float, alpha: float) -> tuple:
        w = step(x, y, w, b, alpha)[0]
        return w, step(x, y, w, b, alpha)[1]

    def b_first(x: np.ndarray, y: np.ndarray, w: float, b: float, alpha: float) -> tuple:
        b = step(x, y, w, b, alpha)[1]
        return step(x, y, w, b, alpha)[0], b

    return [
        Mistake(
            _("Your step goes uphill. Look at the signs in the update and in the error."),
            stepping(lambda old, slope, alpha: old + alpha * slope),
        ),
        Mistake(
            _("The old w and b are thrown away. Did you write =- where you meant -=?"),
            stepping(lambda old, slope, alpha: -alpha * slope),
        ),
        Mistake(
            _("Your step is the whole slope, whatever alpha is. Where does alpha come in?"),
            stepping(lambda old, slope, alpha: old - slope),
        ),
        Mistake(
            _("You take b's slope after w has moved. Take both slopes at the same point."), w_first
        ),
        Mistake(
            _("You take w's slope after b has moved. Take both slopes at the same point."), b_first
        ),
        Mistake(
            _("w moves, but b stays where it was. Both need a step."),
            lambda x, y, w, b, alpha: (step(x, y, w, b, alpha)[0], b),
        ),
        Mistake(
            _("w and b never move. Do you keep the new values, and return those?"),
            stepping(lambda old, slope, alpha: old),
        ),
        *(
            Mistake(mistake.explanation, stepping(gradient=mistake.function))
            for mistake in gradient_mistakes()
        ),
        Mistake(swapped(), lambda *inputs: step(*inputs)[::-1]),
    ]


def swapped() -> str:
    return _("The numbers are right, but w and b have changed places. w comes first.")

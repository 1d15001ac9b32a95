"""train(x, y, alpha, steps), the whole loop from (0, 0), giving (w, b)"""

import numpy as np

from ...language import _
from ..checker.kind import Code, Function, Mistake
from . import descent_step
from .samples import LINES

# alpha and steps. No run gets near the best line, where wrong loops would agree with right ones.
RUNS = ((0.1, 2), (0.03, 5), (0.05, 12), (0.007, 30))


def exercise() -> Code:
    return Code(
        "train",
        _(
            "Write a function of x, y, alpha and steps that starts at w = 0 and b = 0, "
            "takes that many steps, and gives (w, b)."
        ),
        reference=repeating(descent_step.stepping()),
        cases=[(x, y, *run) for (x, y, *_line), run in zip(LINES, RUNS, strict=True)],
        mistakes=mistakes(),
        hints=[
            _("Set w and b to 0 before the loop. Then loop with for step in range(steps)."),
            _("Inside the loop, work out both slopes afresh, then move w and b."),
            _("Return w, b after the loop: that line is indented no further than the for."),
        ],
    )


def repeating(step: Function, start: float = 0.0) -> Function:
    def train(x: np.ndarray, y: np.ndarray, alpha: float, steps: int) -> tuple:
        w = b = start
        for _step in range(steps):
            w, b = step(x, y, w, b, alpha)
            if not np.isfinite([w, b]).all():
                break
        return w, b

    return train


def mistakes() -> list[Mistake]:
    step = descent_step.stepping()
    train = repeating(step)
    return [
        Mistake(
            _(
                "You end up just one step from the start. Is your return inside the loop, "
                "or does each turn start again from 0?"
            ),
            lambda x, y, alpha, steps: train(x, y, alpha, 1),
        ),
        Mistake(
            _("You take one step too few. Count the numbers that your range gives."),
            lambda x, y, alpha, steps: train(x, y, alpha, steps - 1),
        ),
        Mistake(
            _("You take one step too many. Count the turns of your loop."),
            lambda x, y, alpha, steps: train(x, y, alpha, steps + 1),
        ),
        Mistake(
            _("Every step uses the slopes at the start. Work them out again at each new point."),
            lambda x, y, alpha, steps: train(x, y, alpha * steps, 1),
        ),
        Mistake(_("Your loop starts at (1, 1). Start it at (0, 0)."), repeating(step, start=1.0)),
        Mistake(descent_step.swapped(), lambda *inputs: train(*inputs)[::-1]),
        *(
            Mistake(mistake.explanation, repeating(mistake.function))
            for mistake in descent_step.mistakes()
        ),
    ]

"""What a run of descent looks like, and what to say about it."""

from typing import Any

import numpy as np

from ..drawing import Curve, Lookup, Mark, Points
from ..language import _
from ..regression.bowl import Bowl
from ..regression.descent import Run


def trail(
    x: Any, y: Any, color: str = "path", control: str = "step", dots: bool = True
) -> list[Mark]:
    """The whole run faintly, and boldly up to the step that the `control` has reached."""
    marks: list[Mark] = [
        Curve(x, y, width=1.2, opacity=0.35, color=color),
        Curve(x, y, upto=control, color=color),
    ]
    marks += [Points(x, y, size=2.6, upto=control, color=color)] if dots else []
    return [*marks, Points(Lookup(control, x), Lookup(control, y), size=6.5, color=color)]


def behaviour(run: Run, bowl: Bowl, alpha: float) -> tuple[str, str]:
    """One word for how a run goes, and a sentence that says why."""
    start, end = bowl.distance(run.path[[0, -1]])
    moves = np.diff(run.path[:4], axis=0)
    turns_back = len(moves) > 1 and moves[0] @ moves[1] < -0.4 * (moves[0] @ moves[0])
    if run.outcome == "diverged" and alpha <= bowl.largest_alpha:
        return _("climbing"), _("The cost rises although α is small enough. Look at the update.")
    if run.outcome == "diverged" or alpha > bowl.largest_alpha:
        return _("exploding"), _("Each step overshoots further than the last: α is too large.")
    if start < 0.02:
        return _("settling"), _(
            "It starts at the bottom, where there is almost no slope to follow."
        )
    if turns_back:
        return _("bouncing"), _("Steps jump across the valley and back. α is near its limit.")
    if end > 0.15 * start:
        return _("crawling"), _("The steps are so short that the run ends before the bottom.")
    return _("settling"), _("The cost falls fast, then the steps shrink as the ground levels out.")

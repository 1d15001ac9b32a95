"""One knob: each line tried leaves one point of the cost curve."""

from typing import Any

import numpy as np

from ..drawing import (
    Axis,
    Curve,
    Errors,
    Handle,
    Lab,
    Line,
    Lookup,
    Mark,
    Move,
    OnLine,
    Panel,
    Picture,
    Points,
    Slider,
    Text,
    Tick,
    Turn,
    number,
)
from ..language import _
from ..regression.bowl import Bowl
from .cars import dots

X, Y = np.array([1.0, 2, 3]), np.array([1.0, 3, 9])


def parabola() -> Lab:
    """Turn the line f(x) = wx among three points, and trace its cost."""
    bowl = Bowl(X, Y)
    slopes = np.linspace(0, 5, 101)
    costs = bowl.costs(slopes, 0)
    best = X @ Y / (X @ X)
    turn = Turn("w", 0)
    model = [
        Errors(X, Y, "w", 0, squares=True, color="error"),
        Line("w", 0, drag=turn, color="model"),
        dots(X, Y, [f"({x:g}, {y:g})" for x, y in zip(X, Y, strict=True)]),
        Handle(2.4, OnLine("w", 0, 2.4), turn, color="model"),
    ]
    here = Lookup("w", costs, slopes)
    marker = [
        Curve(["w", "w"], [0, here], dashed=True, width=1.5, color="model"),
        Handle("w", here, Move("w"), color="model"),
    ]
    whole_curve = [
        Curve(slopes, costs, color="error"),
        Points(best, bowl.costs(best, 0), shape="star", size=8, color="best"),
        Text(best, bowl.costs(best, 0) + 0.5, _("lowest cost"), side="above", color="best"),
    ]
    model_axes = Axis("x", 0, 4, {k: str(k) for k in range(5)}), Axis("y", 0, 13)
    cost_axes = Axis(_("slope w"), 0, 5), Axis(_("cost J"), 0, 18)

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        return {"tried": now["tried"] | {now["w"]}}

    def draw(w: float, whole: bool, tried: frozenset[float]) -> Picture:
        earlier = np.array(sorted(tried))
        trail: list[Mark] = [Points(earlier, bowl.costs(earlier, 0), size=3.5, color="error")]
        trail += whole_curve if whole else []
        panels = [
            Panel(_("The model: x goes in"), *model_axes, backdrop=model),
            Panel(_("The cost: w goes in"), *cost_axes, trail, marker, Move("w")),
        ]
        if abs(w - best) < 0.06:
            says = _("The squares cannot get smaller in total. This is the bottom of the curve.")
        elif w < best:
            says = _("The line is too flat. A larger w would lower the cost.")
        else:
            says = _("The line is too steep. A smaller w would lower the cost.")
        figures = {_("Cost J"): number(bowl.costs(w, 0), 2), _("Lines tried"): str(len(tried))}
        return Picture(panels, says, figures)

    return Lab(
        _("Trace the cost"),
        _("A line turns among three points. Beside it, each slope tried leaves a dot at its cost."),
        [Slider("w", "w", 0, 5, 1.0, 0.05), Tick("whole", _("Show the whole curve"))],
        draw,
        {"tried": frozenset({1.0})},
        react,
    )

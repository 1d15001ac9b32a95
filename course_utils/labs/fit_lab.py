"""One line among the cars is one point on the map."""

from typing import Any

from ..drawing import (
    Button,
    Control,
    Entry,
    Errors,
    Handle,
    Lab,
    Line,
    Mark,
    Move,
    Panel,
    Picture,
    Points,
    Text,
    Tick,
    number,
    segments,
)
from ..language import _
from .cost_map import best_point
from .scene import scene_of

RANKS_SHOWN = 5
LONGEST_NAME = 14


def fit(x: Any = None, y: Any = None, *, dozen: bool = False, contest: bool = False) -> Lab:
    """Fit a line by hand: to the cars, a `dozen` of them, or your own x and y.

    With `contest=True`, several people's lines can be entered and ranked.
    """
    scene = scene_of(x, y, dozen)
    bowl, dots = scene.bowl, scene.dots
    few = len(dots.x) <= 30
    look: dict[str, Any] = {"squares": True} if few else {"width": 1, "opacity": 0.16}
    samples = [dots, Errors(dots.x, dots.y, "w", "b", color="error", **look), *scene.line_to_grab()]
    the_map = [*scene.map, Handle("w", "b", Move("w", "b"), color="model")]
    sliders = scene.sliders(0.3, 0.75)
    controls: list[Control] = [*sliders, Tick("reveal", _("Show the best line"))]
    if contest:
        controls += [Entry("name", _("Name")), Button("enter", _("Enter this line"))]

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        cost = bowl.costs(now["w"], now["b"])
        if changed == "enter":
            name = now["name"].strip()[:LONGEST_NAME] or f"#{len(now['entries']) + 1}"
            return {
                "entries": sorted([*now["entries"], (cost, name, now["w"], now["b"])]),
                "name": "",
            }
        return {"record": min(now["record"], cost)}

    def draw(
        w: float, b: float, reveal: bool, record: float, entries: Any, name: str = ""
    ) -> Picture:
        cost = bowl.costs(w, b)
        lines: list[Mark] = []
        points: list[Mark] = []
        figures = {_("Cost J"): score(cost), _("Your lowest"): score(min(record, cost))}
        table = []
        for rank, (their_cost, who, their_w, their_b) in enumerate(entries, 1):
            lines.append(Line(their_w, their_b, width=1, color="path", opacity=0.6))
            points.append(Points(their_w, their_b, shape="square", color="path"))
            if rank <= RANKS_SHOWN or rank == len(entries):
                points.append(Text(their_w, their_b, str(rank), side="above", color="path"))
                table.append(
                    [f"{rank}. {who}", number(their_w), number(their_b), score(their_cost)]
                )
        if reveal:
            lines.append(Line(bowl.w, bowl.b, dashed=True, color="best"))
            points.append(segments(w, b, bowl.w, bowl.b, dashed=True, width=1, color="best"))
            points.append(best_point(bowl))
            figures[_("Best possible")] = score(bowl.lowest)
        panels = [
            Panel(scene.title, scene.x_axis, scene.y_axis, lines, samples, weight=1.25),
            Panel(
                _("Map of the cost"), scene.w_axis, scene.b_axis, points, the_map, Move("w", "b")
            ),
        ]
        table = [[_("Name"), "w", "b", "J"], *table] if table else []
        return Picture(panels, advice(w, b), figures | scene.in_own_units(w, b), table)

    def advice(w: float, b: float) -> str:
        mean, spread = bowl.summary.means[0], bowl.summary.spreads
        too_high, too_steep = (w - bowl.w) * mean + b - bowl.b, (w - bowl.w) * spread[0]
        if max(abs(too_high), abs(too_steep)) < 0.04 * spread[1]:
            return _("You are at the bottom of the bowl. No line does much better.")
        if abs(too_high) > abs(too_steep):
            if too_high > 0:
                return _("The line runs too high: its estimates are too large on the whole.")
            return _("The line runs too low: its estimates are too small on the whole.")
        if too_steep > 0:
            return _("The slope is too large: the line is low on the left and high on the right.")
        return _("The slope is too small: the line is high on the left and low on the right.")

    return Lab(
        _("Fit a line"),
        _("Samples, a line and its errors, beside a map on which that line is one point."),
        controls,
        draw,
        {"record": bowl.costs(sliders[0].value, sliders[1].value), "entries": ()},
        react,
    )


def score(cost: float) -> str:
    """Enough digits to tell two good lines apart."""
    return number(cost, 3) if 0.1 <= cost < 100 else number(cost)

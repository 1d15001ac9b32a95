"""How matplotlib draws each kind of mark."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.patheffects import withStroke

from .live import resolve
from .marks import Arrow, Curve, Errors, Handle, Line, Mark, Points, Surface, Text, bars
from .palette import COLORS
from .picture import Axis, Panel

POINT = 0.75  # matplotlib's points in a pixel
MARKERS = {
    "dot": "o",
    "ring": "o",
    "square": "s",
    "diamond": "D",
    "triangle": "^",
    "star": "*",
    "cross": "X",
}
SIDES = {
    "center": ((0, 0), "center", "center"),
    "above": ((0, 7), "center", "bottom"),
    "below": ((0, -7), "center", "top"),
    "left": ((-7, 0), "right", "center"),
    "right": ((7, 0), "left", "center"),
}


class Stage:
    """One panel's axes, with the controls at given values."""

    def __init__(self, axes: Axes, panel: Panel, values: Mapping[str, Any]) -> None:
        self.axes, self.panel, self.values = axes, panel, values
        self.layer = 3

    def draw(self, mark: Mark) -> None:
        self.layer += 1
        look = {"color": COLORS[mark.color], "alpha": mark.opacity, "zorder": self.layer}
        getattr(self, type(mark).__name__.lower())(mark, look)

    def place(self, mark: Any) -> tuple[np.ndarray, np.ndarray]:
        x, y = np.broadcast_arrays(*(self.numbers(side) for side in (mark.x, mark.y)))
        if view := self.panel.view:
            turn, tilt = np.radians(resolve([view.turn, view.tilt], self.values))
            x, y = _centred(x, self.panel.x), _centred(y, self.panel.y)
            up = 0.6 * _centred(self.numbers(mark.z), view.z)
            x, away = x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn)
            y = away * np.sin(tilt) + up * np.cos(tilt)
        upto = getattr(mark, "upto", None)
        count = None if upto is None else int(resolve(upto, self.values)) + 1
        return x[:count], y[:count]

    def numbers(self, position: Any) -> np.ndarray:
        return np.atleast_1d(np.asarray(resolve(position, self.values), float)).clip(-1e30, 1e30)

    def points(self, mark: Points, look: dict[str, Any]) -> None:
        x, y = self.place(mark)
        (left, bottom), (right, top) = self.axes.viewLim.get_points()
        seen = (left <= x) & (x <= right) & (bottom <= y) & (y <= top)
        ring = mark.shape == "ring"
        self.axes.plot(
            *(x[seen], y[seen], MARKERS[mark.shape]),
            markersize=2 * POINT * mark.size * (1.5 if mark.shape == "star" else 1.08),
            markerfacecolor="none" if ring else look["color"],
            markeredgecolor=look["color"] if ring else COLORS["paper"],
            markeredgewidth=1.5 if ring else 0.6 * (mark.size >= 4),
            clip_on=False,
            **look,
        )

    def curve(self, mark: Curve, look: dict[str, Any]) -> None:
        x, y = self.place(mark)
        if mark.fill:
            pieces = np.split(np.column_stack([x, y]), np.flatnonzero(np.isnan(x + y)))
            shapes = [piece[~np.isnan(piece).any(axis=1)] for piece in pieces]
            fill = PolyCollection(shapes, linewidth=0, **_faded(look, mark.fill))
            self.axes.add_collection(fill, autolim=False)
        if mark.width:
            self.axes.plot(x, y, "--" if mark.dashed else "-", lw=POINT * mark.width, **look)

    def line(self, mark: Line, look: dict[str, Any]) -> None:
        x = np.array([self.panel.x.low, self.panel.x.high])
        y = self.numbers(mark.w) * x + self.numbers(mark.b)
        self.curve(Curve(x, y, width=mark.width, dashed=mark.dashed), look)

    def errors(self, mark: Errors, look: dict[str, Any]) -> None:
        x, y = self.place(mark)
        on_line = self.numbers(mark.w) * x + self.numbers(mark.b)
        self.axes.vlines(x, y, on_line, lw=POINT * mark.width, **look)
        if mark.squares:
            page, data = self.axes.bbox, self.axes.viewLim
            side = abs(on_line - y) * (page.height / data.height) / (page.width / data.width)
            far = np.where(x > data.x0 + data.width / 2, x - side, x + side)
            self.curve(bars(x, y, far, on_line, fill=0.14, width=1), _faded(look, 0.5))

    def arrow(self, mark: Arrow, look: dict[str, Any]) -> None:
        tail, tip = np.column_stack(self.place(mark))
        shape = {"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 0, "lw": POINT * mark.width}
        arrow = self.axes.annotate(
            "", tip, tail, arrowprops=shape | look, zorder=self.layer, annotation_clip=False
        )
        assert arrow.arrow_patch
        arrow.arrow_patch.set_clip_box(self.axes.bbox)

    def text(self, mark: Text, look: dict[str, Any]) -> None:
        (x,), (y,) = self.place(mark)
        offset, across, up = SIDES[mark.side]
        self.axes.annotate(
            *(mark.text, (x, y), offset),
            textcoords="offset points",
            ha=across,
            va=up,
            multialignment="center",
            linespacing=1.3,
            fontsize=11 * mark.size,
            parse_math=False,
            path_effects=[withStroke(linewidth=3, foreground=COLORS["paper"])],
            **look,
        )

    def handle(self, mark: Handle, look: dict[str, Any]) -> None:
        for size, color in [(8.5, mark.color), (5.5, "paper"), (2.5, mark.color)]:
            self.draw(Points(mark.x, mark.y, size=size, color=color))

    def surface(self, mark: Surface, look: dict[str, Any]) -> None:
        grid = np.stack(self.place(mark), axis=-1)
        corners = [grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]]
        tiles = np.stack(corners, axis=2).reshape(-1, 4, 2)
        wires = [*grid, *grid.transpose(1, 0, 2)]
        for group in (
            PolyCollection(list(tiles), linewidth=0, **_faded(look, 0.13 * mark.opacity)),
            LineCollection(wires, linewidth=0.5, **_faded(look, 0.55 * mark.opacity)),
        ):
            self.axes.add_collection(group, autolim=False)


def _faded(look: dict[str, Any], opacity: float) -> dict[str, Any]:
    return look | {"alpha": opacity}


def _centred(values: np.ndarray, axis: Axis) -> np.ndarray:
    return 2 * (values - axis.low) / (axis.high - axis.low) - 1

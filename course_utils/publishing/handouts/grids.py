"""Squared paper with axes, in greys."""

import io
import math
from dataclasses import replace

import matplotlib
import numpy as np
from matplotlib.ticker import NullFormatter

from ...drawing import Axis, Panel
from ...drawing.figures import new_figure
from ...drawing.still_marks import Stage
from ..paper import Grid

WIDEST, TALLEST = 5.6, 2.35  # inches
MOST_ACROSS, MOST_UP = 36, 20  # squares
ROUND = ("1.00", "1.50", "2.00", "2.50", "5.00")  # times a power of ten


def grid_svg(grid: Grid, solved: bool) -> str:
    across, up = square_size(grid.x, MOST_ACROSS), square_size(grid.y, MOST_UP)
    # Like axes get like scales, so that right angles and slopes look as they should.
    if _tick_gap(grid.x) == _tick_gap(grid.y) and 12 <= _squares(grid.x, up) <= MOST_ACROSS:
        across = up
    columns, rows = _squares(grid.x, across), _squares(grid.y, up)
    side = min(WIDEST / columns, TALLEST / rows)
    figure = new_figure(columns * side, rows * side)
    figure.set_layout_engine("none")
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set(xscale="log" if grid.x.log else "linear", yscale="log" if grid.y.log else "linear")
    for drawn, axis, size in [(axes.xaxis, grid.x, across), (axes.yaxis, grid.y, up)]:
        ticks = axis.marks()
        drawn.set_ticks(list(ticks), list(ticks.values()), parse_math=False)
        if not axis.log:
            steps = np.arange(math.ceil(axis.low / size), math.floor(axis.high / size) + 1)
            drawn.set_ticks(steps * size, minor=True)
        drawn.set_minor_formatter(NullFormatter())
        drawn.set_label_text(axis.label, parse_math=False, color="black", fontsize=9.5)
    axes.set(xlim=(grid.x.low, grid.x.high), ylim=(grid.y.low, grid.y.high))
    axes.tick_params(which="both", length=0, labelsize=9, labelcolor="black")
    axes.grid(which="minor", color="0.78", linewidth=0.4)
    axes.grid(which="major", color="0.55", linewidth=0.6)
    axes.spines[:].set(visible=True, color="0.3")
    for line, axis in [(axes.axvline, grid.x), (axes.axhline, grid.y)]:
        if axis.low < 0 < axis.high:
            line(0, color="0.2", linewidth=1)

    stage = Stage(axes, Panel("", grid.x, grid.y), {})
    for mark in grid.given:
        stage.draw(replace(mark, color="faint" if solved and grid.answer else "ink"))
    for mark in grid.answer if solved else ():
        stage.draw(replace(mark, color="ink"))
    file = io.StringIO()
    with matplotlib.rc_context({"svg.hashsalt": "course"}):  # the same bytes each time
        figure.savefig(file, format="svg", bbox_inches="tight", pad_inches=0.03)
    return file.getvalue()


def square_size(axis: Axis, most: int) -> float:
    """The smallest round part of the gap between ticks that needs at most so many squares."""
    gap = _tick_gap(axis)
    sizes = [gap / parts for parts in (10, 5, 4, 3, 2)]
    round_sizes = [size for size in sizes if f"{size:.2e}"[:4] in ROUND]
    return next((size for size in round_sizes if _squares(axis, size) <= most), gap)


def _tick_gap(axis: Axis) -> float:
    return float(min(np.diff(sorted(axis.marks())), default=(axis.high - axis.low) / 10))


def _squares(axis: Axis, size: float) -> float:
    return 16 if axis.log else round((axis.high - axis.low) / size, 6)

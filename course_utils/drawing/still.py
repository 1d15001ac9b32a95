"""Draw a picture's panels with matplotlib, for the stored notebook, the web and paper."""

import math
import re
from collections.abc import Mapping
from typing import Any
from unicodedata import east_asian_width

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from ..language import _
from .figures import Still, new_figure
from .lab import Session
from .palette import COLORS
from .picture import Axis, Panel, Picture
from .still_marks import Stage

LETTER = 0.088  # the width of a digit, in inches
LINE = 0.24


def still(picture: Picture, width: float = 8.4, height: float = 3.5) -> Still:
    """A picture for a lesson, with its sentence as the caption. Sizes are in inches."""
    return Still(draw_panels(picture, {}, width, height), picture.says, picture)


def lab_still(session: Session) -> Still:
    """A lab as it stands, with its figures and its sentence under the panels."""
    picture, width = session.picture(), 9.4
    figures = "      ".join(
        _("{label}: {value}").format(label=label, value=value)
        for label, value in picture.figures.items()
    )
    rows = ["   ·   ".join(row) for row in picture.table]
    lines = [line for text in [figures, picture.says, *rows] for line in _wrapped(text, 108)]
    footer = LINE * len(lines) + 0.12
    height = 3.4 if len(picture.panels) <= picture.columns else 2.6
    figure = draw_panels(picture, session.values, width, height, footer)
    for i, line in enumerate(lines):
        y = (footer - 0.06 - LINE * (i + 0.5)) / figure.get_figheight()
        figure.text(0.012, y, line, va="center", parse_math=False)
    return Still(figure, f"{session.lab.description} {picture.says}")


def draw_panels(
    picture: Picture, values: Mapping[str, Any], width: float, height: float, footer: float = 0.0
) -> Figure:
    """`height` is for each row of panels. Margins are worked out here, which saves a draw."""
    panels, columns = picture.panels, picture.columns
    rows = [panels[first : first + columns] for first in range(0, len(panels), columns)]
    figure = new_figure(width, height * len(rows) + footer)
    figure.set_layout_engine("none")
    for i, row in enumerate(reversed(rows)):
        left = 0.0
        for panel in row:
            wide = width * panel.weight / sum(other.weight for other in row)
            axes = _add_axes(figure, panel, left, footer + i * height, wide, height)
            stage = Stage(axes, panel, values)
            for mark in [*panel.backdrop, *panel.marks]:
                stage.draw(mark)
            left += wide
    return figure


def _add_axes(
    figure: Figure, panel: Panel, left: float, bottom: float, wide: float, tall: float
) -> Axes:
    side = (0.36 if panel.y.label else 0.08) + _widest(panel.y)
    below = (0.3 if panel.x.label else 0.06) + (0.22 if panel.x.marks() else 0)
    if panel.view:
        side = below = 0.0
    wide, tall = wide - side - 0.24, tall - below - (0.36 if panel.title else 0.14)
    if panel.equal:
        shape = (panel.x.high - panel.x.low) / (panel.y.high - panel.y.low)
        fitted = min(wide, tall * shape)
        left, bottom = left + (wide - fitted) / 2, bottom + (tall - fitted / shape) / 2
        wide, tall = fitted, fitted / shape
    across, up = figure.get_size_inches()
    axes = figure.add_axes(
        ((left + side) / across, (bottom + below) / up, wide / across, tall / up)
    )
    axes.set_title(panel.title, parse_math=False, y=1.0)
    if panel.view:
        zoom = min(wide / 3.3, tall / 2.6)
        axes.set(xlim=(-wide / zoom / 2, wide / zoom / 2), ylim=(-tall / zoom / 2, tall / zoom / 2))
        axes.set_axis_off()
        return axes
    axes.set(xscale="log" if panel.x.log else "linear", yscale="log" if panel.y.log else "linear")
    for axis, drawn, spine, room in [
        (panel.x, axes.xaxis, "bottom", wide / (_widest(panel.x) + 0.1)),
        (panel.y, axes.yaxis, "left", tall / 0.15),
    ]:
        ticks = axis.marks()
        every = max(1, math.ceil((len(ticks) - 1) / room))
        texts = [text if i % every == 0 else "" for i, text in enumerate(ticks.values())]
        drawn.set_ticks(list(ticks), texts, parse_math=False, fontsize=10.5)
        drawn.set_minor_locator(NullLocator())
        drawn.set_label_text(axis.label, parse_math=False, color=COLORS["ink"])
        axes.spines[spine].set_visible(bool(axis.label or ticks))
    axes.xaxis.set_label_coords(0.5, -(below - 0.24) / tall)
    axes.yaxis.set_label_coords(-(side - 0.26) / wide, 0.5)
    axes.set(xlim=(panel.x.low, panel.x.high), ylim=(panel.y.low, panel.y.high))
    return axes


def _letters(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _widest(axis: Axis) -> float:
    return LETTER * max(map(_letters, axis.marks().values()), default=0)


def _wrapped(text: str, most: int) -> list[str]:
    """Like textwrap, but Chinese has no spaces and its letters are twice as wide."""
    lines = [""]
    for word in re.findall(
        r"[\u4e00-\u9fff][，。：；、？！）]*\s*|[^\s\u4e00-\u9fff]+(?: / \S+)?\s*", text
    ):
        if _letters(lines[-1] + word) > most:
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines if line]

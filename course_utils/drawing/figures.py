"""The course's matplotlib style, and how a figure is shown: with a caption and a fingerprint."""

import base64
import hashlib
import html
import io
from dataclasses import dataclass
from functools import cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager, rcsetup
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Polygon, Rectangle
from PIL import Image

from ..paths import FONT
from .palette import COLORS
from .picture import Picture

SHARPNESS = 1.6  # stored pixels for each pixel on the page


@cache
def style() -> dict[Any, Any]:
    font_manager.fontManager.addfont(FONT)
    cycle = [COLORS[name] for name in ("data", "model", "best", "error", "path", "test")]
    return {
        # The Chinese font must come first, or labels with $…$ lose their Chinese.
        "font.family": [font_manager.FontProperties(fname=FONT).get_name(), "DejaVu Sans"],
        "font.size": 11,
        "figure.figsize": (7.6, 3.6),
        "figure.dpi": 96,
        "figure.facecolor": COLORS["paper"],
        "text.color": COLORS["ink"],
        "axes.prop_cycle": rcsetup.cycler(color=cycle),
        "axes.edgecolor": COLORS["faint"],
        "axes.labelcolor": COLORS["ink"],
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlelocation": "left",
        "axes.titlesize": 12,
        "axes.grid": True,
        "axes.axisbelow": True,
        "axes.formatter.useoffset": False,
        "axes.formatter.limits": (-6, 9),
        "grid.color": COLORS["grid"],
        "xtick.color": COLORS["faint"],
        "ytick.color": COLORS["faint"],
        "xtick.major.size": 0,
        "ytick.major.size": 0,
        "lines.linewidth": 2.2,
        "legend.frameon": False,
    }


def new_figure(width: float = 8.4, height: float = 3.6) -> Figure:
    """An empty figure in the course's style, for a picture that marks cannot draw."""
    matplotlib.rcParams.update(style())
    return Figure(figsize=(width, height), layout="constrained")


@dataclass(frozen=True)
class Still:
    """A finished figure. Its caption is also its alt text."""

    figure: Figure
    caption: str
    picture: Picture | None = None  # what it was drawn from, to draw it again at another size

    def png(self) -> bytes:
        self.figure.set_dpi(96 * SHARPNESS)
        canvas = FigureCanvasAgg(self.figure)
        with matplotlib.rc_context(style()):
            canvas.draw()
        # A palette makes the file a third of the size, and notebooks hold many pictures.
        image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")
        palette = image.quantize(dither=Image.Dither.NONE)
        file = io.BytesIO()
        palette.save(file, "png")
        return file.getvalue()

    def bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {
            "image/png": base64.b64encode(self.png()).decode(),
            "text/plain": f"{self.caption} [{fingerprint(self.figure)}]",
        }
        width = round(self.figure.get_figwidth() * 96)
        return data, {"image/png": {"width": width, "alt": self.caption}}

    def _ipython_display_(self) -> None:
        from IPython.display import display

        data, metadata = self.bundle()
        display(data, raw=True, metadata=metadata)
        # JupyterLab gives pictures no alt text, so the caption follows as words.
        caption = f'<p class="course-caption"><em>{html.escape(self.caption)}</em></p>'
        display({"text/html": caption, "text/plain": self.caption}, raw=True)


def fingerprint(figure: Figure) -> str:
    """A short code for what a figure plots, so that nbval notices a changed picture.

    Pixels differ from system to system. Words and rounded coordinates do not.
    """
    found: list[Any] = [text.get_text() for text in figure.texts]
    for axes in figure.axes:
        found += [axes.get_title("left"), axes.get_xlabel(), axes.get_ylabel()]
        found += [text.get_text() for text in axes.texts]
        shapes: list[Any] = [axes.viewLim.get_points()]
        shapes += [line.get_xydata() for line in axes.lines]
        shapes += [image.get_array() for image in axes.images]
        for patch in axes.patches:
            if isinstance(patch, Rectangle | Polygon):
                shapes.append(patch.get_patch_transform().transform(patch.get_path().vertices))
        for group in axes.collections:
            shapes += [group.get_offsets(), *(path.vertices for path in group.get_paths())]
        for shape in shapes:
            # The odd shift keeps round numbers, and zero, away from the edges of the rounding.
            coarse = np.arcsinh(np.asarray(shape, dtype=float).clip(-1e12, 1e12) * 10) * 500 + 0.318
            found.append(np.nan_to_num(np.floor(coarse)).astype(int).ravel().tolist())
    return hashlib.sha256(repr(found).encode()).hexdigest()[:8]

"""The scenes of the `fit` and `descent` labs, drawn with other libraries as fast as we can.

All get the same mathematics as the labs, stand-in rows included, so only the drawing differs.
"""

from functools import lru_cache

import ipywidgets
import numpy as np

from course_utils import gradient_descent
from course_utils.drawing import Curve
from course_utils.labs.descent_lab import STEPS
from course_utils.labs.scene import scene_of

SCENE = scene_of(None, None)
X, Y = SCENE.dots.x, SCENE.dots.y
RINGS = [mark for mark in SCENE.map if isinstance(mark, Curve)]
ENDS = np.array([SCENE.x_axis.low, SCENE.x_axis.high])
LIMITS = [(ENDS, (0, 34)), ((-2, 6), (-2, 18)), ((0, STEPS), (0, 80))]


def fit(w, b):
    """The moving curves, each as (panel, x, y), and the cost."""
    gap = np.full(len(X), np.nan)
    sticks = np.column_stack([X, X, gap]).ravel(), np.column_stack([Y, w * X + b, gap]).ravel()
    return [(0, *sticks), (0, ENDS, w * ENDS + b), (1, [w], [b])], SCENE.bowl.costs(w, b)


@lru_cache(maxsize=1)
def run_from(w, b, alpha):
    return gradient_descent(SCENE.bowl.x, SCENE.bowl.y, w, b, alpha, STEPS, tolerance=0)


def descent(w, b, alpha, step):
    run = run_from(w, b, alpha)
    (ws, bs), costs = run.path[: step + 1].T, run.costs[: step + 1]
    line = (0, ENDS, ws[-1] * ENDS + bs[-1])
    return [line, (1, ws, bs), (1, ws[-1:], bs[-1:]), (2, np.arange(len(ws)), costs)], costs[-1]


def sliders(scene):
    found = {
        "w": ipywidgets.FloatSlider(0.4, min=-2, max=6, step=0.01, description="w"),
        "b": ipywidgets.FloatSlider(13 if scene is fit else 1, min=-2, max=18, description="b"),
    }
    if scene is descent:
        found["alpha"] = ipywidgets.FloatLogSlider(0.12, min=-3, max=0, step=0.01, description="α")
        found["step"] = ipywidgets.IntSlider(20, max=STEPS, description="step")
    for slider in found.values():
        slider.layout.width = "480px"
    return found


def values_of(controls):
    return {name: slider.value for name, slider in controls.items()}


def matplotlib_scene(figure, scene, values, animated=False):
    """Build the figure once. Give its moving artists, and a function that moves them."""
    curves, _ = scene(**values)
    panels = figure.subplots(1, curves[-1][0] + 1)
    figure.subplots_adjust(left=0.04, right=0.99, top=0.9, bottom=0.08)
    for axes, (x, y) in zip(panels, LIMITS, strict=False):
        axes.set(xlim=x, ylim=y, autoscale_on=False)
    panels[0].plot(X, Y, ".", alpha=0.4)
    for ring in RINGS:
        panels[1].fill(ring.x, ring.y, color="C0", alpha=0.07)
    lines = []
    for panel, x, y in curves:
        look = {"lw": 0.5, "antialiased": False} if len(x) > 1000 else {"lw": 2}
        lines += panels[panel].plot(x, y, "o" if len(x) == 1 else "-", animated=animated, **look)
    text = figure.text(0.04, 0.93, "", size=14, animated=animated)

    def move(**values):
        curves, cost = scene(**values)
        for line, (_, x, y) in zip(lines, curves, strict=True):
            line.set_data(x, y)
        text.set_text(f"J = {cost:.3f}")

    move(**values)
    return [*lines, text], move


def with_interact(scene):
    """One figure is kept and saved again, which is quicker than plotting it anew."""
    import io

    from IPython.display import Image, display
    from matplotlib.figure import Figure

    figure, controls = Figure((10, 3.6), dpi=96), sliders(scene)
    _, move = matplotlib_scene(figure, scene, values_of(controls))

    def redraw(**values):
        move(**values)
        file = io.BytesIO()
        figure.savefig(file, format="png", pil_kwargs={"compress_level": 1})
        display(Image(file.getvalue()))

    box = ipywidgets.interactive(redraw, **controls)
    box.children[-1].layout.height = "360px"
    return box


def with_ipympl(scene):
    import matplotlib.pyplot as plt

    plt.switch_backend("module://ipympl.backend_nbagg")
    with plt.ioff():
        figure = plt.figure(figsize=(10, 3.6), dpi=96)
    canvas, controls = figure.canvas, sliders(scene)
    canvas.header_visible = canvas.footer_visible = canvas.toolbar_visible = False
    artists, move = matplotlib_scene(figure, scene, values_of(controls), animated=True)
    saved = {}

    def paint():
        for artist in artists:
            figure.draw_artist(artist)

    def keep_background(_event):
        saved["background"] = canvas.copy_from_bbox(figure.bbox)
        paint()

    def blit(_change):
        move(**values_of(controls))
        canvas.restore_region(saved["background"])
        paint()
        canvas.blit()

    canvas.mpl_connect("draw_event", keep_background)
    for slider in controls.values():
        slider.observe(blit, "value")
    return ipywidgets.VBox([*controls.values(), canvas])


def with_bqplot(scene):
    """All sticks are one path, with no animation, and only marks that moved are sent."""
    import bqplot

    controls = sliders(scene)
    curves, cost = scene(**values_of(controls))
    figures = []
    for x, y in LIMITS[: curves[-1][0] + 1]:
        across, up = (bqplot.LinearScale(min=float(low), max=float(high)) for low, high in (x, y))
        axes = [bqplot.Axis(scale=across), bqplot.Axis(scale=up, orientation="vertical")]
        margin = {"top": 40, "bottom": 30, "left": 36, "right": 10}
        figures.append(bqplot.Figure(axes=axes, fig_margin=margin, scale_x=across, scale_y=up))
        figures[-1].layout = ipywidgets.Layout(flex="1 1 0", height="346px")

    def add(panel, kind, x, y, **look):
        figure = figures[panel]
        mark = kind(x=x, y=y, scales={"x": figure.scale_x, "y": figure.scale_y}, **look)
        figure.marks = [*figure.marks, mark]
        return mark

    # One path of dots paints faster than an element for each car.
    dots = np.column_stack([X, X + 0.04, np.full(len(X), np.nan)]).ravel()
    add(0, bqplot.Lines, dots, np.repeat(Y, 3) + 0 * dots, stroke_width=3)
    add(1, bqplot.Lines, [ring.x for ring in RINGS], [ring.y for ring in RINGS], colors=["gray"])
    marks = []
    for panel, x, y in curves:
        look = {} if len(x) == 1 else {"stroke_width": 0.5 if len(x) > 1000 else 2}
        kind = bqplot.Scatter if len(x) == 1 else bqplot.Lines
        marks.append(add(panel, kind, x, y, colors=["red" if len(x) > 1000 else "black"], **look))
    figures[0].title = f"J = {cost:.3f}"

    def redraw(_change):
        curves, cost = scene(**values_of(controls))
        for mark, (_, x, y) in zip(marks, curves, strict=True):
            with mark.hold_sync():
                if not np.array_equal(mark.x, x, equal_nan=True):
                    mark.x = x
                mark.y = y
        figures[0].title = f"J = {cost:.3f}"

    for slider in controls.values():
        slider.observe(redraw, "value")
    picture = ipywidgets.HBox(figures, layout={"width": "960px"}, _dom_classes=["peer-picture"])
    return ipywidgets.VBox([*controls.values(), picture])

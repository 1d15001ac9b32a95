"""Record the README's animation from the `descent` lab: python docs/record_descent.py"""

import io
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from course_utils.drawing.palette import COLORS

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "benchmarks"))

from desk import Desk, running_chromium, running_jupyter  # noqa: E402


def poses():
    """Play a run, drag its start, then raise α until it explodes."""
    for step in [0, 0, 1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 30, 38, 48, 60, 60]:
        yield {"step": step}
    for share in np.linspace(0, 1, 14):
        yield {
            "w": 6 * share**2 - 3 * np.sin(share * np.pi),
            "b": 1 + 10.5 * np.sin(share * np.pi / 2),
        }
    for alpha in [*np.linspace(0.12, 0.35, 12), 0.355, 0.36, 0.365, 0.37, *[0.38] * 6]:
        yield {"alpha": round(alpha, 3)}


with (
    tempfile.TemporaryDirectory() as folder,
    running_jupyter(folder) as jupyter,
    running_chromium() as browser,
):
    desk = Desk(browser, jupyter, "descent")
    desk.run("labs.descent()")
    frames = []
    for pose in poses():
        desk.page.locator(".course-view").evaluate("(view, pose) => view.lab.set(pose)", pose)
        desk.page.wait_for_timeout(300)
        shot = desk.page.locator(".course-lab").screenshot()
        frames.append(Image.open(io.BytesIO(shot)).convert("RGB"))

# Swatches keep rare colours, such as the star's, in the GIF's palette.
sample = frames[8].copy()
for i, color in enumerate(COLORS.values()):
    sample.paste(color, (80 * i, 0, 80 * i + 80, 40))
palette = sample.quantize()
first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
first.save(DOCS / "descent.gif", save_all=True, append_images=rest, duration=170, loop=0)

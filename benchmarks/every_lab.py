"""Time each slider of every lab in JupyterLab, to find the slowest."""

import sys
import tempfile
import time
from statistics import median

from desk import Desk, running_chromium, running_jupyter
from pointer import Camera
from sliders import JUMPS, show

from course_utils import labs
from course_utils.drawing.widget import LabBox


def python_milliseconds(name):
    """The slowest control: from a new value to the encoded picture, with no browser."""
    box = getattr(labs, name)()
    slowest = 0
    for widget in box.controls.values() if isinstance(box, LabBox) else ():
        if hasattr(widget, "max"):
            values = [widget.min + share * (widget.max - widget.min) for share in JUMPS]
            values = [10**value for value in values] if hasattr(widget, "base") else values
        elif hasattr(widget, "options"):
            values = [value for _, value in widget.options] * 2
        else:
            values = [True, False] * 2 if isinstance(getattr(widget, "value", ""), bool) else []
        start = time.perf_counter()
        for value in values:
            widget.value = value
        slowest = max(slowest, (time.perf_counter() - start) * 1000 / max(1, len(values)))
    return slowest


def main():
    print("| lab | first picture (ms) | slowest slider | settled (ms) | pictures/s | Python (ms) |")
    print("|---" * 6 + "|")
    with (
        tempfile.TemporaryDirectory() as folder,
        running_jupyter(folder) as jupyter,
        running_chromium() as browser,
    ):
        desk = Desk(browser, jupyter, "labs")
        show(desk, "labs", "labs.fit()")
        desk.page.set_viewport_size({"width": 1200, "height": 950})
        for name in sys.argv[1:] or labs.NAMES:
            first = show(desk, "labs", f"labs.{name}()")[2]
            rows = []
            for label in desk.page.locator(".widget-slider label").all_text_contents():
                show(desk, "labs", f"labs.{name}()")
                view = desk.page.locator(".course-view").bounding_box()
                with Camera(desk.page, quiet=0.25) as camera:
                    times = camera.latencies(
                        desk.slider(label), [view], [0.1, 0.9, 0.2, 0.7, 0.05, 0.8]
                    )
                    rows.append((median(times[0]), label, camera.drag(desk.slider(label), view)[0]))
            slowest = "{1} | {0:.0f} | {2:.0f}".format(*max(rows)) if rows else "none | | "
            print(
                f"| `{name}` | {first:.0f} | {slowest} | {python_milliseconds(name):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

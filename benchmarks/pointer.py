"""Time a real mouse against the frames that Chromium really shows.

A screencast records every frame. A move's latency runs from the mouse event to the first frame
in which a region of the page looks as it does once everything has come to rest.
"""

import base64
import io
import time

import numpy as np
from PIL import Image

NOTE_MOVES = """() => addEventListener("mousemove", event => {
    window.lastMove = (performance.timeOrigin + event.timeStamp) / 1000 }, true)"""
DRAG_SECONDS = 1  # any slower, and a slider of 60 steps could not show 60 pictures a second


class Camera:
    """Use in a `with` block. Regions are Playwright bounding boxes."""

    def __init__(self, page, quiet=0.35):
        self.page, self.quiet = page, quiet
        self.frames = []
        self.cdp = page.context.new_cdp_session(page)
        self.cdp.on("Page.screencastFrame", self._keep)
        page.evaluate(NOTE_MOVES)

    def __enter__(self):
        self.cdp.send("Page.startScreencast", {"format": "jpeg", "quality": 40})
        self.rest()
        return self

    def __exit__(self, *error):
        self.cdp.send("Page.stopScreencast")
        self.cdp.detach()

    def _keep(self, frame):
        self.frames.append((frame["metadata"]["timestamp"], frame["data"]))
        self.cdp.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def rest(self):
        """Wait until nothing has been painted for a while."""
        started = time.time()
        while time.time() - max([started, *(at for at, _ in self.frames[-1:])]) < self.quiet:
            self.page.wait_for_timeout(50)
            if time.time() - started > 30:
                raise TimeoutError("the page never came to rest")

    def forget(self):
        del self.frames[:-1]

    def views(self, region):
        left, top = round(region["x"]), round(region["y"])
        box = (left, top, left + round(region["width"]), top + round(region["height"]))
        for at, data in self.frames:
            image = Image.open(io.BytesIO(base64.b64decode(data))).crop(box).convert("L")
            yield at, np.asarray(image, dtype=np.int16)

    def settled_after(self, start, region):
        """Milliseconds from `start` until the region first looks as it does now."""
        views = list(self.views(region))
        while not differ(views[0][1], views[-1][1]):  # a slow answer can outlast the quiet
            if time.time() - start > 10:
                raise RuntimeError(f"the picture did not change in {self.page.url}")
            self.rest()
            views = list(self.views(region))
        return 1000 * next(at - start for at, view in views if not differ(view, views[-1][1]))

    def grab(self, slider):
        """Press a slider's handle, and give a function from 0…1 to a place on its track."""
        track = slider.bounding_box()
        handle = slider.locator("[role=slider]")
        if handle.count():
            handle.hover()
        else:
            slider.hover()
        self.page.mouse.down()
        middle = track["y"] + track["height"] / 2
        return lambda share: (track["x"] + share * track["width"], middle)

    def latencies(self, slider, regions, shares):
        """For each region, the milliseconds that each jump of the slider took to show."""
        place = self.grab(slider)
        self.page.mouse.move(*place(shares[0]))
        self.rest()
        found = [[] for _ in regions]
        for share in shares[1:]:
            self.forget()
            self.page.mouse.move(*place(share))
            self.rest()
            start = self.page.evaluate("window.lastMove")
            for times, region in zip(found, regions, strict=True):
                times.append(self.settled_after(start, region))
        self.page.mouse.up()
        return found

    def drag(self, slider, region, first=0.1, last=0.9):
        """Pictures a second in a steady drag, and milliseconds from its end to the last one."""
        place = self.grab(slider)
        self.page.mouse.move(*place(first))
        self.rest()
        self.forget()
        start, share = time.time(), 0
        while share < 1:
            share = min(1, (time.time() - start) / DRAG_SECONDS)
            self.page.mouse.move(*place(first + share * (last - first)))
        self.rest()
        end = self.page.evaluate("window.lastMove")
        self.page.mouse.up()
        views = [view for at, view in self.views(region) if at <= end]
        pictures = sum(map(differ, views, views[1:]))
        return pictures / (end - start), max(0, self.settled_after(end, region))


def differ(first, second):
    """More than JPEG noise."""
    return np.count_nonzero(abs(first - second) > 40) > 4

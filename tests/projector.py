"""The real `present` command, and a teacher's way through its slides."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass

from browsing import PATIENCE

# What does not fit: anything in sight that is cut off by the slide, or by a box inside it.
CUT_OFF = """() => {
    const slide = document.querySelector(".slide.current");
    const edge = slide.getBoundingClientRect();
    const page = document.documentElement;
    const boxes = [page, slide, ...slide.querySelectorAll(".stage, .widget-box, .code")];
    const scrolls = boxes.filter(box =>
        box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2);
    const parts = slide.querySelectorAll("h1, h2, p, li, pre, table, img, canvas, button, input");
    const outside = [...parts].filter(part => {
        const { left, top, right, bottom, width } = part.getBoundingClientRect();
        const past = [edge.left - left, edge.top - top, right - edge.right, bottom - edge.bottom];
        return width > 0 && Math.max(...past) > 1;
    });
    return [...scrolls, ...outside].map(part => `${part.tagName}.${part.className}`);
}"""
READY = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    return all(".course-fill").every(stage => stage.querySelector("canvas, .fault"))
        && all(".math").every(maths => maths.querySelector("mjx-container"))
        && window.jupyterapp && document.fonts.status === "loaded";
}"""


@dataclass
class Projector:
    process: subprocess.Popen
    address: str  # as printed, with the token

    def address_of(self, path):
        return re.sub(r"(?<=\d)/.*\?", f"{path}?", self.address)

    def open(self, page, lesson, place=""):
        """Open a lesson, and wait for its labs and maths."""
        page.goto(self.address_of(f"/voila/render/{lesson}.ipynb") + place)
        page.wait_for_function(READY)


@contextmanager
def presenting(*arguments):
    """Run the command in an empty folder, with no outside data in reach."""
    command = [sys.executable, "-m", "course_utils", "present", "--no-browser", *arguments]
    env = {name: value for name, value in os.environ.items() if name != "COURSE_DATA"}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            command, cwd=folder, env=env, stdout=subprocess.PIPE, errors="replace"
        ) as process,
    ):
        try:
            address = next(line for line in process.stdout if line.startswith("http"))
            yield Projector(process, address.strip())
        finally:
            process.terminate()
            process.wait(PATIENCE)


def walk(page):
    """Press → from the first slide to the last. Yield each slide's number once all of it shows."""
    page.keyboard.press("Home")
    for number in range(1, page.locator(".slide").count() + 1):
        for _press in range(page.locator(".current .later").count()):
            page.keyboard.press("ArrowRight")
        assert page.inner_text("#place").startswith(f"{number} /")
        yield number
        page.keyboard.press("ArrowRight")

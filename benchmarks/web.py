"""The web edition: the wait for the first live lab, and its sliders beside the notebook's peers.

Prints a table and exits non-zero on a missed target. docs/web.md gives the method.
"""

import argparse
import re
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from desk import Desk, running_chromium, running_jupyter  # Also puts tests/ on the path.
from serving import serving
from sliders import PEERS, WAYS, measure, report, show

from course_utils.lessons import all_lessons
from course_utils.publishing.site import write_site

LIVE_WITHIN = 5  # seconds
LAB_ALONE = (
    '<div class="cell"><div class="lab" data-lab="{}" data-arguments="([], {{}})"></div></div>'
)
FOLLOW_LINK = """href => {
    document.body.appendChild(Object.assign(document.createElement("a"), {href})).click();
    return Date.now() / 1000;
}"""


class WebDesk:
    """Stands in for a notebook. To run a cell is to turn to a page that has only that lab."""

    def __init__(self, browser, server, folder):
        contents = (folder / "contents.html").read_text(encoding="utf-8")
        for name in ("fit", "descent"):
            page = re.sub(
                r'<div class="cover">.*?</div>', LAB_ALONE.format(name), contents, flags=re.S
            )
            (folder / f"{name}.html").write_text(page, encoding="utf-8")
        self.page = browser.new_page(viewport={"width": 1200, "height": 800})
        self.page.goto(server.url)
        self.page.wait_for_selector("[data-python=ready]")

    def type(self, code):
        self.lab = code.removeprefix("labs.").removesuffix("()")
        self.page.evaluate(FOLLOW_LINK, "contents.html")
        self.page.wait_for_selector(".cover")

    def run(self):
        return self.page.evaluate(FOLLOW_LINK, f"{self.lab}.html")

    def slider(self, label):
        return self.page.get_by_role("slider", name=label, exact=True)


def seconds_to_live(browser, url):
    """From asking for the page, with nothing in the browser's cache, to a lab's first picture."""
    with browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function("document.querySelector('.course-front[width]')")
        return time.perf_counter() - start


def report_starts(browser, server, folder, rounds):
    print("| page | first live lab (s) | target |\n|---|---|---|")
    misses = 0
    for name in [f"{lesson.name}.html" for lesson in all_lessons()]:
        if "data-lab=" in (folder / name).read_text(encoding="utf-8"):
            seconds = median(seconds_to_live(browser, server.url + name) for _ in range(rounds))
            misses += seconds > LIVE_WITHIN
            verdict = "MISS" if seconds > LIVE_WITHIN else "ok"
            print(f"| {name} | {seconds:.1f} | {verdict}: {LIVE_WITHIN} |", flush=True)
    return misses


def report_sliders(browser, server, folder, rounds):
    results = {way: defaultdict(list) for way in WAYS}
    with tempfile.TemporaryDirectory() as notebooks, running_jupyter(notebooks) as jupyter:
        desks = {"labs": WebDesk(browser, server, folder)}
        desks |= {way: Desk(browser, jupyter, way) for way in PEERS}
        for way, desk in desks.items():  # warm the kernel and the page
            show(desk, way, WAYS[way][0].format("descent"))
        for _ in range(rounds):
            for way, desk in desks.items():
                measure(desk, way, results[way])
    print()
    return report(results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_site(folder, "en")
        with serving(folder) as server, running_chromium() as browser:
            misses = report_starts(browser, server, folder, rounds)
            misses += report_sliders(browser, server, folder, rounds)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())

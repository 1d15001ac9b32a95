"""The labs beside `interact`, ipympl and bqplot, in real JupyterLab and Chromium.

Prints a table and exits non-zero on a missed target. docs/performance.md gives the method.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from statistics import median

from desk import Desk, delayed, running_chromium, running_jupyter
from pointer import Camera

# How to make each scene, and where its picture is.
WAYS = {
    "labs": ("labs.{}()", ".course-panels"),
    "interact": ("peers.with_interact(peers.{})", ".widget-output img"),
    "ipympl": ("peers.with_ipympl(peers.{})", ".jupyter-matplotlib-canvas-div"),
    "bqplot": ("peers.with_bqplot(peers.{})", ".peer-picture"),
}
PEERS = list(WAYS)[1:]
JUMPS = [0.3, 0.7, 0.4, 0.6, 0.35, 0.75, 0.45, 0.65, 0.3]
MANY_ROWS = (
    "x = np.random.default_rng(1).gamma(2, 1, {rows}); "
    "y = 7 + 2 * x + np.random.default_rng(2).normal(0, 2, len(x))"
)


def show(desk, way, code):
    """Run the cell. Give the regions of the picture and the cost, and the wait for the picture."""
    desk.type(code)
    with Camera(desk.page, quiet=0.8) as camera:
        camera.forget()
        start = desk.run()
        desk.page.locator(WAYS[way][1]).wait_for()
        camera.rest()
        picture = desk.page.locator(WAYS[way][1]).bounding_box()
        first = camera.settled_after(start, picture)
    if way == "labs":
        return picture, desk.page.locator(".course-figures").bounding_box(), first
    title, below = {"width": 400, "height": 30}, {"y": picture["y"] + 40, "height": 290}
    return picture | below, picture | title | {"y": picture["y"] + 4}, first


def measure(desk, way, found):
    picture, figure, first = show(desk, way, WAYS[way][0].format("fit"))
    found["first picture"].append(first)
    with Camera(desk.page) as camera:
        line, cost = camera.latencies(desk.slider("w"), [picture, figure], JUMPS)
        found["w moved"] += line
        found["cost figure"] += cost
        rate, tail = camera.drag(desk.slider("w"), picture)
        found["w dragged"].append(rate)
        found["end of drag"].append(tail)
    picture, _, _ = show(desk, way, WAYS[way][0].format("descent"))
    with Camera(desk.page) as camera:
        found["run scrubbed"] += camera.latencies(desk.slider("step"), [picture], JUMPS)[0]
        found["α moved"] += camera.latencies(desk.slider("α"), [picture], JUMPS)[0]
        # With a small α every step moves the line, so each new picture can be told from the last.
        camera.latencies(desk.slider("α"), [], [0.3])
        found["run dragged"].append(camera.drag(desk.slider("step"), picture, 0, 1)[0])


def measure_variant(desk, name, code, found):
    picture, figure, _ = show(desk, "labs", code)
    with Camera(desk.page) as camera:
        line, cost = camera.latencies(desk.slider("w"), [picture, figure], JUMPS)
        found[f"w moved, {name}"] += line
        found[f"cost figure, {name}"] += cost
        found[f"w dragged, {name}"].append(camera.drag(desk.slider("w"), picture)[0])


def report(results):
    """Print every row with its ratio and target, and give the number of misses."""
    table = {way: {k: median(v) for k, v in found.items()} for way, found in results.items()}
    ours, misses = table["labs"], 0

    def row(name, figures, ratios):
        nonlocal misses
        verdicts = []
        for against, ratio, target in ratios:
            misses += ratio < target
            verdicts.append(
                f"{ratio:.2f}× {against} ({'MISS' if ratio < target else 'ok'}: {target:.3g})"
            )
        cells = [f"{figure:.0f}" for figure in figures] + [""] * (len(WAYS) - len(figures))
        print(f"| {name} | {' | '.join(cells)} | {'; '.join(verdicts)} |")

    def gain(name, other, own=None):
        own = ours[name] if own is None else own
        return own / other if "dragged" in name else other / max(own, 1)

    def unit(name):
        return f"{name} ({'pictures/s' if 'dragged' in name else 'ms'})"

    print(f"| | {' | '.join(WAYS)} | speed of the labs (target) |\n{'|---' * (len(WAYS) + 2)}|")
    for name, over_fastest, over_interact in [
        *((name, 2.5, 8) for name in ("w moved", "w dragged", "run scrubbed", "run dragged")),
        *((name, 2, 0) for name in ("cost figure", "α moved")),
        ("first picture", 0, 1),
        ("end of drag", 0, 0),
    ]:
        fastest = min(gain(name, table[peer][name]) for peer in PEERS)
        ratios = [
            ("fastest", fastest, over_fastest),
            ("interact", gain(name, table["interact"][name]), over_interact),
        ]
        ratios += [("100 ms", gain(name, 100), 1)] if name == "end of drag" else []
        row(unit(name), [table[way][name] for way in WAYS], [ratio for ratio in ratios if ratio[2]])
    for name in [name for name in ours if ", " in name]:
        plain, variant = name.split(", ", 1)
        # "No worse" allows for the noise between rounds. Python's figure must wait for the network.
        target = 1 / 1.5 if "rows" in variant else 0 if plain == "cost figure" else 0.85
        row(
            unit(name), [ours[name]], [("plain", gain(name, ours[plain]), target)] if target else []
        )
    return misses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    results = {way: defaultdict(list) for way in WAYS}
    with (
        tempfile.TemporaryDirectory() as folder,
        running_jupyter(folder) as jupyter,
        running_chromium() as browser,
    ):
        desks = {way: Desk(browser, jupyter, way) for way in WAYS}
        far = Desk(browser, delayed(jupyter, 0.1), "far")
        for way, desk in desks.items():  # warm the kernel and the page
            show(desk, way, WAYS[way][0].format("descent"))
        for number in range(rounds):
            print(f"round {number + 1} of {rounds}", file=sys.stderr)
            for way, desk in desks.items():
                measure(desk, way, results[way])
            measure_variant(far, "100 ms delay", "labs.fit()", results["labs"])
            for rows in (14_360, 1_000_000):
                desks["labs"].run(MANY_ROWS.format(rows=rows))
                measure_variant(desks["labs"], f"{rows:,} rows", "labs.fit(x, y)", results["labs"])
    return 1 if report(results) else 0


if __name__ == "__main__":
    sys.exit(main())

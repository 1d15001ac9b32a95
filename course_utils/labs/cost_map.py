"""The map of the cost over (w, b): contours, darker towards the bottom of the bowl."""

import numpy as np

from ..drawing import Axis, Curve, Mark, Points, Text, number
from ..regression.bowl import Bowl

LONGEST_LABEL = 6  # longer ones would cover each other


def contour_costs(bowl: Bowl, w: Axis, b: Axis, rings: int = 9) -> list[float]:
    """Round costs whose contours are about evenly spaced, from the bottom to the far corner."""
    highest = bowl.costs([w.low, w.low, w.high, w.high], [b.low, b.high] * 2).max()
    costs = bowl.lowest + (highest - bowl.lowest) * (np.arange(1, rings + 1) / (rings + 1)) ** 2.6
    return sorted({float(f"{cost:.2g}") for cost in costs if float(f"{cost:.2g}") > bowl.lowest})


def contours(bowl: Bowl, w: Axis, b: Axis, rings: int = 9, labels: bool = True) -> list[Mark]:
    marks: list[Mark] = []  # the first ring is too small to label
    texts: list[Mark] = []
    taken: list[np.ndarray] = []
    for cost in contour_costs(bowl, w, b, rings):
        ring = bowl.contour(cost, 160)
        marks.append(Curve(*ring, width=1, fill=0.065, opacity=0.6, color="map"))
        # Label each ring where it is nearest the top right corner, if there is room.
        place = np.column_stack([_share(ring[0], w), _share(ring[1], b)])
        spot = int(np.hypot(*(place - 1).T).argmin())
        clear = bool(marks[1:]) and all(np.hypot(*(place[spot] - other)) > 0.1 for other in taken)
        if (
            labels
            and clear
            and len(number(cost)) <= LONGEST_LABEL
            and abs(place[spot] - 0.5).max() < 0.45
        ):
            taken.append(place[spot])
            texts.append(Text(ring[0][spot], ring[1][spot], number(cost), size=0.9, color="faint"))
    return marks + texts


def best_point(bowl: Bowl) -> Points:
    return Points(bowl.w, bowl.b, shape="star", size=8, color="best")


def _share(values: np.ndarray, axis: Axis) -> np.ndarray:
    return (values - axis.low) / (axis.high - axis.low)

"""Bend a curve to fit the training cars, and see what that does to the test cars."""

from functools import lru_cache
from typing import Any

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Button,
    Choice,
    Curve,
    Handle,
    Lab,
    Lookup,
    Mark,
    Move,
    Panel,
    Picture,
    Points,
    Slider,
    Text,
    euros,
)
from ..language import _
from ..regression import evaluation
from .bendy import (
    FEW,
    KM,
    MOST_BENDY,
    Trial,
    car_marks,
    km_and_price_axes,
    miss_axes,
    miss_curves,
    some_cars,
    trial,
)
from .cars import car_notes

FIRST_SEED = 42


def split() -> Lab:
    """Fit price to kilometres with a bendy curve, and compare its training and test RMSE."""
    notes = np.array(car_notes())
    car_axes, bend_axes = km_and_price_axes(), miss_axes()

    @lru_cache(maxsize=1)  # bending the curve needs no new fit
    def experiment(count: int, share: int, k: int, seed: int) -> tuple[list[Panel], Any, Any]:
        rows, km, prices = some_cars(count)
        if k == 1:
            train, test, *_prices = evaluation.split(np.arange(count), prices, share / 100, seed)
            pairs = [(train, test)]
            title = _("{train} ● training, {test} ◆ test").format(train=len(train), test=len(test))
        else:
            pairs = evaluation.folds(count, k, seed)
            train, test = pairs[0]
            title = _("Fold 1 of {k}: ● training, ◆ test").format(k=k)
        trials = [trial(km, prices, *pair) for pair in pairs]
        train_rmse = np.mean([each.train_rmse for each in trials], axis=0)
        test_rmse = np.mean([each.test_rmse for each in trials], axis=0)

        cars = [*car_marks(km, prices, train, test, notes[rows]), bendy_curve(trials[0])]
        if count == FEW:
            cars += [
                Curve([x, x], [y, Lookup("bendiness", heights)], width=1.5, color="error")
                for x, y, heights in zip(
                    km[test], prices[test], trials[0].prices(km[test]), strict=True
                )
            ]
        scores = [*miss_curves(train_rmse, test_rmse), *markers(train_rmse, test_rmse)]
        heading = _("Typical miss") if k == 1 else _("Mean of {k} folds").format(k=k)
        panels = [
            Panel(title, *car_axes, backdrop=cars, weight=1.3),
            Panel(heading, *bend_axes, backdrop=scores, drag=Move("bendiness")),
        ]
        return panels, train_rmse, test_rmse

    def draw(bendiness: int, share: int, folds: str, cars: str, seed: int) -> Picture:
        panels, train_rmse, test_rmse = experiment(int(cars), share, int(folds), seed)
        figures = {
            _("Training RMSE"): euros(train_rmse[bendiness]),
            _("Test RMSE"): euros(test_rmse[bendiness]),
            _("Baseline's test RMSE"): euros(test_rmse[0]),
        }
        return Picture(panels, verdict(bendiness, test_rmse), figures)

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        if changed == "reshuffle":
            return {"seed": now["seed"] + 1}
        return {"folds": "1"} if changed == "share" else {}  # folds fix their own test share

    everything = len(car_columns()["Price"])
    return Lab(
        _("Training and test"),
        _("A curve among training and test cars, beside its RMSE on each, for every bendiness."),
        [
            Slider("bendiness", _("bendiness"), 0, MOST_BENDY, 8, 1),
            Slider("share", _("test share (%)"), 10, 50, 30, 10),
            Choice("folds", _("Folds"), {"1": _("one split"), "5": "5", "10": "10"}, "1"),
            Choice(
                "cars", _("Cars used"), {str(n): f"{n:,}" for n in (FEW, 200, everything)}, str(FEW)
            ),
            Button("reshuffle", _("Reshuffle")),
        ],
        draw,
        {"seed": FIRST_SEED},
        react,
    )


def bendy_curve(fitted: Trial) -> Curve:
    heights = fitted.prices(KM).clip(-1e5, 1e5)  # far outside the picture either way
    return Curve(KM, [Lookup("bendiness", row) for row in heights], width=2.5, color="model")


def markers(train_rmse: np.ndarray, test_rmse: np.ndarray) -> list[Mark]:
    top = miss_axes()[1].high
    tested = test_rmse.clip(0, 1.02 * top)  # just outside, so that its arrow stays overhead
    return [
        Curve(["bendiness"] * 2, [0, top], dashed=True, width=1.5, color="model"),
        Points("bendiness", Lookup("bendiness", tested), shape="diamond", size=7, color="test"),
        Handle("bendiness", Lookup("bendiness", train_rmse), Move("bendiness"), color="model"),
        Text(0, 0.93 * top, _("◆ test"), side="right", color="test"),
        Text(0, 0.85 * top, _("● training"), side="right", color="data"),
    ]


def verdict(bendiness: int, test_rmse: np.ndarray) -> str:
    best = int(test_rmse.argmin())
    if bendiness == 0:
        return _("A flat line at the mean training price. This is the baseline.")
    if bendiness == best:
        return _("No other bendiness does better on these test cars.")
    if test_rmse[bendiness] < 1.05 * test_rmse[best]:
        return _("On the test cars, this is nearly as good as the best bendiness.")
    if bendiness < best:
        return _("Too stiff for these test cars: a bendier curve misses them by less.")
    return _("Overfitting: the extra bends help on the training cars and hurt on the test cars.")

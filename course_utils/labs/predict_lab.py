"""Price a car of any year by both routes, inside the data and far outside it."""

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Axis,
    Choice,
    Curve,
    Handle,
    Lab,
    Line,
    Lookup,
    Mark,
    Move,
    Panel,
    Picture,
    Points,
    Slider,
    Text,
    bars,
    euros,
    number,
)
from ..language import _
from ..regression.bowl import Bowl
from ..regression.scalers import z_score
from .cars import car_notes, dots, spread

EARLIEST, LATEST = 1988, 2028
LOWEST, HIGHEST = -22_000, 76_000


def predict() -> Lab:
    """Choose a year and watch both routes price it. Leave out a step to see what breaks."""
    years, prices = car_columns()["Year"], car_columns()["Price"]
    first, last = years.min(), years.max()
    x_scaler, y_scaler = z_score(years), z_score(prices)
    best, scaled = Bowl(years, prices), Bowl(x_scaler.scale(years), y_scaler.scale(prices))

    every_year = np.arange(EARLIEST, LATEST + 1)
    height = Lookup("year", best.w * every_year + best.b, every_year)
    backdrop = [
        bars(first - 0.5, LOWEST, last + 0.5, HIGHEST, fill=0.12, color="data"),
        Text((first + last) / 2, 62_000, _("our cars"), color="data"),
        dots(spread(years), prices, car_notes()),
        Line(best.w, best.b, width=2.5, color="model"),
        Curve(["year", "year", 0], [LOWEST, height, height], dashed=True, width=1.5),
        Handle("year", height, Move("year"), color="model"),
    ]
    with_zero = [Line(0, 0, width=1, color="faint"), *backdrop]
    # Both panels hold the same picture. Only the numbers on their rulers differ.
    z_years = {x_scaler.unscale(z): number(z) for z in range(-5, 20, 5)}
    z_prices = {y_scaler.unscale(z): number(z) for z in range(-5, 20, 5)}
    z_axes = (
        Axis(_("z-score of the year"), EARLIEST - 1, LATEST + 1, z_years),
        Axis(_("z-score of the price"), LOWEST, HIGHEST, z_prices),
    )
    own_axes = (
        Axis(_("year built"), EARLIEST - 1, LATEST + 1),
        Axis(_("price (€)"), LOWEST, HIGHEST),
    )

    def draw(year: int, forget: str) -> Picture:
        goes_in = year if forget == "scale" else x_scaler.scale(year)
        comes_out = scaled.w * goes_in + scaled.b
        by_scaling = comes_out if forget == "unscale" else y_scaler.unscale(comes_out)
        price = best.w * year + best.b
        wrong: list[Mark] = []
        if forget != "nothing":
            shown = np.clip(by_scaling, LOWEST, 1.02 * HIGHEST)  # its arrow stays over the year
            wrong.append(Points("year", shown, shape="cross", size=7, color="error"))
        chain = [
            str(year),
            *([] if forget == "scale" else [number(goes_in, 3)]),
            number(comes_out, 3),
            *([] if forget == "unscale" else [euros(by_scaling)]),
        ]
        figures = {
            _("Route 1"): " → ".join(chain),
            _("Route 2"): f"{number(best.w, 4)} × {year} − {number(-best.b, 2)} = {euros(price)}",
        }
        panels = [
            Panel(_("Route 1: in z-scores"), *z_axes, [], backdrop, Move("year")),
            Panel(_("Route 2: in euros"), *own_axes, wrong, with_zero, Move("year"), weight=1.15),
        ]
        return Picture(panels, sentence(year, forget, price), figures)

    def sentence(year: int, forget: str, price: float) -> str:
        if forget == "scale":
            return _("Route 1 takes {year} for a z-score, and asks millions.").format(year=year)
        if forget == "unscale":
            return _("Route 1 stops at the price's z-score. That is not a number of euros.")
        if price < 0:
            return _("A price below zero: the seller would pay you. We have no car this old.")
        if not first <= year <= last:
            return _("We have no car from {year}, so nothing backs this price.").format(year=year)
        real = prices[years == year]
        return _("Both routes agree. Our {count} cars from {year} cost {low} to {high}.").format(
            count=len(real), year=year, low=euros(real.min()), high=euros(real.max())
        )

    slips = {"nothing": _("neither"), "scale": _("scaling"), "unscale": _("unscaling")}
    return Lab(
        _("Price a car"),
        _("The best line in z-scores and in euros. The years of our cars are shaded."),
        [
            Slider("year", _("year built"), EARLIEST, LATEST, 2002, 1),
            Choice("forget", _("Leave out"), slips, "nothing"),
        ],
        draw,
    )

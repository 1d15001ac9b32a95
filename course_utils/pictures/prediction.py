"""Pictures for the lesson on prediction."""

from dataclasses import replace

import numpy as np

from ..datasets.cardekho_figures import CARDEKHO
from ..datasets.cars import car_columns
from ..drawing import (
    Arrow,
    Axis,
    Curve,
    Line,
    Mark,
    Panel,
    Picture,
    Points,
    Text,
    bars,
    euros,
    number,
)
from ..drawing.figures import Still
from ..drawing.still import still
from ..labs.cars import dots, spread
from ..language import _
from ..regression import recipe
from ..regression.model import LinearModel
from ..regression.scalers import z_score
from ..regression.scores import rmse
from .diagrams import diagram

ROW = 28  # the car that the lesson prices
YEARS, PRICES = car_columns()["Year"], car_columns()["Price"]
YEAR, PRICE = int(YEARS[ROW]), int(PRICES[ROW])
BEST = LinearModel("exact").fit(YEARS, PRICES)


def for_sale() -> Still:
    km = number(car_columns()["Kilometer"][ROW], 0)
    facts = _("built {year}\n{km} km\npetrol, grey").format(year=YEAR, km=km)
    advert = [
        bars(0.3, 0.6, 9.7, 9.6, fill=0.07, width=1.5, color="model"),
        Text(5, 8.5, _("FOR SALE"), size=1.4, color="model"),
        Text(5, 7, _("Toyota Corolla"), size=1.2),
        *(Text(5, 5.7 - 0.85 * i, fact) for i, fact in enumerate(facts.splitlines())),
        Text(5, 2.1, "€ ?", size=2.4, color="model"),
    ]
    others = np.arange(len(YEARS)) != ROW
    cars = [
        bars(YEAR - 0.4, 0, YEAR + 0.4, 34_000, fill=0.1, color="model"),
        dots(spread(YEARS)[others], PRICES[others]),
        Text(YEAR, 28_000, "?", size=2, color="model"),
    ]
    panels = [
        replace(diagram("", advert, 10, 10), weight=0.45),
        Panel("", built_axis(), Axis(_("price (€)"), 0, 34_000), cars),
    ]
    return still(Picture(panels, _("One car's advert, and the other cars (dots spread sideways).")))


def two_routes() -> Still:
    price = BEST.predict(YEAR)
    z_year, z_price = z_score(YEARS).scale(YEAR), z_score(PRICES).scale(price)
    marks: list[Mark] = []
    for x, y, name, value, color in [
        (1.4, 8, _("year built"), str(YEAR), "data"),
        (8.6, 8, _("predicted price"), euros(price), "data"),
        (1.4, 2, _("z-score of the year"), number(z_year, 3), "map"),
        (8.6, 2, _("z-score of the price"), number(z_price, 3), "map"),
    ]:
        marks.append(bars(x - 1.25, y - 1.4, x + 1.25, y + 1.4, fill=0.08, width=1.5, color=color))
        marks += [Text(x, y + 0.7, name), Text(x, y - 0.45, value, size=1.6, color=color)]
    marks += [
        Arrow([1.4, 1.4], [6.5, 3.5], color="model"),
        Arrow([2.75, 7.25], [2, 2], color="model"),
        Arrow([8.6, 8.6], [3.5, 6.5], color="model"),
        Arrow([2.75, 7.25], [8, 8], color="best"),
        Text(1.4, 5, _("1. scale"), side="right", color="model"),
        Text(5, 2, _("2. use the line"), side="below", color="model"),
        Text(8.6, 5, _("3. unscale"), side="left", color="model"),
        Text(5, 2, _("Route 1"), side="above", size=1.3, color="model"),
        Text(5, 8, _("Route 2"), side="above", size=1.3, color="best"),
        Text(5, 8, _("a line in euros and years"), side="below", color="best"),
    ]
    caption = _("Route 1 goes round through z-scores. Route 2 goes straight across.")
    return still(Picture([diagram("", marks, 10, 10)], caption), height=3.1)


def a_year_newer() -> Still:
    years = np.unique(YEARS)
    heights = BEST.predict(years)
    marks: list[Mark] = [
        Line(float(BEST.w), BEST.b, color="model"),
        Curve(np.repeat(years, 2)[1:], np.repeat(heights, 2)[:-1], width=1.5),
        Points(years, heights, size=5, color="model"),
    ]
    for year, height in zip(years, heights, strict=True):
        marks.append(Text(year - 0.2, height + 300, euros(height), side="above", color="model"))
        if year > years[0]:
            marks.append(Text(year - 0.05, height - 1100, "+" + number(BEST.w, 0), side="right"))
    panel = Panel("", built_axis(2004.8), Axis(_("price (€)"), 4000, 23_000), marks)
    caption = _("Each year newer adds the same amount. All figures are rounded to whole euros.")
    return still(Picture([panel], caption))


def the_real_price() -> Still:
    real, price = np.sort(PRICES[YEARS == YEAR]), BEST.predict(YEAR)
    piles = np.round(real / 500)
    heights = np.arange(len(real)) - np.searchsorted(piles, piles) + 1
    top = heights.max() + 2
    marks = [
        Points(piles * 500, heights, size=4, opacity=0.7, color="data"),
        Curve(price, [0, top + 1], dashed=True, color="model"),
        Text(
            price,
            top,
            _("predicted: {price}").format(price=euros(price)),
            side="left",
            color="model",
        ),
        Arrow([price, PRICE - 120], [top, top], color="error"),
        Text((price + PRICE) / 2, top, "+" + euros(PRICE - price), side="above", color="error"),
        Points(PRICE, top, shape="star", size=8, color="best"),
        Text(
            PRICE + 80,
            top,
            _("our car: {price}").format(price=euros(PRICE)),
            side="right",
            color="best",
        ),
    ]
    panel = Panel("", Axis(_("price (€)"), 12_300, 23_500), Axis("", 0, top + 3, {}), marks)
    caption = _("All {count} cars from {year}, piled up by price to the nearest €500.")
    return still(Picture([panel], caption.format(count=len(real), year=YEAR)), height=3.2)


def residuals() -> Still:
    misses, typical = PRICES - BEST.predict(YEARS), rmse(PRICES, BEST.predict(YEARS))
    marks = [
        bars(1997, -typical, 2006, typical, fill=0.13, color="error"),
        dots(spread(YEARS), misses),
        Line(0, 0, width=2, color="model"),
        Text(2004.4, typical, "+" + euros(typical), side="right", color="error"),
        Text(2004.4, -typical, euros(-typical), side="right", color="error"),
        Text(1997.5, 9000, _("dearer than predicted"), side="right"),
        Text(1997.5, -8000, _("cheaper than predicted"), side="right"),
    ]
    panel = Panel("", built_axis(2005.3), Axis(_("residual (€)"), -10_500, 13_500), marks)
    caption = _("Every car's residual. The band reaches one typical miss above and below zero.")
    return still(Picture([panel], caption), height=3.9)


def stopped_short() -> Still:
    model = recipe.from_figures(CARDEKHO)
    best = LinearModel("exact").fit(*recipe.Figures(**CARDEKHO).stand_ins())  # type: ignore[arg-type]
    mean, gap = CARDEKHO["x_mean"], model.predict(2014) - best.predict(2014)
    marks = [
        Line(0, 0, dashed=True, color="best"),
        Line(model.w - float(best.w), model.b - best.b, color="model"),
        Points([2014, mean], [gap, 0], size=5, color="model"),
        Text(2014.1, gap + 4000, "2014: +" + number(gap, 0), side="right", color="model"),
        Text(mean + 0.1, 6000, _("the mean year"), side="right"),
        Text(2012, 0, _("best line"), side="below", color="best"),
    ]
    axes = Axis(_("year built"), 2010, 2022), Axis(_("rupees too dear"), -45_000, 50_000)
    caption = _("The recipe's price minus the best line's. Old cars come out too dear.")
    return still(Picture([Panel("", *axes, marks)], caption), 7.6, 3.0)


def built_axis(high: float = 2004.6) -> Axis:
    return Axis(_("year built"), 1997.4, high, {year: str(year) for year in range(1998, 2005)})

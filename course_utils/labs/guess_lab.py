"""Price a hidden car from the others, and play against a machine that does the same."""

from typing import Any

import numpy as np

from ..datasets.cars import car_columns
from ..drawing import (
    Axis,
    Button,
    Handle,
    Lab,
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
    segments,
)
from ..language import _
from .cars import car_notes, dots, spread

HIDDEN = [230, 1101, 140, 1022, 20]  # rows from five different years
HIGHEST = 34_000
FIRST_GUESS = 22_000


def seen_rows() -> np.ndarray:
    return np.delete(np.arange(len(car_columns()["Year"])), HIDDEN)


def year_averages() -> dict[int, float]:
    """The machine's model: the average price in each year, learnt without the hidden cars."""
    years, prices = (car_columns()[name][seen_rows()] for name in ("Year", "Price"))
    return {year: float(prices[years == year].mean()) for year in sorted(set(years.tolist()))}


def plain_axes() -> tuple[Axis, Axis]:
    """Years and euros as an advert gives them."""
    prices = {float(price): euros(price) for price in range(0, HIGHEST, 5000)}
    return Axis(_("year built"), 1997.5, 2004.5), Axis(_("price"), 0, HIGHEST, prices)


def guess() -> Lab:
    """Guess the prices of five hidden cars, and see how far off you and a machine were."""
    cars, seen, notes, averages = car_columns(), seen_rows(), car_notes(), year_averages()
    others = dots(spread(cars["Year"][seen]), cars["Price"][seen], [notes[row] for row in seen])
    years, kms, prices = (cars[name][HIDDEN].tolist() for name in ("Year", "Kilometer", "Price"))
    axes = plain_axes()

    def react(changed: str, now: dict[str, Any]) -> dict[str, Any]:
        if changed == "reveal":  # only a car's first guess counts
            return {"guesses": {now["car"]: now["price"]} | now["guesses"]}
        if changed == "next":
            return {"car": (now["car"] + 1) % len(HIDDEN)}
        return {}

    def outcome(car: int, guessed: float) -> list[Mark]:
        year, real = years[car], prices[car]
        return [
            segments(year, guessed, year, real, width=3, color="error"),
            Points(year, guessed, size=5, color="model"),
            Points(year + 0.36, averages[year], size=5, shape="square", color="path"),
            Points(year, real, size=9, shape="star", notes=[notes[HIDDEN[car]]], color="best"),
        ]

    def draw(price: int, car: int, guesses: dict[int, int]) -> Picture:
        year, real = years[car], prices[car]
        marks: list[Mark] = [bars(year - 0.45, 0, year + 0.45, HIGHEST, fill=0.1, color="model")]
        marks += [mark for done, guessed in guesses.items() for mark in outcome(done, guessed)]
        if car in guesses:
            marks += [
                Text(year - 0.25, real, _("real price"), side="left", color="best"),
                Text(year + 0.36, averages[year], _("machine"), side="right", color="path"),
            ]
            says = _("The real price is {real}. You missed by {you}, the machine by {machine}.")
            says = says.format(
                real=euros(real),
                you=euros(abs(guesses[car] - real)),
                machine=euros(abs(averages[year] - real)),
            )
        else:
            marks += [
                Handle(year, "price", Move(y="price"), color="model"),
                Text(year + 0.06, "price", _("your guess"), side="right", color="model"),
            ]
            says = _("Hidden car: built in {year}, driven {km} km. Drag the ring to its price.")
            says = says.format(year=year, km=number(kms[car], 0))
        figures = {_("Hidden car"): f"{car + 1} / {len(HIDDEN)}", _("Your guess"): euros(price)}
        if guesses:
            yours = float(np.mean([abs(guessed - prices[i]) for i, guessed in guesses.items()]))
            its = float(np.mean([abs(averages[years[i]] - prices[i]) for i in guesses]))
            figures[_("Your guess")] = euros(guesses.get(car, price))
            figures |= {_("Your average miss"): euros(yours), _("The machine's"): euros(its)}
            if len(guesses) == len(HIDDEN):
                ending = (
                    _("All done: you win.") if yours < its else _("All done: the machine wins.")
                )
                says += " " + ending
        title = _("The other cars (dots spread sideways)")
        drag = None if car in guesses else Move(y="price")
        return Picture([Panel(title, *axes, marks, [others], drag)], says, figures)

    return Lab(
        _("Guess the price"),
        _(
            "Used cars by year and price. Newer cars cost more. A ring "
            "marks your guess for another."
        ),
        [
            Slider("price", _("guess (€)"), 0, HIGHEST - 1000, FIRST_GUESS, 50),
            Button("reveal", _("Show the price")),
            Button("next", _("Next car")),
        ],
        draw,
        {"car": 0, "guesses": {}},
        react,
    )

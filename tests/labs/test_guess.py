import numpy as np
import pytest

from course_utils import load_cars
from course_utils.drawing import Session
from course_utils.labs.guess_lab import HIDDEN, guess

CARS = load_cars()
REAL = CARS["Price"][HIDDEN].to_numpy()
OTHERS = CARS.drop(index=HIDDEN)
MACHINE = OTHERS.groupby("Year")["Price"].mean()[CARS["Year"][HIDDEN]].to_numpy()


def play(guesses):
    session = Session(guess())
    for i, price in enumerate(guesses):
        if i:
            session.change("next")
        session.change("price", int(price))
        session.change("reveal")
    return session


def test_the_hidden_cars_are_not_drawn_and_the_price_is_not_told():
    picture = Session(guess()).picture()
    np.testing.assert_array_equal(picture.panels[0].backdrop[0].y, OTHERS["Price"])
    assert f"{CARS['Kilometer'][HIDDEN[0]]:,} km" in picture.says
    assert f"{REAL[0]:,}" not in picture.says + str(picture.figures)


def test_both_misses_are_told():
    assert play([10_000]).picture().says == (
        f"The real price is €{REAL[0]:,}. You missed by €{abs(REAL[0] - 10_000):,}, "
        f"the machine by €{abs(MACHINE[0] - REAL[0]):,.0f}."
    )


@pytest.mark.parametrize(("off", "ending"), [(100, "you win."), (4000, "the machine wins.")])
def test_a_whole_game(off, ending):
    picture = play(REAL + off * np.array([1, -1, 1, -1, 1])).picture()
    assert picture.figures["Your average miss"] == f"€{off:,}"
    assert picture.figures["The machine's"] == f"€{abs(MACHINE - REAL).mean():,.0f}"
    assert picture.says.endswith(ending)


def test_only_the_first_guess_counts_until_a_reset():
    session = play([10_000])
    before = session.picture().figures
    session.change("price", int(REAL[0]))
    session.change("reveal")
    assert session.picture().figures == before
    session.reset()
    assert "Your average miss" not in session.picture().figures


def test_a_skipped_car_comes_round_again():
    session = Session(guess())
    first = session.picture().says
    for _car in HIDDEN:
        session.change("next")
    assert session.picture().says == first

import numpy as np
import pytest

from course_utils import check, load_cars
from course_utils.exercises.lessons.learning import RIDES
from course_utils.labs.guess_lab import HIDDEN
from course_utils.lessons import find_lesson
from course_utils.pictures.learning import border, nearest_groups

CARS = load_cars()
TRAINING = CARS.drop(index=HIDDEN)


def test_it_starts_by_saying_how_to_run_a_cell():
    for language in ("en", "zh"):
        first_paragraph = find_lesson("00").cells[0].text(language).split("\n\n")[1]
        assert "Shift" in first_paragraph and "Enter" in first_paragraph


def test_the_table(says):
    says(f"{len(CARS):,}", f"{len(TRAINING):,}", *(f"`{name}`" for name in CARS.columns))
    says(*(f"`{fuel}`" for fuel in CARS["Fuel"].unique()))
    assert (CARS["Year"].nunique(), len(HIDDEN)) == (7, 5)
    assert len(CARS.dropna()) == len(CARS)
    assert CARS["Year"].mode()[0] == 1999


def test_the_machines_model(says):
    averages = TRAINING.groupby("Year")["Price"].mean()
    says(f"€{averages[2001]:,.0f}", f"€{11_000 + 13_000:,} ÷ 2 = €{np.mean([11_000, 13_000]):,.0f}")
    assert averages.is_monotonic_increasing


def test_the_taxi(says):
    says(" | ".join(f"€{2 * km + 3}" for km in RIDES))
    assert all(fare == 2 * km + 3 for km, fare in RIDES.items())
    assert check("taxi_rule", 2 * 10 + 3).passed


def test_the_border_usually_finds_the_diesels():
    cars = CARS[::8]
    km, weight = cars["Kilometer"].to_numpy() / 1000, cars["Weight"].to_numpy()
    diesel = (cars["Fuel"] == "Diesel").to_numpy()
    slope, height = border(km, weight, diesel)
    says_yes = weight > slope * km + height
    assert diesel[says_yes].mean() > 0.7 and says_yes[diesel].mean() > 0.5


def test_clustering_finds_groups_that_are_plain_to_see():
    centres = np.repeat([[0, 0], [10, 0], [0, 10]], 20, axis=0)
    groups = nearest_groups(centres + np.random.default_rng(0).normal(size=(60, 2)), 3)
    assert groups.tolist() == [0] * 20 + [1] * 20 + [2] * 20


@pytest.mark.parametrize("name", ["car_age", "count_cheaper"])
def test_the_solved_cells_pass_and_the_stubs_are_not_tried(name):
    (cell,) = [c for c in find_lesson("00").cells if f'check("{name}"' in c.source]
    verdicts = []
    for solved in (False, True):
        exec(cell.text("en", solved), {"check": lambda *given: verdicts.append(check(*given))})
    assert [verdict.status for verdict in verdicts] == ["not tried", "right"]

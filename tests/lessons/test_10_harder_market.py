import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_utils import LinearModel, cross_validate, gradient_descent, load_cars
from course_utils.datasets.cardekho_figures import CARDEKHO
from course_utils.exercises import find
from course_utils.lessons import find_lesson
from course_utils.regression.recipe import Figures, from_rows

FOLDS = KFold(10, shuffle=True, random_state=42)
SEVEN = ["Year", "Kilometer", "Size", "Power", "Make", "Fuel Type", "Transmission"]


@pytest.fixture(scope="module")
def cars(outside_data):
    table = pd.read_csv(outside_data / "car_details_v4.csv")
    size, power = (table[name].str.split("[ @]").str[0] for name in ("Engine", "Max Power"))
    return table.assign(Size=size.astype(float), Power=power.astype(float))


def score(table, features):
    numbers = make_column_transformer((SimpleImputer(strategy="median"), features))
    model = make_pipeline(numbers, StandardScaler(), LinearRegression())
    return cross_val_score(model, table, table["Price"], cv=FOLDS).mean()


def test_the_first_look(says, cars):
    prices = cars["Price"]
    w, b = np.polyfit(cars["Year"], prices, 1)
    says(
        f"{len(cars):,}", f"{prices.median():,.0f}", f"{round(w, -3):,.0f}", f"{round(b, -6):,.0f}"
    )
    assert round(prices.mean() / prices.median()) == 2
    assert 13.5 < (prices.max() - prices.mean()) / prices.std() < 14


def test_the_explosion_and_the_recipe(says, cars):
    run = gradient_descent(cars["Year"], cars["Price"], 0, 0, 0.01)
    assert run.outcome == "diverged"
    assert set(np.diff(np.floor(np.log10(run.costs)))) == {9, 10}
    recipe = from_rows(cars["Year"], cars["Price"])
    best = np.polyval(np.polyfit(cars["Year"], cars["Price"], 1), 2014)
    says(str(run.steps), str(recipe.steps), f"{recipe.predict(2014):,.2f}", f"{best:,.2f}")


def test_scaled_years_cure_the_explosion_and_smaller_prices_do_not():
    years, prices = Figures(**CARDEKHO).stand_ins()
    assert gradient_descent(years, prices / 1e6, 0, 0, 0.01).outcome == "diverged"
    z_scores = (years - years.mean()) / years.std()
    assert gradient_descent(z_scores, prices, 0, 0, 0.01).outcome == "converged"


def test_the_year_explains_a_tenth(says, cars):
    says(f"{score(cars, ['Year']):.2f}", f"{score(load_cars(), ['Year']):.2f}")
    assert cross_validate(cars["Year"], cars["Price"]).mean_rmse > 2e6 > cars["Price"].median()


def test_three_odd_cars(says, cars):
    odd = cars["Kilometer"].nlargest(3)
    says(*(f"{km:,}" for km in odd), f"{odd.max() / 40_000:.0f}")
    weights = []
    for table in (cars, cars.drop(odd.index)):
        weights.append(LinearRegression().fit(table[SEVEN[:2]], table["Price"]).coef_[1])
        says(f"{-weights[-1]:.2f}", f"{score(table, SEVEN[:2]):.2f}")
    assert weights[0] / weights[1] < 1 / 3


def test_units_gaps_and_makes(says, cars):
    unitless = ~cars["Max Power"].dropna().str.contains("bhp")
    electric, makes = cars[cars["Fuel Type"] == "Electric"], cars["Make"].value_counts()
    counts = [unitless.sum(), len(cars) - len(cars.dropna()), cars["Size"].isna().sum()]
    says(*map(str, [*counts, len(electric), len(makes), (makes < 10).sum()]))
    assert electric["Size"].isna().all()
    assert makes.min() == 1
    says(f"{score(cars, SEVEN[:4]):.2f}")


def test_the_table_of_logs(says):
    for price in (100_000, 200_000, 1_000_000, 2_000_000):
        says(f"| {price:,} |", f"| {round(np.log10(price), 1):g} |")


def test_training_on_logs(says, cars):
    model, prices = LinearModel(categories=True, fill_gaps=True), cars["Price"].to_numpy()
    plain = cross_validate(cars[SEVEN], prices, model=model)
    logs = cross_validate(cars[SEVEN], np.log10(prices), model=model)
    estimates = 10**logs.predictions
    scores = [r2_score(prices[test], estimates[test]) for _, test in FOLDS.split(prices)]
    figures = plain.mean_r_squared, logs.mean_r_squared, np.mean(scores), min(scores), max(scores)
    says(*(f"{figure:.2f}" for figure in figures), str((plain.predictions < 0).sum()))
    says(f"{find('percent_miss').reference(logs.predictions, prices):.0f}%")

    worst = list(FOLDS.split(prices))[np.argmin(scores)][1]
    squares = (estimates[worst] - prices[worst]) ** 2
    assert np.sort(squares)[-3:].sum() > squares.sum() * 0.75


def test_the_made_up_cells_are_not_in_the_file(cars):
    source = find_lesson("10").path.read_text(encoding="utf-8")
    real = pd.concat([cars["Engine"], cars["Max Power"], cars["Model"]]).dropna().unique()
    assert [cell for cell in real if f'"{cell}"' in source or f"`{cell}`" in source] == []


def test_the_first_cell_ends_by_loading_the_file():
    first = next(cell for cell in find_lesson("10").cells if cell.kind == "code")
    assert first.source.endswith('load_cars("cardekho")')

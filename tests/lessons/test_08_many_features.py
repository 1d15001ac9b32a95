import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score

from course_utils import LinearModel, gradient_descent, load_cars
from course_utils.pictures.many_features import B, W, X, Y

CARS = load_cars()
CARS = CARS.join(pd.get_dummies(CARS["Fuel"], dtype=float))
PRICE = CARS["Price"]
FOUR = ["Year", "Kilometer", "Horsepower", "Weight"]
FOLDS = KFold(10, shuffle=True, random_state=42)


def score(columns, cars=CARS, scoring="neg_root_mean_squared_error"):
    scores = cross_val_score(LinearRegression(), cars[columns], PRICE, cv=FOLDS, scoring=scoring)
    return abs(scores.mean())


def fit(columns):
    return LinearRegression().fit(CARS[columns], PRICE)


def test_the_three_cars_by_hand(says):
    errors = X @ W + B - Y
    for i, (car, y, error) in enumerate(zip(X, Y, errors, strict=True), 1):
        says(" | ".join(f"{value:g}" for value in [i, *car, y, y + error, error, *error * car]))
    dw, db = errors @ X / 3, errors.mean()
    says(f"6 - 1 + 9 = {X[0] @ W + B:g}", f"\\times 5 = {X[0] @ W:g}", f"x_{{3,2}} = {X[2, 1]}")
    says(f"/ 6 = {errors @ errors / 6:g}", f"dw_1 = {dw[0]:g}", f"dw_2 = {dw[1]:g}", f"db = {db:g}")
    w, b = W - 0.01 * dw, B - 0.01 * db
    says(f"= {w[0]:g}", f"= {w[1]:g}", f"{b:g}", f"{np.mean((X @ w + b - Y) ** 2) / 2:.2f}")


def test_the_cheapest_cars_of_2001_were_driven_far():
    assert CARS[CARS["Year"] == 2001].nsmallest(5, "Price")["Kilometer"].min() > 100_000


def test_each_of_four_features_helps(says):
    errors = [score(FOUR[:n]) for n in (1, 2, 3, 4)]
    assert errors == sorted(errors, reverse=True)
    says(f"€{errors[0]:,.0f}", f"€{errors[3]:,.0f}", f"{len(CARS):,}")
    says(f"{score(['Year'], scoring='r2'):.2f}", f"{score(FOUR, scoring='r2'):.2f}")


def test_reading_the_weights(says):
    year, km, power, mass = fit(FOUR).coef_
    says(f"€{year:,.0f}", f"-€{-km:.3f}", f"€{power:.0f}", f"€{mass:.0f}")
    says(f"€{round(100 * mass, -2):,.0f}", f"€{fit(['Year']).coef_[0]:,.0f}")
    spread = CARS["Kilometer"].std(ddof=0)
    says(f"{km:.4f} \\times {spread:,.0f}", f"-€{-km * spread:.0f}")
    assert CARS["Year"].corr(CARS["Weight"]) > 0.4 > -0.4 > CARS["Year"].corr(CARS["Kilometer"])


def test_the_timed_descent_arrives():
    table = CARS[FOUR].to_numpy()
    scaled = (table - table.mean(axis=0)) / table.std(axis=0)
    run = gradient_descent(scaled, PRICE, np.zeros(4), 0, 0.5, 60)
    assert run.w == pytest.approx(fit(FOUR).coef_ * table.std(axis=0), abs=0.5)


def test_fuel_and_doors_do_not_help(says):
    fuel = [*FOUR, "Diesel", "CNG"]
    diesel, gas = fit(fuel).coef_[-2:]
    says(f"{diesel:.0f} \\times 1 - {-gas:,.0f} \\times 0", f"€{-diesel:.0f}")
    says(f"€{score(fuel):,.0f}", f"€{score([*FOUR, 'Doors']):,.0f}")
    for columns in (FOUR, fuel):
        says(f"€{np.std(fit(columns).predict(CARS[columns]) - PRICE):,.0f}")
    assert CARS["Color"].nunique() == 10


def test_the_enormous_engine(says):
    columns, engine = [*FOUR, "Engine"], CARS["Engine"]
    estimates = cross_val_predict(LinearRegression(), CARS[columns], PRICE, cv=FOLDS)
    says(f"€{estimates[engine.idxmax()]:,.0f}", f"€{PRICE[engine.idxmax()]:,}")
    says(*(f"{size:,}" for size in [*engine.nlargest(2), engine.mode()[0]]))
    corrected = CARS.assign(Engine=engine.replace(16000, 1600))
    says(f"€{score(columns):,.0f}", f"€{score(columns, corrected):,.0f}")


def test_one_kilometre(says):
    ages = CARS["Age"][CARS["Kilometer"] == 1]
    assert (len(ages), (ages < 12).sum()) == (8, 6)
    says(*map(str, ages[ages >= 12]))


def test_age_repeats_year_and_month(says):
    assert (CARS["Age"] == 12 * (2004 - CARS["Year"]) + 9 - CARS["Month"]).all()
    says(f"24 + 9 - 10 = {CARS.query('Year == 2002 and Month == 10')['Age'].iloc[0]}")
    tables = CARS[[*FOUR, "Month"]], CARS[[*FOUR, "Month", "Age"]]
    models = [LinearModel().fit(table, PRICE) for table in tables]
    says(*(f"{model.w[0]:,.0f}" for model in models))
    assert models[0].predict(tables[0]) == pytest.approx(models[1].predict(tables[1]), abs=0.1)

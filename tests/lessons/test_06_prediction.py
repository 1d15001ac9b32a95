import numpy as np
import pytest

from course_utils import gradient_descent, load_cars
from course_utils.datasets.cardekho_figures import CARDEKHO
from course_utils.exercises.catalogue import find
from course_utils.pictures.prediction import ROW
from course_utils.regression import recipe

CARS = load_cars()
X, Y = CARS["Year"].to_numpy(), CARS["Price"].to_numpy()
W, B = np.polyfit(X, Y, 1)
R = np.corrcoef(X, Y)[0, 1]
RESIDUALS = Y - (W * X + B)


def root_mean_square(values):
    return np.sqrt(np.mean(np.square(values)))


def test_the_car_in_the_advert(says):
    car = CARS.loc[ROW]
    assert (car["Year"], car["Fuel"], car["Color"]) == (2002, "Petrol", "Grey")
    says(f"[{ROW}]", f"€{car['Price']:,}", f"{len(X) - 1}", f"{len(X):,}")
    says(f"{car['Price']:,} - {W * 2002 + B:,.0f} = {RESIDUALS[ROW]:,.0f}")
    says(f"{np.ceil(100 * RESIDUALS[ROW] / car['Price']):.0f}%")


def test_training_on_z_scores(says):
    run = gradient_descent((X - X.mean()) / X.std(), (Y - Y.mean()) / Y.std(), 0, 0, 0.1)
    assert run.outcome == "converged"
    assert run.b == pytest.approx(0, abs=1e-9)
    says(f"w = {run.w:.3f}", f"{run.w * 2002:,.0f}", f"€{Y.min():,}")


def test_route_one_adds_up_with_the_digits_shown(says):
    x_mean, x_std, w = round(X.mean(), 3), round(X.std(), 3), round(R, 3)
    y_mean, y_std = round(Y.mean()), round(Y.std())
    z_year = round((2002 - x_mean) / x_std, 3)
    z_price = round(w * z_year, 3)
    says(rf"(2002 - {x_mean}) \div {x_std:.3f} \approx {z_year}")
    says(rf"{w} \times {z_year} + 0 \approx {z_price}")
    says(rf"{z_price} \times {y_std:,} + {y_mean:,} \approx {z_price * y_std + y_mean:,.0f}")
    says(rf"\frac{{{w} \times {y_std:,}}}{{{x_std:.3f}}} \approx {w * y_std / x_std:,.0f}")


def test_route_two(says):
    price = round(W, 4) * 2002 + round(B)
    assert round(price) == round(W * 2002 + B)
    says(rf"{W:,.4f} \times 2002 - {-B:,.0f} \approx {price:,.0f}", f"€{W:,.0f}")
    says(f"€{(round(W) - W) * 2002:.0f}")


def test_the_cars_of_2002(says):
    prices = Y[X == 2002]
    says(f"{len(prices)}", f"€{prices.min():,}", f"€{prices.max():,}")
    says(f"€{root_mean_square(RESIDUALS[X == 2002]):,.0f}", f"€{round(W * 2002 + B, -2):,.0f}")


def test_the_typical_miss(says):
    typical = root_mean_square(RESIDUALS)
    says(f"€{typical:,.0f}", f"{np.mean(abs(RESIDUALS) < typical):.0%}")
    says(f"€{abs(RESIDUALS).max() // 1000 * 1000:,.0f}")
    says(rf"\sqrt{{9}} = {root_mean_square([1, -1, 5, -3]):.0f}")
    assert root_mean_square(RESIDUALS[X < 2000]) < typical < root_mean_square(RESIDUALS[X > 2001])


def test_slips_and_extrapolation(says):
    assert 6e6 < R * 2002 * Y.std() + Y.mean() < 7e6
    says(f"{R * (2002 - X.mean()) / X.std():.3f}", f"{X.min()}", f"{X.max()}")
    says(f"-€{-(W * 1990 + B):,.0f}", f"€{W * 2026 + B:,.0f}", f"€{W * 2000 + B:,.0f}")


def test_the_other_market(says):
    f, model = recipe.Figures(**CARDEKHO), recipe.from_figures(CARDEKHO)
    slope = f.correlation * f.y_std / f.x_std
    best = f.y_mean + slope * (2014 - f.x_mean)
    miss = f.y_std * np.sqrt(1 - f.correlation**2)
    says(f"{model.steps}", f"{model.predict(2014):,.2f}", f"{best:,.2f}", f"{round(miss, -5):,.0f}")
    assert model.w < slope
    assert best < model.predict(2014) < miss


def test_the_keys():
    assert find("price_by_hand").key == pytest.approx(0.8 * 1.5 * 4000 + 10_000)
    assert find("three_years_newer").key == pytest.approx(3 * W, abs=1)
    assert find("typical_miss_by_hand").key == pytest.approx(root_mean_square([100, 700]))

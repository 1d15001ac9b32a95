import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score, root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score, train_test_split

from course_utils import load_cars
from course_utils.exercises.catalogue import find
from course_utils.labs.bendy import FEW, some_cars
from course_utils.pictures import evaluation as pictures

CARS = load_cars()
X, Y = CARS[["Year"]].to_numpy(), CARS["Price"].to_numpy()
SPLIT = train_test_split(X, Y, test_size=0.3, random_state=42)


def test_four_cars_by_hand(says):
    x, y = pictures.X.astype(int), pictures.Y.astype(int)
    assert y.mean() == 10
    for across, real in zip(x, y, strict=True):
        lazy, line = 10 - real, 2 * across + 3 - real
        says(f"| {across} | {real} | {lazy} | {lazy**2} | {line} | {line**2} |")
    line, lazy = mean_squared_error(y, 2 * x + 3), y.var()
    says(rf"\frac{{{line:.0f}}}{{{lazy:.0f}}} = {r2_score(y, 2 * x + 3):.2f}")


def test_one_split(says):
    x_train, x_test, y_train, y_test = SPLIT
    line = LinearRegression().fit(x_train, y_train)
    says(f"{len(y_test)}", f"{line.score(x_test, y_test):.2f}")
    for real, guess in [
        (y_test, line.predict(x_test)),
        (y_train, line.predict(x_train)),
        (y_test, np.full(len(y_test), y_train.mean())),
    ]:
        says(f"€{root_mean_squared_error(real, guess):,.0f}")


def test_shuffled_folds(says):
    scores = cross_val_score(LinearRegression(), X, Y, cv=KFold(10, shuffle=True, random_state=42))
    says(f"{scores.min():.2f}", f"{scores.max():.2f}", f"**{scores.mean():.2f}**")
    says(f"{1 - scores.mean():.0%}", f"{len(Y):,}")


def test_folds_in_the_files_order(says):
    says(f"**{cross_val_score(LinearRegression(), X, Y, cv=10).mean():.2f}**")
    says(f"{r2_score(Y, cross_val_predict(LinearRegression(), X, Y, cv=10)):.2f}")
    assert np.corrcoef(np.arange(len(Y)), X[:, 0])[0, 1] < -0.9
    assert sum(fold.std() < Y.std() / 2 for fold in np.array_split(Y, 10)) > 5


def test_the_leak(says):
    years = np.array([1999, 2001, 2003])
    train = years[:2]
    says(rf"(2003 - {train.mean():.0f}) \div {train.std():.0f} = 3")
    says(f"{(2003 - years.mean()) / years.std():.2f}")


def test_the_scaling_leak_does_not_move_a_plain_line():
    x_train, x_test, y_train, _y_test = SPLIT
    prices = []
    for ruler in (x_train, X):
        z_train, z_test = ((x - ruler.mean()) / ruler.std() for x in (x_train, x_test))
        prices.append(LinearRegression().fit(z_train, y_train).predict(z_test))
    np.testing.assert_allclose(*prices)


def test_the_bendy_curves(says):
    assert np.polyval([1, -6, 15], [1, 3, 5]).tolist() == [10, 6, 10]
    _rows, km, prices = some_cars(FEW)
    assert len(set(km)) == 30  # or Tom's zigzag would not be a function
    assert abs(np.polyval(np.polyfit(km, prices, 1), km) - prices).min() > 1
    x_train, x_test, y_train, y_test = train_test_split(km, prices, test_size=0.3, random_state=42)
    curves = [np.polynomial.Polynomial.fit(x_train, y_train, bends) for bends in range(10)]
    train = [root_mean_squared_error(y_train, curve(x_train)) for curve in curves]
    test = [root_mean_squared_error(y_test, curve(x_test)) for curve in curves]
    assert (np.argmin(test), np.argmin(train), len(x_test)) == (2, 9, 9)
    assert test[9] > 2 * test[0]
    says(f"{len(x_train)}", f"€{test[2]:,.0f}", f"€{train[9]:,.0f}", f"€{test[9]:,.0f}")


def test_far_driven_cars_cost_less_than_their_year_suggests():
    residuals = Y - LinearRegression().fit(X, Y).predict(X)
    far = CARS["Kilometer"] > 100_000
    assert residuals[far].mean() < -500


def test_the_keys():
    assert find("r_squared_by_hand").key == pytest.approx(r2_score([-4, 4], [-3, 3]))
    assert find("z_score_of_test_car").key == 1.5
    assert find("times_trained_on").key == sum(0 in train for train, _ in KFold(10).split(X))

import numpy as np
import pytest

from course_utils import compute_cost, compute_gradient, gradient_descent, load_cars
from course_utils.pictures.scaling import FIVE_YEARS

CARS = load_cars()
YEARS, PRICES = CARS["Year"].to_numpy(float), CARS["Price"].to_numpy(float)


def steepness(x):
    """The bowl's gentlest and steepest curvature."""
    rows = np.column_stack([x, np.ones(len(x))])
    return np.linalg.svd(rows, compute_uv=False)[[-1, 0]] ** 2 / len(x)


def test_the_explosion(says):
    ws, costs, w, b = [0], [compute_cost(YEARS, PRICES, 0, 0)], 0, 0
    while not np.isnan(w):
        dw, db = compute_gradient(YEARS, PRICES, w, b)
        w, b = w - 0.01 * dw, b - 0.01 * db
        ws.append(w)
        costs.append(compute_cost(YEARS, PRICES, w, b))
    says(f"{ws[1]:.1e}", f"{round(ws[1], -4):,.0f}", str(costs.index(np.inf)), str(len(ws) - 1))
    assert -1e10 < ws[2] < -1e9 and 1e14 < ws[3] < 1e15
    assert set(np.diff(np.log10(costs[:33])).round()) == {9}


def test_the_valley_and_its_limit(says):
    gentle, steep = steepness(YEARS)
    ratio, limit = (steep / gentle) ** 0.5, 2 / steep
    says(f"{round(ratio, -5):,.0f}", f"{round(ratio / 1000, -2):,.0f}")
    says(f"{limit:.7f}", f"{round(0.01 / limit, -3):,.0f}", f"{round(YEARS.mean(), -1):,.0f}")
    steps = np.log(100) / (limit * gentle)
    says(f"{steps / 1e12:.0f}")
    assert steps / 1e6 / (365 * 86400) == pytest.approx(0.5, abs=0.02)


def test_a_tiny_alpha_never_arrives(says):
    run = gradient_descent(YEARS, PRICES, 0, 0, 1e-7)
    says(f"{run.w:.1f}", f"{np.polyfit(YEARS, PRICES, 1)[0]:,.1f}", f"{run.steps:,}")


def test_only_moving_the_years_cures_it():
    assert gradient_descent(YEARS, PRICES / 1000, 0, 0, 0.01).outcome == "diverged"
    for middle in (2000, YEARS.mean()):
        assert gradient_descent(YEARS - middle, PRICES, 0, 0, 0.01, 2000).outcome == "converged"


def test_five_years_by_hand(says):
    x = FIVE_YEARS
    apart = x - x.mean()
    for row in (x, apart, apart**2):
        says(" | ".join(f"{value:.0f}" for value in row))
    says(f"{x.sum():.0f} / 5 = {x.mean():.0f}", f"{apart @ apart:.0f} / 5 = {x.var():.0f}")
    says(f"= {2002 / x.max():.3f} |", f"= {(2002 - x.min()) / np.ptp(x):.2f} |")
    says(f"= {apart[3] / np.ptp(x):.2f} |", f"= {apart[3] / x.std():.1f} |")


def test_spreads_and_z_scores(says):
    says(f"{YEARS.std():.2f}", f"{YEARS.std(ddof=1):.2f}")
    says(f"{round(CARS['Kilometer'].std(), -2):,.0f}")
    assert CARS["Kilometer"].corr(CARS["Year"]) < 0
    z = (YEARS - YEARS.mean()) / YEARS.std()
    says(f"{z.min():.1f}", f"{z.max():.1f}")
    np.testing.assert_allclose(steepness(z), 1)  # round, with limit 2


def test_the_outlier(says):
    engines = np.sort(CARS["Engine"].to_numpy(float))
    rest = engines[:-1]
    says(f"{engines[-1]:,.0f}", f"{rest.min():,.0f}", f"{rest.max():,.0f}")
    says(f"1/{np.ptp(engines) / np.ptp(rest):.0f}", f"1/{engines.max() / rest.max():.0f}")
    assert 0.4 < rest.std() / engines.std() < 0.5
    says(f"{(engines[-1] - engines.mean()) / engines.std():.0f}")

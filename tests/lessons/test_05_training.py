import contextlib
import io
import sys

import numpy as np
import pytest

from course_utils import check, compute_cost, compute_gradient, gradient_descent, load_cars
from course_utils.datasets.cardekho_figures import CARDEKHO
from course_utils.lessons import find_lesson
from course_utils.regression import recipe

CARS = load_cars()
YEARS, PRICES = CARS["Year"].to_numpy(float), CARS["Price"].to_numpy(float)
X, Y = ((column - column.mean()) / column.std() for column in (YEARS, PRICES))
BEST = np.corrcoef(YEARS, PRICES)[0, 1]


@pytest.fixture(scope="module")
def code():
    """The functions and classes that the lesson defines."""
    names = {"np": np, "compute_cost": compute_cost, "compute_gradient": compute_gradient}
    names |= {"load_cars": load_cars, "check": check}
    for cell in find_lesson("05").cells:
        if cell.kind == "code" and cell.source.startswith(("def ", "class ")):
            exec(cell.text("en", solved=True), names)
    return names


def printed(function, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        function(*arguments)
    return out.getvalue().splitlines()


def test_the_best_line_and_step_30(says):
    says(f"w = {BEST:.3f}", f"{(1 - BEST**2) / 2:.3f}", f"{BEST * (1 - 0.9**30):.3f}")


def test_the_table_by_hand(says):
    w = 0
    for step in (1, 2, 3):
        after = w - 0.5 * (w - 0.8)
        says(f"| {step} | {w:g} | {w - 0.8:g} | {after:g} |")
        w = after


def test_the_loop_reports_ten_times_and_leaves_its_inputs(code):
    x, y = X.copy(), Y.copy()
    assert len(printed(code["train"], x, y, 0.1, 50)) == 10
    history = code["train"](x, y, 0.1, 3)
    np.testing.assert_allclose(history[:, 0], BEST * (1 - 0.9 ** np.arange(4)))
    assert (x == X).all() and (y == Y).all()
    assert check("train", code["my_train"]).passed


def test_finite_digits(says):
    says(str(sys.float_info.mant_dig), f"{53 * np.log10(2):.0f}", repr(0.1 + 0.2))
    says(f"{sys.float_info.max / 1e308:.1f}", f"= {0b101 / 8}")
    w = 0
    for _ in range(500):
        w -= 0.1 * (w - 0.8)
    assert w - 0.1 * (w - 0.8) == w != 0.8
    assert abs(w - 0.8) < 1e-12  # far inside epsilon


def test_three_endings(code, says):
    endings = [code["descend"](X, Y, alpha)[3] for alpha in (0.001, 0.5, 2.5)]
    assert endings == ["unfinished", "converged", "diverged"]
    for alpha in (0.01, 0.5):
        steps = int(np.ceil(np.log(1e-6 / BEST) / np.log(1 - alpha)))
        assert code["descend"](X, Y, alpha)[2] == steps
        says(f"{steps:,}")


def test_raising_alpha_helps_up_to_one():
    alphas = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)
    costs = [compute_cost(X, Y, alpha * BEST, 0) for alpha in alphas]  # after one step
    assert (np.diff(costs[:-1]) < 0).all() and costs[-1] > compute_cost(X, Y, 0, 0)


def test_the_recipe(code, says):
    audit = recipe.from_rows(YEARS, PRICES)
    x, y = (code["z_score"](CARS[name]) for name in ("Year", "Price"))
    assert printed(code["follow_recipe"], x, y, 0.01) == ["stopped at step 448, with w = 0.875"]
    assert printed(code["follow_recipe"], x, y, 1e-6) == ["stopped at step 1, with w = 0.000"]
    says(str(audit.steps), f"w = {audit.run.w:.3f}", f"{1 - audit.run.w / BEST:.1%}")
    says(f"€{audit.w:,.0f}", f"€{np.polyfit(YEARS, PRICES, 1)[0]:,.0f}")


def test_a_small_gradient_on_real_years(says):
    run = gradient_descent(YEARS, PRICES, 0, 0, 1e-7, 200)
    first, last = (np.hypot(*compute_gradient(YEARS, PRICES, *run.path[i])) for i in (0, -1))
    says(f"{round(first, -6):,.0f}", f"{last:.1f}", f"{run.w:.1f}")


def test_another_market(says):
    india = recipe.from_figures(CARDEKHO)
    short = 1 - india.run.w / CARDEKHO["correlation"]
    says(str(india.steps), f"{short:.1%}", f"{CARDEKHO['count']:,}")


def test_the_small_model(code):
    model = code["SmallLinearModel"]()
    model.fit(YEARS, PRICES)
    assert model.predict(1) == pytest.approx(BEST, abs=1e-6)

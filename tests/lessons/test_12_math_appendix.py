from fractions import Fraction

import numpy as np
import pytest

from course_utils import compute_cost, compute_gradient, gradient_descent, r_squared
from course_utils.labs.cars import years_and_prices
from course_utils.pictures.math_appendix import look_alikes

X, Y = years_and_prices()
BEST = np.polyfit(X, Y, 1)
RANDOM = np.random.default_rng(0).normal(0, 3, (20, 4))


def hessian(x):
    rows = np.column_stack([x, np.ones(len(x))])
    return rows.T @ rows / len(x)


def test_the_three_points(says):
    x, y = np.array([1, 2, 3]), np.array([1, 3, 9])
    w, b = np.polyfit(x, y, 1)
    figures = {
        r"\bar y": y.mean(),
        r"\sigma_x^2": x.var(),
        "c": np.cov(x, y, bias=True)[0, 1],
        r"w^\star": w,
        r"b^\star": b,
    }
    for name, value in figures.items():
        says(f"{name} = {Fraction(value).limit_denominator(10)}")
    dw, db = compute_gradient(x, y, 2, 2)
    says(f"/3 = {dw:g}", f"{3 * db:.0f}/3")


def test_the_table_of_directions(says):
    for u1, u2 in [(0.6, 0.8), (-0.6, -0.8), (-0.8, 0.6)]:
        says(f"({u1}, {u2})$ gives {3 * u1 + 4 * u2:z.0f}", languages=["en"])


def test_the_identities():
    r, sx, sy = np.corrcoef(X, Y)[0, 1], X.std(), Y.std()
    for w, b, u1, u2 in RANDOM:
        cost, u = compute_cost(X, Y, w, b), np.array([u1, u2])
        g = np.array(compute_gradient(X, Y, w, b))
        moved = compute_cost(X, Y, w + u1, b + u2)
        assert moved == pytest.approx(cost + g @ u + u @ hessian(X) @ u / 2)
        assert (g @ u) ** 2 + (g[0] * u2 - g[1] * u1) ** 2 == pytest.approx((g @ g) * (u @ u))
        assert g == pytest.approx(hessian(X) @ ([w, b] - BEST))
        spread = (w * sx) ** 2 - 2 * w * r * sx * sy + sy**2
        assert 2 * cost == pytest.approx((w * X.mean() + b - Y.mean()) ** 2 + spread)


def test_the_lowest_cost(says):
    r = np.corrcoef(X, Y)[0, 1]
    assert compute_cost(X, Y, *BEST) == pytest.approx(Y.var() * (1 - r**2) / 2)
    assert r_squared(Y, np.polyval(BEST, X)) == pytest.approx(r**2)
    says(f"{compute_cost(X, Y, *BEST):.2f}", f"{len(X):,}")


def test_the_limit_on_alpha(says):
    gentle, steep = np.linalg.eigvalsh(hessian(X))
    says(rf"{gentle + steep:.3f}\lambda + {gentle * steep:.3f}", f"{gentle:.3f}")
    says(f"2/{steep:.2f} = {2 / steep:.3f}")
    outcomes = [gradient_descent(X, Y, 0, 0, alpha).outcome for alpha in (0.35, 0.36)]
    assert outcomes == ["converged", "diverged"]


def test_the_count_of_steps(says):
    gentle, steep = np.linalg.eigvalsh(hessian(X))
    needed = next(k for k in range(999) if (1 - gentle / steep) ** k <= 1e-6)
    says(str(needed), f"{np.log(1e6):.1f}")
    path = gradient_descent(X, Y, 0, 0, 2 / (gentle + steep), needed, tolerance=0).path
    left = np.linalg.norm(path - BEST, axis=1) / np.linalg.norm(BEST)
    assert np.argmax(left <= 1e-6) == pytest.approx(needed / 2, rel=0.06)


def test_the_table_of_scalings(says):
    gentle, steep = np.linalg.eigvalsh(hessian(X + 1998))
    says(f"| {X.mean() + 1998:.1f} | {steep / gentle / 1e12:.1f} × 10¹² | {2 / steep:.7f} |")
    gentle, steep = np.linalg.eigvalsh(hessian(X))
    says(f"| {X.mean():.1f} | {steep / gentle:.1f} | {2 / steep:.3f} |")
    z = (X - X.mean()) / X.std()
    np.testing.assert_allclose(hessian(z), np.eye(2), atol=1e-12)
    assert gradient_descent(z, Y, 5, -3, 1).steps == 1


def test_the_four_made_up_sets_have_the_cars_cost():
    for x, y in look_alikes():
        for w, b, *_ in RANDOM:
            assert compute_cost(x, y, w, b) == pytest.approx(compute_cost(X, Y, w, b))


def test_the_exit_question(says):
    gradient = np.array([6, 8])
    across, up = down = -gradient / np.linalg.norm(gradient)
    says("(6, 8)", f"({across:g}, {up:g})", f"{gradient @ down:g}")

"""Each known mistake, typed into a right solution, is named. No wrong function passes."""

import ast
import random

import numpy as np
import pytest
from exercises.student_code import SOLUTIONS, define

from course_utils import check
from course_utils.exercises import find

ESTIMATE = "w * x[i] + b - y[i]"
SUM, MEAN = "total += error ** 2", "return total / (2 * m)"
LOOP = [
    ("    return", "        return", "return inside"),
    ("+=", "=", "last sample counts"),
    ("for i in", "i = 0\n    for j in", "index"),
    ("for i in", "for i in range(m): pass\n    for j in", "index"),
    ("range(m)", "range(1, m)", "first sample is left out"),
    ("range(m)", "range(m - 1)", "last sample is left out"),
    ("range(m)", "range(m + 1)", "0 to m − 1"),
    ("len(x)", "3", "exactly 3 samples"),
    ("len(x)", "1436", "exactly 1436 samples"),
    ("    m = len(x)\n", "", "reads m from the notebook"),
    ("y[i]", "prices[i]", "reads prices from the notebook"),
    (" + b - ", " - ", "b is missing"),
    ("    m =", "    y -= b; b = 0\n    m =", "changes its input y"),
    ("    m =", "    x = x.astype(int)\n    m =", "whole numbers"),
    (ESTIMATE, f"np.int32({ESTIMATE})", "whole numbers"),
]
STEP = [
    ("-=", "+=", "uphill"),
    ("-=", "=-", "=-"),
    ("alpha * ", "", "alpha"),
    ("return w, b", "return b, w", "w and b have changed places"),
]
SLIPS = {
    "compute_cost": [
        *LOOP,
        ("(2 * m)", "m", "exactly twice"),
        ("(2 * m)", "2", "m times"),
        ("(2 * m)", "1436 / 2", "exactly 1436"),
        (MEAN, "return 1/2*m * total", "1/2*m"),
        (f"{SUM}\n    {MEAN}", "total += error\n    return total**2 / (2*m)", "then square"),
        (" ** 2", "", "not squared"),
        ("error ** 2", "abs(error)", "sizes"),
        ("**", "^", "^ does not mean"),
        (MEAN, "print(total / (2 * m))", "prints"),
        (MEAN, "total / (2 * m)", "gives nothing back"),
        (MEAN, "return np.sum((w * x[:, None] + b - y) ** 2) / (2 * m)", "(m, 1)"),
        (MEAN, "return np.mean((w * x + b - y.reshape(-1, 1)) ** 2) / 2", "(m, 1)"),
        (MEAN, "return round(total / (2 * m), 2)", "rounded"),
        (MEAN, "return total // (2 * m)", "whole numbers"),
        (MEAN, "return str(total / (2 * m))", "one number"),
        ("(2 * m)", "m(2)", "To multiply"),
    ],
    "compute_gradient": [
        *LOOP,
        ("error * x[i]", "error", "dw equals your db"),
        ("dw / m", "db * x[i] / m", "outside the sum"),
        ("dw / m", "db * x.sum() / m", "outside the sum"),
        ("dw / m", "db * x / m", "outside the sum"),
        (" / m", "", "sums"),
        (ESTIMATE, f"({ESTIMATE}) ** 2", "squared"),
        (ESTIMATE, "y[i] - (w * x[i] + b)", "wrong sign"),
        (" / m", " * 2 / m", "twice"),
        ("dw / m, db / m", "db / m, dw / m", "changed places"),
        ("dw / m, db / m", "dw / m", "2 results"),
    ],
    "descent_step": [
        *STEP,
        ("alpha * db", "alpha * compute_gradient(x, y, w, b)[1]", "after w has moved"),
        ("alpha * d", "0.01 * d", "smallest test"),
    ],
    "train": [
        *STEP,
        ("np.mean(errors)", "np.mean(w * x + b - y)", "after w has moved"),
        ("    return", "        return", "return inside"),
        ("range(steps)", "range(1, steps)", "too few"),
        ("np.mean", "np.sum", "sums"),
        ("w * x + b - y", "-y", "slopes at the start"),
        ("alpha * ", "rate * ", "reads rate"),
    ],
    "z_score": [
        (" ** 0.5", "", "variance"),
        ("(x - mean) / std", "x / std", "not centred"),
        ("(x - mean) / std", "x - mean / std", "brackets"),
        ("(x - mean) / std", "x - mean / x.std(ddof=1)", "brackets"),
        ("return (x - mean) / std", "x -= mean; x /= std; return x", "changes its input x"),
        ("(x - mean) / std", "((x - mean) / std).astype(int)", "whole numbers"),
        ("len(x)", "5", "exactly 5"),
    ],
    "predict_price": [
        ("w * z", "w * year", "as it is"),
        (" * y_std + y_mean", "", "price's z-score"),
        (" + y_mean", "", "from the mean price"),
        ("y_std + y_mean", "x_std + x_mean", "year's figures"),
    ],
    "scale_test_rows": [
        ("x_train.", "x_test.", "their own mean"),
        ("x_train.", "np.r_[x_train, x_test].", "leak"),
    ],
    "test_error": [
        ("(x_test - mean) / std", "(x_test - x_test.mean()) / x_test.std()", "their own mean"),
        ("    mean, std", "    x_test, y_test = x, y\n    mean, std", "rows it learnt from"),
        ("= x_train, y_train", "= x_test, y_test", "fit the line to the test rows"),
        ("= x_train, y_train", "= np.r_[x_train, x_test], np.r_[y_train, y_test]", "all the rows"),
        (" ** 0.5", "", "mean squared error"),
    ],
    "split_rows": [
        ("np.random.default_rng(42).permutation", "np.arange", "Shuffle before"),
        ("y[train]", "y[np.sort(train)]", "lost its own y"),
        ("order[test_count:]", "order", "both parts"),
        ("order[test_count:]", "order[test_count + 1:]", "lost or repeated"),
        ("test, train =", "train, test =", "should be 2 test rows"),
        ("x[test], y[train]", "y[train], x[test]", "in the order"),
    ],
}


@pytest.mark.parametrize(
    ("name", "right", "wrong", "words"), [(name, *slip) for name in SLIPS for slip in SLIPS[name]]
)
def test_a_known_mistake_is_named(name, right, wrong, words):
    assert right in SOLUTIONS[name]
    source = SOLUTIONS[name].replace(right, wrong)
    verdict = check(name, define(source, m=1436, prices=np.arange(1436.0), rate=0.01))
    assert verdict.status == "not yet right"
    assert words in verdict.summary


def test_an_unknown_mistake_shows_the_smallest_failing_case():
    verdict = check("compute_cost", lambda x, y, w, b: 7.5)
    assert verdict.details.splitlines() == [
        *("x = [1, 2, 4]", "y = [3, 8, 6]", "w = 2", "b = 0.5"),
        "Your result: 7.5",
        "Right result: 3.125",  # (0.25 + 12.25 + 6.25) / 6
    ]


@pytest.mark.parametrize(
    "result",
    [np.nan, np.inf, True, 1j, 10**5000, "3.125", {}, [[1], [2, 3]], object(), range(9)],
    ids=lambda result: type(result).__name__,
)
@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_strange_result_is_judged_and_raises_nothing(name, result):
    assert check(name, lambda *inputs: result).status == "not yet right"
    assert check(name, lambda *inputs: (result,) * 4).status == "not yet right"


def test_what_is_not_a_fitting_function_gets_advice():
    assert "function itself" in check("compute_cost", 3.17).message
    assert "x, y, w, b" in check("compute_cost", lambda w, b: 0).message
    source = "def my_step(x): ...\ndef f(x, y, alpha, steps):\n w, b = my_step(x)\n return w, b"
    assert "my_step, which is not written" in check("train", define(source)).message


def test_printed_text_stays_text():
    html = check("z_score", lambda x: print("<img src=x onerror=alert(1)>"))._repr_html_()
    assert "&lt;img src=x" in html and "<img" not in html


def mutated(source, rng):
    tree = ast.parse(source)
    names = [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]
    kinds = ast.BinOp | ast.AugAssign | ast.Constant | ast.Name
    for node in rng.sample([n for n in ast.walk(tree) if isinstance(n, kinds)], rng.choice([1, 2])):
        if isinstance(node, ast.Constant):
            node.value = rng.choice([0, 1, 2, 3, 0.5, node.value + 0.001])
        elif isinstance(node, ast.Name):
            node.id = rng.choice(names)
        else:
            node.op = rng.choice([ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv])()
    return ast.unparse(tree)


def is_really_right(name, function):
    """Compared with the plain solution, on random data that the checker never uses."""
    rng, solution = np.random.default_rng(0), define(SOLUTIONS[name])
    for m in rng.integers(2, 20, size=10):
        inputs = [
            rng.normal(1, 2, m) if np.ndim(like) else 6 if isinstance(like, int) else rng.normal()
            for like in find(name).cases[0]
        ]
        try:
            with np.errstate(all="ignore"):
                expected = solution(*inputs)
                np.testing.assert_allclose(function(*inputs), expected, rtol=1e-7, strict=True)
        except Exception:
            return False
    return True


@pytest.mark.parametrize("name", sorted(set(SOLUTIONS) - {"split_rows"}))
def test_a_mutated_solution_passes_only_if_it_is_still_right(name):
    rng, wrong = random.Random(name), 0
    for source in sorted({mutated(SOLUTIONS[name], rng) for _ in range(120)}):
        function = define(source)
        verdict = check(name, function)
        assert verdict.passed == is_really_right(name, function), f"{source}\n{verdict}"
        wrong += not verdict.passed
    assert wrong > 15

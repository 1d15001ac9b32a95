"""Any right answer passes, and a stub is not a wrong answer."""

import pytest
from exercises.student_code import SOLUTIONS, define

from course_utils import check

COST, STEP = "f = lambda x, y, w, b: ", "f = lambda x, y, w, b, alpha: "
STYLES = [
    *SOLUTIONS.items(),
    ("compute_cost", COST + "sum([(w * a + b - c) ** 2 for a, c in zip(x, y)]) / 2 / len(y)"),
    ("compute_cost", COST + "np.linalg.norm(y - np.polyval([w, b], x)) ** 2 / (2 * x.size)"),
    ("compute_cost", COST + "np.array([0.5 * np.square(w * x + b - y).mean()])"),
    ("compute_cost", "HALF = 0.5\n" + COST + "HALF * np.mean((w * x + b - y) ** 2)"),
    ("compute_cost", "from course_utils import compute_cost as f"),
    ("compute_cost", "def f(a, c, d, e, loud=1):\n print(a)\n return np.mean((d*a+e-c)**2) / 2"),
    ("compute_gradient", COST + "[np.mean((w * x + b - y) * x), np.mean(w * x + b - y)]"),
    ("compute_gradient", COST + "np.c_[x, x * 0 + 1].T @ (w * x + b - y) / len(x)"),
    ("descent_step", STEP + "np.array([w, b]) - alpha * np.array(compute_gradient(x, y, w, b))"),
    ("z_score", "import statistics as s\nf = lambda x: [(v - s.mean(x)) / s.pstdev(x) for v in x]"),
    ("z_score", "def f(x):\n x = x.copy()\n x -= x.mean()\n x /= x.std()\n return tuple(x)"),
    (
        "train",
        SOLUTIONS["descent_step"].replace("def f", "def my_step")
        + "def f(x, y, alpha, steps):\n"
        + "    return my_step(x, y, *f(x, y, alpha, steps - 1), alpha) if steps else (0, 0)",
    ),
    (
        "test_error",
        "from course_utils import LinearModel\n"
        "f = lambda x, u, y, v: np.sqrt(np.mean((LinearModel().fit(x, y).predict(u) - v) ** 2))",
    ),
    (
        "split_rows",
        "import random\ndef f(x, y, n):\n rows = random.Random(1).sample(list(zip(x, y)), len(x))\n"
        " (x, y), (u, v) = zip(*rows[n:]), zip(*rows[:n])\n return [x, u, y, v]",
    ),
]


@pytest.mark.parametrize(("name", "source"), STYLES)
def test_right_answers_pass_without_remark(name, source):
    verdict = check(name, define(source))
    assert verdict.passed and "\n" not in verdict.message, verdict


def test_the_sample_standard_deviation_passes_with_a_remark():
    source = "import pandas as pd\nf = lambda x: (pd.Series(x) - x.mean()) / pd.Series(x).std()"
    verdict = check("z_score", define(source))
    assert verdict.passed and "m − 1" in verdict.message


def test_an_answer_that_would_truncate_whole_numbers_passes_with_a_remark():
    source = "def f(x):\n z = np.zeros_like(x)\n z[:] = (x - x.mean()) / x.std()\n return z"
    verdict = check("z_score", define(source))
    assert verdict.passed and "whole numbers" in verdict.message


@pytest.mark.parametrize(
    "body",
    [
        "...  # your code",
        "pass",
        "return",
        "return ...",
        '"""The slopes."""',
        "raise NotImplementedError",
        "m = len(x)\n    ...  # go on",
        "dw = ...\n    db = ...\n    return dw, db",
        "...\n    return dw, db",
        "...\n    return w, b",
        "slopes = []\n    ...\n    return slopes",
        "errors = ...\n    return errors * x, errors",
        "dw = db = 0\n    for i in range(len(x)):\n        ...\n    return dw, db",
    ],
)
def test_a_stub_is_not_tried(body):
    verdict = check("compute_gradient", define(f"def f(x, y, w, b):\n    {body}\n"))
    assert (verdict.status, verdict.passed) == ("not tried", False)


def test_code_written_under_the_dots_is_judged():
    source = "def f(x):\n    ...  # your code\n    return (x - x.mean()) / x.%s()"
    assert check("z_score", define(source % "std")).passed
    assert "variance" in check("z_score", define(source % "var")).message

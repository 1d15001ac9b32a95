"""Solutions as students write them, and a way to define them as a notebook cell would."""

import linecache
from itertools import count

import numpy as np

from course_utils import compute_gradient

cell_numbers = count()


def define(source, **variables):
    """Run the source and give back its function `f`."""
    filename = f"<cell {next(cell_numbers)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    notebook = {"np": np, "compute_gradient": compute_gradient, **variables}
    exec(compile(source, filename, "exec"), notebook)
    return notebook["f"]


SOLUTIONS = {
    "compute_cost": """
def f(x, y, w, b):
    m = len(x)
    total = 0
    for i in range(m):
        error = w * x[i] + b - y[i]
        total += error ** 2
    return total / (2 * m)
""",
    "compute_gradient": """
def f(x, y, w, b):
    m = len(x)
    dw = db = 0
    for i in range(m):
        error = w * x[i] + b - y[i]
        dw += error * x[i]
        db += error
    return dw / m, db / m
""",
    "descent_step": """
def f(x, y, w, b, alpha):
    dw, db = compute_gradient(x, y, w, b)
    w -= alpha * dw
    b -= alpha * db
    return w, b
""",
    "train": """
def f(x, y, alpha, steps):
    w, b = 0, 0
    for step in range(steps):
        errors = w * x + b - y
        w -= alpha * np.mean(errors * x)
        b -= alpha * np.mean(errors)
    return w, b
""",
    "z_score": """
def f(x):
    mean = sum(x) / len(x)
    std = (sum((x - mean) ** 2) / len(x)) ** 0.5
    return (x - mean) / std
""",
    "predict_price": """
def f(year, w, b, x_mean, x_std, y_mean, y_std):
    z = (year - x_mean) / x_std
    return (w * z + b) * y_std + y_mean
""",
    "scale_test_rows": """
def f(x_train, x_test):
    return (x_test - x_train.mean()) / x_train.std()
""",
    "test_error": """
def f(x_train, x_test, y_train, y_test):
    x, y = x_train, y_train
    mean, std = x.mean(), x.std()
    w = np.mean((x - mean) / std * y)
    z = (x_test - mean) / std
    return np.mean((w * z + y.mean() - y_test) ** 2) ** 0.5
""",
    "split_rows": """
def f(x, y, test_count):
    order = np.random.default_rng(42).permutation(len(x))
    test, train = order[:test_count], order[test_count:]
    return x[train], x[test], y[train], y[test]
""",
}

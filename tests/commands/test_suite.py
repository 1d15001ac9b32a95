import os
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from course_utils.paths import ROOT


def run_suite(path, *options, **variables):
    command = [sys.executable, "-m", "course_utils", "test", "-c", ROOT / "pyproject.toml"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("COURSE_")}
    options = [path, "--numprocesses=0", "-p", "no:cacheprovider", *options]
    return subprocess.run([*command, *options], env=env | variables, capture_output=True, text=True)


@pytest.mark.parametrize(("no_skips", "status"), [("", 0), ("1", 1)])
def test_a_skip_can_fail_the_run(tmp_path, no_skips, status):
    path = tmp_path / "test_skipping.py"
    path.write_text("import pytest\ndef test_it(): pytest.skip('why')", encoding="utf-8")
    done = run_suite(path, COURSE_NO_SKIPS=no_skips)
    assert done.returncode == status and "1 skipped" in done.stdout


def test_notebooks_are_compared_with_their_stored_outputs(tmp_path):
    cells = [
        new_code_cell("print(6 * 7)", execution_count=1, outputs=[new_output("stream", text=text)])
        for text in ["42\n", "43\n"]
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "lesson.ipynb")
    done = run_suite(tmp_path / "lesson.ipynb")
    assert done.returncode == 1 and "1 failed, 1 passed" in done.stdout


def test_lesson_10_skips_only_without_its_data(tmp_path):
    cell = new_code_cell("import os; assert os.path.isdir(os.environ['COURSE_DATA'])")
    path = tmp_path / "10_harder_market.ipynb"
    nbformat.write(new_notebook(cells=[cell]), path)
    assert "needs the CarDekho file" in run_suite(path).stdout
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/car_details_v4.csv").touch()
    assert "1 passed" in run_suite(path, COURSE_DATA=os.path.relpath(tmp_path / "outside")).stdout

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from exercises.student_code import define

from course_utils import check
from course_utils.exercises.guard import run_guarded

ENDLESS = [
    "while True: pass",
    "while True:\n  print('again')",
    "while True:\n  try:\n   while True: n = 1\n  except Exception:\n   pass",
    "while True:\n  try:\n   while True: n = 1\n  except:\n   continue",
    "while True:\n  try:\n   compute_gradient([1, 2], [3, 4], 0, 0)\n  except:\n   print('oh')",
    "while 1:\n  try:\n   while 1:\n    try: n = np.std([1])\n    except: pass\n  except: pass",
    "while True:\n  try:\n   while True: n = 1\n  except BaseException as e:\n   print(e)",
    "return sum(n for n in range(10**15))",
]


@pytest.mark.parametrize("body", ENDLESS)
def test_an_endless_loop_is_stopped_in_any_thread(body, capsys):
    function, trace = define(f"def f():\n {body}"), sys.gettrace()
    with ThreadPoolExecutor() as pool:
        in_thread = pool.submit(run_guarded, function, seconds=0.05).result()
    for outcome in (in_thread, run_guarded(function, seconds=0.05)):
        assert "never ends" in outcome.problem and "Line " in outcome.problem
        assert len(outcome.printed) < 1000
    assert capsys.readouterr().out == ""
    assert sys.gettrace() is trace


def test_check_stops_at_the_first_endless_run():
    runs = []
    source = "def f(x, y, alpha, steps):\n runs.append(1)\n while steps: pass"
    assert "never ends" in check("train", define(source, runs=runs)).message
    assert len(runs) == 1


def test_a_slow_import_is_not_taken_for_a_loop(tmp_path, monkeypatch):
    (tmp_path / "slow_library.py").write_text("import time\ntime.sleep(0.6)\nn = 7", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    function = define("def f():\n import slow_library\n return slow_library.n")
    assert run_guarded(function, seconds=0.5).value == 7


def test_an_error_shows_the_students_line_and_none_of_ours():
    outcome = run_guarded(define("def f(x):\n    n = 1\n    return compute_gradient(x, x)"), [1])
    assert outcome.problem.splitlines()[1] == "Line 3: return compute_gradient(x, x)"
    outcome = run_guarded(define("def f():\n    return np.zeros(2) + np.std(totl)"))
    assert outcome.problem.startswith("totl has no value yet")


def test_result_and_output_come_back():
    outcome = run_guarded(lambda a, b: print("hello") or a + b, 1, 2)
    assert (outcome.value, outcome.printed, outcome.problem) == (3, "hello\n", "")


def test_exit_is_caught_but_the_stop_button_is_not():
    assert "SystemExit" in run_guarded(sys.exit).problem
    with pytest.raises(KeyboardInterrupt):
        run_guarded(define("def f(): raise KeyboardInterrupt"))

"""ask, check, hint, solution and tally, on a lesson of the tests' own beside a broken one."""

import subprocess
import sys
from collections import Counter

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from course_utils import ask, check, hint, solution, tally
from course_utils.exercises import actions, catalogue, find, lessons, typing_hints
from course_utils.exercises.question_box import QuestionBox
from course_utils.language import speaking
from course_utils.stills import keep_stills

LESSON = """
from course_utils.exercises import Choice, Number, Option
def exercises():
    return [
        Number("half", "Half of <b>7</b>?", key=7 / 2, explanation="Halve.", hints=["One", "Two"]),
        Choice("larger", "Which?", [Option("1 < 2", "So it is.", right=True), Option("2", "No.")]),
    ]
"""


@pytest.fixture(autouse=True)
def own_lessons(tmp_path, monkeypatch):
    (tmp_path / "sums.py").write_text(LESSON, encoding="utf-8")
    (tmp_path / "broken.py").write_text('def exercises(: "half"', encoding="utf-8")
    monkeypatch.setattr(catalogue, "LESSONS", tmp_path)
    monkeypatch.setattr(lessons, "__path__", [str(tmp_path)])
    monkeypatch.setattr(actions, "statuses", {})
    monkeypatch.setattr(actions, "hints_given", Counter())


@pytest.fixture
def shell():
    main = sys.modules["__main__"]
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()
    sys.modules["__main__"] = main


def test_a_broken_lesson_stops_no_other_and_is_named_when_a_search_fails():
    assert repr(check("half", "3,5")) == "right: Halve."
    with pytest.raises(ValueError, match=r"(?s)mean the exercise 'half'.*broken\.py"):
        check("halv", 1)


def test_hints_come_one_at_a_time_and_the_solution_on_request():
    assert [hint("half").text for _ in range(3)] == ["One", "1. One\n2. Two", "1. One\n2. Two"]
    assert repr(solution("half")) == "Answer: 3.5\nHalve."


def test_tally_keeps_what_was_solved():
    check("larger", "A"), check("larger", "B"), check("half", 1), check("half", None)
    lines = ["Solved: 1 of 2", "✗ Not yet right · Half of <b>7</b>?", "✓ Right · Which?"]
    assert repr(tally("03_sums")).splitlines() == lines


def test_the_stored_copy_is_escaped_and_keeps_the_last_answer():
    box = QuestionBox(find("half"))
    data, metadata = box._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    keep_stills({"cells": [{"outputs": [{"data": data, "metadata": metadata}]}]})
    assert set(data) == {"text/plain", "text/html"}
    assert data["text/plain"] == "not tried: Half of <b>7</b>?\nYour answer: ________"
    box.receive(box, {"action": "check", "answer": "<i>"}, [])
    html = box._repr_mimebundle_()[0]["text/html"]
    assert "&lt;i&gt;" in html and "Not yet right" in html
    assert box.as_text().startswith("not yet right: ")
    assert "<i>" not in html + box.feedback and "<b>" not in html


def test_a_question_keeps_the_language_it_was_asked_in():
    with speaking("zh"):
        box = QuestionBox(find("half"))
    box.receive(box, {"action": "hint", "answer": ""}, [])
    assert "提示 1" in box.feedback and "Two" not in box.feedback


def test_ask_with_an_answer_shows_it_judged(shell):
    with capture_output() as shown:
        ask("larger", "a")
    assert [output.data["text/plain"] for output in shown.outputs] == [
        "right: Which?\nA. 1 < 2\nB. 2\nYour answer: 1 < 2\nSo it is."
    ]


@pytest.mark.parametrize(
    ("cell", "swap"),
    [
        ("print（1）", "（  →  ("),
        ("x = [1， 2]", "，  →  ,"),
        ("if True：\n    pass", "：  →  :"),
        ("print(“你好”)", '“  →  "'),
        ('print("你好”)', '”  →  "'),
        ("x = 3。5", "。  →  ."),
        ("x =\u30001", "full-width space"),
        ('print("你好，世界" 1)  # （注释）', None),
        ('print("你好，世界")', None),
    ],
)
def test_full_width_punctuation_gets_one_hint(shell, cell, swap):
    typing_hints.install()
    typing_hints.install()
    with capture_output() as shown:
        shell.run_cell(cell)
    hints = [output.data["text/plain"] for output in shown.outputs]
    assert [swap in text for text in hints] == ([True] if swap else [])


def test_judging_needs_only_numpy():
    script = (
        "import sys\n"
        "for name in ('IPython', 'ipywidgets', 'anywidget', 'pandas', 'matplotlib'):\n"
        "    sys.modules[name] = None\n"
        "from course_utils.exercises import check, exercises_of, lesson_names\n"
        "assert all(exercises_of(lesson) for lesson in lesson_names())\n"
        "assert check('z_score', lambda x: (x - x.mean()) / x.std())"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_solution_to_a_code_exercise_is_the_lessons_own_cell(tmp_path, monkeypatch):
    cell = "def my_z(x):\n    # solution starts\n    return 7\n    # solution ends\n"
    source = f'# Sums\n\n```python tags=["exercise"]\n{cell}\ncheck("z_score", my_z)\n```\n'
    (tmp_path / "03_sums.md").write_text(source, encoding="utf-8")
    monkeypatch.setattr("course_utils.lessons.SOURCES", tmp_path)
    assert solution("z_score").details.startswith("def my_z(x):\n    return 7")

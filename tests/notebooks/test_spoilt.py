"""Notebooks spoilt on purpose, to prove that the checks can fail."""

import base64
import io
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from notebook_faults import faults
from PIL import Image

from course_utils.lessons import Lesson, find_lesson
from course_utils.paths import NOTEBOOKS, ROOT
from course_utils.publishing import notebooks, twins
from course_utils.stills import WIDGET

LESSON = find_lesson("cost")


def blank_png():
    file = io.BytesIO()
    Image.new("RGB", (50, 50), "white").save(file, "png")
    return base64.b64encode(file.getvalue()).decode()


SPOILERS = {
    "stale": lambda cell: cell.update(source="pictures.errors_cancel()"),
    "unexecuted": lambda cell: cell.update(execution_count=None),
    "no picture": lambda cell: cell.outputs.clear(),
    "blank picture": lambda cell: cell.outputs[0].data.update({"image/png": blank_png()}),
    "no alt text": lambda cell: cell.outputs[0].metadata.clear(),
    "stored warning": lambda cell: cell.outputs.append(
        new_output("stream", name="stderr", text="!")
    ),
    "stored nan": lambda cell: cell.outputs.append(new_output("stream", text="cost nan")),
    "stored widget": lambda cell: cell.outputs[0].data.update({WIDGET: {}}),
    "broken link": lambda cell: cell.update(cell_type="markdown", source="[on](99_gone.ipynb)"),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_each_fault_is_found(fault):
    stored = notebooks.stored_notebook(LESSON, "en")
    SPOILERS[fault](next(cell for cell in stored.cells if cell.source == "pictures.two_lines()"))
    found = faults(stored, notebooks.make_notebook(LESSON, "en"), NOTEBOOKS)
    assert any(text.startswith(fault) for text in found)


def test_nbval_notices_a_changed_picture_and_builds_repeat(tmp_path):
    def built():
        sources = [
            "from course_utils.pictures import cost\nfrom course_utils import labs",
            "cost.MIA = (1.5, 8)\ncost.two_lines()",
            "labs.parabola()",
        ]
        cells = [new_code_cell(source, id=str(i)) for i, source in enumerate(sources)]
        return nbformat.writes(notebooks.run_notebook(new_notebook(cells=cells)))

    text = built()
    assert built() == text
    (tmp_path / "moved.ipynb").write_text(text.replace("(1.5, 8)", "(1.5, 8.2)"), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "-c", ROOT / "pyproject.toml", tmp_path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert "1 failed, 2 passed" in result.stdout


def test_a_paragraph_changed_in_one_language_is_refused(tmp_path):
    def lesson(english, chinese):
        path = tmp_path / "00_trial.md"
        path.write_text(f"One.\n\n{english}\n<!-- zh -->\n一。\n\n{chinese}\n", encoding="utf-8")
        return Lesson(path)

    twins.record_twins(lesson("Two.", "二。"))
    twins.refuse_stale_twins(lesson("Three.", "三。"))
    for pair in [("Three.", "二。"), ("Two.", "三。")]:
        with pytest.raises(ValueError, match="00_trial.md: one of these twins changed"):
            twins.refuse_stale_twins(lesson(*pair))
    with pytest.raises(ValueError, match="one Chinese paragraph for each"):
        twins.refuse_stale_twins(lesson("Two.\n\nThree.", "二。"))


def test_without_its_file_lesson_10_keeps_its_outputs(monkeypatch, tmp_path):
    monkeypatch.delenv("COURSE_DATA", raising=False)
    monkeypatch.chdir(tmp_path)
    lesson = find_lesson("10")
    assert not notebooks.can_run(lesson)
    stored = notebooks.stored_notebook(lesson, "en")
    assert notebooks.reuse_outputs(notebooks.make_notebook(lesson, "en"), stored) == stored
    with pytest.raises(ValueError, match="needs the CarDekho file"):
        notebooks.reuse_outputs(new_notebook(cells=[new_code_cell("1")]), stored)

import pytest
from notebook_faults import verdicts

from course_utils.exercises.catalogue import exercises_of
from course_utils.lessons import all_lessons
from course_utils.publishing.notebooks import can_run, make_notebook, run_notebook


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_every_verdict_is_right_even_if_each_cell_runs_twice(lesson):
    if not can_run(lesson):
        pytest.skip("needs the CarDekho file: set COURSE_DATA to its folder")
    notebook = make_notebook(lesson, "en", solved=True)
    # Students run cells twice. Pictures and labs hold no state, so those run once.
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    again = {
        c.id: c.copy() for c in cells if not c.source.startswith(("pictures.", "labs.", "ask("))
    }
    for cell in again.values():
        cell.id += "-again"
    notebook.cells = [each for cell in cells for each in (cell, again.get(cell.id)) if each]
    run_notebook(notebook)

    for cell in cells:
        if cell.id in again and "nbval-ignore-output" not in cell.metadata.get("tags", []):
            assert printed(cell) == printed(again[cell.id]), cell.source
    notebook.cells = cells
    assert verdicts(notebook) == ["right"] * len(exercises_of(lesson.name))


def printed(cell):
    return [out.get("text") or out.get("data", {}).get("text/plain") for out in cell.outputs]

"""`course build`: sources to the notebooks that students open."""

import os
import re
from concurrent.futures import ThreadPoolExecutor

import nbformat
from nbclient.exceptions import CellExecutionError

from ..language import _
from ..lessons import GLOSSARY, Lesson, all_lessons, find_lesson
from .notebooks import (
    can_run,
    make_notebook,
    reuse_outputs,
    run_notebook,
    stored_notebook,
    stored_path,
)
from .twins import record_twins, refuse_stale_twins


def build(lessons: list[str], languages: list[str], twins_checked: bool = False) -> None:
    chosen = [GLOSSARY if name == GLOSSARY.name else find_lesson(name) for name in lessons]
    chosen = chosen or [*all_lessons(), GLOSSARY]
    for lesson in chosen:
        if not twins_checked:
            refuse_stale_twins(lesson)
        record_twins(lesson)
    # The language is one switch for the whole process, so all wording is done before the threads.
    jobs = [(lesson, code, make_notebook(lesson, code)) for lesson in chosen for code in languages]
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        for report in pool.map(lambda job: _finish(*job), jobs):
            print(report, flush=True)


def _finish(lesson: Lesson, language: str, notebook: nbformat.NotebookNode) -> str:
    path = stored_path(lesson, language)
    note = ""
    if not can_run(lesson):
        reuse_outputs(notebook, stored_notebook(lesson, language))
        note = _("(stored outputs kept: the CarDekho file is not here)")
    elif any(cell.cell_type == "code" for cell in notebook.cells):
        try:
            run_notebook(notebook)
        except CellExecutionError as error:
            without_colours = re.sub(r"\x1b\[[\d;]*m", "", str(error))
            raise RuntimeError(f"{lesson.path.name} ({language}): {without_colours}") from None
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return f"{path} {note}".rstrip()

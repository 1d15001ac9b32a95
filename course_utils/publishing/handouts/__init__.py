"""`course handouts`: each lesson's plan, worksheet, key and solved notebook."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient.exceptions import CellExecutionError

from ...commands.lab import trust
from ...language import _, speaking
from ...lessons import GLOSSARY, Lesson, all_lessons
from ..notebooks import can_run, make_notebook, reuse_outputs, run_notebook, stored_notebook
from .folder import HandoutFolder
from .plan import plan_pdf
from .worksheet import worksheet_pdfs

NEEDS_NO_FILE = re.compile(r"\b(ask|check|tally)\(")
SET_UP = "import numpy as np\nfrom course_utils import *\nstart_lesson({language!r})"


def write_handouts(folder: Path, language: str) -> None:
    """Each language has its own place in the folder, laid out as in notebooks/."""
    with speaking(language):
        place = HandoutFolder(folder if language == "en" else folder / language)
        lessons = all_lessons()
        _write_papers(place, lessons)
        _write_notebooks(place, [*lessons, GLOSSARY], language)
        for name in place.kept:
            print(_("Kept your own version of {name}").format(name=name))
        if place.kept:
            print(_("For a fresh copy, rename yours and run this again."))
        print(_("The handouts are in {folder}").format(folder=place.path))


def _write_papers(place: HandoutFolder, lessons: list[Lesson]) -> None:
    for done, lesson in enumerate(lessons, start=1):
        worksheet, key = worksheet_pdfs(lesson)
        for kind, pdf in {"plan": plan_pdf(lesson), "worksheet": worksheet, "key": key}.items():
            place.write(f"{lesson.name}_{kind}.pdf", pdf)
        progress = _("Plan, worksheet and key {done}/{total}: {name}")
        print(progress.format(done=done, total=len(lessons), name=lesson.name), flush=True)


def _write_notebooks(place: HandoutFolder, lessons: list[Lesson], language: str) -> None:
    names = {f"solved/{lesson.name}.ipynb": lesson for lesson in lessons}
    jobs = {
        name: (lesson, make_notebook(lesson, language, solved=True))
        for name, lesson in names.items()
        if place.may_write(name)
    }
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        solved = pool.map(lambda job: _with_outputs(language, *job), jobs.values())
        for done, (name, content) in enumerate(zip(jobs, solved, strict=True), start=1):
            if place.write(name, content):
                trust([place.path / name])
            progress = _("Notebook {done}/{total}: {name}")
            print(progress.format(done=done, total=len(jobs), name=names[name].name), flush=True)


def _with_outputs(language: str, lesson: Lesson, notebook: nbformat.NotebookNode) -> bytes:
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if not can_run(lesson):
        # The stored outputs are a student's, so the exercises are still run.
        reuse_outputs(notebook, stored_notebook(lesson, language))
        set_up = nbformat.v4.new_code_cell(SET_UP.format(language=language))
        code = [set_up, *(cell for cell in code if NEEDS_NO_FILE.search(cell.source))]
    if code:
        try:
            ran = run_notebook(nbformat.v4.new_notebook(cells=code, metadata=notebook.metadata))
        except CellExecutionError as error:
            raise RuntimeError(f"{lesson.name}: {error.ename}: {error.evalue}") from None
        fresh = {cell.id: cell for cell in ran.cells}
        notebook.cells = [fresh.get(cell.id, cell) for cell in notebook.cells]
    return (nbformat.writes(notebook) + "\n").encode()

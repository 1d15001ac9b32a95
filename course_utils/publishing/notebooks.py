"""A lesson as a notebook: made from its source, run, or given the outputs already stored."""

import hashlib
import os
import re
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from ..datasets.cars import find_cardekho
from ..exercises.catalogue import find
from ..language import _, speaking
from ..lessons import GLOSSARY, Lesson, all_lessons
from ..paths import NOTEBOOKS
from ..stills import keep_stills

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
ASK = re.compile(r'\bask\("(\w+)"\)')


def stored_path(lesson: Lesson, language: str) -> Path:
    return NOTEBOOKS / ("" if language == "en" else language) / f"{lesson.name}.ipynb"


def stored_notebook(lesson: Lesson, language: str) -> NotebookNode:
    return nbformat.read(stored_path(lesson, language), as_version=4)


def make_notebook(lesson: Lesson, language: str, solved: bool = False) -> NotebookNode:
    """The notebook with no outputs. A solved one has every answer filled in."""
    with speaking(language):
        links = navigation(lesson, language)
        cells = [v4.new_markdown_cell(links, id="links-above")]
        for cell, name in zip(lesson.cells, cell_ids(lesson), strict=True):
            if not cell.in_notebook:
                continue
            text = cell.text(language, solved)
            if solved and cell.kind == "code":
                text = ASK.sub(lambda ask: f'ask("{ask[1]}", {_key(ask[1])!r})', text)
            new_cell = v4.new_code_cell if cell.kind == "code" else v4.new_markdown_cell
            cells.append(
                new_cell(text, id=name, metadata={"tags": list(cell.tags)} if cell.tags else {})
            )
        cells.append(v4.new_markdown_cell(f"---\n{links}", id="links-below"))
    return v4.new_notebook(cells=cells, metadata=METADATA)


def cell_ids(lesson: Lesson) -> list[str]:
    """An id for each source cell: the same in both languages, and kept when others change."""
    seen: Counter[str] = Counter()
    ids = []
    for cell in lesson.cells:
        seen[cell.source] += 1
        ids.append(hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:8])
    return ids


def navigation(lesson: Lesson, language: str) -> str:
    lessons = all_lessons()
    if lesson == GLOSSARY:
        return f"[← {lessons[0].title(language)}]({lessons[0].name}.ipynb)"
    place = lessons.index(lesson)
    links = [f"[← {other.title(language)}]({other.name}.ipynb)" for other in lessons[:place][-1:]]
    links.append(f"[{GLOSSARY.title(language)}]({GLOSSARY.name}.ipynb)")
    links += [
        f"[{other.title(language)} →]({other.name}.ipynb)" for other in lessons[place + 1 :][:1]
    ]
    return " · ".join(links)


def can_run(lesson: Lesson) -> bool:
    """False for a lesson that needs the CarDekho file, when that is not on this machine."""
    loads = any('load_cars("cardekho")' in c.source for c in lesson.cells if c.kind == "code")
    return not loads or find_cardekho() is not None


def run_notebook(notebook: NotebookNode) -> NotebookNode:
    """Run every cell in an empty folder, and keep only what is the same from run to run."""
    from nbclient import NotebookClient

    listings = find_cardekho()
    env = os.environ | ({"COURSE_DATA": str(listings.resolve().parent)} if listings else {})
    client = NotebookClient(
        notebook,
        timeout=120,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=ERROR"],
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client.execute(cwd=folder, env=env)
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    return notebook


def reuse_outputs(notebook: NotebookNode, stored: NotebookNode) -> NotebookNode:
    """Give each code cell the stored outputs of the same cell, in place of running it."""
    known = {cell.id: cell for cell in stored.cells}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            if cell.id not in known:
                message = _(
                    "This cell has changed, and running it needs the CarDekho file:\n{code}"
                )
                raise ValueError(message.format(code=cell.source))
            cell.outputs, cell.execution_count = (
                known[cell.id].outputs,
                known[cell.id].execution_count,
            )
    return notebook


def _key(name: str) -> str:
    return getattr(find(name), "key_text", "")

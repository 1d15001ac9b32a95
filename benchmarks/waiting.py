"""Time what a user waits for, apart from the labs: import, start, checks, Run All, commands."""

import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median

from desk import HERE, running_chromium, running_jupyter

from course_utils.lessons import all_lessons
from course_utils.publishing.notebooks import can_run, stored_path

CHECK = """
import time, numpy as np
from course_utils import check
from course_utils.exercises import Code
from course_utils.exercises.catalogue import find
start = time.perf_counter()
exercise = find({name!r})
check({name!r}, (lambda *given: 1) if isinstance(exercise, Code) else exercise.key_text)
print(time.perf_counter() - start)
"""


def seconds(action, times=1):
    found = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        found.append(time.perf_counter() - start)
    return median(found)


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def rows():
    """Each thing waited for: its name, seconds taken, and seconds allowed."""
    from browsing import open_notebook, run_all, watched_page

    from course_utils.exercises.catalogue import exercises_of

    numpy = seconds(lambda: python("import numpy"), 9)
    yield "import numpy", numpy, None
    yield "import course_utils", seconds(lambda: python("import course_utils"), 9), numpy + 0.05
    model = seconds(lambda: python("from course_utils import LinearModel"), 9)
    yield "from course_utils import LinearModel", model, numpy + 0.05
    names = [exercise.name for lesson in all_lessons() for exercise in exercises_of(lesson.name)]
    slowest, name = max((float(python(CHECK.format(name=name))), name) for name in names)
    yield f"slowest first check of {len(names)} ({name})", slowest, 0.1

    start = [sys.executable, str(HERE.parent / "start.py"), "start"]
    with tempfile.TemporaryDirectory() as folder, running_chromium() as browser:
        with running_jupyter(folder, command=start):
            pass  # the first start may install
        began = time.perf_counter()
        with running_jupyter(folder, command=start) as jupyter:
            yield "second start, until the server answers", time.perf_counter() - began, 5
            for lesson in filter(can_run, all_lessons()):
                shutil.copy(stored_path(lesson, "en"), Path(folder))
                with watched_page(browser) as (page, _):
                    open_notebook(page, jupyter, f"{lesson.name}.ipynb")
                    yield f"Run All, {lesson.name}", seconds(lambda page=page: run_all(page)), 10
                jupyter.stop_kernels()


def teaching_rows():
    from browsing import watched_page
    from projector import presenting

    with running_chromium() as browser, watched_page(browser) as (page, _):
        began = time.perf_counter()
        with presenting("3") as projector:
            page.goto(projector.address, wait_until="commit")
            page.locator(".slide.current").wait_for()
            yield "present 3, until the first slide", time.perf_counter() - began, 5
    for command in ("handouts", "site"):
        with tempfile.TemporaryDirectory() as folder:
            words = [sys.executable, "-m", "course_utils", command, folder]
            yield command, seconds(partial(subprocess.check_output, words)), None


def main():
    misses = 0
    for name, taken, allowed in chain(rows(), teaching_rows()):
        missed = allowed is not None and taken > allowed
        misses += missed
        print(f"{name:58} {taken:6.3f} s  {f'MISS: {allowed:.2f}' if missed else ''}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())

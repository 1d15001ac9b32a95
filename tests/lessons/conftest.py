import re
from pathlib import Path

import pytest

from course_utils.lessons import find_lesson


@pytest.fixture(scope="module")
def says(request):
    """`says("1.42")` in test_02_cost.py: that figure is in lesson 02's prose, in both languages."""
    lesson = find_lesson(Path(request.module.__file__).stem.removeprefix("test_"))
    cells = [cell for cell in lesson.cells if cell.kind == "markdown"]

    def tidy(text):
        return text.replace("−", "-").replace("{,}", ",")

    def check(*figures, languages=("en", "zh")):
        for language in languages:
            prose = tidy("\n".join(cell.text(language) for cell in cells))
            for figure in figures:
                whole = rf"(?<![\d.]){re.escape(tidy(figure))}(?![.,]?\d)"
                assert re.search(whole, prose), f"{lesson.name} ({language}) lacks {figure!r}"

    return check

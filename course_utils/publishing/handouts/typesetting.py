"""Typst makes the PDFs. Words reach a template as JSON, so they are never read as markup."""

import json
from pathlib import Path
from typing import Any

import matplotlib
import typst

from ...language import _, get_language
from ...lessons import Lesson
from ...paths import FONT

TEMPLATES = Path(__file__).with_name("templates")
# matplotlib's DejaVu Sans has the mathematical signs that the course's font lacks.
FONTS = [str(FONT.parent), str(Path(matplotlib.get_data_path(), "fonts", "ttf"))]


def heading(lesson: Lesson, kind: str) -> dict[str, str]:
    """What the top and bottom of a page say."""
    return {
        "language": get_language(),
        "lesson": _("Lesson {number}").format(number=int(lesson.name[:2])),
        "title": lesson.title(get_language()),
        "kind": kind,
    }


def pdf(template: str, sheet: dict[str, Any]) -> bytes:
    return _compiler(template, sheet).compile()


def page_count(template: str, sheet: dict[str, Any]) -> int:
    return int(_compiler(template, sheet).query("<pages>", field="value", one=True))


def _compiler(template: str, sheet: dict[str, Any]) -> Any:
    return typst.Compiler(
        str(TEMPLATES / f"{template}.typ"),
        font_paths=FONTS,
        ignore_system_fonts=True,
        sys_inputs={"sheet": json.dumps(sheet)},
    )

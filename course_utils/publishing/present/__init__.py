"""`course present`: a lesson as slides for a projector."""

import os
import tempfile
from pathlib import Path

from ...language import set_language
from ...lessons import find_lesson


def present(lesson: str | None, language: str, options: list[str]) -> None:
    """Serve the slides until Ctrl+C. With no lesson, open a list of them. Options go to Voila."""
    set_language(language)
    first = find_lesson(lesson) if lesson else None
    # This environment's kernel comes before any other that is called python3.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"

    from .server import serve

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        serve(Path(folder), first, options)

"""Notice a paragraph that changed in one language while its twin did not."""

import hashlib
import re
from pathlib import Path

from ..language import _
from ..lessons import CHINESE_FOLLOWS, Lesson


def twins(lesson: Lesson) -> list[tuple[str, str]]:
    """Each English paragraph with its Chinese twin."""
    pairs: list[tuple[str, str]] = []
    for cell in lesson.cells:
        if cell.kind == "markdown":
            english, chinese = (re.split(r"\n\s*\n", cell.text(code)) for code in ("en", "zh"))
            if cell.source.count(CHINESE_FOLLOWS) != 1 or len(english) != len(chinese):
                message = _("{lesson}: this cell needs one Chinese paragraph for each English one:")
                raise ValueError(f"{message.format(lesson=lesson.path.name)}\n{cell.source[:200]}")
            pairs += zip(english, chinese, strict=True)
    return pairs


def refuse_stale_twins(lesson: Lesson) -> None:
    path = _record_path(lesson)
    recorded = set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()
    halves = {half for line in recorded for half in line.split()}
    for pair in twins(lesson):
        if _stamp(pair) not in recorded and halves.intersection(_stamp(pair).split()):
            message = _(
                "{lesson}: one of these twins changed and the other did not. Mend the other, "
                "or if it still fits, run: python start.py build {name} --twins-checked"
            )
            raise ValueError(
                "\n\n".join([message.format(lesson=lesson.path.name, name=lesson.name), *pair])
            )


def record_twins(lesson: Lesson) -> None:
    path = _record_path(lesson)
    path.parent.mkdir(exist_ok=True)
    path.write_text(
        "".join(f"{_stamp(p)}\n" for p in twins(lesson)), encoding="utf-8", newline="\n"
    )


def _stamp(pair: tuple[str, str]) -> str:
    # Spaces are left out, so that wrapping a paragraph anew does not count as a change.
    return " ".join(hashlib.sha256("".join(text.split()).encode()).hexdigest()[:8] for text in pair)


def _record_path(lesson: Lesson) -> Path:
    return lesson.path.parent / "twins" / f"{lesson.name}.txt"

"""Read a lesson's one source. CONTRIBUTING.md describes the format."""

import io
import re
import tokenize
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .language import N_, _, get_language, speaking
from .paths import SOURCES

CHINESE_FOLLOWS = "<!-- zh -->"
NOT_IN_NOTEBOOK = {"slide", "reveal", "plan", "worksheet"}

_STRING = r'f?"((?:[^"\\\n]|\\.)*)"'
_MARKED = re.compile(rf"\b_\(\s*((?:{_STRING}\s*)+)\)")
_SOLUTION = re.compile(r"^( *)# solution starts\n(.*?)^ *# solution ends(\n|\Z)", re.M | re.S)
_STUB = r"\1...  # " + N_("write your code here") + r"\3"


@dataclass(frozen=True)
class Cell:
    kind: str  # "markdown" or "code"
    tags: tuple[str, ...]
    source: str

    @property
    def in_notebook(self) -> bool:
        return not NOT_IN_NOTEBOOK.intersection(self.tags)

    def text(self, language: str, solved: bool = False) -> str:
        """The cell as a reader of that language sees it."""
        if self.kind == "markdown":
            english, _marker, chinese = self.source.partition(CHINESE_FOLLOWS)
            return (english if language == "en" else chinese or english).strip()
        with speaking(language):
            code = _translate(_SOLUTION.sub(r"\2" if solved else _STUB, self.source), _)
        return code.replace('start_lesson("en")', f'start_lesson("{language}")').rstrip()


@dataclass(frozen=True)
class Lesson:
    path: Path

    @property
    def name(self) -> str:
        """For example "02_cost"."""
        return self.path.stem

    @property
    def topic(self) -> str:
        """For example "cost"."""
        return self.name.partition("_")[2]

    @cached_property
    def cells(self) -> list[Cell]:
        from jupytext.jupytext import TextNotebookConverter

        reader = TextNotebookConverter({"extension": ".md", "format_name": "markdown"}, None)
        cells = reader.reads(self.path.read_text(encoding="utf-8")).cells
        return [Cell(c.cell_type, tuple(c.metadata.get("tags", ())), c.source) for c in cells]

    def title(self, language: str) -> str:
        """The first heading, without its number."""
        english, chinese = re.findall(r"^# (.+)", self.path.read_text(encoding="utf-8"), re.M)[:2]
        return re.sub(r"^\d+\W+", "", english if language == "en" else chinese)


GLOSSARY = Lesson(SOURCES / "glossary.md")


def all_lessons() -> list[Lesson]:
    return [Lesson(path) for path in sorted(SOURCES.glob("[0-9][0-9]_*.md"))]


def find_lesson(wanted: str) -> Lesson:
    """The lesson that "3", "03", "gradients" or "03_gradients.ipynb" means."""
    key = Path(wanted.strip()).stem.lower().replace("-", "_").replace(" ", "_")
    for lesson in all_lessons():
        if key in (lesson.name, lesson.topic) or key.zfill(2) == lesson.name[:2]:
            return lesson
    raise ValueError(
        _("There is no lesson {wanted}. The lessons are: {names}").format(
            wanted=repr(wanted), names=", ".join(lesson.name for lesson in all_lessons())
        )
    )


def solution_code(exercise: str) -> str:
    """The solved cell of a code exercise, without its call to `check`."""
    call = f'check("{exercise}",'
    for lesson in all_lessons():
        if call in lesson.path.read_text(encoding="utf-8"):
            for cell in lesson.cells:
                if "exercise" in cell.tags and call in cell.source:
                    return cell.text(get_language(), solved=True).partition(call)[0].strip()
    raise ValueError(_("No lesson has a code exercise called {name}.").format(name=repr(exercise)))


def marked_words() -> dict[str, str]:
    """Every comment and `_("…")` string in the lessons' code, with the lesson it is in."""
    words: dict[str, str] = {}
    for lesson in all_lessons():
        for cell in lesson.cells:
            if cell.kind == "code":
                words |= dict.fromkeys(_words_in(cell), lesson.name)
    return words


def _words_in(cell: Cell) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    _translate(_SOLUTION.sub(r"\2", cell.source), note)
    return found


def _translate(code: str, translate: Callable[[str], str]) -> str:
    """Put plain strings and comments in one language in place of the marked ones."""

    def plain_string(marked: re.Match[str]) -> str:
        literals = marked[1].strip()
        english = "".join(re.findall(_STRING, literals))
        words = translate(english)
        if words == english:
            return f"({literals})" if "\n" in literals else literals
        return ("f" if re.search(r'(^|\s)f"', literals) else "") + f'"{words}"'

    lines = code.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column] + "# " + translate(token.string.lstrip("# "))
    return _MARKED.sub(plain_string, "\n".join(lines))

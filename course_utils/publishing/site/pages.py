"""Every page of the site: the lessons, the glossary and the contents, in each language."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...language import LANGUAGES, _, speaking
from ...lessons import GLOSSARY, all_lessons
from ..notebooks import stored_path
from .chapter import Chapter

FOLDERS = {"en": "", "zh": "zh/"}
TAGS = {"en": "en-GB", "zh": "zh-Hans"}
NAMES = {"en": "English", "zh": "中文"}
TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def all_pages(first: str, python: dict[str, int]) -> tuple[dict[str, str], dict[str, bytes]]:
    """The pages, and their pictures and downloads. `python` gives the size of each of its files."""
    lessons = [*all_lessons(), GLOSSARY]
    for path in (stored_path(lesson, language) for lesson in lessons for language in FOLDERS):
        if not path.is_file():
            message = _("{path} is missing. Run `python start.py build` first.")
            raise FileNotFoundError(message.format(path=path))
    pages: dict[str, str] = {}
    attachments: dict[str, bytes] = {}
    for language, folder in FOLDERS.items():
        with speaking(language):
            entries = [
                {
                    "page": f"{lesson.name}.html",
                    "number": "" if lesson == GLOSSARY else lesson.name[:2],
                    "title": lesson.title(language),
                }
                for lesson in lessons
            ]
            shared: dict[str, Any] = {"language": language, "entries": entries, "python": python}
            for place, lesson in enumerate(lessons):
                chapter = Chapter(lesson, language, _way_up(folder))
                name = folder + entries[place]["page"]
                pages[name] = _page("lesson.html", name, chapter=chapter, place=place, **shared)
                attachments |= chapter.attachments
            homes = [f"{folder}contents.html"]
            homes += [f"{folder}index.html"] if folder else []
            homes += ["index.html"] if language == first else []
            pages |= {name: _page("contents.html", name, **shared) for name in homes}
    return pages, attachments


def _way_up(path: str) -> str:
    return "../" * path.count("/")


def _page(template: str, path: str, language: str, **parts: Any) -> str:
    root, other = _way_up(path), next(code for code in LANGUAGES if code != language)
    name = re.sub(r".*/", "", path).replace("index", "contents")
    return TEMPLATES.get_template(template).render(
        root=root,
        home="" if root else FOLDERS[language],
        language=language,
        tag=TAGS[language],
        twin={"page": root + FOLDERS[other] + name, "tag": TAGS[other], "name": NAMES[other]},
        words=_page_words(),
        notices=_notices(),
        **parts,
    )


def _page_words() -> dict[str, str]:
    return {
        "course": _("How a machine learns"),
        "about": _(
            "From “what is a function?” to a machine that teaches itself the price of a used car. "
            "You need school maths and nothing else. The labs run here, in your browser."
        ),
        "begin": _("Start reading"),
        "contents": _("Contents"),
        "glossary": _("Glossary"),
        "previous": _("Previous page"),
        "next": _("Next page"),
        "pages": _("Previous and next page"),
        "skip": _("Skip to the text"),
        "download": _("Download the notebook"),
        "licences": _("Data and licences"),
        "hide_code": _("Hide code"),
        "no_script": _("JavaScript is switched off, so the labs stay as still pictures."),
        "no_server": _(
            "The page's scripts did not load, so the labs stay as still pictures. "
            "Open the site from a web server, not as a file."
        ),
    }


def _notices() -> dict[str, str]:
    """What the page's scripts may have to say."""
    return {
        "hideCode": _("Hide code"),
        "showCode": _("Show code"),
        "loading": _("Python is loading, to make the labs live: {percent}%"),
        "starting": _("Python is starting…"),
        "waiting": _("Waiting for Python…"),
        "failed": _(
            "Python could not load, so the labs stay as still pictures and answers cannot be "
            "checked. Reload the page to try again. The reason: {reason}"
        ),
        "fault": _("Python met a fault here: {reason}"),
    }

"""Every word that a user sees has one Chinese translation, with the same placeholders."""

import ast
import io
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from course_utils.paths import PACKAGE, ROOT, SOURCES

MARKS = {"_": None, "N_": None}
CODE = [ROOT / "start.py", *sorted(PACKAGE.rglob("*.py"))]
LESSONS = sorted(SOURCES.glob("*.md"))
CATALOGUES = sorted((PACKAGE / "locale" / "zh").glob("*.po"))


def name(path):
    return path.relative_to(ROOT).as_posix()


def marked_in(code):
    """Each marked string and its line."""
    return {text: line for line, text, *rest in extract("python", io.BytesIO(code), MARKS)}


@cache
def marked(path):
    """Each marked string of a file, and where it is."""
    if path.suffix == ".md":
        return {text: name(path) for text, lesson in lesson_words().items() if lesson == path.stem}
    return {text: f"{name(path)}:{line}" for text, line in marked_in(path.read_bytes()).items()}


@cache
def lesson_words():
    from course_utils.lessons import marked_words

    words = marked_words()
    assert set(words.values()) <= {path.stem for path in LESSONS}
    return words


@cache
def entries(path):
    with path.open("rb") as file:
        return [entry for entry in read_po(file, abort_invalid=True) if entry.id]


@cache
def translations():
    """For each English string, its translations and where they are."""
    found = defaultdict(dict)
    for path in CATALOGUES:
        for entry in entries(path):
            if entry.string:
                found[entry.id][entry.string] = f"{name(path)}:{entry.lineno}"
    return dict(found)


def placeholders(text):
    """The fields in braces, with their formats. Lone braces, as in a set, are only counted."""
    try:
        return {tuple(part[1:]) for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return {("unpaired", text.count("{"), text.count("}"))}


def built_strings(code):
    """The lines where a string is put together before it is looked up, so is never found."""
    return [
        call.lineno
        for call in ast.walk(ast.parse(code))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in MARKS
        for text in call.args
        if isinstance(text, ast.JoinedStr | ast.BinOp)
        or (isinstance(text, ast.Call) and getattr(text.func, "attr", None) == "format")
    ]


def report(problems):
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.mark.parametrize("path", CODE + LESSONS, ids=name)
def test_every_string_has_chinese(path):
    missing = marked(path).keys() - translations().keys()
    report(sorted(f"{marked(path)[text]}: no Chinese for {text!r}" for text in missing))


@pytest.mark.parametrize("path", CODE, ids=name)
def test_strings_are_filled_in_after_translation(path):
    lines = built_strings(path.read_bytes())
    report([f'{name(path)}:{line}: write _("... {{x}}").format(x=...)' for line in lines])


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_placeholders_agree(path):
    report(
        [
            f"{name(path)}:{entry.lineno}: placeholders differ: {entry.id!r}, {entry.string!r}"
            for entry in entries(path)
            if placeholders(entry.id) != placeholders(entry.string)
        ]
    )


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_every_entry_is_used(path):
    used = {text for source in CODE + LESSONS for text in marked(source)}
    unused = [entry for entry in entries(path) if entry.id not in used]
    report([f"{name(path)}:{entry.lineno}: nothing uses {entry.id!r}" for entry in unused])


@pytest.mark.parametrize("path", CATALOGUES, ids=name)
def test_each_string_has_one_translation(path):
    choices = {entry.id: translations().get(entry.id, {}) for entry in entries(path)}
    report([f"{text!r} is {found}" for text, found in choices.items() if len(found) > 1])


def test_the_checks_notice_faults():
    assert marked_in(b'x = N_("a" "b")\nprint(_("c {n}").format(n=1))') == {"ab": 1, "c {n}": 2}
    assert built_strings('_(f"{x}")\n_("a" + x)\n_("{}".format(x))\n_(x)\n_("a")') == [1, 2, 3]
    assert placeholders("{w} and {b:.1f}") == placeholders("{b:.1f} 和 {w}")
    for wrong in ["{b}", "{b:.2f}", "｛b:.1f｝", "{b:.1f", "{b:.1f} {w}"]:
        assert placeholders(wrong) != placeholders("{b:.1f}")

"""The committed notebooks match their sources and read well unrun."""

import re

import pytest
from notebook_faults import faults, verdicts

from course_utils.exercises import Code
from course_utils.exercises.catalogue import exercises_of
from course_utils.language import LANGUAGES
from course_utils.lessons import GLOSSARY, all_lessons, find_lesson
from course_utils.publishing.notebooks import make_notebook, stored_notebook, stored_path
from course_utils.publishing.twins import refuse_stale_twins, twins

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
every_source = pytest.mark.parametrize("lesson", [*all_lessons(), GLOSSARY], ids=lambda s: s.name)
both_languages = pytest.mark.parametrize("language", LANGUAGES)


def test_all_thirteen_lessons_are_there():
    assert [int(lesson.name[:2]) for lesson in all_lessons()] == list(range(13))


@both_languages
@every_source
def test_has_no_fault(lesson, language):
    stored, fresh = stored_notebook(lesson, language), make_notebook(lesson, language)
    assert faults(stored, fresh, stored_path(lesson, language).parent) == []


@every_source
def test_each_paragraph_has_a_twin_that_was_looked_at(lesson):
    refuse_stale_twins(lesson)
    for english, chinese in twins(lesson):
        words = re.sub(r"\$[^$]+\$|`[^`]+`|<[^>]+>|\\\w+", "", english)
        if re.search(r"[a-z]{3,} [a-z]{3,}", words):
            assert re.search("[\u4e00-\u9fff]", chinese), f"not translated: {english}"


@both_languages
@every_lesson
def test_every_exercise_is_set_and_not_tried_yet(lesson, language):
    exercises, stored = exercises_of(lesson.name), stored_notebook(lesson, language)
    code = "\n".join(cell.source for cell in stored.cells if cell.cell_type == "code")
    set_here = re.findall(r'\b(?:ask|check)\("(\w+)"', code)
    assert sorted(set_here) == sorted(exercise.name for exercise in exercises)
    assert verdicts(stored) == ["not tried"] * len(exercises)
    assert len(exercises) >= 4
    assert sum(not isinstance(exercise, Code) for exercise in exercises) >= 2
    assert f'tally("{lesson.name}")' in code


@every_lesson
def test_the_languages_match_cell_for_cell(lesson):
    english, chinese = (stored_notebook(lesson, language).cells for language in LANGUAGES)
    assert [cell.id for cell in english] == [cell.id for cell in chinese]
    assert 'start_lesson("zh")' in next(c.source for c in chinese if c.cell_type == "code")


def test_the_glossary_links_each_term_to_a_lesson_that_uses_it():
    for cell in GLOSSARY.cells[1:]:
        text = cell.text("zh")
        lesson = find_lesson(re.search(r"\((\w+)\.ipynb\)", text)[1])
        for row in text.splitlines()[4:]:
            for term in row.split("|")[1].partition("$")[0].strip().split("、"):
                assert term in lesson.path.read_text(encoding="utf-8"), f"{term}: {lesson.name}"

"""Every exercise of every lesson, in both languages."""

import re
from collections import Counter

import pytest

from course_utils.exercises import Code, check, exercises_of, find, lesson_names
from course_utils.language import LANGUAGES, speaking


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


def test_names_are_unique_and_lead_to_their_own_exercise():
    everything = [exercise for lesson in lesson_names() for exercise in exercises_of(lesson)]
    counts = Counter(exercise.name for exercise in everything)
    assert [name for name, count in counts.items() if count > 1] == []
    assert all(find(exercise.name).prompt == exercise.prompt for exercise in everything)


@pytest.mark.parametrize("lesson", lesson_names())
def test_keys_pass_and_each_wrong_answer_gets_its_own_explanation(lesson, language):
    for exercise in exercises_of(lesson):
        name = exercise.name
        assert check(name, None).status == "not tried", name
        if isinstance(exercise, Code):
            assert check(name, exercise.reference).passed, name
            verdicts = [check(name, mistake.function) for mistake in exercise.mistakes]
            assert not any(verdicts), name
            assert {verdict.summary for verdict in verdicts} == set(exercise.wrong_answers), name
        else:
            assert check(name, exercise.key_text).passed, name
            for text, explanation in exercise.wrong_answers:
                verdict = check(name, text)
                assert (verdict.status, verdict.message) == ("not yet right", explanation), name


@pytest.mark.parametrize("lesson", lesson_names())
def test_words_are_plain_text_with_every_placeholder_filled(lesson, language):
    for exercise in exercises_of(lesson):
        words = [exercise.prompt, *exercise.hints]
        if not isinstance(exercise, Code):
            words += [exercise.explanation, *(why for _text, why in exercise.wrong_answers)]
        for text in words:
            assert text.strip(), exercise.name
            assert not re.search(r"\\[a-z]+|</\w+>|\{[a-z_]{3,}(:[^} ]*)?\}", text), text

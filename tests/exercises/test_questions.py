import random

import numpy as np
import pytest

from course_utils.exercises import Choice, Number, Option, WrongNumber
from course_utils.exercises.typed_numbers import readings

FORMS = {
    3.17: [
        "3.17",
        "3,17",
        " +3.17 ",
        "３．１７",
        "3。17",
        "３，１７",
        "J = 3.17",
        "≈3.17",
        "约3.17",
    ],
    19 / 6: ["19/6", "19 / 6", "１９／６", "3 1/6", "3⅙", "19÷6"],
    -4000: [
        "−4000",
        "－４０００",
        "- 4 000",
        "-4e3",
        "-4k",
        "−€4000",
        "€-4000",
        "8000/-2",
        "负4000",
    ],
    15679: ["15 679", "15\u202f679", "15'679", "15679 euros", "15679欧元", "1.5679万", "15679."],
    1e-6: ["1e-6", "1E−6", "10^-6", "10⁻⁶", "1×10⁻⁶", "1 x 10^-6", "10**-6", "0,000001"],
    0.5: ["50%", "50 ％", ".5", "½", "0,500"],
    1176937.03: ["1,176,937.03", "1.176.937,03", "1 176 937,03", "₹11,76,937.03"],
}


@pytest.mark.parametrize(("value", "text"), [(v, text) for v in FORMS for text in FORMS[v]])
def test_typed_forms(value, text):
    assert readings(text) == [pytest.approx(value)]


@pytest.mark.parametrize(
    "text",
    ["abc", "1/0", "nan", "inf", "1e999", "1+2", "1 2", "1,2,3", "--3", "2**3", "9" * 500, "€"]
    + ["__import__('os')", "1_000", "3 or 4", "1/2/3"],
)
def test_what_is_not_one_number_is_refused(text):
    assert readings(text) == []


def test_no_text_raises():
    rng = random.Random(0)
    for _ in range(5000):
        text = "".join(rng.choices("0123456789 .,/-+e^*x%€²½①٣", k=rng.randint(1, 8)))
        assert np.isfinite(readings(text)).all()


def number(key, **fields):
    return Number("n", "How much?", key=key, explanation="Because.", **fields)


def test_an_ambiguous_comma_passes_on_either_reading_but_a_point_is_a_point():
    assert number(1234).judge("1,234") and number(1.234).judge("1,234")
    assert number(15679).judge("€15,679") and not number(15679).judge("15.679")


def test_units_may_be_typed():
    assert number(50, unit="%").judge("50%") and number(50, unit="%").judge(50)
    assert number(1, unit="years").judge("1 year") and number(3, unit="km").judge("3KM")


def test_default_tolerance_is_two_decimals():
    assert number(19 / 6).judge("3.17") and not number(19 / 6).judge("3.16")
    assert "more decimal places" in number(19 / 6).judge("3.2").message
    assert not number(2002).judge(2003) and not number(1e-6).judge(0)


def test_estimates_and_wrong_numbers():
    question = number(100, tolerance=10, wrong=[WrongNumber(200, "Twice.")])
    said = {answer: question.judge(answer).message for answer in (109, 195, -100, 111, 5)}
    assert (said[109], said[195]) == ("Because.", "Twice.")
    assert "sign" in said[-100] and "too high" in said[111] and "too low" in said[5]
    assert [question.judge(blank).status for blank in (None, ..., " ")] == ["not tried"] * 3


def test_keys_read_as_people_write_them_and_always_pass():
    assert number(15678.9465, tolerance=1, unit="€").key_text == "€15,679"
    assert [number(key).key_text for key in (19 / 6, 2002, -2.5)] == ["3.17", "2002", "−2.5"]
    rng = random.Random(1)
    for _ in range(2000):
        key = rng.uniform(-1, 1) * 10 ** rng.randint(-8, 13)
        question = number(
            key,
            tolerance=rng.choice([None, abs(key) / 10, 0]),
            unit=rng.choice(["", "€", "%", "km", "年", "€ a year", "thousand euros"]),
        )
        assert question.judge(question.key_text), question


def test_an_option_is_chosen_by_its_text_before_its_letter():
    question = Choice("c", "Which?", [Option("b", "No."), Option("w", "Yes.", right=np.True_)])
    assert (question.key_letter, question.key_text) == ("B", "w")
    assert all(question.judge(answer) for answer in ("w", "B", "（Ｂ）"))
    assert question.judge("b").message == question.judge("a").message == "No."
    assert "A, B" in question.judge("Z").message


def test_a_question_with_no_single_right_answer_is_refused():
    with pytest.raises(ValueError, match="exactly one"):
        Choice("c", "Which?", [Option("1", "No."), Option("2", "No.")])
    with pytest.raises(ValueError, match="would pass"):
        number(10, tolerance=2, wrong=[WrongNumber(11, "No.")])

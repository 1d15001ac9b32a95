"""What a student can do with an exercise, and what they have solved since the kernel started."""

from collections import Counter
from collections.abc import Sequence

from ..language import _, get_language
from .catalogue import exercises_of, find
from .checker.judge import judge_code
from .checker.kind import Code
from .verdict import MARKS, NOT_TRIED, RIGHT, Note, Verdict, status_in_words

statuses: dict[str, str] = {}
hints_given: Counter[str] = Counter()


def ask(name: str, answer: object = None) -> None:
    """Show a question. With an answer, show it filled in and judged."""
    question = find(name)
    if isinstance(question, Code):
        advice = _('This is a code exercise. Write your function, then run check("{name}", …).')
        raise ValueError(advice.format(name=name))
    from .question_box import QuestionBox

    QuestionBox(question, answer).show()


def check(name: str, answer: object = None) -> Verdict:
    """Judge an answer: your function, a number, or an option's letter."""
    exercise = find(name)
    verdict = judge_code(exercise, answer) if isinstance(exercise, Code) else exercise.judge(answer)
    if verdict.status != NOT_TRIED and statuses.get(name) != RIGHT:
        statuses[name] = verdict.status
    return verdict


def hint(name: str) -> Note:
    """Show one more hint each time."""
    hints_given[name] += 1
    return first_hints(find(name).hints, hints_given[name])


def first_hints(hints: Sequence[str], count: int) -> Note:
    if not hints:
        return Note(_("No hints"), _("Read the text above the exercise once more."))
    shown = hints[:count]
    title = _("Hint {number} of {total}").format(number=len(shown), total=len(hints))
    if len(shown) == 1:
        return Note(title, shown[0])
    return Note(title, "\n".join(f"{n}. {text}" for n, text in enumerate(shown, start=1)))


def solution(name: str) -> Note:
    """Show the answer to a question, or one way to write a code exercise."""
    exercise = find(name)
    if isinstance(exercise, Code):
        from ..lessons import solution_code

        return Note(_("One solution"), details=solution_code(name))
    return Note(_("Answer: {key}").format(key=exercise.key_text), exercise.explanation)


def tally(lesson: str) -> Note:
    """Show which of a lesson's exercises you have solved, as in tally("02_cost")."""
    rows, solved = [], 0
    for exercise in exercises_of(lesson):
        status = statuses.get(exercise.name, NOT_TRIED)
        solved += status == RIGHT
        rows.append(f"{MARKS[status]} {status_in_words(status)} · {opening(exercise.prompt)}")
    title = _("Solved: {solved} of {total}").format(solved=solved, total=len(rows))
    return Note(title, "\n".join(rows))


def opening(prompt: str) -> str:
    """Enough of a prompt to recognise it, in one line."""
    line = " ".join(prompt.split())
    most = 70 if get_language() == "en" else 38
    return line if len(line) <= most else line[:most].rstrip() + "…"

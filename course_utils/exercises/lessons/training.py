"""Exercises of the lesson on training."""

from fractions import Fraction
from itertools import count

from ...language import _
from .. import Choice, Exercise, Number, Option, WrongNumber
from ..code import train as train_code


def exercises() -> list[Exercise]:
    return [
        next_turn(),
        train_code.exercise(),
        exact_in_binary(),
        steps_to_epsilon(),
        still_rising(),
        stopped_at_once(),
        name_the_ending(),
    ]


def next_turn() -> Number:
    w, alpha = 0.7, 0.5
    slope = w - 0.8
    return Number(
        "next_turn",
        _(
            "The slope of a cost is w − 0.8, and α = 0.5. Now w is 0.7. What is w after one more "
            "step?"
        ),
        key=w - alpha * slope,
        explanation=_("The slope is −0.1. Subtracting half of it adds 0.05."),
        wrong=[
            WrongNumber(w + alpha * slope, _("The slope is negative, so subtracting it raises w.")),
            WrongNumber(w - slope, _("You subtracted the whole slope. Multiply it by α first.")),
            WrongNumber(slope, _("That is the slope. Now use it to move w.")),
            WrongNumber(-alpha * slope, _("That is how far w moves. Where does it land?")),
            WrongNumber(w + alpha * 0.8, _("You used the first slope. Work it out afresh at 0.7.")),
        ],
        hints=[_("Find the slope at 0.7. The new w is w − α × slope.")],
    )


def exact_in_binary() -> Choice:
    reasons = {
        "0.2": _("0.2 is twice 0.1, so it has the same endless pattern, one place further left."),
        "0.75": _("0.75 is 1/2 + 1/4, so in binary it is 0.11, and there it ends."),
        "1/3": _("1/4 is too little and 1/4 + 1/8 too much. No halving ever lands on a third."),
    }
    return Choice(
        "exact_in_binary",
        _("Which number can be written exactly with a few binary places: 1/2, 1/4, 1/8 and so on?"),
        [
            Option(text, why, right=Fraction(text) == float(Fraction(text)))
            for text, why in reasons.items()
        ],
        hints=[_("Try to make each one by adding some of 0.5, 0.25 and 0.125.")],
    )


def steps_to_epsilon() -> Number:
    steps = next(step for step in count() if 0.8 / 2**step < 0.01)
    return Number(
        "steps_to_epsilon",
        _(
            "A slope starts at 0.8 and halves with every step. After how many steps is it first "
            "below ε = 0.01?"
        ),
        key=steps,
        explanation=_("It is {before} one step earlier, and then {after}.").format(
            before=0.8 / 2 ** (steps - 1), after=0.8 / 2**steps
        ),
        wrong=[
            WrongNumber(steps - 1, _("Close, but the slope is still a little above 0.01 then.")),
            WrongNumber(steps + 1, _("0.8 is the start, before any step. Count the halvings.")),
            WrongNumber(0.8 / 0.01, _("The slope does not lose 0.01 each time. It halves.")),
        ],
        hints=[_("After one step it is 0.4, and after two it is 0.2. Keep going.")],
    )


def still_rising() -> Choice:
    return Choice(
        "still_rising",
        _(
            "On z-scores, your cost rises at every step. With α = 0.0001 it still rises, slowly. "
            "What should you do?"
        ),
        [
            Option(
                _("Make α smaller still"),
                _("It is already far below the limit of 2. A step that small should go downhill."),
            ),
            Option(
                _("Take more steps"),
                _(
                    "Every step so far has made the line worse. More of them will not turn it "
                    "round."
                ),
            ),
            Option(
                _("Check the code"),
                _("A tiny step downhill lowers the cost. So these steps are not going downhill."),
                right=True,
            ),
        ],
        hints=[_("Can a tiny step overshoot the bottom?")],
    )


def stopped_at_once() -> Choice:
    return Choice(
        "stopped_at_once",
        _(
            "A recipe stops when the cost changes by less than 0.000001. With a tiny α, it stops "
            "after one step. Why?"
        ),
        [
            Option(
                _("The step was very short"),
                _("The ground was still steep. The rule mistook a short step for level ground."),
                right=True,
            ),
            Option(
                _("It found the best line at once"),
                _("It started at w = 0 and hardly moved. Is a flat line the best?"),
            ),
            Option(
                _("The cost overflowed"),
                _("That takes an explosion, and a tiny α does not explode."),
            ),
        ],
        hints=[_("How far does w move in one step when α is tiny?")],
    )


def name_the_ending() -> Choice:
    return Choice(
        "name_the_ending",
        _(
            "A run on z-scores stops after 2,000 steps. Its cost fell at every step, and dw is now"
            " −0.3. How did it end?"
        ),
        [
            Option(_("It converged"), _("Compare the size of dw with ε. Is the ground level?")),
            Option(
                _("It is unfinished"),
                _("It was going the right way, and ran out of steps. Try a larger α."),
                right=True,
            ),
            Option(_("It diverged"), _("The cost of a diverging run grows. This one fell.")),
        ],
        hints=[_("Which of the three reasons for stopping came true?")],
    )

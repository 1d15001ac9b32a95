"""A question as a widget, with a plain copy for wherever widgets do not run."""

from html import escape
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython import get_ipython
from IPython.display import DisplayHandle

from ..drawing.lifetime import close_on_rerun
from ..language import _, get_language, speaking
from .actions import check, first_hints, solution
from .questions import Choice, Number, is_blank
from .verdict import NO_MATHS, NOT_TRIED, Verdict

FRAME = (
    "box-sizing:border-box;max-width:760px;margin:4px 0;padding:12px 16px;line-height:1.55;"
    "border:1px solid rgba(128,128,128,0.45);border-radius:8px;overflow-wrap:anywhere"
)


class QuestionBox(anywidget.AnyWidget):
    """The browser sends {"action": "check" | "hint" | "solution", "answer": text}."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    content = traitlets.Dict().tag(sync=True)
    answer = traitlets.Unicode().tag(sync=True)
    feedback = traitlets.Unicode().tag(sync=True)

    def __init__(self, question: Choice | Number, answer: object = None) -> None:
        options = question.lettered if isinstance(question, Choice) else {}
        super().__init__(
            content={
                "frame": FRAME,
                "prompt": question.prompt,
                "options": [(letter, option.text) for letter, option in options.items()],
                "unit": getattr(question, "unit", ""),
                "label": _("Your answer"),
                "buttons": {
                    "check": _("Check"),
                    **({"hint": _("Hint")} if question.hints else {}),
                    "solution": _("Show answer"),
                },
            }
        )
        self.question, self.language = question, get_language()
        self.verdict = Verdict(NOT_TRIED, "")
        self.hints_given = 0
        self.notes: dict[str, str] = {}
        self.output = DisplayHandle()
        self.on_msg(self.receive)
        if not is_blank(answer):
            self.act("check", answer)

    def show(self) -> None:
        if get_ipython():
            close_on_rerun(self)
            self.output.display(self)
        else:
            print(self.as_text())

    def receive(self, _widget: object, message: dict[str, str], _buffers: object) -> None:
        with speaking(self.language):
            self.act(message["action"], message["answer"])
        if message["action"] == "check" and get_ipython():
            self.output.update(self)  # So that a saved notebook keeps the answer.

    def act(self, action: str, answer: object) -> None:
        question = self.question
        if action == "check":
            option = question.chosen(answer) if isinstance(question, Choice) else None
            self.answer = option.text if option else str(answer)
            self.verdict = check(question.name, answer)
            self.notes[action] = self.verdict._repr_html_()
        elif action == "hint":
            self.hints_given += 1
            self.notes[action] = first_hints(question.hints, self.hints_given)._repr_html_()
        elif action == "solution":
            self.notes[action] = solution(question.name)._repr_html_()
        self.feedback = "".join(self.notes.get(name, "") for name in ("check", "hint", "solution"))

    def lines(self) -> list[str]:
        """What stands under the prompt in the plain copy."""
        lines = [f"{letter}. {text}" for letter, text in self.content["options"]]
        if self.answer or not lines:
            blank = f"________ {self.content['unit']}".strip()
            with speaking(self.language):
                lines.append(_("Your answer: {answer}").format(answer=self.answer or blank))
        return lines

    def as_text(self) -> str:
        lines = [f"{self.verdict.status}: {self.question.prompt}", *self.lines()]
        return "\n".join([*lines, self.verdict.message]).strip()

    def as_html(self) -> str:
        rows = "".join(f'<div style="margin-top:6px">{escape(row)}</div>' for row in self.lines())
        prompt = escape(self.question.prompt)
        return (
            f'<div class="{NO_MATHS}" style="{FRAME}">'
            f'<div style="font-weight:600;white-space:pre-wrap">{prompt}</div>'
            f"{rows}{self.notes.get('check', '')}</div>"
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, _metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data |= {"text/plain": self.as_text(), "text/html": self.as_html()}
        return data, {"course": True}  # Marks it as one to be saved as its plain copy.

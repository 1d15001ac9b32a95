"""What a student is told: a verdict or a note, as plain text and as a box in the notebook."""

from dataclasses import dataclass
from html import escape

from ..language import _

NOT_TRIED, RIGHT, NOT_YET_RIGHT = "not tried", "right", "not yet right"
MARKS = {NOT_TRIED: "○", RIGHT: "✓", NOT_YET_RIGHT: "✗"}
COLOURS = {NOT_TRIED: "#8a8a8a", RIGHT: "#009e73", NOT_YET_RIGHT: "#d55e00"}
NOTE_COLOUR = "#3c8dd0"

# Maths typesetters skip these classes, so that a dollar sign stays a dollar sign.
NO_MATHS = "tex2jax_ignore mathjax_ignore"


def status_in_words(status: str) -> str:
    return {NOT_TRIED: _("Not tried yet"), RIGHT: _("Right"), NOT_YET_RIGHT: _("Not yet right")}[
        status
    ]


def box(title: str, text: str, details: str, colour: str) -> str:
    """HTML for a tinted box. Text takes the page's own colour, so any theme suits it."""
    html = f"<strong>{escape(title)}</strong>"
    if text:
        html += f'<div style="white-space:pre-wrap">{escape(text)}</div>'
    if details:
        html += (
            '<pre style="margin:6px 0 2px;padding:6px 10px;white-space:pre-wrap;color:inherit;'
            f'background:rgba(128,128,128,0.12);word-break:normal">{escape(details)}</pre>'
        )
    return (
        f'<div class="{NO_MATHS}" style="box-sizing:border-box;max-width:760px;margin:6px 0;'
        f"padding:8px 14px;border-left:4px solid {colour};border-radius:4px;"
        f'background-color:{colour}1f;line-height:1.55;overflow-wrap:anywhere">{html}</div>'
    )


@dataclass(frozen=True, repr=False)
class Verdict:
    """`status` is the same in every language. `details` is shown in a fixed-width font."""

    status: str
    summary: str
    details: str = ""

    @property
    def passed(self) -> bool:
        return self.status == RIGHT

    @property
    def message(self) -> str:
        return f"{self.summary}\n{self.details}" if self.details else self.summary

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self.status}: {self.message}"

    def _repr_html_(self) -> str:
        title = f"{MARKS[self.status]} {status_in_words(self.status)}"
        return box(title, self.summary, self.details, COLOURS[self.status])


@dataclass(frozen=True, repr=False)
class Note:
    """A hint, a solution or a tally."""

    title: str
    text: str = ""
    details: str = ""

    def __repr__(self) -> str:
        return "\n".join(part for part in (self.title, self.text, self.details) if part)

    def _repr_html_(self) -> str:
        return box(self.title, self.text, self.details, NOTE_COLOUR)

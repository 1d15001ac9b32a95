"""Runs in the page's worker, and answers its requests with the course's own labs and questions."""

import ast
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from course_utils import labs, language
from course_utils.drawing import Session, Slider
from course_utils.drawing.encoding import encode_lab, encode_picture
from course_utils.language import _


class OpenLab:
    def __init__(self, name: str, arguments: str) -> None:
        positional, named = ast.literal_eval(arguments)
        self.session = Session(labs.declaration(name)(*positional, **named))
        self.picture = self.session.picture()
        self.backdrop_sent = ""
        # JSON does not tell 2.0 from 2.
        self.fractional = {
            control.name
            for control in self.session.lab.controls
            if isinstance(control, Slider) and (control.log or not isinstance(control.step, int))
        }

    def change(self, changes: list[list[Any]]) -> dict[str, Any]:
        """Each change is [name, value]. A name of None means Reset."""
        session = self.session
        altered: set[str] = set()
        try:
            for name, value in changes:
                if name is None:
                    session.reset()
                    altered |= session.values.keys()
                    continue
                value = float(value) if name in self.fractional else value
                before = session.values | {name: value}
                session.change(name, value)
                altered |= {key for key, now in session.values.items() if now is not before[key]}
            picture = self.picture = session.picture()
        except Exception as error:
            says = _("This lab has a fault: {error}. Press Reset.").format(error=error)
            picture = replace(self.picture, says=says)
        return self.reply(picture) | {"altered": sorted(altered - session.lab.memory.keys())}

    def reply(self, picture: Any) -> dict[str, Any]:
        backdrop, frame = encode_picture(picture, self.session)
        is_new, self.backdrop_sent = backdrop != self.backdrop_sent, backdrop
        return {"backdrop": backdrop if is_new else None, "frame": frame}


open_labs: dict[int, OpenLab] = {}


def open_lab(lab: int, name: str, arguments: str) -> dict[str, Any]:
    opened = open_labs[lab] = OpenLab(name, arguments)
    return opened.reply(opened.picture) | {"spec": encode_lab(opened.session)}


def change_lab(lab: int, changes: list[list[Any]]) -> dict[str, Any]:
    return open_labs[lab].change(changes)


def close_lab(lab: int) -> None:
    open_labs.pop(lab, None)


def exercise(action: str, given: list[str]) -> str:
    """The HTML of what `check`, `hint`, `solution` or `tally` shows in a notebook."""
    from course_utils.exercises import actions

    return getattr(actions, action)(*given)._repr_html_()


def start() -> None:
    words = Path(__file__).with_name("catalogues.json").read_text(encoding="utf-8")
    language.catalogues.update(json.loads(words))


def answer(request: str) -> str:
    task, spoken, details = json.loads(request)
    language.set_language(spoken)
    tasks: dict[str, Any] = {f.__name__: f for f in (open_lab, change_lab, close_lab, exercise)}
    return json.dumps(tasks[task](**details), ensure_ascii=False)

"""Labs and pictures as the JSON that the browser draws."""

import json
import math
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..language import _, speaking
from .lab import Session
from .marks import Mark
from .palette import COLORS, DARK_COLORS
from .picture import Axis, Picture

FAR = 1e100  # stands in for infinity, which JSON lacks
_encoded: WeakKeyDictionary[Mark | Axis, str] = WeakKeyDictionary()


def encode_lab(session: Session) -> str:
    """What never changes: the words, the controls and the palette."""
    lab = session.lab
    with speaking(session.language):
        words = {
            "play": _("Play"),
            "pause": _("Pause"),
            "step": _("One step"),
            "reset": _("Reset"),
            "fullScreen": _("Full screen"),
            "leaveFullScreen": _("Leave full screen"),
            "waiting": _("Waiting for Python. If this lasts, run the cell again."),
        }
    about = {"title": lab.title, "description": lab.description, "controls": lab.controls}
    return _json(about | {"words": words, "light": COLORS, "dark": DARK_COLORS})


def encode_picture(picture: Picture, session: Session) -> tuple[str, str]:
    """The backdrop, which seldom changes, and the frame, which is all the rest."""
    backdrop = [{k: v for k, v in vars(p).items() if k != "marks"} for p in picture.panels]
    frame = {
        "marks": [panel.marks for panel in picture.panels],
        "says": picture.says,
        "figures": list(picture.figures.items()),
        "table": picture.table,
        "values": {k: v for k, v in session.values.items() if k not in session.lab.memory},
    }
    return _json({"panels": backdrop, "columns": picture.columns}), _json(frame)


def _json(thing: Any) -> str:
    # Written out here, not left to json.dumps, so that a mark made once is encoded once.
    if isinstance(thing, float):
        return "null" if math.isnan(thing) else repr(max(-FAR, min(FAR, float(thing))))
    if thing is None or isinstance(thing, str | int):
        return json.dumps(thing, ensure_ascii=False)
    if isinstance(thing, Mark | Axis):
        if thing not in _encoded:
            ticks = {"ticks": list(thing.marks().items())} if isinstance(thing, Axis) else {}
            _encoded[thing] = _json({"kind": type(thing).__name__, **vars(thing), **ticks})
        return _encoded[thing]
    if isinstance(thing, np.ndarray) and thing.ndim == 1:
        numbers = thing.astype(float).clip(-FAR, FAR).tolist()
        return "[" + ("%.9g," * len(numbers) % tuple(numbers))[:-1].replace("nan", "null") + "]"
    if isinstance(thing, np.generic):
        return _json(thing.item())
    if isinstance(thing, Mapping):
        return "{" + ",".join(f"{_json(str(k))}:{_json(v)}" for k, v in thing.items()) + "}"
    if isinstance(thing, list) and all(isinstance(item, str) for item in thing):
        return json.dumps(thing, ensure_ascii=False)
    if isinstance(thing, list | tuple | range | np.ndarray):
        return "[" + ",".join(map(_json, thing)) + "]"
    return _json({"kind": type(thing).__name__, **vars(thing)})

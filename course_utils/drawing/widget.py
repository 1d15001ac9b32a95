"""A lab in a notebook: real ipywidgets controls under a canvas."""

import math
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from ..language import _
from ..stills import WIDGET
from .controls import Button, Choice, Control, Entry, Player, Tick
from .encoding import encode_lab, encode_picture
from .lab import Lab, Session
from .lifetime import close_on_rerun

BROWSER = Path(__file__).parent / "browser"
MOST_BUTTONS = 6  # a choice with more options is a drop-down list


def _joined(*names: str) -> str:
    """anywidget loads one module, so ours are joined in order, less their imports."""
    text = "\n".join((BROWSER / name).read_text(encoding="utf-8") for name in names)
    return re.sub(r"^import .*\n", "", text, flags=re.M)


class Canvas(anywidget.AnyWidget):
    _esm = _joined(
        "geometry.js", "marks.js", "axes.js", "panel.js", "toolbar.js", "lab.js", "jupyter.js"
    )
    _css = _joined("lab.css", "jupyter.css")
    spec = traitlets.Unicode().tag(sync=True)
    control_ids = traitlets.Dict().tag(sync=True)
    backdrop = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode().tag(sync=True)


class LabBox(ipywidgets.VBox):
    """A live lab. `controls["w"].value = 2` moves a slider; `picture` is what it shows."""

    with_still = True  # slides are never saved, so they switch this off

    def __init__(self, lab: Lab) -> None:
        self.session = Session(lab)
        self.picture = self.session.picture()
        self._answering = False
        # Each layout and style is one more widget to send, so they are shared.
        layout = ipywidgets.Layout()
        styles: dict[type, Any] = {}
        self.controls = {c.name: _widget_for(c, layout, styles) for c in lab.controls}
        backdrop, frame = encode_picture(self.picture, self.session)
        self.canvas = Canvas(
            spec=encode_lab(self.session),
            control_ids={name: widget.model_id for name, widget in self.controls.items()},
            backdrop=backdrop,
            frame=frame,
            layout=layout,
        )
        row = ipywidgets.Box(
            list(self.controls.values()), layout=layout, _dom_classes=["course-controls"]
        )
        super().__init__([self.canvas, row], layout=layout, _dom_classes=["course-lab"])
        for name, widget in self.controls.items():
            if isinstance(widget, ipywidgets.Button):
                widget.on_click(partial(self._changed, name))
            else:
                widget.observe(partial(self._changed, name), "value")
        self.canvas.on_msg(lambda *message: self.reset())
        close_on_rerun(self)

    def reset(self) -> None:
        self.session.reset()
        self._refresh(self.session.values)

    def _changed(self, name: str, _event: Any) -> None:
        if self._answering:
            return
        value = getattr(self.controls[name], "value", None)
        before = self.session.values | {name: value}
        try:
            self.session.change(name, value)
            self._refresh({k: v for k, v in self.session.values.items() if v is not before[k]})
        except Exception as error:
            # Jupyter would send the error to a log that nobody has open.
            says = _("This lab has a fault: {error}. Press Reset.").format(error=error)
            self.canvas.frame = encode_picture(replace(self.picture, says=says), self.session)[1]
            raise

    def _refresh(self, changes: dict[str, Any]) -> None:
        self._answering = True
        try:
            for name in changes.keys() & self.controls.keys():
                self.controls[name].value = changes[name]
        finally:
            self._answering = False
        self.picture = self.session.picture()
        with self.canvas.hold_sync():
            self.canvas.backdrop, self.canvas.frame = encode_picture(self.picture, self.session)

    def _live_bundle(self) -> dict[str, Any]:
        return {WIDGET: {"version_major": 2, "version_minor": 0, "model_id": self.model_id}}

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from .still import lab_still

        data, metadata = lab_still(self.session).bundle()
        return data | self._live_bundle(), metadata | {"course": True}

    def _ipython_display_(self) -> None:
        # Two outputs, so that the lab is live while matplotlib is still drawing the picture.
        display(self._live_bundle(), raw=True, metadata={"course": True})
        if self.with_still:
            from .still import lab_still

            data, metadata = lab_still(self.session).bundle()
            display(data, raw=True, metadata=metadata)


def _widget_for(control: Control, layout: ipywidgets.Layout, styles: dict[type, Any]) -> Any:
    kind, options = _kind_and_options(control)
    style = kind.style.klass
    if style not in styles:
        styles[style] = style()
    widget = kind(description=control.label, layout=layout, style=styles[style], **options)
    # An echo of an old value would cost a message, and pull the slider back during a drag.
    widget._value_metadata = {"echo_update": False}
    return widget


def _kind_and_options(control: Control) -> tuple[Any, dict[str, Any]]:
    if isinstance(control, Button):
        return ipywidgets.Button, {}
    options: dict[str, Any] = {"value": control.value}
    if isinstance(control, Tick):
        return ipywidgets.Checkbox, options | {"indent": False}
    if isinstance(control, Entry):
        return ipywidgets.Text, options
    if isinstance(control, Choice):
        few = len(control.options) <= MOST_BUTTONS
        options["options"] = [(text, value) for value, text in control.options.items()]
        return ipywidgets.ToggleButtons if few else ipywidgets.Dropdown, options
    if isinstance(control, Player):
        return ipywidgets.IntSlider, options | {"max": control.high}
    options |= {"min": control.low, "max": control.high, "step": control.step}
    if control.log:
        options |= {"min": math.log10(control.low), "max": math.log10(control.high)}
        return ipywidgets.FloatLogSlider, options | {"readout_format": ".3r"}
    if isinstance(control.step, int):
        return ipywidgets.IntSlider, options
    decimals = max(0, -math.floor(math.log10(control.step) + 1e-9))
    # No thousands comma: the readout can be typed in, and would read 15,000 as 15.
    return ipywidgets.FloatSlider, options | {"readout_format": f".{decimals}f"}

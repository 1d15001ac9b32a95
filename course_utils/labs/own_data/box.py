"""The `your_data` lab in a notebook: the form, and under it a lab for the chosen columns."""

import html
import io
import re
from collections.abc import Sequence
from typing import Any

import ipywidgets
import numpy as np
import pandas as pd

from ...datasets.cars import load_cars
from ...drawing import Lab, Picture
from ...drawing.lifetime import close_all, close_on_rerun
from ...drawing.widget import LabBox
from ...language import _, get_language, speaking
from .analysis import Findings, analyse
from .loading import first_choice, load
from .pickers import Pickers, form_words
from .predicting import lab_for, lab_saying


class YourDataBox(LabBox):
    """`use` changes the table, and `pickers.choice` the columns. `findings` is the result.

    It is shown and stored as any lab is. Its picture and controls are those of the `inner` lab.
    """

    def __init__(self, source: Any, label: str | None, features: Sequence[str] | None) -> None:
        self.language = get_language()
        self.inner: LabBox | None = None
        self.findings: Findings | None = None
        self._working = False
        layout = ipywidgets.Layout()
        self.pickers = Pickers(words=form_words(), layout=layout)
        ipywidgets.VBox.__init__(self, layout=layout, _dom_classes=["course-lab"])
        self.use(source, label=label, features=features)
        self.pickers.observe(lambda change: self._update(read=True), "reading")
        self.pickers.observe(lambda change: self._update(read=False), "choice")
        self.pickers.on_msg(self._asked)
        close_on_rerun(self)

    @property
    def picture(self) -> Picture:  # type: ignore[override]
        return self.session.picture()

    def reset(self) -> None:
        if self.inner:
            self.inner.reset()

    def use(self, source: Any, name: str = "", **wanted: Any) -> None:
        """Start afresh on a file's name, an upload or a frame. None stands for the cars."""
        wanted = {key: value for key, value in wanted.items() if value is not None}
        with speaking(self.language):
            if source is None:
                source, name, wanted = load_cars(), _("The Corollas"), {"label": "Price"} | wanted
            if isinstance(source, pd.DataFrame):
                name = name or _("Your table")
        self._source, self._name, self._wanted = source, name or str(source), wanted
        self._working = True
        self.pickers.reading, self.pickers.choice = {}, {}
        self._working = False
        self._update(read=True)

    def _asked(self, _widget: Any, message: dict[str, Any], buffers: list[Any]) -> None:
        if "upload" in message:
            self.use(io.BytesIO(buffers[0]), message["upload"])
        else:
            self.use(message.get("name"))

    def _update(self, read: bool) -> None:
        if self._working:
            return
        self._working, self.findings = True, None
        with speaking(self.language):
            try:
                self._show(self._work(read))
            except (ValueError, OSError) as error:
                self._show(lab_saying(str(error)))
            except Exception as error:
                # Jupyter would send the error to a log that nobody has open.
                message = _("This lab has a fault: {error}. Try other columns or another file.")
                self._show(lab_saying(message.format(error=repr(error))))
                raise
            finally:
                self._working = False
                self.pickers.report, self.pickers.busy = self._report(), {}

    def _work(self, read: bool) -> Lab:
        if read or self.table is None:
            self._read()

        def progress(share: float) -> None:
            self.pickers.busy = {"text": _("Training and testing…"), "share": share}

        progress(0)
        self.findings = analyse(self.table, **self.pickers.choice, progress=progress)
        return lab_for(self.findings)

    def _read(self) -> None:
        self.table: pd.DataFrame | None = None
        self.pickers.busy = {"text": _("Reading the file…")}
        try:
            self.table = table = load(self._source, **self.pickers.reading)
        finally:
            self.pickers.columns = [] if self.table is None else list(self.table)
        choice = self.pickers.choice
        if not choice or not {choice["label"], *choice["features"]} <= set(table):
            label, features = first_choice(table, self._wanted.get("label"))
            features = list(self._wanted.get("features", features))
            self.pickers.choice = {"label": label, "features": features, "fill_gaps": False}
            self._wanted = {}

    def _report(self) -> dict[str, Any]:
        report: dict[str, Any] = {"about": self._name}
        if self.table is not None:
            about = _("{name}: {rows:,} rows, {columns:,} columns")
            rows, columns = self.table.shape
            report["about"] = about.format(name=self._name, rows=rows, columns=columns)
            report["notes"] = notes = list(self.table.attrs.get("notes", []))
            if any(re.search(r"\b(units|text|header|footer)=", note) for note in notes):
                notes.append(
                    _("For an option with no box here, use labs.your_data(read_table(…)).")
                )
        if self.findings:
            model = self.findings.model
            weights = [
                *zip(model.names, np.atleast_1d(model.w), strict=True),
                (_("intercept b"), model.b),
            ]
            report["weights"] = [f"{name}: {weight:,.6g}" for name, weight in weights]
            report["warnings"] = self.findings.warnings
        return report

    def _show(self, lab: Lab) -> None:
        old, self.inner = self.inner, LabBox(lab)
        self.inner.remove_class("course-lab").add_class("course-inner")
        self.session, self.controls = self.inner.session, self.inner.controls
        self.canvas = self.inner.canvas
        for control in self.controls.values():
            keep_as_text(control)
        self.children = [self.pickers, self.inner]
        if old:
            close_all(old)


def keep_as_text(control: Any) -> None:
    """ipywidgets sets $…$ in a description as maths, unless each sign is in a tag of its own."""
    control.description_allow_html = True
    text = html.escape(control.description)
    control.description = re.sub(r"[$\\]", lambda sign: f"<span>&#{ord(sign[0])};</span>", text)

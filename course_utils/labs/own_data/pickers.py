"""The form above the lab: which file, how to read it, and which columns."""

from pathlib import Path

import anywidget
import traitlets

from ...language import _

HERE = Path(__file__).parent
MOST_UPLOAD = 10_000_000  # bytes; Jupyter drops the connection at a message of 10 MiB


class Pickers(anywidget.AnyWidget):
    """One widget for the whole form, so a new table makes no new ones.

    It sends the messages {"upload": name} with the file's bytes, {"name": name} and {"cars": True}.
    """

    _esm = (HERE / "pickers.js").read_text(encoding="utf-8")
    _css = (HERE / "pickers.css").read_text(encoding="utf-8")
    words = traitlets.Dict().tag(sync=True)
    most_upload = traitlets.Int(MOST_UPLOAD).tag(sync=True)
    reading = traitlets.Dict().tag(sync=True)  # decimal, sheet, missing
    columns = traitlets.List(traitlets.Unicode()).tag(sync=True)
    choice = traitlets.Dict().tag(sync=True)  # label, features, fill_gaps
    report = traitlets.Dict().tag(sync=True)  # about, warnings, notes, weights
    busy = traitlets.Dict().tag(sync=True)  # text, and the share done if it is known


def form_words() -> dict[str, str]:
    return {
        "upload": _("Upload a file"),
        "name": _("or type its name"),
        "open": _("Open the file"),
        "cars": _("Use the cars"),
        "missing": _("Missing values"),
        "decimal": _("Decimal mark"),
        "automatic": _("work it out"),
        "sheet": _("Sheet"),
        "label": _("Label to predict"),
        "features": _("Features to use"),
        "fillGaps": _("Fill gaps in features"),
        "notes": _("How the file was read"),
        "weights": _("The model's weights"),
        "sending": _("Sending the file…"),
        "unreadable": _(
            "The browser could not read that file. Close it in any other program and try again."
        ),
        "tooLarge": _(
            "That file is over {limit} MB, which is too large to upload. Put it in this "
            "notebook's folder and open it by name."
        ).format(limit=MOST_UPLOAD // 1_000_000),
    }

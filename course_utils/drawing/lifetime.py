"""Close a cell's widgets when the cell runs again, so that they do not pile up."""

from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

_made_by_cell: dict[str, list[ipywidgets.Widget]] = {}


def close_on_rerun(widget: ipywidgets.Widget) -> None:
    shell: Any = get_ipython()
    cell = getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId")
    if cell:
        if _before_cell not in shell.events.callbacks["pre_run_cell"]:
            shell.events.register("pre_run_cell", _before_cell)
        _made_by_cell.setdefault(cell, []).append(widget)


def close_all(widget: ipywidgets.Widget) -> None:
    """Close a widget with its children, layout and style, which are widgets too."""
    parts = [*getattr(widget, "children", ()), getattr(widget, "layout", None)]
    for part in [*parts, getattr(widget, "style", None)]:
        if isinstance(part, ipywidgets.Widget):
            close_all(part)
    widget.close()


def _before_cell(info: Any) -> None:
    for widget in _made_by_cell.pop(info.cell_id, []):
        close_all(widget)

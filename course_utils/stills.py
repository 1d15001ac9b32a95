"""Save each lab as its still picture.

A live widget dies with its kernel. If a saved notebook still points to one, JupyterLab shows
"model not found" in place of the picture stored beside it.
"""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_stills(notebook: dict[str, Any]) -> None:
    """Take the course's live widgets out of a notebook, in place. Other widgets stay."""
    for cell in notebook.get("cells", []):
        for output in list(cell.get("outputs", [])):
            if output.get("metadata", {}).get("course") is True:
                output["data"].pop(WIDGET, None)
                if not output["data"]:
                    cell["outputs"].remove(output)

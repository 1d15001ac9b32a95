"""What can be wrong with a stored notebook that nbval does not notice."""

import base64
import io
import re

from PIL import Image

from course_utils.stills import WIDGET


def faults(stored, fresh, folder):
    """Compare with the notebook that the source gives now. Links are looked for in `folder`."""
    found = []
    if [outline(cell) for cell in stored.cells] != [outline(cell) for cell in fresh.cells]:
        new = [c.source for c in fresh.cells if outline(c) not in map(outline, stored.cells)]
        found.append(f"stale: run `python start.py build`. New in the source: {new[:1]}")
    code = [cell for cell in stored.cells if cell.cell_type == "code"]
    if [cell.execution_count for cell in code] != list(range(1, len(code) + 1)):
        found.append("unexecuted: the cells were not run once each, in order")
    for cell in code:
        found += [f"{fault}, in: {cell.source[:60]}" for fault in output_faults(cell)]
    for cell in stored.cells:
        if cell.cell_type == "markdown":
            for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", cell.source):
                if not (folder / target).exists():
                    found.append(f"broken link: {target}")
    return found


def outline(cell):
    return cell.cell_type, cell.source, cell.metadata.get("tags", [])


def output_faults(cell):
    tags = cell.metadata.get("tags", [])
    pictures = [output for output in cell.outputs if "image/png" in output.get("data", {})]
    if re.search(r"^(labs\.|pictures\.|show\()", cell.source, re.M) and not pictures:
        yield "no picture"
    for picture in pictures:
        image = Image.open(io.BytesIO(base64.b64decode(picture.data["image/png"])))
        if len(image.convert("RGB").getcolors(2**24)) < 8:
            yield "blank picture"
        if not picture.metadata.get("image/png", {}).get("alt"):
            yield "no alt text"
    for output in cell.outputs:
        text = output.get("text") or output.get("data", {}).get("text/plain", "")
        if output.get("name") == "stderr":
            yield f"stored warning {text[:80]!r}"
        if output.output_type == "error" and "raises-exception" not in tags:
            yield "stored error"
        if WIDGET in output.get("data", {}):
            yield "stored widget"
        if re.search(r"\b(nan|NaN)\b", text) and "shows-nan" not in tags:
            yield "stored nan"


def verdicts(notebook):
    """The status of every `ask` and `check` in a notebook that has been run."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    texts = [output.get("data", {}).get("text/plain", "") for output in outputs]
    return [m[1] for text in texts if (m := re.match("(not tried|right|not yet right): ", text))]

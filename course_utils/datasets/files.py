"""Finding a named file, or taking in an upload."""

import io
import os
from difflib import get_close_matches
from pathlib import Path
from typing import BinaryIO

from ..language import _
from .limits import MAX_BYTES, check_size

Source = str | os.PathLike[str] | BinaryIO
Content = Path | bytes  # a file stays on disk, where pandas reads it fastest


def open_bytes(content: Content) -> BinaryIO:
    return content.open("rb") if isinstance(content, Path) else io.BytesIO(content)


def first_bytes(content: Content, count: int) -> bytes:
    with open_bytes(content) as file:
        return file.read(count)


def find_content(source: Source) -> Content:
    if isinstance(source, str | os.PathLike):
        return check_path(source)
    if hasattr(source, "seekable") and source.seekable():
        source.seek(0)  # the same upload may be read again with other options
    data = source.read(MAX_BYTES + 1) if hasattr(source, "read") else None
    if not isinstance(data, bytes):
        raise ValueError(_('Give the name of a file, in quotes: read_table("my_data.csv").'))
    check_size(len(data))
    return data


def check_path(name: str | os.PathLike[str]) -> Path:
    # Windows' "Copy as path" puts quotes around the name.
    path = Path(name.strip().strip('"') if isinstance(name, str) else name).expanduser()
    try:
        if path.is_dir():
            raise ValueError(_("{path} is a folder. Name a file inside it.").format(path=path))
        if path.is_file():
            check_size(path.stat().st_size)
            first_bytes(path, 1)  # on Windows, Excel may have locked it
            return path
        message = not_found(path)
    except OSError:
        raise ValueError(
            _("{path} cannot be opened. Check the name, and close it in any other program.").format(
                path=path
            )
        ) from None
    raise FileNotFoundError(message)


def not_found(path: Path) -> str:
    folder = path.absolute().parent
    message = _('There is no file "{name}" in {folder}.').format(name=path.name, folder=folder)
    for near in get_close_matches(path.name, [file.name for file in folder.glob("*")], n=1):
        message += " " + _('Did you mean "{name}"?').format(name=near)
    return message


def not_a_table() -> ValueError:
    return ValueError(
        _(
            "This file is not a table that can be read. Open it in a spreadsheet program "
            "and save it as CSV or .xlsx, without a password."
        )
    )


def no_rows() -> ValueError:
    return ValueError(_("This file has no rows of data."))

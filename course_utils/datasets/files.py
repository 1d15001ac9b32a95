"""From a file's name, or an upload, to its bytes."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import BinaryIO

from ..language import _
from .limits import MAX_BYTES, check_size

Source = str | os.PathLike[str] | BinaryIO


def read_bytes(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        return read_path(source)
    if hasattr(source, "seekable") and source.seekable():
        source.seek(0)  # the same upload may be read again with other options
    data = source.read(MAX_BYTES + 1) if hasattr(source, "read") else None
    if not isinstance(data, bytes):
        raise ValueError(_('Give the name of a file, in quotes: read_table("my_data.csv").'))
    check_size(len(data))
    return data


def read_path(name: str | os.PathLike[str]) -> bytes:
    # Windows' "Copy as path" puts quotes around the name.
    path = Path(name.strip().strip('"') if isinstance(name, str) else name).expanduser()
    try:
        if path.is_dir():
            raise ValueError(_("{path} is a folder. Name a file inside it.").format(path=path))
        if path.is_file():
            check_size(path.stat().st_size)
            return path.read_bytes()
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

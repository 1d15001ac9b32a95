"""Write the site into a folder, and never touch a file there that is not the site's own."""

import hashlib
import json
from pathlib import Path

from ...language import _

RECORD = ".site-files.json"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """A file is the site's if an earlier run wrote it and nobody has changed it since."""
    ours = _unchanged_files(folder)
    for name, content in files.items():
        path = folder / name
        blocking = [above for above in path.parents if above.is_file()]
        if path.is_symlink() or (path.exists() and name not in ours and not _holds(path, content)):
            blocking.append(path)
        if blocking:
            message = _(
                "{path} is in the way, and the web edition did not write it, so nothing was "
                "changed. Move it, or choose another folder."
            )
            raise FileExistsError(message.format(path=blocking[0]))
    for name in ours - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    record = {name: digest(files[name]) for name in sorted(files)}
    (folder / RECORD).write_text(json.dumps(record, indent=0), encoding="utf-8")


def _unchanged_files(folder: Path) -> set[str]:
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()
    return {
        name
        for name, written in record.items()
        if (path := folder / name).resolve().is_relative_to(folder.resolve())
        and path.is_file()
        and digest(path.read_bytes()) == written
    }


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content

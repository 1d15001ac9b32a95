"""A folder that remembers what the course wrote in it, so that a teacher's changes are kept."""

import hashlib
import os
from pathlib import Path

from ...language import _

RECORD = ".course-handouts"


class HandoutFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.kept: list[str] = []
        self.record = self.path / RECORD
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self.record.touch()
        except OSError as problem:
            message = _("Nothing can be written to {folder}: {reason}. Choose another folder.")
            raise OSError(message.format(folder=path, reason=problem.strerror)) from problem
        self.ours = set(self.record.read_text(encoding="utf-8", errors="replace").splitlines())

    def may_write(self, name: str) -> bool:
        """True unless the teacher made or changed the file. Such a file is noted as kept."""
        target = self.path / name
        if not os.path.lexists(target):
            return True
        if target.is_file() and _stamp(name, target.read_bytes()) in self.ours:
            return True
        self.kept.append(name)
        return False

    def write(self, name: str, content: bytes) -> bool:
        if not self.may_write(name):
            return False
        # The record comes first and the file is moved into place, so a run can stop anywhere.
        if (stamp := _stamp(name, content)) not in self.ours:
            self.ours.add(stamp)
            with self.record.open("a", encoding="utf-8") as record:
                print(stamp, file=record)
        target, partial = self.path / name, self.path / f"{RECORD}.part"
        target.parent.mkdir(exist_ok=True)
        if not target.exists() or target.read_bytes() != content:
            partial.write_bytes(content)
            partial.replace(target)
        return True


def _stamp(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()} {name}"

"""Runs under Pyodide when the site is written, so that no reader's phone has to compile."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The catalogue of exercises looks through these as text.
KEPT_AS_SOURCE = ("course_utils/exercises/lessons/", "course_utils/exercises/code/")


def precompile(source_path: str, target_path: str) -> None:
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py") and not name.startswith(KEPT_AS_SOURCE):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            target.writestr(ZipInfo(name), content, ZIP_DEFLATED)

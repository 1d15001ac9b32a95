"""`test`: the tests and every notebook, in parallel."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ..language import _
from ..paths import ROOT

# A notebook's cells share a kernel, so each file stays in one process.
PYTEST = ["pytest", "--nbval", "--numprocesses=logical", "--maxprocesses=4", "--dist=loadfile"]


def run_tests(options: list[str]) -> int:
    if not find_spec("xdist"):
        raise RuntimeError(_("The tests need more packages. Run: python start.py test"))
    if data := os.environ.get("COURSE_DATA"):
        os.environ["COURSE_DATA"] = str(Path(data).resolve())
    return subprocess.call([sys.executable, "-m", *PYTEST, *options], cwd=ROOT)

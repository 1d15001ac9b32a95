"""A pytest plugin, named in pyproject.toml so that it covers runs of the notebooks alone."""

import os
from contextlib import chdir
from pathlib import Path

import pytest


def pytest_configure():
    # Kernels and servers run in other folders.
    if folder := os.environ.get("COURSE_DATA"):
        os.environ["COURSE_DATA"] = str(Path(folder).resolve())


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name == "10_harder_market.ipynb":
            from course_utils.datasets.cars import find_cardekho

            with chdir(item.path.parent):  # look from where the kernel will run
                if find_cardekho() is None:
                    reason = "lesson 10 needs the CarDekho file: set COURSE_DATA to its folder"
                    item.add_marker(pytest.mark.skipif(True, reason=reason))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("COURSE_NO_SKIPS") == "1" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCOURSE_NO_SKIPS=1, so a skipped test fails the run.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

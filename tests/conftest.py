import os
from pathlib import Path

import pytest

from course_utils import set_language


@pytest.fixture(scope="session")
def outside_data():
    """The folder of data sets that the project may not redistribute."""
    folder = os.environ.get("COURSE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set COURSE_DATA to the folder of outside data sets (see CONTRIBUTING.md)")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, as a Playwright browser."""
    from browsing import NoChromium, running_chromium

    try:
        with running_chromium() as chromium:
            yield chromium
    except NoChromium as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    """JupyterLab on an empty folder. Put notebooks into `jupyter.folder`."""
    from browsing import running_jupyter

    with running_jupyter(tmp_path_factory.mktemp("served")) as server:
        yield server

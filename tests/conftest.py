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

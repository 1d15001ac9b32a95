"""start.py with real venv and pip, on a copy of the course that needs one tiny package."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from course_utils.paths import ROOT

SITE = """
def write_site(folder, language):
    import sys, iniconfig
    folder.write_text(ascii([sys.prefix, __file__]))
"""


def repack(package, folder):
    """Make wheels of an installed package and all that it needs, so that no network is used."""
    found = distribution(package)
    with ZipFile(
        folder / f"{found.name.replace('-', '_')}-{found.version}-py3-none-any.whl", "w"
    ) as wheel:
        for file in found.files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                wheel.write(file.locate(), file.as_posix())
    for needed in map(Requirement, found.requires or []):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            repack(needed.name, folder)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    for package in [
        "hatchling",
        "hatch-requirements-txt",
        "editables",
        "iniconfig",
        "six",
        "idna",
        "babel",
    ]:
        repack(package, folder)
    return {"PIP_FIND_LINKS": folder.as_uri()}


def small_course(folder):
    left_out = shutil.ignore_patterns("__pycache__", "site", "handouts")  # mocked below
    for name in ["course_utils", "data", "jupyter-config"]:
        shutil.copytree(ROOT / name, folder / name, ignore=left_out)
    for name in ["start.py", "README.md"]:
        shutil.copy(ROOT / name, folder)
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    extras = '[project.optional-dependencies]\nhandouts = ["six"]\ntest = ["six"]\n\n'
    project = re.sub(r"(?s)\[project.optional-dependencies\].*?\n\n", extras, project)
    for name, text in {
        "pyproject.toml": project,
        "requirements.txt": "iniconfig\n-e .\n",
        "course_utils/publishing/__init__.py": "",
        "course_utils/publishing/site.py": SITE,
        "course_utils/publishing/handouts.py": "import six\nwrite_handouts = print\n",
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def start(course, *words, encoding="utf-8", **variables):
    """Run start.py with no installed package (-S) and no index but the one in `variables`."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PYTHONIOENCODING": encoding}
    env |= {"LANGUAGE": "en"} | variables
    done = subprocess.run(
        [sys.executable, "-S", "start.py", *words],
        cwd=course,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode(encoding, errors="replace")


def test_the_life_of_an_installation(tmp_path, index):
    course = small_course(tmp_path / "机器 学习")
    status, said = start(course, "site", "out", "--language", "zh")
    assert status == 1 and "请检查网络" in said and "Traceback" not in said
    status, said = start(course, "site", "out", **index)
    assert status == 0 and "Installing what" in said, said
    assert start(course, "site", "out") == (0, "")

    course = course.rename(tmp_path / "搬 走了")
    assert start(course, "site", "out") == (0, "")
    places = [str(course / ".venv"), str(course / "course_utils/publishing/site.py")]
    assert (course / "out").read_text(encoding="ascii") == ascii(places)
    assert not list(course.glob(".venv/**/bundled"))

    assert not list(course.glob(".venv/**/site-packages/six.py"))
    assert start(course, "handouts", "out", **index)[0] == 0
    assert start(course, "handouts", "out") == (0, "out en\n")

    # New requirements, and an install of them that was cut off in the middle of a package.
    (course / "requirements.txt").write_text("iniconfig\nidna\n-e .\n", encoding="utf-8")
    (course / ".venv/course-installing").touch()
    shutil.rmtree(next(course.glob(".venv/**/site-packages/iniconfig")))
    status, said = start(course, "site", "out", **index)
    assert status == 0, said
    assert list(course.glob(".venv/**/site-packages/idna"))
    assert not (course / ".venv/course-installing").exists()


@pytest.mark.skipif(not shutil.which("localedef"), reason="needs localedef to make a GBK locale")
def test_wheels_install_with_no_network_under_gbk(tmp_path, index):
    online = small_course(tmp_path / "online")
    (online / "requirements.txt").write_text("babel\n-e .\n", encoding="utf-8")
    status, said = start(online, "wheels", **index)
    assert status == 0, said

    subprocess.run(["localedef", "-f", "GBK", "-i", "zh_CN", tmp_path / "zh_CN.GBK"], check=True)
    gbk = {"LOCPATH": str(tmp_path), "LC_ALL": "zh_CN.GBK", "LANGUAGE": "", "encoding": "gbk"}
    offline = online.rename(tmp_path / os.fsdecode("机房 电脑".encode("gbk")))
    # As if copied from another computer: the Python that .venv points to is not there.
    (offline / ".venv/bin/python").unlink()
    (offline / ".venv/bin/python").symlink_to(tmp_path / "gone")
    status, said = start(offline, "handouts", "out", **gbk)
    assert status == 0 and "正在安装" in said, said
    assert start(offline, "handouts", "out", **gbk) == (0, "out zh\n")

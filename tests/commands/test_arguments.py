import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po

from course_utils.commands import arguments, main, system_language
from course_utils.commands.environment import chinese_messages
from course_utils.paths import PACKAGE


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES"]:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "en_GB.UTF-8")


def stand_in(monkeypatch, module, function, action):
    module = f"course_utils.publishing.{module}"
    monkeypatch.setitem(sys.modules, module, SimpleNamespace(**{function: action}))


@pytest.mark.parametrize(
    ("line", "command", "names", "options", "language"),
    [
        ("", "start", [], [], "en"),
        ("--language zh", "start", [], [], "zh"),
        ("--language zh start mine", "start", ["mine"], [], "zh"),
        ("start mine --language=zh_CN", "start", ["mine"], [], "zh"),
        ("--port 9000", "start", [], ["--port", "9000"], "en"),
        (
            "start --no-browser mine --port 9",
            "start",
            ["mine"],
            ["--no-browser", "--port", "9"],
            "en",
        ),
        ("start test", "start", ["test"], [], "en"),
        ("class/7b", "start", ["class/7b"], [], "en"),
        ("test -x tests -k site", "test", [], ["-x", "tests", "-k", "site"], "en"),
    ],
)
def test_command_lines(line, command, names, options, language):
    request = arguments.read_arguments(line.split())
    assert request == arguments.Request(command, names, options, language, "--language" in line)


@pytest.mark.parametrize(
    ("line", "function", "expected"),
    [
        ("build", "build", ([], ["en", "zh"], False)),
        ("build 2 --twins-checked 3 --language zh", "build", (["2", "3"], ["zh"], True)),
        ("present", "present", (None, "en", [])),
        ("present 3 --port 9", "present", ("3", "en", ["--port", "9"])),
        ("handouts 讲义 --language zh", "write_handouts", (Path("讲义"), "zh")),
        ("site web", "write_site", (Path("web"), "en")),
    ],
)
def test_commands_reach_their_functions(monkeypatch, line, function, expected):
    calls = []
    stand_in(monkeypatch, line.split()[0], function, lambda *given: calls.append(given))
    assert main(line.split()) == 0
    assert calls == [expected]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tset", "no command 'tset'"),
        ("tset --language zh", "没有 'tset' 这条命令"),
        ("--language fr", "no language 'fr'"),
        ("--language", "no language"),
        ("site", "which folder"),
        ("start my lessons", "Put quotes"),
        ("build --twins", "no option --twins"),
    ],
)
def test_a_wrong_command_line_is_explained(capsys, line, words):
    assert main(line.split()) == 1
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("kind", [ValueError, OSError, RuntimeError])
def test_a_problem_is_one_plain_line(monkeypatch, capsys, kind):
    def fail(*given):
        raise kind("Node is missing.")

    stand_in(monkeypatch, "site", "write_site", fail)
    assert main(["site", "web"]) == 1
    assert capsys.readouterr().err == "Node is missing.\n"


def test_handouts_says_how_to_get_its_extra_package(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "typst", None)
    stand_in(monkeypatch, "handouts", "write_handouts", lambda *given: __import__("typst"))
    assert main(["handouts", "out"]) == 1
    assert "pip install typst" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.GBK"}, "zh"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_US.UTF-8"}, "en"),
        ({"LANGUAGE": "zh_TW:en"}, "zh"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert arguments.read_arguments([]).language == language
    assert arguments.read_arguments(["--language", "en"]).language == "en"


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("identifier", "listed", "language"),
    [(0x0804, '(\n "zh-Hans-CN",\n en\n)', "zh"), (0x0809, '(\n "en-CN",\n "zh-Hans"\n)', "en")],
)
def test_the_language_of_a_desktop(monkeypatch, platform, identifier, listed, language):
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier))
    defaults = SimpleNamespace(run=lambda *given, **named: SimpleNamespace(stdout=listed))
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(system_language, "ctypes", SimpleNamespace(windll=windll))
    monkeypatch.setattr(system_language, "subprocess", defaults)
    assert system_language.system_language() == language


def test_start_py_reads_its_catalogue_as_babel_does():
    with (PACKAGE / "locale/zh/commands.po").open("rb") as file:
        assert chinese_messages() == {entry.id: entry.string for entry in read_po(file) if entry.id}

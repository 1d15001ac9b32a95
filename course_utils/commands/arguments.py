"""Read a command line. argparse would speak only English, and take `--port 9000` for a folder."""

from dataclasses import dataclass
from pathlib import Path

from ..language import _, get_language, set_language
from ..paths import IN_CHECKOUT
from .system_language import system_language

COMMANDS = ("start", "present", "handouts", "site", "wheels", "test", "build", "help")
# Any other option without "=" takes the next word as its value.
SWITCHES = ("--twins-checked", "--no-browser", "--allow-root", "--debug", "-y")


@dataclass
class Request:
    command: str
    names: list[str]  # a folder, or lessons
    options: list[str]
    language: str
    language_given: bool


def usage() -> str:
    lines = {
        "start [FOLDER]": _("open your own copy of the lessons (the default command)"),
        "present [LESSON]": _("show a lesson as slides"),
        "handouts FOLDER": _("write plans, worksheets, keys and solved notebooks"),
        "site FOLDER": _("write the web edition"),
        "wheels": _("fill wheels/, to install on a computer with no network"),
        "test": _("run all the tests; other options go to pytest"),
        "build [LESSON ...]": _("make the notebooks from their sources"),
        "  --twins-checked": _("confirm that both languages of a changed paragraph agree"),
        "--language en|zh": _("English or Chinese; without it, the language of this computer"),
    }
    heading = _("Write one of these after `python start.py` or `course`:")
    footing = _("Other options of `start`, such as --port=9000, go to JupyterLab.")
    table = "\n".join(f"  {words:<20}{meaning}" for words, meaning in lines.items())
    return f"{heading}\n\n{table}\n\n{footing}"


def read_arguments(arguments: list[str]) -> Request:
    """Understand a command line, and set the language that it asks for."""
    set_language(system_language())
    words, language = take_language(arguments)
    if language is not None:
        set_language(language)
    command, words = take_command(words)
    names, options = ([], words) if command == "test" else split_options(words)
    request = Request(command, names, options, get_language(), language is not None)
    if command != "help":
        check(request)
    return request


def take_language(arguments: list[str]) -> tuple[list[str], str | None]:
    others, language = [], None
    words = iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if option == "--language":
            language = value if equals else next(words, "")
        else:
            others.append(word)
    return others, language


def take_command(words: list[str]) -> tuple[str, list[str]]:
    if "--help" in words or "-h" in words:
        return "help", []
    first = next(iter(split_options(words)[0]), None)
    if first in COMMANDS:
        place = words.index(first)
        return first, words[:place] + words[place + 1 :]
    # A mistyped command must not become a new folder.
    if first is None or Path(first).is_dir() or Path(first).name != first:
        return "start", words
    raise ValueError(_("There is no command {name}.").format(name=repr(first)) + "\n" + usage())


def split_options(words: list[str]) -> tuple[list[str], list[str]]:
    names, options = [], []
    value_is_next = False
    for word in words:
        if word.startswith("-") or value_is_next:
            options.append(word)
        else:
            names.append(word)
        value_is_next = word.startswith("-") and "=" not in word and word not in SWITCHES
    return names, options


def check(request: Request) -> None:
    command, names = request.command, request.names
    if command in ("test", "build", "wheels") and not IN_CHECKOUT:
        message = _("`{command}` works only in a checkout: the folder that has start.py in it.")
        raise RuntimeError(message.format(command=command))
    if command in ("handouts", "site") and not any(names):
        message = _("Say which folder to write to, like this: {command} my_folder")
        raise ValueError(message.format(command=command))
    unknown = {"build": [], "wheels": names}.get(command, names[1:])
    if unknown:
        message = _("`{command}` cannot use {word}. Put quotes round a name that has spaces.")
        raise ValueError(message.format(command=command, word=repr(unknown[0])))
    if command not in ("start", "present", "test"):
        for option in request.options:
            if (command, option) != ("build", "--twins-checked"):
                message = _("`{command}` has no option {option}. See --help.")
                raise ValueError(message.format(command=command, option=option))

"""The `course` command.

start.py imports this package before anything is installed, so each command loads what it
needs only when it runs.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from ..language import LANGUAGES, _
from .arguments import Request, read_arguments, usage


def main(arguments: list[str] | None = None) -> int:
    return answer(sys.argv[1:] if arguments is None else arguments, run)


def answer(arguments: list[str], action: Callable[[Request], int]) -> int:
    """Act on a command line. A problem becomes a plain message and a failing exit status."""
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character must not stop the course.
        stream.reconfigure(errors="backslashreplace", line_buffering=True)  # type: ignore[union-attr]
    try:
        request = read_arguments(arguments)
        if request.command == "help":
            print(usage())
            return 0
        return action(request)
    except (ValueError, OSError, RuntimeError) as problem:
        print(problem, file=sys.stderr)
        return 1
    except ModuleNotFoundError as problem:
        if problem.name != "typst":
            raise
        message = _("`handouts` needs one more package. Run: {command}")
        print(message.format(command=f'"{sys.executable}" -m pip install typst'), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(_("Stopped. Run the same command to try again."), file=sys.stderr)
        return 130


def run(request: Request) -> int:
    first = request.names[0] if request.names else None
    folder = Path(first).expanduser() if first else None
    match request.command:
        case "start":
            from .lab import start

            start(folder, request.language, request.options)
        case "test":
            from .suite import run_tests

            return run_tests(request.options)
        case "wheels":
            from .environment import collect_wheels

            collect_wheels()
        case "build":
            from ..publishing.build import build

            languages = [request.language] if request.language_given else list(LANGUAGES)
            build(request.names, languages, "--twins-checked" in request.options)
        case "present":
            from ..publishing.present import present

            present(first, request.language, request.options)
        case "handouts" if folder:
            from ..publishing.handouts import write_handouts

            write_handouts(folder, request.language)
        case "site" if folder:
            from ..publishing.site import write_site

            write_site(folder, request.language)
    return 0

"""Runs a student's function so that neither an error nor an endless loop can do harm.

Python calls a trace function before each line, in any thread and on any system. Ours raises
an exception when time is up. It cannot break into one long call to compiled code.
"""

import dis
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import lru_cache
from threading import RLock
from time import monotonic
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

import numpy as np

from .errors import describe_error, is_students

SECONDS = 3.0
MOST_PRINTED = 600
one_at_a_time = RLock()  # All threads share sys.stdout.


@dataclass(frozen=True)
class Outcome:
    """`problem` is "" or a plain sentence about `error`, with the student's own line."""

    value: Any = None
    printed: str = ""
    problem: str = ""
    error: BaseException | None = None


class FirstLines(io.StringIO):
    """Keeps the start of what is printed, so that an endless loop cannot flood the page."""

    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) > 0:
            super().write(text if len(text) < room else text[:room] + "…")
        return len(text)


class OutOfTime(BaseException):
    """Not an Exception, so `except Exception:` lets it through."""

    def __init__(self, timer: "Timer") -> None:
        self.timer = timer

    def __del__(self) -> None:
        # Raising switches tracing off. If a bare `except:` swallowed this, switch it back on.
        if self.timer.running:
            self.timer.resume(sys._getframe(1))


class Timer:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.deadline = monotonic() + seconds
        self.running = False

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        earlier_trace = sys.gettrace()
        self.running = True
        sys.settrace(self.trace)
        try:
            return function(*arguments)
        finally:
            self.running = False
            sys.settrace(earlier_trace)

    def frames_inside(self, innermost: FrameType) -> list[FrameType]:
        frames = [frame for frame, _line in walk_stack(innermost)]
        codes = [frame.f_code for frame in frames]
        return frames[: codes.index(Timer.run.__code__)] if Timer.run.__code__ in codes else []

    def resume(self, innermost: FrameType) -> None:
        if frames := self.frames_inside(innermost):
            for frame in frames:
                frame.f_trace = self.trace
            sys.settrace(self.trace)

    def trace(self, frame: FrameType, event: str, _argument: Any) -> Any:
        if monotonic() > self.deadline and event in ("call", "line", "opcode"):
            frames = self.frames_inside(frame)
            if any(f.f_code.co_filename.startswith("<frozen importlib") for f in frames):
                self.deadline = monotonic() + self.seconds  # A slow import is not a loop.
            elif frame.f_code.co_name != "__del__":
                raise OutOfTime(self)
        if event == "call":
            if not is_students(frame.f_code.co_filename):
                return None
            frame.f_trace_opcodes = jumps_on_the_spot(frame.f_code)
        return self.trace


@lru_cache
def jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` never starts a new line, so it must be watched more closely."""
    steps = dis.get_instructions(code)
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps)


def run_guarded(function: Callable[..., Any], *arguments: Any, seconds: float = SECONDS) -> Outcome:
    """Call the function, for `seconds` at most, and report what happened."""
    output = FirstLines()
    with one_at_a_time, redirect_stdout(output), redirect_stderr(output), np.errstate(all="ignore"):
        try:
            value = Timer(seconds).run(function, arguments)
        except (Exception, SystemExit, OutOfTime) as error:
            problem = describe_error(error, out_of_time=isinstance(error, OutOfTime))
            return Outcome(None, output.getvalue(), problem, error)
    return Outcome(value, output.getvalue())

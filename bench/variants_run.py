"""Runs the learners' programs in this process, which is far quicker than starting one each time."""

import io
import signal
import sys
import time
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from types import CodeType
from typing import NamedTuple

from gridjudge import solve

# A run is a hang once it takes so many times as long as the right program, within these bounds.
PATIENCE = 200
LEAST_SECONDS = 0.03
JUDGE_SECONDS = 2.0


class Check(NamedTuple):
    text: str
    answer: str
    seconds: float
    """How long the right program takes."""


def checks(puzzle: str, right: CodeType, texts: Iterable[str]) -> list[Check]:
    """The inputs with their answers, quickest first."""
    made = []
    for text in texts:
        answer = str(solve(puzzle, text))
        began = time.perf_counter()
        if output(right, text, JUDGE_SECONDS) != answer:
            raise AssertionError(f"{right.co_filename} is wrong on:\n{text}")
        made.append(Check(text, answer, time.perf_counter() - began))
    return sorted(made, key=lambda check: check.seconds)


def first_failure(program: CodeType, among: Iterable[Check]) -> Check | None:
    for check in among:
        limit = min(LEAST_SECONDS + PATIENCE * check.seconds, JUDGE_SECONDS)
        if output(program, check.text, limit) != check.answer:
            return check
    return None


def output(program: CodeType, text: str, seconds: float) -> str | None:
    """What it prints, or None if it crashes or uses more CPU time than that."""
    printed = io.StringIO()
    stdin, sys.stdin = sys.stdin, io.StringIO(text)
    handler = signal.signal(signal.SIGPROF, _time_is_up)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        with redirect_stdout(printed), suppress(SystemExit):
            exec(program, {"__name__": "__main__"})
    except Exception:
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        sys.stdin = stdin
    return printed.getvalue().strip()


def _time_is_up(*_: object) -> None:
    raise TimeoutError

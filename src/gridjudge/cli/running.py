"""What the commands that run programs share: their options, and the progress bar."""

import sys
import threading
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from gridjudge import puzzles
from gridjudge.api.opening import ROLES
from gridjudge.cli.parser import add_json, amount
from gridjudge.cli.streams import complain
from gridjudge.run.workshop import SANDBOX_MODES, Listener

if TYPE_CHECKING:
    from rich.progress import Progress

PROBLEM_HELP = f"{', '.join(puzzles.NAMES)}, or a problem's folder"
_OPTIONS = ("cases", "time_limit", "memory_limit", "sandbox", "tolerance", "include", "pypy")


def add_running(parser: ArgumentParser) -> None:
    add_json(parser)
    add = parser.add_argument_group("how programs are run").add_argument
    add("--cases", type=Path, metavar="DIR", help="use these cases, not the problem's own")
    add(
        "--time-limit",
        type=amount,
        metavar="SECONDS",
        help="CPU time (default: the problem's, or 2)",
    )
    add("--memory-limit", type=amount, metavar="MIB", help="default: the problem's, or 512")
    add(
        "--tolerance", type=float, metavar="E", help="allowed absolute or relative error of numbers"
    )
    add("--sandbox", choices=SANDBOX_MODES, default="auto", help="default: auto, on if it works")
    add(
        "--include", action="append", default=[], metavar="DIR", help="C and C++ headers: testlib.h"
    )
    add("--pypy", action="store_true", help="run Python solutions with PyPy")
    add = parser.add_argument_group(
        "programs that add to a folder, or stand in for one"
    ).add_argument
    add("--reference", metavar="FILE", help="a right solution")
    add("--generator", metavar="FILE", help="prints an input; its first argument is the seed")
    add("--validator", metavar="FILE", help="reads an input; exits 0 (or 42) if it is legal")
    add("--checker", metavar="FILE", help="gets INPUT OUTPUT ANSWER; exits 0 if right, 1 if wrong")


def running_options(args: Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in (*_OPTIONS, *ROLES)}


def as_flags(args: Namespace) -> list[str]:
    """The running options that were given, to repeat in a suggested command."""
    words = []
    for name, value in running_options(args).items():
        for each in value if isinstance(value, list) else [value]:
            if each and each != "auto":
                words += [f"--{name.replace('_', '-')}", str(each)][: 1 if each is True else 2]
    return words


class Console(Listener):
    """Warnings on standard error, and a progress bar if that is a terminal."""

    def __init__(self) -> None:
        super().__init__()
        self._bar: Progress | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            from rich import console, progress

            columns = progress.Progress.get_default_columns()[:3]
            self._bar = progress.Progress(
                *columns,
                progress.TimeElapsedColumn(),
                console=console.Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._task = self._bar.add_task("Starting", total=None)
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def warn(self, message: str) -> None:
        with self._lock:
            super().warn(message)
            complain(f"gridjudge: {message}")

    def progress(self, task: str, done: float, total: float) -> None:
        if self._bar:
            # Rich stops its clock for good once a task has been complete.
            self._bar.update(
                self._task, description=task, completed=min(done, total * 0.99), total=total or 1
            )

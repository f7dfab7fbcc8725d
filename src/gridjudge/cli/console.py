"""What a person sees while programs run, and how the work ends if the command is told to stop."""

import signal
import sys
import threading
from types import FrameType
from typing import TYPE_CHECKING, Self

from gridjudge.cli.streams import complain
from gridjudge.core.events import Event, Warned
from gridjudge.core.facts import say

if TYPE_CHECKING:
    from rich.progress import Progress


class Console:
    """A listener: warnings on standard error, and a progress bar if that is a terminal."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        for name in "SIGTERM", "SIGHUP":
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is signal.SIG_DFL:  # nohup keeps its meaning
                signal.signal(number, _exit_tidily)
        if sys.stderr.isatty():
            self._start_bar()
        return self

    def _start_bar(self) -> None:
        from rich import console, progress

        description, bar, percentage, _ = progress.Progress.get_default_columns()
        self._bar = progress.Progress(
            description,
            bar,
            percentage,
            progress.TimeElapsedColumn(),
            console=console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._task = self._bar.add_task("Starting", total=None)
        self._bar.start()

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Warned):
            with self._lock:
                complain(f"gridjudge: {say(event.fact)}")
        elif self._bar:
            # Rich stops its clock for good once a task has been complete.
            done = min(event.done, event.total * 0.99)
            self._bar.update(
                self._task, description=event.stage.value, completed=done, total=event.total or 1
            )


def _exit_tidily(number: int, _frame: FrameType | None) -> None:
    """Unwinding, unlike dying, removes the scratch folders."""
    signal.signal(number, signal.SIG_IGN)  # so that a second signal does not cut that short
    raise SystemExit(128 + number)

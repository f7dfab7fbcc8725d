"""What each button does: a call of the public API, whose events become parts of the page."""

import secrets
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gridjudge
from gridjudge.model.cancel import CancelToken
from gridjudge.model.errors import Error, UsageError
from gridjudge.model.events import (
    CheckProgress,
    Event,
    Explained,
    Found,
    Located,
    Progress,
    Stage,
)
from gridjudge.model.messages import Message, verbatim
from gridjudge.model.results import Check, Counterexample, Hunt
from gridjudge.storage.text import decode
from gridjudge.web import saved
from gridjudge.web.forms import Form
from gridjudge.web.jobs import Tell
from gridjudge.web.views import Views

SECONDS_OF_SEARCH = 10
SECONDS_BETWEEN_STATUSES = 0.1
LONGEST_SAVED = 2000


class Worker:
    def __init__(
        self, views: Views, options: dict[str, Any], tell: Tell, cancel: CancelToken
    ) -> None:
        """`options` are those of the command, for every call."""
        self._views = views
        self._options = options
        self._tell = tell
        self._cancel = cancel
        self._last_status: tuple[object, float] = None, 0.0

    def hunt(self, form: Form) -> None:
        attempt = secrets.token_hex(8)

        def on_event(event: Event) -> None:
            self._show_progress(event)
            if isinstance(event, Found | Located | Explained):
                self._show(event.counterexample, form, is_new=isinstance(event, Found))
            if isinstance(event, Found):
                saved.save(attempt, form, _outcome(event.counterexample))

        def work() -> None:
            given = form.written() | self._options
            saved.save(attempt, form, saved.Outcome())
            hunt = gridjudge.hunt(
                form.problem or None,
                form.path,
                time=SECONDS_OF_SEARCH,
                fix=True,
                trace=True,
                on_event=on_event,
                cancel=self._cancel,
                **given,
            )
            if not hunt.counterexamples and not hunt.interrupted:
                saved.save(attempt, form, saved.Outcome("?" if hunt.findings else "AC"))
            self._conclude(hunt, form)

        self._telling_of_trouble(work, form.folder)

    def _show(self, found: Counterexample, form: Form, is_new: bool = False) -> None:
        if is_new:
            self._tell(self._views.slot("found", found))
        if found.cause or found.diagnoses:
            self._tell(self._views.slot("cause", found))
        if found.locations:
            self._tell(self._views.slot("line", form.path.name, found))

    def _conclude(self, hunt: Hunt, form: Form) -> None:
        for found in hunt.counterexamples[:1]:
            self._tell(self._views.slot("cause", found))
            self._tell(self._views.slot("line", form.path.name, found))
            edit = hunt.fix or hunt.candidate
            self._tell(self._views.slot("fix", hunt, edit and decode(edit.details.content)))
            self._tell(self._views.slot("trace", form.path.name, found.details))
        self._tell(self._views.slot("closing", hunt))

    def run(self, form: Form) -> None:
        def work() -> None:
            given = form.written() | self._options
            run = gridjudge.run(
                form.problem or None,
                form.path,
                input=form.input,
                trace=True,
                on_event=self._show_progress,
                cancel=self._cancel,
                **given,
            )
            self._tell(self._views.slot("rerun", form.path.name, run))

        self._telling_of_trouble(work, form.folder)

    def check(self, root: Path, on_result: Callable[[Check], None]) -> None:
        def work() -> None:
            listener = self._show_progress
            check = gridjudge.check(root, on_event=listener, cancel=self._cancel, **self._options)
            on_result(check)
            self._tell(self._views.table(check))

        self._telling_of_trouble(work)

    def get_library(self, site: str, on_done: Callable[[], None]) -> None:
        """By the command itself, which can be ended at any moment, and then ends git."""
        library = self._options.get("library")
        words = ["leetcode"] if site == "leetcode" else [f"--library={library}"] if library else []
        command = [sys.executable, "-P", "-m", "gridjudge", "library", "get", *words]

        def work() -> None:
            self._tell(self._views.status(Stage.DOWNLOADING.value))
            streams: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
            with (
                subprocess.Popen(command, **streams) as process,
                self._cancel.calling(process.terminate),
            ):
                if self._cancel.is_cancelled:
                    process.terminate()
                last_line = decode(process.communicate()[1]).strip().rpartition("\n")[2]
            if process.returncode:
                raise UsageError(verbatim(last_line))
            on_done()
            self._tell(self._views.slot("fetched", last_line if site == "leetcode" else ""))

        self._telling_of_trouble(work)

    def _telling_of_trouble(self, work: Callable[[], None], folder: Path | None = None) -> None:
        try:
            work()
        except Error as error:
            self._tell(self._views.trouble(error, folder))
        except OSError as error:
            self._tell(self._views.trouble(UsageError(verbatim(str(error))), folder))

    def _show_progress(self, event: Event) -> None:
        if isinstance(event, Progress):
            text = event.stage.value
        elif isinstance(event, CheckProgress):
            counts = {"done": event.done, "total": event.total}
            text = Message(
                "Judging {problem}: {done:,} of {total:,}", problem=event.problem, **counts
            )
        else:
            return
        last_text, last_time = self._last_status
        if text != last_text or time.monotonic() > last_time + SECONDS_BETWEEN_STATUSES:
            self._last_status = text, time.monotonic()
            self._tell(self._views.status(text, event.done / event.total if event.total else None))


def _outcome(found: Counterexample) -> saved.Outcome:
    texts = (text[:LONGEST_SAVED] for text in (found.input, found.expected, found.actual))
    return saved.Outcome(found.verdict, *texts)

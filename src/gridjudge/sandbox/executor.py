"""The one place that owns "run warm, confirm fresh".

A warm run skips the runtime's start, and is several times cheaper than a fresh process. But it
only imitates one, so it is believed only where a slip could not matter:

- a failure is run again fresh, and so is a pass that comes near a limit;
- a run that a resident runtime declines is made fresh, and after a few of those so are all;
- the first run, and every 200th, is run both ways;
- whenever one job has been run both ways with different results, the program is never run warm
  again, and its earlier warm outcomes are no longer trusted.
"""

import os
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import Enum, auto
from typing import Self

from gridjudge.model.cancel import CancelToken
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.limits import Limits
from gridjudge.model.long_text import text_hash
from gridjudge.model.messages import Topic
from gridjudge.model.topics import Cause
from gridjudge.model.verdict import Verdict
from gridjudge.sandbox.classify import Outcome, classify
from gridjudge.sandbox.job import Job, Measurement, Runner
from gridjudge.sandbox.program import Memory, Program, Resident

AUDIT_EVERY = 200
MOST_DECLINED_IN_A_ROW = 3
MOST_REMEMBERED = 5000
NEAR_THE_LIMIT = 0.9
"""The share of the time limit from which a warm pass is run again."""
THREAD_CRASHED = Topic("one of its threads ended with an error")


class Rigour(Enum):
    ROUGH = auto()
    """Warm if it can be, and never audited. For copies that we have changed, and only sift."""
    PROVISIONAL = auto()
    """A warm failure stands. For a search, which confirms only what it reports."""
    CONFIRMED = auto()
    """Fit for a verdict."""
    TIMED = auto()
    """Fit for a verdict, and for figures of time and memory: never warm."""
    FRESH = auto()
    """One run in a fresh process, whatever comes of it."""


Passes = Callable[[Outcome], bool]


def _ended_well(outcome: Outcome) -> bool:
    return outcome.ended_well


class Executor:
    """Runs one program. Any thread may call it: each takes an idle runner, or starts another."""

    def __init__(
        self,
        program: Program,
        start_runner: Callable[[int], Runner],
        on_close: Callable[["Executor"], None] | None = None,
        cancel: CancelToken | None = None,
    ) -> None:
        """`start_runner` takes the hash seed."""
        if program.named_files:  # a run that is not a whole process may leave its file unflushed
            program = replace(program, warm_start=None)
        self.program = program
        self._start_runner = start_runner
        self._on_close = on_close
        self._cancel = cancel or CancelToken()
        self._lock = threading.Lock()
        self._runners: list[Runner] = []
        self._idle: defaultdict[Hashable, list[Runner]] = defaultdict(list)
        self._is_closed = False
        self._may_run_warm = program.warm_start is not None
        self._warm_runs = 0
        self._declined_in_a_row = 0
        self._warm_behaviour: dict[Hashable, Hashable] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(
        self,
        job: Job,
        rigour: Rigour = Rigour.CONFIRMED,
        passes: Passes = _ended_well,
        widened: Callable[[Job], Job] = lambda job: job,
    ) -> Outcome:
        """`passes` says whether the caller would accept an outcome.

        `widened` gives the job its true limits, if those are wider and are dear to work out.
        A warm run that is well within the narrow ones does without.
        """
        if rigour is Rigour.ROUGH:
            job = widened(job)
            return self._offer(job, passes) or self._run_once(job, passes, warm=False)
        if self._may_run_warm and rigour in (Rigour.PROVISIONAL, Rigour.CONFIRMED):
            first = job if rigour is Rigour.CONFIRMED else widened(job)
            if warm := self._run_warm(first, passes):
                is_final = self._stands(warm, first.limits, rigour, passes)
                return warm if is_final else self._run_fresh(widened(job), passes)
        job = widened(job)
        if rigour is Rigour.TIMED:
            job = job._replace(weigh_exactly=True)
        fresh = self._run_fresh(job, passes)
        if rigour in (Rigour.CONFIRMED, Rigour.TIMED) and fresh.verdict is Verdict.TLE:
            return self._run_fresh(job, passes)  # time is noisy, so it takes two runs to fail on it
        return fresh

    def trusts(self, outcome: Outcome) -> bool:
        """Whether an earlier outcome still stands."""
        return self._may_run_warm or not outcome.is_warm

    def _stands(self, warm: Outcome, limits: Limits, rigour: Rigour, passes: Passes) -> bool:
        start = self.program.warm_start
        assert start
        if warm.verdict is Verdict.MLE and isinstance(start, Resident):
            return False  # it holds what earlier runs have left
        if rigour is Rigour.PROVISIONAL and warm.verdict.is_over_a_limit:
            return True  # a second such run is dear, and could show no difference
        with self._lock:
            is_audited = self._warm_runs % AUDIT_EVERY == 0
            self._warm_runs += 1
        if is_audited or warm.measured.peak + start.memory_saved > limits.memory:
            return False
        if rigour is Rigour.PROVISIONAL:
            return True
        fresh_seconds = warm.measured.seconds + start.seconds_saved
        return fresh_seconds < NEAR_THE_LIMIT * limits.seconds and passes(warm)

    def _offer(self, job: Job, passes: Passes) -> Outcome | None:
        """A warm run, if there is a warm start that does not decline it."""
        start = self.program.warm_start
        if not start or self._declined_in_a_row >= MOST_DECLINED_IN_A_ROW:
            return None
        outcome = self._run_once(job, passes, warm=True)
        if isinstance(start, Resident) and outcome.measured.status == start.declining_status:
            self._declined_in_a_row += 1
            return None
        self._declined_in_a_row = 0
        return outcome

    def _run_warm(self, job: Job, passes: Passes) -> Outcome | None:
        outcome = self._offer(job, passes)
        if outcome and not outcome.verdict.is_over_a_limit:
            if len(self._warm_behaviour) > MOST_REMEMBERED:
                self._warm_behaviour.clear()
            self._warm_behaviour[_identity(job)] = _behaviour(outcome)
        return outcome

    def _run_fresh(self, job: Job, passes: Passes) -> Outcome:
        outcome = self._run_once(job, passes, warm=False)
        is_heap_full = outcome.cause and outcome.cause.topic == Cause.HEAP_FULL
        if is_heap_full and not job.link and self.program.has_heap_cap:
            # The cap is ours, and only there to make the runtime collect its garbage in time.
            outcome = self._run_once(job._replace(roomy_heap=True), passes, warm=False)
        if self._may_run_warm and not outcome.verdict.is_over_a_limit:
            seen_warm = self._warm_behaviour.get(_identity(job))
            if seen_warm is not None and seen_warm != _behaviour(outcome):
                self._may_run_warm = False
        return outcome

    def _run_once(self, job: Job, passes: Passes, warm: bool) -> Outcome:
        # A resident runtime is started for certain limits, and a fresh run would sweep it away.
        is_resident = warm and isinstance(self.program.warm_start, Resident)
        kind = job.hash_seed, is_resident and (job.limits.memory, job.limits.output)
        named_files = self.program.named_files
        try:
            runner = self._take_runner(kind, job.hash_seed)
            measured = named_files.run(runner, job) if named_files else runner.run(job, warm)
        finally:
            self._cancel.raise_if_cancelled()  # a run that it cut short says nothing of the program
        with self._lock:
            self._idle[kind].append(runner)
        if measured.status:
            self._check_build(job)
        outcome = classify(measured, job.limits, self.program.out_of_memory)._replace(is_warm=warm)
        if self._failed_in_a_thread(outcome, passes):
            outcome = self._as_a_crash(outcome, job.limits)
        if outcome.verdict is Verdict.RE:
            self._check_runtime(measured)
        return outcome

    def _failed_in_a_thread(self, outcome: Outcome, passes: Passes) -> bool:
        """Sites see only the exit status, so a run that passes all the same has not failed."""
        if not outcome.ended_well or not _said(self.program.thread_crash, outcome.measured):
            return False
        return not outcome.measured.stdout.strip() or not passes(outcome)

    def _as_a_crash(self, outcome: Outcome, limits: Limits) -> Outcome:
        """As if the main thread had died in that way."""
        crashed = classify(outcome.measured._replace(status=1), limits, self.program.out_of_memory)
        cause = THREAD_CRASHED() if crashed.verdict is Verdict.RE else crashed.cause
        return outcome._replace(verdict=crashed.verdict, cause=cause)

    def _check_runtime(self, measured: Measurement) -> None:
        if error := _said(self.program.too_new, measured):
            raise CannotJudgeError(
                "it needs a later version of its language than is installed: {error}", error=error
            )

    def _check_build(self, job: Job) -> None:
        """A program that could not even start has not crashed."""
        if not (built := self.program.built_file):
            return
        executable = self.program.command(Memory(job.limits.memory))[0]
        if not os.path.exists(built) or not os.access(executable, os.X_OK):
            raise CannotJudgeError(
                "its build in {folder} was deleted, or may not be run from there; try again, "
                "or set GRIDJUDGE_CACHE to another folder",
                folder=built.parent,
            )

    def _take_runner(self, kind: Hashable, hash_seed: int) -> Runner:
        with self._lock:
            if self._is_closed:
                raise CannotJudgeError("the run was stopped")
            if self._idle[kind]:
                return self._idle[kind].pop()
            runner = self._start_runner(hash_seed)
            self._runners.append(runner)
            return runner

    def interrupt(self) -> None:
        """Ends its runs, present and future. Any thread may call this."""
        with self._lock:
            self._is_closed = True
            for runner in self._runners:
                runner.interrupt()

    def close(self) -> None:
        self.interrupt()
        self._idle.clear()
        self._warm_behaviour.clear()
        while self._runners:
            self._runners.pop().close()
        if self._on_close:
            self._on_close(self)


def _said(pattern: str, measured: Measurement) -> str:
    """What matches on standard error. An empty pattern matches nothing."""
    found = re.search(pattern, measured.stderr)
    return found[0] if found else ""


def _identity(job: Job) -> Hashable:
    return hash((job.stdin, job.arguments, tuple(job.files.items()), job.hash_seed))


def _behaviour(outcome: Outcome) -> Hashable:
    return outcome.measured.status, text_hash(outcome.measured.output)

"""The inputs that a solution is known to fail and to pass, and what its symptoms suggest."""

import re
import statistics
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from gridjudge.debug.bugs import Bug
from gridjudge.debug.context import HuntContext
from gridjudge.debug.drawing import SMALL_INPUT, drawn_runs
from gridjudge.debug.locate.original import Original
from gridjudge.languages.syntax.edit import Fault
from gridjudge.model.case import Case
from gridjudge.model.sampling import spread
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

MOST_FAILING = 12
MOST_PASSING = 30
FEWEST_KEPT = 8
MOST_OTHERS = 200
MOST_CONSTANTS = 8
MOST_OPENING = 40
MOST_DRAWN = 120
SECONDS_FOR_DRAWING = 0.6
LEAST_SECONDS = 0.01
TIMES_ITS_OWN_RUN = 3
TIMES_A_USUAL_RUN = 4
# Sizes of inputs, in bytes.
TINY_INPUT = 60
MODEST_INPUT = 200
BYTES_LOOKED_AT = 1000

# How much likelier a symptom makes a fault.
RULED_OUT = 0
UNLIKELY = 0.2
POSSIBLE = 10
PLAUSIBLE = 20
LIKELY = 100
VERY_LIKELY = 300
SEEN = 1000
CERTAIN = 3000

_LARGE_NUMBER = re.compile(rb"\d{9}")


class TimedCase(NamedTuple):
    case: Case
    seconds: float
    """Ample for a right program."""


class Evidence:
    def __init__(self, context: HuntContext, bugs: Sequence[Bug], slowdown: int) -> None:
        """A copy may run `slowdown` times as long as the solution does."""
        runs, first = context.runs, bugs[0]
        self.limits = runs.limits
        self.marked_lines = {location.line for location in first.locations}
        self.weights = _weights_of_faults(first)
        self.constants = runs.solution.problem.oracle.constants()[:MOST_CONSTANTS]
        """The large numbers in the reference, which are the statement's: a modulus, a bound."""
        reference = Original.of_the_reference(runs.solution.problem)
        self.right_code = reference.code if reference else None
        self._slowdown = slowdown
        self._is_slow = bool(first.growth) or first.is_slow

        _draw_more(context)
        seen = [each for each in runs.seen.values() if each.case.size <= SMALL_INPUT]
        seen = sorted((each for each in seen if not each.doubt), key=lambda each: each.case.size)
        ended = [each.outcome for each in seen if not each.verdict.is_over_a_limit]
        self._runs_warm = any(outcome.is_warm for outcome in ended)
        alike = [each.measured.seconds for each in ended if each.is_warm == self._runs_warm]
        self._usual_seconds = statistics.median(alike or [0])

        reported = [bug.best for bug in bugs]
        inputs = {attempt.case.input for attempt in reported}
        failed = [each for each in seen if not each.passed and each.case.input not in inputs]
        self._outputs = {
            each.case.input: each.outcome.measured.stdout[:BYTES_LOOKED_AT]
            for each in reported + failed
        }
        failed = spread(self._quick(failed), MOST_FAILING - 1)
        passed = spread(self._quick([each for each in seen if each.passed]), MOST_PASSING)
        self.failing = list(map(self._timed_as, reported + failed))
        self.passing = list(map(self._timed_as, passed))
        self.others = list(map(self._timed_as, spread(seen, MOST_OTHERS)))
        """For an edit that has passed the rest."""

    def output_on(self, case: Case) -> bytes:
        return self._outputs.get(case.input, b"")

    def timed(self, case: Case) -> TimedCase:
        if case.size > SMALL_INPUT or self._is_slow:
            return TimedCase(case, self._slowdown * self.limits.seconds)
        usual = self._slowdown * self._usual_seconds
        return TimedCase(case, max(LEAST_SECONDS, TIMES_A_USUAL_RUN * usual))

    def _quick(self, attempts: list[Attempt]) -> list[Attempt]:
        """Many edits are run on each, and a short input may still take long, as in a search."""
        quickest = sorted(map(self._own_seconds, attempts))[:FEWEST_KEPT]
        most = max(LEAST_SECONDS, TIMES_A_USUAL_RUN * self._usual_seconds, *quickest)
        return [each for each in attempts if self._own_seconds(each) <= most]

    def _timed_as(self, attempt: Attempt) -> TimedCase:
        timed = self.timed(attempt.case)
        own = TIMES_ITS_OWN_RUN * self._own_seconds(attempt)
        return timed._replace(seconds=max(timed.seconds, own))

    def _own_seconds(self, attempt: Attempt) -> float:
        """0 if the run says nothing of how long a copy's will take."""
        if attempt.verdict.is_over_a_limit or attempt.outcome.is_warm != self._runs_warm:
            return 0
        return attempt.outcome.measured.seconds


def _weights_of_faults(bug: Bug) -> dict[Fault, float]:
    failure = bug.best
    size = failure.case.size
    kinds = {location.kind for location in bug.locations}
    texts = failure.case.input, failure.case.answer, failure.outcome.measured.stdout
    if "unset" in kinds:  # any other edit could pass only by what happens to be in memory
        return dict.fromkeys(Fault, float(RULED_OUT)) | {Fault.UNSET: SEEN}
    weights = dict.fromkeys(Fault, 1.0) | {Fault.UNSET: RULED_OUT}

    if kinds & {"overflow", "bad-number"}:
        weights[Fault.OVERFLOW] = SEEN
    elif any(_LARGE_NUMBER.search(text[:BYTES_LOOKED_AT]) for text in texts):
        weights[Fault.OVERFLOW] = VERY_LIKELY
    else:
        weights[Fault.OVERFLOW] = UNLIKELY

    if "stack-overflow" in kinds:
        weights[Fault.CAPACITY] = LIKELY  # a limit on recursion may be there, and too low
    elif kinds & {"out-of-range", "bad-memory"}:
        # On a tiny input it is more often the index that is wrong.
        weights[Fault.CAPACITY] = SEEN if size > TINY_INPUT else POSSIBLE
    elif size > MODEST_INPUT:
        weights[Fault.CAPACITY] = PLAUSIBLE

    weights[Fault.DEPTH] = SEEN if "stack-overflow" in kinds else RULED_OUT
    is_too_slow = failure.verdict is Verdict.TLE and size > SMALL_INPUT
    weights[Fault.SPEED] = CERTAIN if is_too_slow else RULED_OUT
    cause = bug.cause.id if bug.cause else ""
    weights[Fault.LEAST_INPUT] = POSSIBLE if cause == "least-input" else RULED_OUT
    weights[Fault.FLOW] = POSSIBLE if cause == "leftover-state" else 1
    return weights


def _draw_more(context: HuntContext) -> None:
    """A hunt may have stopped at its first input, and shrinking yields only near neighbours."""
    deadline = time.monotonic() + SECONDS_FOR_DRAWING
    opening = [case for case in context.supply.opening() if case.size <= SMALL_INPUT][:MOST_OPENING]
    with closing(drawn_runs(context, context.options.seed, opening)) as turns:
        for _ in islice(turns, len(opening) + MOST_DRAWN):
            if time.monotonic() > deadline:
                return

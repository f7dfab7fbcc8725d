"""What an edit must pass before it is offered. Here it is built and run as any solution is."""

import time
from collections.abc import Generator, Iterator, Sequence, Sized
from contextlib import closing
from typing import NamedTuple

from gridjudge.debug.context import HuntContext
from gridjudge.debug.drawing import SMALL_INPUT
from gridjudge.debug.locate.original import Original
from gridjudge.debug.locate.sanitizers import Sanitized
from gridjudge.debug.repair.budget import Budget
from gridjudge.judging.suite import SuiteRun
from gridjudge.languages.base import CompileError
from gridjudge.languages.build import build
from gridjudge.model.case import Case, Kind, smallest_first
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.events import Stage
from gridjudge.model.results import Checked
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.executor import Rigour

LEAST_NEW_INPUTS = 500
MOST_NEW_INPUTS = 2000
SECONDS_FOR_MORE_INPUTS = 6
"""An edit that passes the suite by luck may fail one new input in a thousand."""
MOST_REPEATS_IN_A_ROW = 3000
NEW_INPUTS_RUN_FRESH = 5
FAILURES_RUN_FRESH = 3
DRAWS_BEFORE_A_LARGE_INPUT = 10
LARGEST_SANITIZED = 2
INPUTS_FOR_A_HASH_SEED = 100
_DRAWN = (Kind.MADE, Kind.GENERATED, Kind.SUITE)


class Verification(NamedTuple):
    checked: Checked | None = None
    """Set if it has failed nothing."""
    is_enough: bool = False
    """Whether that makes it a fix."""
    is_refuted: bool = False
    refuter: Case | None = None


class _OutOfTimeError(Exception):
    pass


class Verifier:
    def __init__(
        self, context: HuntContext, original: Original, budget: Budget, must_be_defined: bool
    ) -> None:
        """With `must_be_defined`, the sanitizers must find nothing in a fix."""
        self._context = context
        self._original = original
        self._problem = original.problem
        self._budget = budget
        self._must_be_defined = must_be_defined
        self._met = set(context.runs.inputs_run)
        self._stream = context.supply.cheap_stream(context.options.seed + 1)
        self._is_dry = False
        self._drawn: list[Case] = []
        """The small inputs that earlier edits were tried on."""

    def close(self) -> None:
        self._stream.close()

    def verify(self, data: bytes, failing: Sequence[Case]) -> Verification:
        """`data` is the edited source. `failing` are inputs that the original fails."""
        scope = self._problem.scope
        scope.progress(Stage.CHECKING_FIX)
        try:
            program = build(scope, self._original.source_for(data))
            with self._original.solution.with_program(program) as fixed:
                return self._verify(fixed, failing)
        except (CompileError, CannotJudgeError):
            return Verification(is_refuted=True)
        except _OutOfTimeError:
            return Verification()

    def _verify(self, fixed: PreparedSolution, failing: Sequence[Case]) -> Verification:
        suite = self._suite()
        if failure := self._on_the_suite(fixed, suite):
            return Verification(is_refuted=True, refuter=failure.case)
        first_and_largest = [failing[0], *suite[-LARGEST_SANITIZED:]]
        if self._must_be_defined and (case := self._undefined_on(fixed, first_and_largest)):
            return Verification(is_refuted=True, refuter=case)

        self._met |= self._context.runs.inputs_run | {hash(case.input) for case in suite}
        new: list[Attempt] = []
        with closing(self._on_new_inputs(fixed, new)) as attempts:
            for attempt in filter(None, attempts):
                if attempt.case.size <= SMALL_INPUT and len(self._drawn) < LEAST_NEW_INPUTS:
                    self._drawn.append(attempt.case)
                if not attempt.passed:
                    return Verification(is_refuted=True, refuter=attempt.case)
                if attempt.verdict is Verdict.AC:
                    new.append(attempt)

        again = [each.case for each in new if not fixed.trusts(each)]
        slowest = sorted(new, key=lambda each: -each.outcome.measured.seconds)
        again += [
            *failing[:FAILURES_RUN_FRESH],
            *(each.case for each in slowest[:NEW_INPUTS_RUN_FRESH]),
        ]
        for attempt in self._problem.scope.map(lambda case: fixed.run(case, Rigour.FRESH), again):
            if not attempt.passed:
                return Verification(is_refuted=True, refuter=attempt.case)
        fresh = {id(case) for case in again}
        fresh |= {id(each.case) for each in new if not each.outcome.is_warm}
        made = sum(case.origin.kind in (Kind.MADE, Kind.DESCRIBED) for case in suite)
        # A few samples run dry too, and prove little.
        has_a_source = self._problem.oracle.can_answer and (
            self._problem.constraints or any(case.origin.kind in _DRAWN for case in suite)
        )
        is_exhausted = len(new) < LEAST_NEW_INPUTS and self._is_dry and bool(has_a_source)
        if is_exhausted and (case := self._failed_among_the_known(fixed)):
            return Verification(is_refuted=True, refuter=case)
        checked = Checked(len(suite), made, len(new), len(fresh), is_exhausted)
        return Verification(checked, is_enough=is_exhausted or len(new) >= LEAST_NEW_INPUTS)

    def _failed_among_the_known(self, fixed: PreparedSolution) -> Case | None:
        """With few inputs in all, most have been met, and so were not new."""
        cases = [attempt.case for attempt in self._context.runs.seen.values()]
        attempts = self._problem.scope.map(fixed.run, [*cases, *self._drawn])
        return next((attempt.case for attempt in attempts if not attempt.passed), None)

    def _suite(self) -> list[Case]:
        began = time.monotonic()
        suite = self._context.supply.suite
        self._budget.seconds_excused += time.monotonic() - began
        return smallest_first(suite)

    def _on_the_suite(self, fixed: PreparedSolution, suite: list[Case]) -> Attempt | None:
        """The failure, if the judge would not accept it."""
        run = SuiteRun(fixed, suite)
        run.run_all(goes_on=lambda: not run.failure and self._budget.has_overtime())
        if not run.failure:
            if not self._budget.has_overtime():
                raise _OutOfTimeError
            run.finish()
        return run.failure

    def _undefined_on(self, fixed: PreparedSolution, cases: list[Case]) -> Case | None:
        """An array that is still too small may pass by luck."""
        if not (sanitized := Sanitized.of(fixed)):
            return None
        with closing(sanitized):
            return next((case for case in cases if sanitized.locations(case, seconds=1)), None)

    def _on_new_inputs(
        self, fixed: PreparedSolution, passed: Sized
    ) -> Generator[Attempt | None, None, None]:
        """Until enough have been `passed`: an input may turn out to have no answer."""
        problem = self._problem
        seeds = fixed.hash_seeds

        def attempt(numbered: tuple[int, Case]) -> Attempt | None:
            number, case = numbered
            answered = problem.oracle.with_answer(case)
            seed = seeds[number // INPUTS_FOR_A_HASH_SEED % len(seeds)]
            return answered and fixed.run(answered, hash_seed=seed)

        return problem.scope.in_order(
            attempt, enumerate(self._new_inputs(passed)), lambda: True, depth=3
        )

    def _is_wanted(self, case: Case, draws: int) -> bool:
        """Small inputs are preferred: they are cheaper, and the suite has had the large ones."""
        if case.size > SMALL_INPUT and draws < DRAWS_BEFORE_A_LARGE_INPUT:
            return False
        return case.origin.kind is not Kind.GUESSED and hash(case.input) not in self._met

    def _new_inputs(self, passed: Sized) -> Iterator[Case]:
        enough_at = time.monotonic() + SECONDS_FOR_MORE_INPUTS
        count = repeats = 0
        for case in self._stream:
            repeats += 1
            if case and self._is_wanted(case, draws=repeats):
                self._met.add(hash(case.input))
                count, repeats = count + 1, 0
                yield case
            has_enough = len(passed) >= LEAST_NEW_INPUTS and time.monotonic() > enough_at
            if has_enough or count == MOST_NEW_INPUTS or not self._budget.has_overtime():
                return
            if repeats > MOST_REPEATS_IN_A_ROW:
                break
        self._is_dry = True

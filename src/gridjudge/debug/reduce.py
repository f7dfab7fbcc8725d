"""From a first failure to a small one: shrink it, then see whether others shrink further.

The bug's last attempt is always the simplest failure of its kind that has been seen.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from itertools import islice

from gridjudge.debug.bugs import Bug, kind_of
from gridjudge.debug.runs import Run, RunLog
from gridjudge.debug.shrink import Replies, Reply, Shrinker
from gridjudge.inputs.supply import Supply
from gridjudge.model.case import Case
from gridjudge.model.errors import ProblemError
from gridjudge.model.messages import Message
from gridjudge.model.topics import Note
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

LEAST_SECONDS = 12
RUNS_A_SECOND = 210
"""Of the time allowed. A count that stops a quick solution first keeps its hunt repeatable."""
MOST_TIME_OUTS = 30
LIMITS_SPENT_ON_TIME_OUTS = 3
RESTARTS = 2
RESTART_DRAWS = 120
UNEDITED_DRAWS = 1000
LONGEST_CHAIN = 50
HUGE_INPUT = 60_000
SMALL_INPUT = 2000


class Reducer:
    def __init__(
        self,
        runs: RunLog,
        supply: Supply,
        bug: Bug,
        seconds: float,
        allows: Callable[[Attempt], bool] = lambda _: True,
    ) -> None:
        """A smaller input must fail in the same way, and be one that `allows` takes."""
        self._runs = runs
        self._supply = supply
        self._bug = bug
        self._kind = bug.kind
        self._allows = allows
        self._seconds = seconds
        self._began = supply.clock()
        self._first_run = runs.count
        self._time_outs = 0
        self._seconds_timed_out = 0.0
        self._is_best_final = False

    def run(self, seed: int) -> Message | None:
        """Returns a note if the budget ran out before the input was as small as it could be."""
        can_edit = self._supply.editor is not None
        # Each edit of a huge input is slow, and a small one that fails may be there for the asking.
        if can_edit and self._bug.best.case.size > HUGE_INPUT:
            self._start_from_less(seed)
        self._descend(self._bug.best)
        # A different failure may shrink further. With nothing to edit, that is the only hope.
        restarts_left = RESTARTS if can_edit else UNEDITED_DRAWS
        with closing(self._other_inputs(seed)) as others:
            for case in islice(others, RESTART_DRAWS if can_edit else UNEDITED_DRAWS):
                if self._is_spent() or not restarts_left:
                    break
                if case and (failure := self._failure_on(case)):
                    restarts_left -= 1
                    self._descend(failure)

        if self._is_best_final or not can_edit:
            return None
        if self._seconds_spent() > self._seconds:
            return Note.SHRINKING_TIMED_OUT(seconds=self._seconds)
        return Note.SHRINKING_CUT_SHORT(runs=self._runs.count - self._first_run)

    def _other_inputs(self, seed: int) -> Generator[Case | None, None, None]:
        """A generator that fails on some later seed must not cost the counterexample."""
        with suppress(ProblemError):
            yield from self._supply.restarts(seed, lambda: self._bug.best.case)

    def _start_from_less(self, seed: int) -> None:
        with closing(self._other_inputs(seed)) as others:
            for case in islice(others, 2 * RESTART_DRAWS):
                if self._bug.best.case.size < SMALL_INPUT or self._is_spent(share=0.5):
                    break
                if case and (failure := self._failure_on(case)):
                    self._offer(failure)

    def _descend(self, start: Attempt) -> None:
        has_improved = self._offer(start) or start is self._bug.best
        editor = self._supply.editor
        if editor is None:
            return
        latest = start

        runs, oracle = self._runs, self._supply.problem.oracle

        def begin(candidate: object) -> tuple[Case | None, Run | None]:
            case = oracle.answer(start.case.edited(editor.dump(candidate)))
            return case, case and runs.run_early(case, True, runs.hash_seed)

        def try_inputs(candidates: Iterator[object]) -> Replies:
            nonlocal latest
            with closing(runs.ahead(begin, candidates)) as begun:
                for case, early in begun:
                    if case is None:
                        yield Reply.ILLEGAL
                    elif failure := self._failure_on(case, early):
                        latest = failure
                        yield Reply.FAILS
                    else:
                        yield Reply.PASSES

        shrinker = Shrinker(editor, editor.parse(start.case.input), try_inputs, self._is_spent)
        for _ in shrinker:
            has_improved |= self._offer(latest)
        if has_improved:
            self._is_best_final = shrinker.is_finished

    def _failure_on(self, case: Case, early: Run | None = None) -> Attempt | None:
        attempt = self._runs.run(case, hurry=True, early=early)
        if attempt.verdict is Verdict.TLE:
            self._time_outs += 1
            self._seconds_timed_out += attempt.outcome.measured.seconds
        return attempt if kind_of(attempt) == self._kind and self._allows(attempt) else None

    def _offer(self, failure: Attempt) -> bool:
        bug = self._bug
        if not self._is_simpler(failure):
            return False
        bug.chain.append(failure)
        bug.is_confirmed = False
        del bug.chain[1:-LONGEST_CHAIN]
        return True

    def _is_simpler(self, failure: Attempt) -> bool:
        new, best = failure.case, self._bug.best.case
        editor = self._supply.editor
        if editor is None or best.size > HUGE_INPUT:  # which would take long to weigh
            return new.size < best.size
        return editor.weight(editor.parse(new.input)) < editor.weight(editor.parse(best.input))

    def _seconds_spent(self) -> float:
        return self._supply.clock() - self._began

    def _is_spent(self, share: float = 1) -> bool:
        runs = self._runs
        scale = self._seconds / LEAST_SECONDS  # so that a longer --time buys more of everything
        return (
            self._time_outs > MOST_TIME_OUTS * scale
            or self._seconds_timed_out > LIMITS_SPENT_ON_TIME_OUTS * runs.limits.seconds * scale
            or runs.count - self._first_run > RUNS_A_SECOND * self._seconds
            or self._seconds_spent() > self._seconds * share
        )

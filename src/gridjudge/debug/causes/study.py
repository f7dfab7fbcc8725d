"""One bug, with the runs that an experiment compares it with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, islice

from gridjudge.debug.bugs import Bug, kind_of
from gridjudge.debug.context import HuntContext
from gridjudge.debug.drawing import SMALL_INPUT, drawn_runs
from gridjudge.debug.locate.original import Original
from gridjudge.debug.locate.sanitizers import Sanitized
from gridjudge.model.case import Case
from gridjudge.model.sampling import spread
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

MOST_TURNS = 600
SECONDS_FOR_RUNS = 5
FEWEST_CONTROLS = 5
MOST_CONTROLS = 12


class Study:
    def __init__(self, context: HuntContext, original: Original | None, bug: Bug) -> None:
        self.bug = bug
        self.failure = bug.best
        self.original = original
        self.solution = context.runs.solution
        self.problem = context.supply.problem
        self.kinds = {location.kind: location for location in reversed(bug.locations)}
        self._context = context
        self._stream = drawn_runs(context, context.options.seed + 2)
        self._seconds_spent = 0.0

    def close(self) -> None:
        self._stream.close()
        if sanitized := vars(self).get("sanitized"):
            sanitized.close()

    @property
    def known(self) -> list[Attempt]:
        """Every run on a small input so far, and the failures on the way to this one."""
        attempts = [*self._context.runs.seen.values(), *self.bug.chain]
        by_input = {each.case.input: each for each in attempts if each.case.size <= SMALL_INPUT}
        return [each for each in by_input.values() if self.is_telling(each)]

    def is_telling(self, attempt: Attempt) -> bool:
        return attempt.verdict is Verdict.AC or self.fails_alike(attempt)

    def fails_alike(self, attempt: Attempt) -> bool:
        return kind_of(attempt) == self.bug.kind

    def controls(self) -> list[Attempt]:
        """Some inputs that it passes, or none if too few can be had."""
        passed = [each for each in self.known if each.passed]
        if len(passed) < FEWEST_CONTROLS:
            passed += [each for each in islice(self.drawn(), 3 * MOST_CONTROLS) if each.passed]
        passed.sort(key=lambda each: each.case.size)
        return spread(passed, MOST_CONTROLS) if len(passed) >= FEWEST_CONTROLS else []

    def other_failures(self) -> list[Attempt]:
        """The smallest, which are the likeliest to refute a cause that needs large numbers."""
        attempts = [*self.known, *islice(self.drawn(), 3 * MOST_CONTROLS)]
        failed = [each for each in attempts if not each.passed and each is not self.failure]
        return sorted(failed, key=lambda each: each.case.size)[:FEWEST_CONTROLS]

    def drawn(self) -> Iterator[Attempt]:
        """Runs on new small inputs, which owe nothing to the counterexample."""
        for _ in range(MOST_TURNS):
            if self._seconds_spent > SECONDS_FOR_RUNS:
                return
            with self._on_the_clock():
                attempt = next(self._stream, None)
            if attempt and self.is_telling(attempt):
                yield attempt

    def runs_while(self, holds: Callable[[Attempt], bool], most_draws: int) -> list[Attempt]:
        """The known runs and some new ones, one for each input; or none, unless it holds of all."""
        runs = {}
        for attempt in chain(self.known, islice(self.drawn(), most_draws)):
            if not holds(attempt):
                return []
            runs[attempt.case.input] = attempt
        return list(runs.values())

    def run_edited(self, data: bytes) -> Attempt | None:
        can_be_told = self.problem.oracle.can_validate and self._seconds_spent < SECONDS_FOR_RUNS
        return self.run(self.failure.case.edited(data)) if can_be_told else None

    def run(self, case: Case) -> Attempt | None:
        """None if the input is illegal, or the run tells nothing of this bug."""
        with self._on_the_clock():
            answered = self.problem.oracle.with_answer(case)
            attempt = answered and self._context.runs.run(answered, hurry=True)
        return attempt if attempt and self.is_telling(attempt) else None

    @contextmanager
    def _on_the_clock(self) -> Iterator[None]:
        clock = self._context.supply.clock
        began = clock()
        yield
        self._seconds_spent += clock() - began

    @cached_property
    def sanitized(self) -> Sanitized | None:
        return Sanitized.of(self.solution) if self.solution.language.has_sanitizers else None

    def sanitizers_find(self, kind: str, case: Case) -> bool:
        assert self.sanitized
        return any(each.kind == kind for each in self.sanitized.locations(case, seconds=1))

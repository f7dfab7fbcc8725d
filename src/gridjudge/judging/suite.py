"""One solution against a whole suite.

Its verdict is that of the smallest case that it fails, if the oracle upholds that failure. The
result is the same however many threads share the cases.
"""

import threading
from collections.abc import Callable, Iterable, Sequence

from gridjudge.judging.second_call import failure_after_another_call
from gridjudge.languages.hints import after_success
from gridjudge.model.case import Case, Kind
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.messages import Message, plural
from gridjudge.model.results import Solution
from gridjudge.model.topics import Note
from gridjudge.model.units import MIB
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.hints import hints_for
from gridjudge.problem.oracle.base import Oracle
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.executor import Rigour

SECONDS_FOR_EACH_HASH_SEED = 0.1
RUN_OVERHEAD_SECONDS = 0.003
SECONDS_OF_A_SLOW_RUN = 0.5
TINY_PEAK = 12 * MIB
"""Below this, a peak is hidden by that of the process which starts the run."""
_KEPT_OF_STDERR = 200


class SuiteRun:
    """Several threads may call `run_cases` at once. One then calls `finish`."""

    def __init__(self, solution: PreparedSolution, cases: Sequence[Case]) -> None:
        self.solution = solution
        self.cases = cases
        self._waiting = iter(range(len(cases)))
        self._lock = threading.Lock()
        self._attempts: dict[int, Attempt] = {}
        """By the number of the case. Most are kept without their output."""
        self._passed_fresh: set[int] = set()
        self._second_call: Attempt | None = None
        self._first_failure = len(cases)
        self._first_dear_failure = len(cases)
        self._last_drawn = len(cases)

    @property
    def failure(self) -> Attempt | None:
        """On the smallest case that it has failed so far."""
        return self._attempts.get(self._first_failure)

    @property
    def attempts(self) -> list[Attempt]:
        return [self._attempts[index] for index in self._where(lambda _: True)]

    def run_all(self, goes_on: Callable[[], bool] = lambda: True) -> None:
        """On every processor."""
        scope = self.solution.problem.scope
        troubles: list[CannotJudgeError] = []

        def work(_: int) -> None:
            try:
                self.run_cases(goes_on=lambda: not troubles and goes_on())
            except CannotJudgeError as error:  # out of `map` it would stop the whole scope
                troubles.append(error)

        scope.map(work, range(scope.jobs))
        if troubles:
            raise troubles[0]

    def run_cases(
        self, on_case: Callable[[], None] = lambda: None, goes_on: Callable[[], bool] = lambda: True
    ) -> None:
        for index in self._waiting:
            if not goes_on():
                return
            if not self._is_skipped(index):
                self._run(index)
            on_case()

    def _is_skipped(self, index: int) -> bool:
        """After a dear failure, larger cases would each take as long and tell nothing new."""
        is_drawn = self.cases[index].origin.kind is Kind.DESCRIBED
        return index > self._first_dear_failure or (is_drawn and index > self._last_drawn)

    def _run(self, index: int, rigour: Rigour = Rigour.CONFIRMED, hash_seed: int = 0) -> None:
        # Upholding a failure is dear, and one after the first decides nothing.
        run = self.solution.run if index <= self._first_failure else self.solution.grade
        attempt = run(self.cases[index], rigour, hash_seed)
        with self._lock:
            if attempt.passed and index == self._first_failure:
                return  # a failure has been confirmed, and a later pass does not undo it
            if attempt.passed and not attempt.outcome.is_warm:
                self._passed_fresh.add(index)
            if not attempt.passed:
                self._first_failure = min(self._first_failure, index)
            if not attempt.passed and _was_dear(attempt):
                self._first_dear_failure = min(self._first_dear_failure, index)
            is_a_finding = attempt.doubt and attempt.doubt.is_finding
            # Within guessed bounds, a further drawn input could only give a further finding.
            if is_a_finding and (_was_dear(attempt) or self.solution.problem.has_guessed_bounds):
                self._last_drawn = min(self._last_drawn, index)
            is_shown = index == self._first_failure or is_a_finding
            self._attempts[index] = attempt if is_shown else _without_output(attempt)

    def finish(self) -> None:
        """The further runs that a verdict needs."""
        self._confirm_the_hardest()
        self._try_other_hash_seeds()
        self._redo(self._where(lambda attempt: not self.solution.trusts(attempt)))
        if not self.failure:
            self._second_call = failure_after_another_call(self.solution, self.attempts)

    def _where(self, test: Callable[[Attempt], bool]) -> list[int]:
        """Cases in order, but none past the one that stopped it: another thread may have run on."""
        ran = [index for index in sorted(self._attempts) if not self._is_skipped(index)]
        return [index for index in ran if test(self._attempts[index])]

    def _redo(self, indexes: Iterable[int], rigour: Rigour = Rigour.CONFIRMED) -> None:
        for index in indexes:
            if index < self._first_dear_failure:
                self._run(index, rigour, self._attempts[index].hash_seed)

    def _confirm_the_hardest(self) -> None:
        """Runs the slowest case and the hungriest again, if their figures read a little low."""
        runs = {index: self._attempts[index].outcome.measured for index in self._read_low()}
        if not runs:
            return
        slowest = max(runs, key=lambda index: runs[index].seconds)
        hungriest = max(runs, key=lambda index: runs[index].peak)
        is_much_hungrier = runs[hungriest].peak > runs[slowest].peak + MIB
        self._redo([slowest, hungriest] if is_much_hungrier else [slowest], Rigour.TIMED)

    def _read_low(self) -> list[int]:
        """Warm runs do, and so does the memory of any run of a tiny program."""
        if warm := self._where(lambda attempt: attempt.outcome.is_warm):
            return warm
        if any(attempt.outcome.measured.peak >= TINY_PEAK for attempt in self._attempts.values()):
            return []
        return self._where(lambda attempt: attempt.passed) or [0]

    def _try_other_hash_seeds(self) -> None:
        """Each seed gets a moment: all of a small suite, or its own share of a large one."""
        seeds = self.solution.hash_seeds[1:]
        for turn, seed in enumerate(seeds):
            passed = self._where(lambda attempt: attempt.verdict is Verdict.AC)
            own_share = passed[turn :: len(seeds)]
            spent = 0.0
            for index in dict.fromkeys(own_share + passed):
                if self.failure:
                    return
                self._run(index, hash_seed=seed)
                spent += self._attempts[index].outcome.measured.seconds + RUN_OVERHEAD_SECONDS
                if spent > SECONDS_FOR_EACH_HASH_SEED:
                    break

    def slowest(self) -> Attempt:
        return max(self._measured(), key=lambda attempt: attempt.outcome.measured.seconds)

    def _measured(self) -> list[Attempt]:
        """The hardest warm runs were made again, and the others' figures are not a process's."""
        return [
            attempt for attempt in self.attempts if not attempt.outcome.is_warm
        ] or self.attempts

    def unused(self) -> list[Attempt]:
        """Failures that the oracle did not uphold, before any that it did."""
        doubted = self._where(lambda attempt: attempt.doubt is not None)
        return [self._attempts[index] for index in doubted if index < self._first_failure]

    def result(self) -> Solution:
        solution, attempts, unused = self.solution, self.attempts, self.unused()
        result = Solution(
            path=solution.name,
            language=solution.language.name,
            passed=sum(attempt.passed and not attempt.doubt for attempt in attempts),
            total=len(self.cases) - len(unused),
            ran=len(attempts) - len(unused),
            rests_on=solution.problem.basis,
            cpu_ms=milliseconds(self.slowest().outcome.measured.seconds),
            peak_mib=mebibytes(max(each.outcome.measured.peak for each in self._measured())),
            notes=(*solution.executable.notes, *notes_on_unused(unused)),
        )
        for attempt in filter(None, [*unused, self._second_call]):
            if attempt.doubt and attempt.doubt.is_finding and not result.details.disagreement:
                problem = solution.problem
                parameters = problem.adapter.parameters
                disagreement = attempt.as_disagreement(solution.name, problem.name, parameters)
                result.details.disagreement = disagreement
        if failure := self.failure:
            reject(result, solution, failure)
            result.notes += tuple(hints_for(solution, failure))
            if self._first_failure in self._passed_fresh and not failure.hash_seed:
                result.notes += (Note.FAILED_WHEN_TIMED(),)
        elif barring := [
            each.doubt for each in unused if each.doubt and each.doubt.bars_acceptance
        ]:
            result.message = barring[0].reason
        elif any(attempt.verdict is Verdict.AC for attempt in attempts):
            result.verdict = Verdict.AC
            result.notes += tuple(_notes_on_passes(attempts, solution.problem.oracle))
        elif attempts and all(attempt.case.has_no_answer for attempt in attempts):
            result.message = Message(
                "it ended well on every input, but nothing says whether its answers are right. "
                "Give a right solution as --reference"
            )
        else:
            result.message = Message(
                "none of the problem's cases has an answer that can be trusted"
            )
        return result


def _was_dear(attempt: Attempt) -> bool:
    """Endless recursion, for one, takes seconds to crash on every input."""
    outcome = attempt.outcome
    is_slow = outcome.measured.seconds > SECONDS_OF_A_SLOW_RUN
    return outcome.verdict.is_over_a_limit or is_slow


def reject(result: Solution, solution: PreparedSolution, failure: Attempt) -> None:
    result.verdict = failure.verdict
    result.message = failure.cause or ""
    problem = solution.problem
    result.failure = failure.as_failure(problem.adapter.parameters, problem.reports_whole_answers)


def milliseconds(seconds: float) -> float:
    return round(seconds * 1000, 2)


def mebibytes(size: int) -> float:
    return round(size / MIB, 1)


def notes_on_unused(unused: Iterable[Attempt]) -> list[Message]:
    """One for each reason."""
    reasons = [attempt.doubt.reason for attempt in unused if attempt.doubt]
    return [
        plural(
            "{count:,} input that it did not pass is not counted: {reason}.",
            "{count:,} inputs that it did not pass are not counted: {reason}.",
            reasons.count(reason),
            reason=reason,
        )
        for reason in dict.fromkeys(reasons)
    ]


def note_on_unanswered(count: int, oracle: Oracle) -> list[Message]:
    note = plural(
        "{count:,} input was too much for the reference, and tested only crashes and limits.",
        "{count:,} inputs were too much for the reference, and tested only crashes and limits.",
        count,
    )
    if not oracle.can_answer:
        note = Message(
            "With no reference, the drawn inputs ({count:,}) tested only crashes and limits.",
            count=count,
        )
    return [note] if count else []


def _notes_on_passes(attempts: list[Attempt], oracle: Oracle) -> list[Message]:
    notes = note_on_unanswered(sum(attempt.case.has_no_answer for attempt in attempts), oracle)
    if odd := next((attempt for attempt in attempts if attempt.odd_line), None):
        notes.append(Note.LAYOUT_PASSED(line=odd.odd_line, case=odd.case.name))
    if noisy := next((attempt for attempt in attempts if attempt.outcome.measured.stderr), None):
        notes += after_success(noisy.outcome)
    return notes


def _without_output(attempt: Attempt) -> Attempt:
    measured = attempt.outcome.measured
    kept = measured._replace(stdout=b"", stderr=measured.stderr[:_KEPT_OF_STDERR])
    outcome = attempt.outcome._replace(measured=kept)
    return attempt._replace(outcome=outcome, expected=None, actual=None, dialogue=None)

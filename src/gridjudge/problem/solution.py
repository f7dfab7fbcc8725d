"""A solution that is ready to run on a problem's cases. Every run of one goes through here.

It has its own limits, and its own executor, which chooses between a warm run and a fresh one. The
problem's adapter gives it its input, and the problem's oracle has the last word on a failure.
"""

import threading
from collections.abc import Callable
from typing import Self

from gridjudge.languages.base import Executable
from gridjudge.languages.faster import on_faster_implementation
from gridjudge.model.case import Case
from gridjudge.model.limits import Limits
from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message, Topic
from gridjudge.model.units import MIB
from gridjudge.model.verdict import Verdict
from gridjudge.problem.adapters.base import Exchange
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.compare import snippets
from gridjudge.problem.compare.tokens import Assessment
from gridjudge.problem.oracle.base import Doubt
from gridjudge.problem.problem import Problem
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job

SEVERAL_ANSWERS = Topic("the problem takes several answers, and has no checker to tell them by")
HASH_SEEDS = range(10)
LEFT_OVER = Topic(
    "it fails only after a call on {earlier} in the same process. LeetCode makes all its calls in "
    "one, so reset each global or static variable"
)
_LONGEST_KEPT_OUTPUT = 1 * MIB


class PreparedSolution:
    """Any thread may run it. Closing it frees its processes until it is run again."""

    def __init__(
        self,
        problem: Problem,
        name: str,
        executable: Executable,
        start: Callable[[Executable], Executor] | None = None,
    ) -> None:
        self.problem = problem
        self.name = name
        """Its path as the user gave it, or its command line."""
        self.executable = executable
        self.language = executable.language
        self.limits = problem.limits(executable.language)
        self.hash_seeds = HASH_SEEDS if executable.depends_on_hash_seed else HASH_SEEDS[:1]
        self.is_a_program = start is None
        """As opposed to a Python callable, which runs in a fork of the judge."""
        self._start = start or problem.scope.executor
        self._executor: Executor | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            executor, self._executor = self._executor, None
        if executor:
            executor.close()

    def with_program(self, executable: Executable) -> "PreparedSolution":
        """Another build of it, or a changed copy."""
        return PreparedSolution(self.problem, self.name, executable)

    def on_faster_implementation(self) -> "PreparedSolution | Message | None":
        """The same source on PyPy, say; or why that cannot be had; or None if there is no such."""
        if self.problem.adapter.calls_a_function:
            return None  # the sites that take functions offer none
        faster = on_faster_implementation(self.problem.scope, self.executable)
        return self.with_program(faster) if isinstance(faster, Executable) else faster

    def run(
        self,
        case: Case,
        rigour: Rigour = Rigour.CONFIRMED,
        hash_seed: int = 0,
        limits: Limits | None = None,
    ) -> Attempt:
        """A failure that this returns is one that the oracle upholds."""
        attempt = self.grade(case, rigour, hash_seed, limits)
        if attempt.passed:
            return attempt
        doubt = self._doubt(attempt, is_final=rigour is not Rigour.PROVISIONAL)
        return attempt._replace(verdict=Verdict.OK, cause=None, doubt=doubt) if doubt else attempt

    def _doubt(self, failure: Attempt, is_final: bool) -> Doubt | None:
        oracle, is_wrong_answer = self.problem.oracle, failure.verdict is Verdict.WA
        if is_wrong_answer and not self.problem.can_tell_right_outputs:
            return Doubt(SEVERAL_ANSWERS(), is_finding=True, bars_acceptance=True)
        if earlier := failure.case.setup.earlier_input:
            shown = ", ".join(earlier.decode(errors="replace").splitlines())
            return Doubt(LEFT_OVER(earlier=shown), is_finding=True)
        if excuse := self.problem.adapter.excuse(self.language, failure.case):
            return Doubt(excuse)
        doubt = oracle.doubt(failure.case, is_final)
        if doubt or not is_wrong_answer:
            return doubt
        return oracle.doubt_of_output(failure.case, failure.outcome.measured.stdout)

    def grade(
        self,
        case: Case,
        rigour: Rigour = Rigour.CONFIRMED,
        hash_seed: int = 0,
        limits: Limits | None = None,
    ) -> Attempt:
        """As `run`, but it takes the case's answer on trust. Nobody may be rejected by this."""
        with self.problem.room.taking(case.size + 2 * case.answer_size):
            return self._grade(case, rigour, hash_seed, limits)

    def _grade(self, case: Case, rigour: Rigour, hash_seed: int, limits: Limits | None) -> Attempt:
        # The executor may ask about an output too, and a checker should see it only once.
        assessed: dict[AnyText, Assessment] = {}

        def assess(outcome: Outcome) -> Assessment:
            output = outcome.measured.output
            if not outcome.ended_well or case.has_no_answer:
                return Assessment()
            if output not in assessed:
                assessed[output] = self.problem.oracle.assess(case, output)
            return assessed[output]

        def passes(outcome: Outcome) -> bool:
            return outcome.ended_well and not assess(outcome).objection

        job = Job.on(case, limits or self.limits, hash_seed)
        job = job._replace(spills_output=self.problem.adapter.takes_long_answers)
        exchange = self.problem.adapter.run(self._running(), case, job, rigour, passes)
        assessment = assess(exchange.outcome)
        if assessment.objection:
            hint = self.problem.adapter.near_miss(case, exchange.outcome, assessment)
            exchange = exchange._replace(hint=hint)
        return _graded(case, exchange, assessment, hash_seed)

    def execute(self, case: Case, rigour: Rigour, job: Job | None = None) -> Outcome:
        """A run whose output is not looked at. `job` may ask more of it than `Job.on` does."""
        job = job or Job.on(case, self.limits)
        adapter = self.problem.adapter
        return adapter.run(self._running(), case, job, rigour, lambda run: run.ended_well).outcome

    def trusts(self, attempt: Attempt) -> bool:
        """False for a warm run, once warm runs of this solution have been seen to mislead."""
        return self._running().trusts(attempt.outcome)

    def _running(self) -> Executor:
        with self._lock:
            self._executor = self._executor or self._start(self.executable)
            return self._executor


def _graded(case: Case, exchange: Exchange, assessment: Assessment, hash_seed: int) -> Attempt:
    outcome, dialogue, hint = exchange
    output = outcome.measured.output
    kept = b"" if dialogue is not None else output[:_LONGEST_KEPT_OUTPUT]
    outcome = outcome._replace(measured=outcome.measured._replace(stdout=kept, spilled=None))
    if outcome.ended_well and not assessment.objection:
        verdict = Verdict.OK if case.has_no_answer else Verdict.AC
        return Attempt(case, verdict, None, outcome, hash_seed, odd_line=assessment.odd_line)
    verdict = Verdict.WA if outcome.ended_well else outcome.verdict
    failed = Attempt(case, verdict, assessment.objection or outcome.cause, outcome, hash_seed)
    if dialogue is not None:
        return failed._replace(dialogue=dialogue, hint=hint)
    failed = failed._replace(actual=snippets.around(output, assessment.output_offset), hint=hint)
    if case.has_no_answer:
        return failed
    return failed._replace(expected=snippets.around(case.answer_text, assessment.answer_offset))

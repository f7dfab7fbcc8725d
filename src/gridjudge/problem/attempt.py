"""One solution's run on one case, as it was graded."""

from typing import NamedTuple

from gridjudge.model.case import Case, Kind
from gridjudge.model.messages import Message
from gridjudge.model.results import (
    Disagreement,
    Failure,
    FindingDetails,
    RunDetails,
    Snippet,
    cut_text,
)
from gridjudge.model.topics import Cause
from gridjudge.model.verdict import Verdict
from gridjudge.problem.oracle.base import Doubt
from gridjudge.sandbox.classify import Outcome

_LONGEST_STDERR = 4000


class Attempt(NamedTuple):
    case: Case
    verdict: Verdict
    """OK if the case has no answer, or is in doubt."""
    cause: Message | None
    outcome: Outcome
    """With no more than the start of a long output."""
    hash_seed: int = 0
    expected: Snippet | None = None
    """Around the first difference, taken while the whole output was at hand."""
    actual: Snippet | None = None
    odd_line: int = 0
    """Of an output that passes, the first line whose layout differs."""
    hint: Message | None = None
    dialogue: str | None = None
    doubt: Doubt | None = None
    """Why it has not failed after all."""

    @property
    def passed(self) -> bool:
        """Whether nothing is held against it."""
        return self.verdict in (Verdict.AC, Verdict.OK)

    @property
    def is_too_slow(self) -> bool:
        """Whether it ran out of CPU time, as opposed to sleeping too long."""
        return self.cause is not None and self.cause.topic == Cause.CPU_TIME

    def details(self, parameters: tuple[str, ...], with_answer: bool = True) -> RunDetails:
        case, run = self.case, self.outcome.measured
        was_stopped = run.stop or self.verdict.is_over_a_limit
        is_cut = was_stopped and run.stdout_size > len(run.stdout)
        return RunDetails(
            input=case.input,
            input_size=case.size,
            answer=case.answer if with_answer and not case.has_no_answer else None,
            kind=case.origin.kind,
            is_shrunk=case.origin.is_edited,
            cause=self.cause,
            expected=self.expected,
            actual=self.actual,
            stderr=run.stderr[-_LONGEST_STDERR:],
            bytes_before_stop=run.stdout_size if is_cut else 0,
            parameters=parameters,
        )

    def as_failure(self, parameters: tuple[str, ...], with_answer: bool) -> Failure:
        details, origin = self.details(parameters, with_answer), self.case.origin
        return Failure(
            case=self.case.name,
            about=self.case.about,
            input=cut_text(details.input),
            expected=cut_text(self.case.answer_text).rstrip(),
            actual=cut_text(self.outcome.measured.stdout).rstrip(),
            stderr=details.stderr,
            generator=origin.generator,
            seed=origin.seed,
            made=origin.kind is Kind.MADE,
            dialogue=self.dialogue,
            details=details,
        )

    def as_disagreement(self, path: str, problem: str, parameters: tuple[str, ...]) -> Disagreement:
        assert self.doubt
        return Disagreement(
            path=path,
            problem=problem,
            input=cut_text(self.case.input),
            actual=cut_text(self.outcome.measured.stdout).rstrip(),
            others=cut_text(self.case.answer_text).rstrip(),
            message=self.doubt.reason,
            details=FindingDetails(parameters, self.outcome.cause),
        )

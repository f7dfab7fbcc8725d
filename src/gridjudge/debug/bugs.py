"""A failure that a hunt has found, as it is made smaller and explained."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gridjudge.languages.hints import error_in
from gridjudge.model.case import Kind
from gridjudge.model.messages import Message
from gridjudge.model.results import (
    Counterexample,
    Diagnosis,
    Fix,
    Growth,
    Location,
    Parting,
    Replay,
    RootCause,
)
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt


class FailureKind(NamedTuple):
    """Equal for two failures that look like the same fault."""

    verdict: Verdict
    status: int = 0
    exception: str = ""


def kind_of(attempt: Attempt) -> FailureKind:
    if attempt.verdict.is_over_a_limit:
        return FailureKind(Verdict.TLE)  # which limit a runaway meets first is chance
    if attempt.verdict is not Verdict.RE:
        return FailureKind(attempt.verdict)
    run = attempt.outcome.measured
    exception = re.search(r"\w*(?:Error|Exception)\b", error_in(run.stderr))
    return FailureKind(Verdict.RE, run.status, exception[0] if exception else "")


@dataclass(eq=False)
class Bug:
    """It can be reported at any moment."""

    chain: list[Attempt]
    """Ever simpler failures."""
    is_confirmed: bool = False
    is_flaky: bool = False
    is_slow: bool = False
    message: Message | None = None
    """If there is more to say than the cause of the failure."""
    notes: list[Message] = field(default_factory=list)
    growth: Growth | None = None
    cause: RootCause | None = None
    locations: list[Location] = field(default_factory=list)
    # For a puzzle:
    needs: list[Message] = field(default_factory=list)
    diagnoses: list[Diagnosis] = field(default_factory=list)
    parting: Parting | None = None
    replay: Replay | None = None

    @property
    def best(self) -> Attempt:
        return self.chain[-1]

    @property
    def kind(self) -> FailureKind:
        return kind_of(self.best)

    def as_counterexample(self, parameters: tuple[str, ...], fix: Fix | None) -> Counterexample:
        failure, origin = self.best, self.best.case.origin
        details = failure.details(parameters)
        details.replay = self.replay
        return Counterexample(
            input=details.input.decode(errors="replace"),
            expected=(details.answer or b"").rstrip().decode(errors="replace"),
            actual=failure.outcome.measured.stdout.rstrip().decode(errors="replace"),
            verdict=failure.verdict,
            message=self.message or failure.cause or "",
            cause=self.cause,
            mistakes=tuple(diagnosis.id for diagnosis in self.diagnoses),
            diagnoses=tuple(self.diagnoses),
            parting=self.parting,
            needs=tuple(self.needs),
            flaky=self.is_flaky,
            notes=tuple(self.notes),
            generator=origin.generator,
            seed=origin.seed,
            made=origin.kind is Kind.MADE,
            validated=origin.kind is not Kind.GUESSED,
            growth=self.growth,
            locations=tuple(self.locations),
            fix=fix,
            dialogue=failure.dialogue,
            details=details,
        )

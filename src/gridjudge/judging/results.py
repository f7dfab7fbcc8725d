"""What `judge` finds. These classes are public, and their fields are the JSON keys."""

from dataclasses import asdict, dataclass
from typing import Any

from gridjudge.core.display import json_fields
from gridjudge.problems.trial import Attempt

LONGEST_TEXT = 100_000


@dataclass(frozen=True)
class Failure:
    """The smallest case that a solution failed."""

    case: str
    about: str
    input: str
    expected: str
    actual: str
    stderr: str

    @classmethod
    def of(cls, attempt: Attempt) -> "Failure":
        def text(data: bytes) -> str:
            return data[:LONGEST_TEXT].decode(errors="replace") + "..." * (len(data) > LONGEST_TEXT)

        case, outcome = attempt.case, attempt.outcome
        expected, actual = text(case.answer).rstrip(), text(outcome.stdout).rstrip()
        return cls(
            case.name, case.about, text(case.input), expected, actual, outcome.stderr[-4000:]
        )


@dataclass
class Solution:
    path: str
    language: str
    verdict: str | None = None
    """None if it could not be judged, through no fault of its own."""
    passed: int = 0
    total: int = 0
    ran: int = 0
    rank: int | None = None
    cpu_ms: float | None = None
    peak_mib: float | None = None
    instructions: int | None = None
    message: str = ""
    failure: Failure | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Judgement:
    problem: str
    solutions: tuple[Solution, ...]
    ranked_by: str
    sandboxed: bool
    warnings: tuple[str, ...]

    @property
    def accepted(self) -> bool:
        """Whether every solution is."""
        return all(solution.verdict == "AC" for solution in self.solutions)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, dict_factory=json_fields)

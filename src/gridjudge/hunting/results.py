"""What `hunt` returns. These classes are public, and their fields are the JSON keys."""

from dataclasses import asdict, dataclass
from typing import Any

from gridjudge.core.display import json_fields


@dataclass(frozen=True)
class Diagnosis:
    id: str
    summary: str
    rule: str
    look_for: str
    evidence: str


@dataclass(frozen=True)
class Parting:
    """The first step at which the right game and the mistaken one differ. 0 is the start."""

    step: int
    right: str
    mistaken: str


@dataclass(frozen=True)
class Counterexample:
    input: str
    expected: str
    actual: str
    verdict: str
    message: str
    mistakes: tuple[str, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    parting: Parting | None = None
    needs: tuple[str, ...] = ()
    flaky: bool = False
    notes: tuple[str, ...] = ()
    generator: str | None = None
    """The program that printed the input from which this one was shrunk, if one did."""
    seed: int | None = None


@dataclass(frozen=True)
class Hunt:
    problem: str
    solution: str
    seed: int
    runs: int
    seconds: float
    counterexamples: tuple[Counterexample, ...]
    tried: dict[str, int]
    """How many inputs of each kind the search ran."""
    interrupted: bool
    warnings: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, dict_factory=json_fields)

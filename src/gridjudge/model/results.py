"""What `judge`, `hunt` and `check` find: for the API, the JSON, the cache and every report.

A field is a key of the JSON, except for `details`, which holds what only reports need. A `Text`
is a `str` in English that a report can also give in another language; see `messages.py`.
"""

from enum import StrEnum
from typing import Any, Protocol

import msgspec
from msgspec import Struct

from gridjudge.model.case import Kind
from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message, Text, Topic
from gridjudge.model.traces import Trace
from gridjudge.model.verdict import Verdict

LONGEST_TEXT = 100_000
"""In bytes, of an input or an output in a failure."""


class Result(Struct, kw_only=True):
    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        plain = msgspec.to_builtins(self, builtin_types=[bytes], enc_hook=_in_english)
        published: dict[str, Any] = _without_details(plain)
        return published

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_dict() == other.to_dict()


def _in_english(value: object) -> str | None:
    return str.__str__(value) if isinstance(value, str) else None


def _without_details(value: Any) -> Any:  # noqa: ANN401
    if isinstance(value, dict):
        return {key: _without_details(each) for key, each in value.items() if key != "details"}
    if isinstance(value, list | tuple):
        return list(map(_without_details, value))
    return value


def cut_text(data: AnyText) -> str:
    text = data[:LONGEST_TEXT].decode(errors="replace")
    return text + "..." if len(data) > LONGEST_TEXT else text


class Basis(StrEnum):
    """What a result rests on."""

    OFFICIAL_TESTS = "official-tests"
    REFERENCE = "reference"
    STATED_BOUNDS = "stated-bounds"
    """A statement's examples, and a reference within bounds that were read by machine."""
    FIXED_CASES = "fixed-cases"
    EXAMPLES = "examples"
    AGREEMENT = "agreement"


class Agreement(Struct, frozen=True):
    """A solution that cannot be judged has printed what others do."""

    inputs: int
    programs: int
    """Itself among them, and with copies as one. If that is 1, it matches a saved output."""


class Size(Struct, frozen=True):
    """How large the inputs were in one respect, beside what the problem allows."""

    name: Text
    reached: int
    bound: int | None


class Location(Struct, frozen=True):
    """A line of a solution, counted from 1 in its author's own file."""

    line: int
    kind: str
    detail: Text

    @classmethod
    def at(cls, line: int, spot: Message) -> "Location":
        """`spot` is made from a topic of `Spot`, whose name gives the kind."""
        assert isinstance(spot.topic, Topic)
        return cls(line, spot.topic.name.lower().replace("_", "-"), spot)


class Snippet(Struct, frozen=True):
    """The few lines of a text around one place."""

    lines: tuple[str, ...]
    first_line: int
    """The number of the first of them, from 1."""
    total_lines: int
    mark: tuple[int, int] | None = None
    """The place itself, as indexes of one of `lines` and of a character in that."""


class RunDetails(Struct, kw_only=True):
    """Of a run that failed."""

    input: bytes
    """Whole, but in a check it is left out if it is large."""
    input_size: int
    answer: bytes | None
    """None if it is not known, or not kept."""
    kind: Kind
    is_shrunk: bool
    cause: Message | None
    expected: Snippet | None
    """Around the first difference. None if there is a dialogue instead, or no known answer."""
    actual: Snippet | None
    stderr: str
    """For a function, with all that it printed."""
    bytes_before_stop: int = 0
    """How much it had written, if it was stopped and only the start of that is kept."""
    parameters: tuple[str, ...] = ()
    """Of a function, one for each line of the input."""
    source: tuple[str, ...] = ()
    """The solution's lines, if there are locations."""
    replay: Any = None
    """A `Replay`, for a puzzle's counterexample."""
    trace: Trace | None = None

    def __repr__(self) -> str:
        return "RunDetails(...)"  # its input may be huge


class Replay(Protocol):
    """A puzzle's games on one input. Each method takes the report's `Translator`."""

    def as_text(self, tr: Any, paint: Any) -> str: ...  # noqa: ANN401

    def as_html(self, tr: Any, number: int) -> str: ...  # noqa: ANN401


class Failure(Result, kw_only=True):
    """The smallest case that a solution failed."""

    case: Text
    about: Text
    input: str
    expected: str
    actual: str
    stderr: str
    generator: str | None
    """The program that printed the input, if one did."""
    seed: int | None
    made: bool
    """Whether the input was made from the validator's bounds."""
    locations: tuple[Location, ...] = ()
    dialogue: str | None
    """In an interactive problem."""
    details: RunDetails


class FindingDetails(Struct, frozen=True):
    parameters: tuple[str, ...] = ()
    cause: Message | None = None
    """Set if it gave no answer at all."""
    is_varied: bool = False
    """Whether the input only looks like a sample."""


class Disagreement(Result, kw_only=True):
    """An input on which a solution's answer is in doubt. It is a finding, and no verdict."""

    path: str
    problem: str
    member: str | None = None
    input: str
    actual: str
    others: str
    """The output of most other solutions, or else the reference's."""
    message: Text
    agreeing: int = 0
    compared: int = 0
    """Of how many solutions. 0 if it differs from a reference, on an input that may be illegal."""
    details: FindingDetails = FindingDetails()


class SolutionDetails(Struct, kw_only=True):
    is_command: bool = False
    disagreement: Disagreement | None = None
    # In a check:
    title: str = ""
    problem_argument: str = ""
    """What names its problem on a command line."""


class Solution(Result, kw_only=True):
    path: str
    """Or its command line."""
    language: str
    verdict: Verdict | None = None
    """None if it could not be judged."""
    passed: int = 0
    total: int = 0
    ran: int = 0
    rank: int | None = None
    cpu_ms: float | None = None
    peak_mib: float | None = None
    instructions: int | None = None
    message: Text = Message("")
    failure: Failure | None = None
    notes: tuple[Text, ...] = ()
    promised: str | None = None
    """Its label, if it is one of the problem's own submissions and is held to that."""
    as_promised: bool | None = None
    sandboxed: bool = False
    rests_on: Basis | None = None
    """None if it was not run."""
    details: SolutionDetails = msgspec.field(default_factory=SolutionDetails)

    @property
    def is_rejected(self) -> bool:
        return self.verdict not in (Verdict.AC, None)


class ProblemDetails(Struct, frozen=True):
    title: Text
    """What a heading calls it."""


class Judgement(Result, kw_only=True):
    problem: str
    solutions: tuple[Solution, ...]
    """Best first."""
    findings: tuple[Disagreement, ...]
    ranked_by: str
    sandboxed: bool
    warnings: tuple[Text, ...]
    sizes: tuple[Size, ...]
    largest_input: int
    """In bytes."""
    details: ProblemDetails

    @property
    def accepted(self) -> bool:
        """Whether every solution is."""
        return all(solution.verdict is Verdict.AC for solution in self.solutions)

    @property
    def as_expected(self) -> bool:
        """Whether each is accepted or, if it has a label, has not gone against that."""
        return all(
            each.as_promised is not False if each.promised else each.verdict is Verdict.AC
            for each in self.solutions
        )


class DiagnosisDetails(Struct, frozen=True):
    name: Text
    """In English, the id."""


class Diagnosis(Struct, frozen=True):
    """A puzzle's catalogued mistake."""

    id: str
    summary: Text
    rule: Text
    look_for: Text
    evidence: Text
    details: DiagnosisDetails


class Parting(Struct, frozen=True):
    """The first step at which the right game and the mistaken one differ. 0 is the start."""

    step: int
    right: Text
    mistaken: Text


class Growth(Struct, frozen=True):
    """How the time of a slow solution grows with its input."""

    sizes: tuple[Text, ...]
    """The names of those that were scaled together."""
    size_factor: float
    time_factor: float
    size: int
    """The value of the first of them, on the larger of the two inputs."""
    seconds: float


class RootCause(Struct, frozen=True):
    """Why a solution fails, as experiments have shown it. It names no line."""

    id: str
    summary: Text
    evidence: Text


class Checked(Struct, frozen=True):
    """How many inputs of each sort a fix has passed."""

    suite: int
    full_size: int
    """Those of the suite that were made from the problem's bounds."""
    new_inputs: int
    """That the hunt and the search for the fix had never run."""
    fresh: int
    """Of all those, the ones that were also run in a fresh process."""
    exhausted: bool = False
    """Whether the problem gave no more inputs."""


class FixDetails(Struct, frozen=True):
    """In the encoding of the solution's own file."""

    content: bytes
    patch: bytes


class Fix(Struct, frozen=True):
    diff: str
    """Unified."""
    lines: tuple[int, ...]
    """Those of the file that it changes, or adds to."""
    checked: Checked
    details: FixDetails


class Counterexample(Result, kw_only=True):
    input: str
    expected: str
    actual: str
    verdict: Verdict
    message: Text
    cause: RootCause | None = None
    mistakes: tuple[str, ...]
    diagnoses: tuple[Diagnosis, ...]
    parting: Parting | None
    needs: tuple[Text, ...]
    flaky: bool
    notes: tuple[Text, ...]
    generator: str | None
    """The program that printed the input from which this one was shrunk, if one did."""
    seed: int | None
    made: bool
    """Whether that input was made from the validator's bounds."""
    validated: bool
    """False for an input that was only guessed to be legal."""
    growth: Growth | None
    locations: tuple[Location, ...]
    """Best first."""
    fix: Fix | None
    """The hunt's, which fixes all its counterexamples."""
    dialogue: str | None
    details: RunDetails


class Hunt(Result, kw_only=True):
    problem: str
    solution: str
    seed: int
    runs: int
    seconds: float
    counterexamples: tuple[Counterexample, ...]
    findings: tuple[Disagreement, ...]
    tried: dict[Kind, int]
    """How many inputs of each kind the search ran."""
    interrupted: bool
    sandboxed: bool
    warnings: tuple[Text, ...]
    sizes: tuple[Size, ...]
    """Of the inputs tried, if none of them failed."""
    largest_input: int
    fix: Fix | None
    candidate: Fix | None = None
    """With no fix: an edit that has failed nothing, but could not be tried on enough."""
    details: ProblemDetails


class Rerun(Result, kw_only=True):
    """One run of a solution on one input."""

    problem: str
    solution: str
    input: str
    expected: str | None
    """None if it is not known."""
    actual: str
    stderr: str
    """For a function, with all that it printed."""
    verdict: Verdict
    """OK if it ended well, and there is no answer to compare with."""
    message: Text
    trace: Trace | None
    sandboxed: bool
    warnings: tuple[Text, ...]
    details: RunDetails

    @property
    def passed(self) -> bool:
        return self.verdict in (Verdict.AC, Verdict.OK)


class CheckedSolution(Solution, kw_only=True):
    problem: str
    member: str | None = None
    cached: bool = False
    agreement: Agreement | None = None
    warnings: tuple[Text, ...] = ()
    """About its problem."""


class SkippedDetails(Struct, frozen=True):
    """Where it would stand in the table, as far as that is known."""

    problem: str | None = None
    member: str | None = None


class Skipped(Struct, frozen=True):
    path: str
    why: Text
    details: SkippedDetails = SkippedDetails()


class Check(Result, kw_only=True):
    solutions: tuple[CheckedSolution, ...]
    findings: tuple[Disagreement, ...]
    skipped: tuple[Skipped, ...]
    sandboxed: bool
    warnings: tuple[Text, ...]
    """About the machine and the repository."""
    interrupted: bool
    withheld: int = 0
    """How many of the skipped files were not run for want of a sandbox, or of trust."""

    @property
    def accepted(self) -> bool:
        """Whether no solution is rejected, and none was withheld."""
        return not self.withheld and not any(solution.is_rejected for solution in self.solutions)

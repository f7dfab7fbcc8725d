"""What a format tells of a problem."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from gridjudge.languages.base import Language, Source
from gridjudge.languages.sources import read_source
from gridjudge.model.case import Case, Setup
from gridjudge.model.comparison import Comparison
from gridjudge.model.limits import Limits
from gridjudge.model.messages import Message
from gridjudge.model.results import Basis
from gridjudge.problem.formats.casefiles import Warn
from gridjudge.problem.formats.labels import Label
from gridjudge.problem.formats.links import followed
from gridjudge.sandbox.namedfiles import NamedFiles


class Role(StrEnum):
    REFERENCE = Message("reference")
    GENERATOR = Message("generator")
    VALIDATOR = Message("validator")
    CHECKER = Message("checker")
    INTERACTOR = Message("interactor")

    @property
    def word(self) -> Message:
        return Message(self.value)


class Convention(Enum):
    """How a validator or a checker is called, and how it answers."""

    TESTLIB = auto()
    TESTLIB_TRIMMED = auto()
    """As TESTLIB, but a checker gets its texts with the ends of their lines trimmed."""
    POLYGON = auto()
    """As TESTLIB, but a validator is told the test's group."""
    ICPC = auto()
    CPH = auto()
    """A checker gets the input and the output, and no answer. Any status but 0 rejects."""


class SingleGenerator(NamedTuple):
    """A program that prints one case, which is otherwise complete."""

    path: Path
    case: Case
    arguments: tuple[str, ...] = ()
    from_file: str = ""
    """The file that it writes the case to, if it does not print it."""


class TimeRule(NamedTuple):
    """How a time limit follows from the problem's own submissions."""

    accepted: Sequence[Path]
    others: Sequence[Path]
    """Wrong ones that must not time out either."""
    factor: float
    step: float
    always_counts_others: bool


class ConstraintsText(NamedTuple):
    text: str
    source: str
    """The file or the option, for an error to name."""


class Description:
    """As it stands, a problem with nothing in it. Making one reads no case and runs nothing."""

    title = ""
    convention = Convention.TESTLIB
    comparison = Comparison()
    setup = Setup()
    """For an input that is not one of its own."""
    answers_are_outputs = True
    """As opposed to mere hints for the checker."""
    takes_several_answers = False
    is_interactive = False
    named_files: NamedFiles | None = None
    may_call_a_function = False
    """As opposed to a site's problem, which is known to use the streams."""
    parameters: tuple[str, ...] | None = None
    """Of its function, if it is known to call one whatever its solutions are."""
    constraints: ConstraintsText | None = None
    assumption: Message | None = None
    """If its constraints are only a guess, why a failure on a drawn input is no verdict."""
    why_no_constraints: Message | None = None
    fixed_basis = Basis.FIXED_CASES
    """What a verdict rests on if no other input has an answer."""
    rule: Path | Callable[..., bool] | None = None
    """A Python function that says what the constraints cannot. One in a file is not trusted."""
    allows: Callable[[bytes], bool] | None = None
    """Whether an input keeps a promise that the validators do not hold it to."""
    accepts: Callable[[Case, bytes], bool] | None = None
    """Whether an output is right, in the place of the comparison."""
    key: object = None
    """What its own functions were made from."""
    borrowed: Sequence[Path] = ()
    """Other people's accepted solutions. One that passes the examples serves as a reference."""
    has_official_tests = False
    """If so, no cases are added to them unless the user asks."""
    defines: tuple[str, ...] = ("ONLINE_JUDGE",)
    languages: Sequence[str] = ()
    """The codes of those that it allows, if it does not allow all."""

    def __init__(self, folder: Path, warn: Warn, solutions: Collection[Path] = ()) -> None:
        """`solutions` are those to be judged. Some folders hold the cases of several."""
        self.folder = folder
        self.solutions = list(solutions)
        self.warn = warn

    @staticmethod
    def recognises(folder: Path) -> bool:
        return True

    def cases(self) -> list[Case]:
        return []

    def saved_output(self, case: Case) -> bytes | None:
        """One that lies beside an input, and may be anybody's. It has a vote, and no more."""
        return None

    def programs(self, role: Role) -> list[Path]:
        """Of references, the best comes first."""
        return []

    def single_generators(self) -> list[SingleGenerator]:
        return []

    def limits(self, language: Language) -> Limits:
        return Limits()

    def time_rule(self) -> TimeRule | None:
        """Set if the time in `limits` is only a fallback."""
        return None

    def source(self, path: Path) -> Source:
        """A solution, or one of the problem's own programs, as the format would have it built."""
        return read_source(followed(path))._replace(path=path)

    def labels(self) -> list[Label]:
        """What it says that each of its own submissions will get."""
        return []

    def program_of(self, path: Path) -> Path:
        """The program that a source file belongs to."""
        return path

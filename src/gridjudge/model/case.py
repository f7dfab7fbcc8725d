"""One input with its answer. Their bytes may stay on disk until they are needed."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from gridjudge.model.comparison import Comparison
from gridjudge.model.long_text import BLOCK, AnyText, LongText
from gridjudge.model.messages import Message


class Stored(NamedTuple):
    size: int
    read: Callable[[], AnyText]


Content = bytes | Stored | LongText


class Kind(StrEnum):
    """Where an input came from. These are the keys of a hunt's `tried`."""

    OWN = auto()
    GIVEN = auto()
    SUITE = auto()
    BUILT = auto()
    DRAWN = auto()
    GENERATED = auto()
    MADE = auto()
    """From a validator's bounds."""
    DESCRIBED = auto()
    """From a description of the legal inputs."""
    EARLIER = auto()
    """A counterexample of an earlier hunt of the same file."""
    GUIDED = auto()
    """Varied from one that had shown something new."""
    GUESSED = auto()
    """From the look of the samples. Nothing says that it is legal."""


class Origin(NamedTuple):
    kind: Kind = Kind.OWN
    generator: str | None = None
    seed: int | None = None
    is_edited: bool = False
    plan: object = None
    """How its source could make it again, at another size."""
    sizes: Mapping[int, int] = {}
    """As its source measured them."""
    has_official_answer: bool = False
    """Whether the answer came with the input, and so is not merely a reference's."""

    @property
    def is_the_problems_own(self) -> bool:
        return self.kind in (Kind.OWN, Kind.GENERATED) and not self.is_edited


class Flags(NamedTuple):
    """Arguments for a problem's programs: for any, or for each by its name."""

    for_all: tuple[str, ...] = ()
    by_name: Mapping[str, tuple[str, ...]] = {}

    def of(self, name: str) -> tuple[str, ...]:
        return self.for_all + self.by_name.get(name, ())


class Setup(NamedTuple):
    """What a format may say of a case, beside its input and its answer."""

    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] = {}
    validator_flags: Flags = Flags()
    checker_flags: Flags = Flags()
    comparison: Comparison | None = None
    earlier_input: bytes = b""
    """A function is first called on this, in the same process."""


class Case(NamedTuple):
    name: str
    stored_input: Content
    stored_answer: Content | None = None
    """None until the oracle has given one."""
    origin: Origin = Origin()
    about: str = ""
    setup: Setup = Setup()
    has_no_answer: bool = False
    """Too much for a slow reference. A solution can fail it only by a crash or a limit."""

    @property
    def is_answered(self) -> bool:
        return self.stored_answer is not None

    def with_answer(self, answer: Content) -> "Case":
        return self._replace(stored_answer=answer, has_no_answer=False)

    def without_answer(self) -> "Case":
        return self._replace(stored_answer=b"", has_no_answer=True)

    def edited(self, data: bytes) -> "Case":
        """Another input in its place, which has yet to be answered."""
        origin = self.origin._replace(is_edited=True, has_official_answer=False)
        return Case(Message("an edited input"), data, origin=origin, setup=self.setup)

    @property
    def input(self) -> bytes:
        return read(self.stored_input)

    @property
    def answer(self) -> bytes:
        return read(self.stored_answer or b"")

    @property
    def answer_text(self) -> AnyText:
        """Unlike `answer`, this leaves a long one on disk."""
        return as_text(self.stored_answer or b"")

    @property
    def size(self) -> int:
        """Of the input, without reading it."""
        return size_of(self.stored_input)

    @property
    def answer_size(self) -> int:
        return size_of(self.stored_answer or b"")


def size_of(content: Content) -> int:
    return len(content) if isinstance(content, bytes) else content.size


def read(content: Content) -> bytes:
    return content if isinstance(content, bytes) else read(content.read())


def as_text(content: Content) -> AnyText:
    text = content.read() if isinstance(content, Stored) else content
    return text if len(text) > BLOCK else read(text)


def smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: case.size)

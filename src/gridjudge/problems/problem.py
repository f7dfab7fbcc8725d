"""What `judge` and `hunt` know of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from gridjudge.problems.compare import Comparison
from gridjudge.run.runner import Limits
from gridjudge.run.sources import Source, read_folder_source, read_source

if TYPE_CHECKING:
    from gridjudge.core.study import Editor


class Case(NamedTuple):
    name: str
    input: bytes
    answer: bytes
    about: str = ""
    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] | None = None
    options: Mapping[str, Any] | None = None
    """What the problem's format says of this case."""


class Settings(NamedTuple):
    """The user's choices that hold for any problem. None leaves it to the problem."""

    seconds: float | None = None
    memory: int | None = None
    cases: Path | None = None
    tolerance: float | None = None
    includes: Sequence[Path] = ()
    pypy: bool = False
    reference: Path | None = None
    generator: Path | None = None
    validator: Path | None = None
    checker: Path | None = None
    testlib: Path | None = None


class Problem(ABC):
    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.settings = settings

    @property
    @abstractmethod
    def cases(self) -> list[Case]:
        """What a solution is judged on, smallest first."""

    def limits(self, language: str) -> Limits:
        own = self.own_limits(language)
        seconds, memory = self.settings.seconds, self.settings.memory
        return own._replace(seconds=seconds or own.seconds, memory=memory or own.memory)

    def own_limits(self, language: str) -> Limits:
        return Limits()

    def objection(self, case: Case, output: bytes) -> str | None:
        """Why the output is wrong, if it is."""
        return self.comparison(case).objection(case.answer, output)

    def comparison(self, case: Case) -> Comparison:
        return Comparison(self.settings.tolerance, self.settings.tolerance)

    @property
    @abstractmethod
    def editor(self) -> "Editor[Any] | None":
        """None if there is no telling whether an edited input is legal."""

    @abstractmethod
    def edited(self, original: Case, data: bytes) -> Case | None:
        """The case for an edited input, if that is legal."""

    @abstractmethod
    def candidates(self, seed: int) -> Iterator[tuple[str, Case]]:
        """Inputs for a search, each with the plural name of its kind."""

    @abstractmethod
    def others(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        """Draws for a restart: None for each that is too large to improve on `best`."""

    def settled(self, case: Case) -> Case:
        """The case with an answer that can be sworn to."""
        return case

    def program_of(self, path: Path) -> Path:
        """The program that a source file belongs to."""
        return path

    def owns(self, path: Path) -> bool:
        """Whether this is a part of the problem, such as its generator, and no solution."""
        return False

    def source(self, path: Path) -> Source:
        """A program as this problem would have it built."""
        read = read_folder_source if path.is_dir() else read_source
        source = read(path, self.settings.includes, self.settings.pypy)
        testlib = self.settings.testlib
        if testlib and any(b"testlib.h" in code for code in source.files.values()):
            return source._replace(files={"testlib.h": testlib.read_bytes(), **source.files})
        return source

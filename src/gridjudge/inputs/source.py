"""What a source of inputs offers to `judge` and to `hunt`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from gridjudge.model.case import Case
from gridjudge.model.results import Size
from gridjudge.problem.problem import Problem

if TYPE_CHECKING:
    from gridjudge.inputs.editor import Editor


class Scaled(NamedTuple):
    case: Case
    sizes: list[tuple[str, int]]
    """The names and values of those that were scaled."""


class InputSource:
    """Every case that it gives is legal, and has its answer. It overrides what it can offer."""

    seconds_preparing = 0.0
    """Spent in `stream` on work that is done once, and that a hunt does not count as searching."""

    def suite(self) -> Sequence[Case]:
        """What it adds to a judging: the same every time."""
        return ()

    def probes(self) -> Sequence[Case]:
        """Cases that are quick to have, for telling whether a file is for this problem at all."""
        return ()

    def opening(self) -> Sequence[Case]:
        """What a hunt tries first, and all of."""
        return ()

    def closing(self) -> Sequence[Case]:
        """What a hunt that has found nothing is judged on, however long that takes."""
        return self.suite()

    def stream(self, seed: int) -> Iterator[Case | None]:
        """What a hunt goes on to, by turns with the other sources.

        None passes a turn, so that the hunt can look at its clock. A case may lack its answer.
        """
        return iter(())

    def small_stream(self, seed: int) -> Iterator[Case | None]:
        """As `stream`, for a reader who wants only small inputs. It may leave out the others."""
        return self.stream(seed)

    def restarts(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        """Inputs from which shrinking might get further than `best`, or None to pass a turn."""
        return iter(())

    def one(self, seed: int) -> Case | None:
        """For `gen`: the same input for the same seed."""
        return None

    def largest(self) -> bytes | None:
        """For `gen`. It is legal, but the oracle has not answered it."""
        return None

    def can_repeat(self, case: Case) -> bool:
        """False if the case is this source's, and its seed would not give its input again."""
        return True

    def scaled(self, case: Case, scale: float) -> Scaled | None:
        """An input like this one, with each size so many times as large."""
        return None

    def sizes(self, cases: Sequence[Case]) -> list[Size]:
        """How large these inputs are beside the problem's bounds, if it knows those."""
        return []

    def editor(self) -> "Editor[Any] | None":
        """How its problem's inputs are shrunk, if it knows."""
        return None


class ListedInputs(InputSource):
    """A folder's own cases, or those of `--cases`."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem

    def suite(self) -> Sequence[Case]:
        return self._problem.cases

    def opening(self) -> Sequence[Case]:
        return self._problem.cases

    def editor(self) -> "Editor[Any] | None":
        from gridjudge.inputs import textedit  # only a hunt needs it

        return textedit.EDITOR if self._problem.oracle.can_validate else None

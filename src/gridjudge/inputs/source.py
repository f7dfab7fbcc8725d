"""What a source of inputs offers to `judge` and to `hunt`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gridjudge.problems.case import Case
from gridjudge.problems.problem import Problem

if TYPE_CHECKING:
    from gridjudge.core.editing import Editor


class InputSource:
    """Every case that it gives is legal, and has its answer. It overrides what it can offer."""

    @classmethod
    def of(cls, problem: Problem) -> "InputSource | None":
        """None if it has nothing for this problem."""
        raise NotImplementedError

    def suite(self) -> Sequence[Case]:
        """What it adds to a judging: the same every time."""
        return ()

    def opening(self) -> Sequence[Case]:
        """What a hunt tries first, and all of."""
        return ()

    def stream(self, seed: int) -> Iterator[Case | None]:
        """What a hunt goes on to, by turns with the other sources.

        None passes a turn, so that the hunt can look at its clock.
        """
        return iter(())

    def restarts(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        """Inputs from which shrinking might get further than `best`, or None to pass a turn."""
        return iter(())

    def editor(self) -> "Editor[Any] | None":
        """How its problem's inputs are shrunk, if it knows."""
        return None

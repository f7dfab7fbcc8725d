"""What the steps of one hunt share."""

from dataclasses import dataclass
from typing import NamedTuple

from gridjudge.debug.runs import RunLog
from gridjudge.inputs.supply import Supply
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message
from gridjudge.problem.options import LONGEST_TIME, check_range


@dataclass(frozen=True)
class HuntOptions:
    """The choices that only a hunt has. Its fields are keywords of the API."""

    time: float = 20
    seed: int = 0
    all: bool = False
    fix: bool = False
    fix_time: float = 30
    hint: int | None = None
    trace: bool = False

    @property
    def shows_lines(self) -> bool:
        return self.fix or self.hint != 1

    @property
    def looks_for_a_fix(self) -> bool:
        """For a wrong answer, that is how its line is found, and often its cause."""
        return self.fix or self.hint is not None

    def __post_init__(self) -> None:
        if self.hint not in (None, 1, 2):
            raise UsageError("a hint is 1 or 2, not {hint!r}", hint=self.hint)
        check_range(Message("the time"), self.time, LONGEST_TIME)
        check_range(Message("the time for a fix"), self.fix_time, LONGEST_TIME)


class HuntContext(NamedTuple):
    runs: RunLog
    supply: Supply
    options: HuntOptions

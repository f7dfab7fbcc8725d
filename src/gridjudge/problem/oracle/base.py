"""What every oracle offers. `judge`, `hunt`, shrinking, fixing and `check` ask nobody else.

An answer is had cheaply, and is looked at closely only when a solution is about to fail by it:

- `answer` gives a legal input its answer, and turns any other input away;
- `assess` compares an output with that, by the problem's own checker or tolerance;
- `doubt` is asked before each rejection. If it gives a reason, the case is not used.
"""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, ProblemError
from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message
from gridjudge.problem.compare.checkers import Checker
from gridjudge.problem.compare.tokens import Assessment


class Doubt(NamedTuple):
    """Why no solution may be failed on a case."""

    reason: Message
    is_finding: bool = False
    """Whether the solution may well be at fault, so that its author should see the input."""
    bars_acceptance: bool = False
    """Whether the case is a fair one, so that a solution that differs on it cannot be judged."""


class Oracle:
    """As it stands, it knows only the answers that the cases bring with them."""

    can_answer = False
    """Whether it can answer a new input."""
    can_validate = False
    """Whether it can tell a legal input from any other."""

    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.further_doubts: list[Callable[[Case], Doubt | None]] = []
        """From sources that know more of their own inputs than the oracle does."""

    def objection(self, case: Case) -> Message | None:
        """Why an input is illegal, if it is known to be."""
        return None

    def answer(self, case: Case) -> Case | None:
        """With its answer; None if it is illegal or has none. Any thread may call this."""
        return None

    def with_answer(self, case: Case) -> Case | None:
        """As `answer`, but a case that has been answered is not looked at again."""
        return case if case.is_answered else self.answer(case)

    def assess(self, case: Case, output: AnyText) -> Assessment:
        return self.checker.assess(case, output)

    def accepts(self, case: Case, output: AnyText) -> bool:
        """For an input or an answer that the checker was not made for, and may give up on."""
        try:
            return not self.assess(case, output).objection
        except (ProblemError, CannotJudgeError):
            return False

    def doubt(self, case: Case, is_final: bool) -> Doubt | None:
        """`is_final` is false during a search, which asks again about what it reports."""
        return next(filter(None, (ask(case) for ask in self.further_doubts)), None)

    def doubt_of_output(self, case: Case, output: bytes) -> Doubt | None:
        """Asked too before a WA: why this output may be right, though it is not the answer."""
        return None

    def constants(self) -> list[int]:
        """Numbers that are likely to be in the statement, such as a modulus."""
        return []

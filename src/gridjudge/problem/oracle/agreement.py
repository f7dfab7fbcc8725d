"""An oracle made of several solutions: the answer is what most of them give.

People share mistakes, so its answers are always in doubt. They give findings, never verdicts.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.messages import Message
from gridjudge.problem.oracle.base import Doubt, Oracle
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job

_LEAST_MAJORITY = 2


class Poll(NamedTuple):
    """What the solutions gave on one input."""

    outcomes: dict[PreparedSolution, Outcome]
    majority: list[PreparedSolution]
    """Empty if there is none."""
    answer: bytes

    @property
    def minority(self) -> list[PreparedSolution]:
        return [each for each in self.outcomes if self.majority and each not in self.majority]


class AgreementOracle(Oracle):
    can_answer = True

    def __init__(self, problem: Problem, solutions: Sequence[PreparedSolution]) -> None:
        super().__init__(problem.oracle.checker)
        self.solutions = list(solutions)
        self._problem = problem

    def objection(self, case: Case) -> Message | None:
        return self._problem.validators.objection(case)

    def answer(self, case: Case) -> Case | None:
        if self.objection(case):
            return None
        poll = self.poll(case)
        return case.with_answer(poll.answer) if poll.majority else None

    def poll(self, case: Case, rigour: Rigour = Rigour.CONFIRMED, seconds: float = 0) -> Poll:
        """With `seconds`, no run may take longer."""

        def run(solution: PreparedSolution) -> Outcome | None:
            limits = solution.limits._replace(seconds=seconds or solution.limits.seconds)
            try:
                return solution.execute(case, rigour, Job.on(case, limits))
            except CannotJudgeError:  # its trouble is no other solution's
                return None

        runs = zip(self.solutions, self._problem.scope.map(run, self.solutions), strict=True)
        outcomes = {solution: outcome for solution, outcome in runs if outcome}
        outputs = {each: run.measured.stdout for each, run in outcomes.items() if run.ended_well}
        saved = self._problem.description.saved_output(case)
        for answer, _ in Counter(outputs.values()).most_common():
            answered = case.with_answer(answer)
            right = {output for output in set(outputs.values()) if self.accepts(answered, output)}
            majority = [each for each, output in outputs.items() if output in right]
            is_saved = saved is not None and self.accepts(answered, saved)
            votes = len(majority) + is_saved
            if answer.strip() and votes >= _LEAST_MAJORITY and 2 * votes > len(outcomes) + is_saved:
                return Poll(outcomes, majority, answer)
        return Poll(outcomes, [], b"")

    def doubt(self, case: Case, is_final: bool) -> Doubt | None:
        return Doubt(Message("the problem has no reference"), is_finding=True)

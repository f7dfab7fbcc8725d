"""Holding a problem's own submissions to the verdicts that their labels promise."""

from collections.abc import Sequence

from gridjudge.core.messages import Note
from gridjudge.core.verdict import Verdict
from gridjudge.judging.standing import Standing
from gridjudge.problems.case import Case
from gridjudge.problems.problem import Problem
from gridjudge.problems.promise import Promise


def hold_to(problem: Problem, standing: Standing, promise: Promise, cases: Sequence[Case]) -> None:
    standing.promised = promise.label
    if standing.verdict is Verdict.NOT_RUN:
        return
    verdicts = {standing.verdict, *standing.case_verdicts}
    # Judging stops at a limit, and the failure that was promised may lie beyond.
    if standing.program and not promise.is_kept_by(verdicts):
        limits = problem.limits(standing.program.language)
        with problem.scope.executor(standing.program) as executor:
            for case in cases[standing.ran :]:
                if promise.is_kept_by(verdicts) or not promise.permits(verdicts):
                    break
                verdicts.add(problem.grader.grade(executor, case, limits).verdict)
    standing.is_as_promised = promise.is_kept_by(verdicts)
    if not standing.is_as_promised:
        standing.notes.append(Note.PROMISE_BROKEN(label=promise.label, verdicts=sorted(verdicts)))

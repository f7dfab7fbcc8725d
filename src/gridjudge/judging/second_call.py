"""What one call of a function leaves behind for the next, in a global or static variable."""

from collections.abc import Iterable

from gridjudge.model.sampling import spread
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.solution import PreparedSolution

MOST_CASES = 4
LARGEST_INPUT = 120


def failure_after_another_call(
    solution: PreparedSolution, attempts: Iterable[Attempt]
) -> Attempt | None:
    """On a case that it has passed alone. That is a finding, as only some sites make such calls."""
    problem = solution.problem
    if not problem.can_tell_right_outputs:
        return None
    if not problem.adapter.shares_a_process(solution.executable):
        return None
    passed = [attempt.case for attempt in attempts if attempt.verdict is Verdict.AC]
    small = [case for case in passed if case.size <= LARGEST_INPUT]
    cases = spread(sorted(small, key=lambda case: case.size), MOST_CASES)
    # A small input after a large one shows a stale maximum, and the reverse a stale memo.
    for case, earlier in zip(cases, reversed(cases), strict=True):
        setup = case.setup._replace(earlier_input=earlier.input)
        attempt = solution.run(case._replace(setup=setup))
        if attempt.doubt:
            return attempt
    return None

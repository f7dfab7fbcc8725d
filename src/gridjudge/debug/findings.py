"""A failure that the oracle does not uphold, but that its author should see."""

from gridjudge.debug.context import HuntContext
from gridjudge.debug.shrink import Reply, shrunk
from gridjudge.judging.second_call import failure_after_another_call
from gridjudge.problem.attempt import Attempt
from gridjudge.sandbox.executor import Rigour

SECONDS_FOR_SHRINKING = 5


def smallest_finding(context: HuntContext) -> Attempt | None:
    runs, supply, _ = context
    found = [each for each in runs.unused if each.doubt and each.doubt.is_finding]
    first = min(found, key=lambda attempt: attempt.case.size, default=None)
    first = first or failure_after_another_call(runs.solution, runs.seen.values())
    if not first or not supply.editor or first.outcome.verdict.is_over_a_limit:
        return first

    def attempt_on(data: bytes, rigour: Rigour) -> Attempt | None:
        case = supply.problem.oracle.answer(first.case.edited(data))
        return case and runs.measure(case, runs.limits, rigour)

    def is_alike(attempt: Attempt | None) -> bool:
        if not attempt or not attempt.doubt or not first.doubt:
            return False
        is_same_doubt = attempt.doubt.reason.topic == first.doubt.reason.topic
        return is_same_doubt and attempt.outcome.verdict is first.outcome.verdict

    def reply_to(data: bytes) -> Reply:
        attempt = attempt_on(data, Rigour.PROVISIONAL)
        return Reply.FAILS if is_alike(attempt) else Reply.PASSES if attempt else Reply.ILLEGAL

    data = shrunk(supply.editor, first.case.input, reply_to, SECONDS_FOR_SHRINKING)
    again = attempt_on(data, Rigour.FRESH)
    return again if is_alike(again) else first

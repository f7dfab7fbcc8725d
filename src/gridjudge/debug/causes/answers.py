"""Causes that lie in one special answer, such as -1 for "impossible"."""

import re

from gridjudge.debug.causes.study import Study
from gridjudge.debug.causes.traits import FAILS_ONLY_THEN
from gridjudge.debug.marks import mark_shown
from gridjudge.model.messages import Message
from gridjudge.model.results import RootCause
from gridjudge.model.slips import Slip
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

MOST_DRAWS = 120
FEWEST_FAILURES = 6
FEWEST_OTHERS = 30
FEWEST_OTHER_ANSWERS = 3
_SPECIAL = re.compile(rb'0|-1|\[\]|"?[A-Za-z ]{2,20}"?')


def cause(study: Study) -> RootCause | None:
    if study.failure.verdict is not Verdict.WA:
        return None
    return _a_mark_is_shown(study) or _only_on_one_answer(study)


def _a_mark_is_shown(study: Study) -> RootCause | None:
    def shown(attempt: Attempt) -> tuple[bytes, bytes] | None:
        answer, output = attempt.case.answer, attempt.outcome.measured.stdout
        return mark_shown(answer, output) if len(answer.split()) == len(output.split()) else None

    if not (pair := shown(study.failure)):
        return None
    runs = study.runs_while(lambda each: each.passed or shown(each) == pair, MOST_DRAWS)
    failed = sum(not each.passed for each in runs)
    if failed < FEWEST_FAILURES or failed == len(runs):
        return None
    evidence = Message(
        "On all {count:,} failing inputs tried, it gives {mark} for {right}. The rest is right.",
        count=failed,
        right=pair[0].decode(),
        mark=pair[1].decode(),
    )
    return RootCause(Slip.SPECIAL_ANSWER.id, Slip.SPECIAL_ANSWER.value, evidence)


def _only_on_one_answer(study: Study) -> RootCause | None:
    special = study.failure.case.answer.strip()
    if not _SPECIAL.fullmatch(special):
        return None

    def fails_just_then(attempt: Attempt) -> bool:
        return attempt.passed != (attempt.case.answer.strip() == special)

    runs = study.runs_while(fails_just_then, MOST_DRAWS)
    others = [each.case.answer for each in runs if each.passed]
    failed = len(runs) - len(others)
    # Where the answer is yes or no, to fail on one of them says nothing.
    is_varied = len(others) >= FEWEST_OTHERS and len(set(others)) >= FEWEST_OTHER_ANSWERS
    if failed < FEWEST_FAILURES or not is_varied:
        return None
    summary = Message("It fails only when the right answer is {answer}.", answer=special.decode())
    evidence = FAILS_ONLY_THEN(failed=failed, having=failed, others=len(others))
    return RootCause(Slip.SPECIAL_ANSWER.id, summary, evidence)

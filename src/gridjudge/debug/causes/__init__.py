"""Why a solution fails. Each file is a kind of experiment, and says nothing unless that is clear.

An experiment takes the `Study` of one bug. The first that gives a cause is believed, so those with
the most direct evidence come first.
"""

from contextlib import closing, suppress

from gridjudge.debug.bugs import Bug
from gridjudge.debug.causes import answers, faults, limits, outputs, overflow, state, traits
from gridjudge.debug.causes.study import Study
from gridjudge.debug.context import HuntContext
from gridjudge.debug.locate.original import Original
from gridjudge.model.errors import CannotJudgeError, ProblemError
from gridjudge.model.messages import Message
from gridjudge.model.results import Checked, RootCause
from gridjudge.model.slips import Slip

EXPERIMENTS = (
    faults.of_an_unset_variable,
    outputs.cause,
    limits.cause,
    overflow.cause,
    state.cause,
    traits.cause,
    answers.cause,
    faults.cause,
)
FOR_A_FLAKY_ONE = (faults.of_an_unset_variable, faults.cause)


def cause_mended(slip: Slip, checked: Checked) -> RootCause:
    """A fix is an experiment too, if it is one edit of a plain kind."""
    evidence = Message(
        "With one such slip mended, and no other change, it passes all {count:,} inputs tried.",
        count=checked.suite + checked.new_inputs,
    )
    return RootCause(slip.id, slip.value, evidence)


def cause_of(context: HuntContext, original: Original | None, bug: Bug) -> RootCause | None:
    for diagnosis in bug.diagnoses:
        return RootCause(diagnosis.id, diagnosis.summary, diagnosis.evidence)
    is_a_puzzles = bug.replay is not None
    if not bug.is_confirmed or is_a_puzzles or context.supply.problem.adapter.is_interactive:
        return None
    with closing(Study(context, original, bug)) as study, suppress(CannotJudgeError, ProblemError):
        for experiment in FOR_A_FLAKY_ONE if bug.is_flaky else EXPERIMENTS:
            if found := experiment(study):
                return found
    return None

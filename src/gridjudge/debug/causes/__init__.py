"""Why a solution fails. Each file is a kind of experiment, and says nothing unless that is clear.

An experiment takes the `Study` of one bug. The first that gives a cause is believed, so those with
the most direct evidence come first.
"""

from contextlib import closing, suppress

from gridjudge.debug.bugs import Bug
from gridjudge.debug.causes import faults, limits, outputs, overflow, state, traits
from gridjudge.debug.causes.study import Study
from gridjudge.debug.context import HuntContext
from gridjudge.debug.locate.original import Original
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.results import RootCause

EXPERIMENTS = (
    outputs.cause,
    limits.cause,
    overflow.cause,
    state.cause,
    traits.cause,
    faults.cause,
)


def cause_of(context: HuntContext, original: Original | None, bug: Bug) -> RootCause | None:
    for diagnosis in bug.diagnoses:
        return RootCause(diagnosis.id, diagnosis.summary, diagnosis.evidence)
    is_a_puzzles = bug.replay is not None
    if not bug.is_confirmed or is_a_puzzles or context.supply.problem.adapter.is_interactive:
        return None
    with closing(Study(context, original, bug)) as study, suppress(CannotJudgeError):
        for experiment in (faults.cause,) if bug.is_flaky else EXPERIMENTS:
            if found := experiment(study):
                return found
    return None

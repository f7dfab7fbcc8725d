"""Causes of running into a limit. Most are shown by a copy that lacks only that one fault."""

import math

from gridjudge.debug.causes.study import Study
from gridjudge.languages.base import CompileError
from gridjudge.languages.build import build
from gridjudge.model.messages import Message
from gridjudge.model.results import RootCause
from gridjudge.problem.attempt import Attempt
from gridjudge.sandbox.executor import Rigour

LEAST_EXPONENT = 1.7
"""Of the size, in the time. n log n stays well below it."""
LARGE_TEXT = 100_000
MOST_OF_THE_LIMIT = 0.6


def cause(study: Study) -> RootCause | None:
    if "stack-overflow" in study.kinds:
        return _recursion_depth(study)
    if study.failure.is_too_slow:
        return _order_of_growth(study) or _slow_streams(study)
    return None


def _recursion_depth(study: Study) -> RootCause | None:
    if not _passing_copy(study, "deeper_recursion"):
        return None
    return RootCause(
        "recursion-depth",
        Message("Its recursion is right, but goes deeper than Python allows."),
        Message("With a higher recursion limit, and no other change, it passes this input."),
    )


def _slow_streams(study: Study) -> RootCause | None:
    case = study.failure.case
    if case.size + case.answer_size < LARGE_TEXT:
        return None
    attempt = _passing_copy(study, "quicker_streams")
    seconds = attempt.outcome.measured.seconds if attempt else math.inf
    if seconds > MOST_OF_THE_LIMIT * study.solution.limits.seconds:
        return None
    return RootCause(
        "slow-input",
        Message("The time goes in reading or writing, not in the algorithm."),
        Message(
            "With quicker input and output, and no other change, it passes this input in "
            "{seconds:.2f} s.",
            seconds=seconds,
        ),
    )


def _passing_copy(study: Study, remedy: str) -> Attempt | None:
    """`remedy` names a function of the language's `repair` module, which gives edits."""
    from gridjudge.languages.syntax import module_for

    original = study.original
    if not original or not (code := original.code):
        return None
    propose = getattr(module_for(code.dialect, "repair"), remedy, None)
    for edit in propose(code) if propose else ():
        try:
            program = build(study.problem.scope, original.source_for(edit.applied(code.data)))
        except CompileError:
            continue
        with study.solution.with_program(program) as copy:
            if (attempt := copy.grade(study.failure.case, Rigour.FRESH)).passed:
                return attempt
    return None


def _order_of_growth(study: Study) -> RootCause | None:
    growth = study.bug.growth
    if not growth or growth.size_factor <= 1 or study.failure.case.has_no_answer:
        return None
    exponent = math.log(growth.time_factor, growth.size_factor)
    if exponent < LEAST_EXPONENT:
        return None
    return RootCause(
        "growth",
        Message("Its time grows too fast with the input: it needs a quicker algorithm."),
        Message(
            "Its time grows about as {name} to the power {exponent:.1f}. A right solution answers "
            "this input in time.",
            name=growth.sizes[0],
            exponent=exponent,
        ),
    )

"""Wrong answers that are nearly right, and what to say of them."""

from itertools import zip_longest

from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message
from gridjudge.model.topics import Cause, Note
from gridjudge.problem.compare.pieces import tokens
from gridjudge.problem.compare.tokens import REAL, Assessment, shown

LARGEST_STUDIED = 1 << 20
CLOSE = 0.01


def near_miss(answer: AnyText, output: AnyText, assessment: Assessment) -> Message | None:
    if not assessment.objection:
        return None
    if assessment.objection.topic == Cause.LAYOUT:
        return Note.LAYOUT_FAILED()
    if max(len(answer), len(output)) > LARGEST_STUDIED:
        return None
    wanted, given = list(tokens(answer)), list(tokens(output))
    if 0 < len(wanted) < len(given):
        is_there = wanted in (given[: len(wanted)], given[-len(wanted) :])
        return Note.DEBUG_PRINT() if is_there else None
    if assessment.objection.topic != Cause.TOKEN:
        return None  # a checker has its own ideas of case and precision

    pairs = zip_longest(wanted, given, fillvalue=b"")
    differing = [(right, actual) for right, actual in pairs if right != actual]
    if all(right.lower() == actual.lower() for right, actual in differing):
        return Note.LETTER_CASE()
    if all(_is_close(right, actual) for right, actual in differing):
        return Note.PRECISION(expected=shown(differing[0][0]), actual=shown(differing[0][1]))
    return None


def _is_close(right: bytes, actual: bytes) -> bool:
    """Whether they could be one real number, printed in two ways. Whole numbers are exact."""
    if not (REAL.fullmatch(right) and REAL.fullmatch(actual)):
        return False
    if right.lstrip(b"-").isdigit() and actual.lstrip(b"-").isdigit():
        return False
    error = abs(float(right) - float(actual))
    # Rounding to fewer digits may lose half a unit of the last one.
    decimals = min(len(token.partition(b".")[2]) for token in (right, actual))
    rounding = 0.5 * 10.0**-decimals if 0 < decimals < 300 else 0
    return error <= max(rounding * 1.001, CLOSE * abs(float(right)))

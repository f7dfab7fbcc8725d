"""An integer that overflows on the inputs that fail, and on no input that the solution passes."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gridjudge.debug.causes.study import Study
from gridjudge.debug.drawing import SMALL_INPUT
from gridjudge.languages.base import CompileError
from gridjudge.model.case import Case
from gridjudge.model.messages import Message
from gridjudge.model.results import Location, RootCause
from gridjudge.model.topics import Spot
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job

LONGEST_NAME = 60
SLOWDOWN = 5
_BY_THE_SANITIZER = re.compile(r"(-?\d+) ([-+*]) (-?\d+) cannot be represented in type '([\w ]+)'")
_ASSIGNED = re.compile(r"([A-Za-z_][\w.]*(?:\[[^=;]*\])?)\s*[-+*]?=(?!=)")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": int.__add__,
    "-": int.__sub__,
    "*": int.__mul__,
}


class _Overflow(NamedTuple):
    line: int
    left: int
    operator: str
    right: int
    type: str
    controls: int


def cause(study: Study) -> RootCause | None:
    if not study.original or study.failure.verdict.is_over_a_limit:
        return None
    found = _by_the_sanitizer(study) if "overflow" in study.kinds else _by_a_watched_copy(study)
    if not found:
        return None
    code = study.original.lines[found.line - 1]
    value = _OPERATIONS[found.operator](found.left, found.right)
    summary = Message("A number is too large for its type, `{type}`.", type=found.type)
    assigned = _ASSIGNED.findall(re.sub(r"for\s*\(.*?;.*?;.*?\)", "", code))
    if len(assigned) == 1 and len(assigned[0]) <= LONGEST_NAME:
        summary = Message(
            "The value for `{name}` is too large for the type `{type}`.",
            name=assigned[0],
            type=found.type,
        )
    sum_ = f"{found.left:,} {found.operator} {found.right:,} = {value:,}"
    if "overflow" not in study.kinds:
        study.bug.locations.insert(0, Location.at(found.line, Spot.OVERFLOW(error=sum_)))
    evidence = Message(
        "On this input it reckons {sum}. Nothing overflows on {count} inputs that it passes.",
        sum=sum_,
        count=found.controls,
    )
    return RootCause("overflow", summary, evidence)


def _by_the_sanitizer(study: Study) -> _Overflow | None:
    location = study.kinds["overflow"]
    said = _BY_THE_SANITIZER.search(location.detail)
    controls = study.controls() if said and study.sanitized else []
    if not said or not controls:
        return None
    if any(study.sanitizers_find("overflow", each.case) for each in controls):
        return None
    if not all(study.sanitizers_find("overflow", each.case) for each in study.other_failures()):
        return None
    name = re.sub(r"long(?: long)? int", "long long", said[4])
    return _Overflow(location.line, int(said[1]), said[2], int(said[3]), name, len(controls))


def _by_a_watched_copy(study: Study) -> _Overflow | None:
    """For a language whose integers wrap in silence."""
    original = study.original
    assert original
    if original.program.language.code != "java" or not _has_large_numbers(study, original.data):
        return None
    from gridjudge.languages.java import overflows  # which needs tree-sitter

    if not (code := original.code):
        return None
    watched = overflows.watched(code)
    with suppress(CompileError), original.copy(watched, overflows.RUNTIME, True) as copy:

        def first_on(case: Case) -> re.Match[str] | None:
            limits = copy.limits._replace(seconds=SLOWDOWN * copy.limits.seconds)
            outcome = copy.execute(case, Rigour.ROUGH, Job.on(case, limits))
            return overflows.REPORT.search(outcome.measured.stderr)

        said = first_on(study.failure.case)
        controls = study.controls() if said else []
        is_rare = controls and not any(first_on(each.case) for each in controls)
        if said and is_rare and all(first_on(each.case) for each in study.other_failures()):
            line, left, operator, right, name = said.groups()
            return _Overflow(int(line), int(left), operator, int(right), name, len(controls))
    return None


def _has_large_numbers(study: Study, source: bytes) -> bool:
    """If none is in sight, the build that would look for them is not worth its time."""
    failure = study.failure
    texts = failure.case.input, failure.case.answer, failure.outcome.measured.stdout
    has_one = any(re.search(rb"\d{5}", text) for text in texts)
    return has_one or failure.case.size > SMALL_INPUT or b"_VALUE" in source

"""Causes that a runtime or a sanitizer reports itself."""

import re

from gridjudge.debug.causes.study import Study
from gridjudge.model.messages import Message, Topic
from gridjudge.model.results import RootCause
from gridjudge.model.topics import Note
from gridjudge.model.verdict import Verdict

_READS_TOO_SOON = Topic("It reads `{name}` before giving it a value.")
_UNBOUND = re.compile(r"(?:NameError|UnboundLocalError): [\w ]+ '(\w+)'")
_SUMMARIES = {
    "out-of-range": Message("It uses an index that is out of range."),
    "empty": Message("It takes from something that is empty."),
    "missing-key": Message("It looks up a key that is not there."),
    "division-by-zero": Message("It divides by zero."),
    "null": Message("It uses something that has no value."),
    "no-input": Message("It reads more than the input holds."),
    "bad-number": Message("It reads as a number something that is not one, or does not fit."),
}


def of_an_unset_variable(study: Study) -> RootCause | None:
    place = study.kinds.get("unset")
    if not place or not isinstance(place.detail, Message):
        return None
    summary = _READS_TOO_SOON(name=place.detail.values["name"])
    evidence = Message("With one first value for it, this input passes. With another, it fails.")
    return RootCause("unset", summary, evidence)


def cause(study: Study) -> RootCause | None:
    for note in study.bug.notes:
        if note.topic == Note.HASH_ORDER:
            summary = Message("It depends on the order of a set, which changes from run to run.")
            evidence = Message("On this one input, its output changes with Python's hash seed.")
            return RootCause("set-order", summary, evidence)
    first = study.bug.locations[0] if study.bug.locations else None
    error = first.detail.values.get("error") if first and isinstance(first.detail, Message) else ""
    if not first or not error:
        return None
    stop = Message("It stops with this error: {error}", error=error)
    if unbound := _UNBOUND.match(error):
        return RootCause("unset", _READS_TOO_SOON(name=unbound[1]), stop)
    if first.kind not in _SUMMARIES:
        return None
    if not study.sanitized and study.failure.verdict is Verdict.RE:
        return RootCause(first.kind, _SUMMARIES[first.kind], stop)
    # In C the same slip may be on every run, and do no harm.
    controls = study.controls() if study.sanitized else []
    if not controls or any(study.sanitizers_find(first.kind, each.case) for each in controls):
        return None
    evidence = Message(
        "The sanitizers find that on this input, and on none of {count} that it passes: {error}",
        count=len(controls),
        error=error,
    )
    return RootCause(first.kind, _SUMMARIES[first.kind], evidence)

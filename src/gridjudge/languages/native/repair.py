"""The edits that only C and C++ have."""

from collections.abc import Iterator

from gridjudge.languages.native.unset import declarator_of, maybe_unset
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, inserted, replace
from gridjudge.languages.syntax.nodes import text

_FIRST_VALUES = {"0": 1, "1": 0.5, "1000000000": 0.3, "-1": 0.2}


def edits(analysis: Analysis) -> Iterator[Edit]:
    for pattern in analysis.all({"string_literal"}):
        if "%d" in text(pattern):
            yield replace(pattern, text(pattern).replace("%d", "%lld"), 1, Fault.OVERFLOW)
    yield from _first_values(analysis)


def _first_values(analysis: Analysis) -> Iterator[Edit]:
    """For all that lack one. With one left unset, the rest of the edit might pass by luck."""
    declarators = sorted(map(declarator_of, maybe_unset(analysis.code)), key=lambda at: at.end_byte)
    for number, likelihood in _FIRST_VALUES.items():
        values = [number if each.type == "identifier" else "{0}" for each in declarators]
        pairs = zip(declarators, values, strict=True)
        changes = tuple(inserted(each.end_byte, f" = {value}") for each, value in pairs)
        yield Edit(changes, likelihood, Fault.UNSET)

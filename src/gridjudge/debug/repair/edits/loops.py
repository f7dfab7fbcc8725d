"""A counting loop that should run the other way, as in a knapsack that takes each item once."""

import re
from collections.abc import Iterator

from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, mends
from gridjudge.languages.syntax.text import Change
from gridjudge.model.slips import Slip

_HEAD = re.compile(
    r"""
    for\s*\( (?P<start>(?:[\w ]+\s)?(?P<name>\w+))\s*=\s*(?P<first>[^;,]+);
    \s*(?P=name)\s*(?P<test>[<>]=?)\s*(?P<bound>[^;&|]+);
    \s*(?:(?P=name)(?:\+\+|--)|(?:\+\+|--)(?P=name))\s*\)
    """,
    re.VERBOSE,
)
# By its test: how far its last value is from the bound, and the new loop's test and step.
_REVERSED = {
    "<": (" - 1", ">=", "--"),
    "<=": ("", ">=", "--"),
    ">": (" + 1", "<=", "++"),
    ">=": ("", "<=", "++"),
}


@mends(Slip.DIRECTION)
def edits(analysis: Analysis) -> Iterator[Edit]:
    for loop in analysis.all({"for_statement"}):
        if head := _HEAD.match(analysis.code.between(loop.start_byte, loop.end_byte)):
            offset, test, step = _REVERSED[head["test"]]
            start, name, first, bound = head.group("start", "name", "first", "bound")
            new = f"for ({start} = {bound}{offset}; {name} {test} {first}; {name}{step})"
            end = loop.start_byte + len(head[0].encode())
            yield Edit((Change(loop.start_byte, end, new),), 0.25)

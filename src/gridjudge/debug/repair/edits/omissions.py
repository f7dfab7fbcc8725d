"""What learners forget: a sort, the order of a range's ends, an edge's way back, a first mark."""

import re
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import READS, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, mends
from gridjudge.languages.syntax.nodes import (
    base_name,
    below,
    beside,
    function_name,
    parameters_of,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.variables import Variable
from gridjudge.model.slips import Slip

MOST_ENDS_OF_AN_EDGE = 3
STATEMENTS_BEFORE_A_SEARCH = 3
_ADDS_AN_EDGE = re.compile(
    r"\]\s*(?:\.(?:append|add|push|push_back|emplace_back)\(|\[.*\]\s*=[^=])|^add\w*\("
)


def edits(analysis: Analysis) -> Iterator[Edit]:
    for statement in analysis.statements:
        if statement.type == "expression_statement" and _ADDS_AN_EDGE.search(text(statement)):
            yield from _the_way_back(analysis, statement)
        if statement.type == "while_statement":
            yield from _a_first_mark(analysis, statement)
        previous, _ = beside(statement)
        if previous and READS.search(text(previous)):
            yield from _a_sort(analysis, previous, statement)
        if previous:
            yield from _ends_in_order(analysis, previous, statement)
        function = statement.parent and statement.parent.parent
        if not previous and function and function_name(function) in analysis.code.called:
            listed = parameters_of(function)
            yield from (edit for each in listed for edit in _a_sort(analysis, each, statement))


def _variables_in(analysis: Analysis, node: Node, at: Node) -> list[Variable]:
    names = dict.fromkeys(re.findall(r"\w+", text(node)))
    return [found for name in names if (found := analysis.variables.find(name, at))]


def _numbers_in(analysis: Analysis, node: Node) -> list[str]:
    return [each.name for each in _variables_in(analysis, node, node) if not each.sort]


@mends(Slip.ONE_WAY)
def _the_way_back(analysis: Analysis, statement: Node) -> Iterator[Edit]:
    words = re.split(r"(\w+)", text(statement))
    for one, other in combinations(_numbers_in(analysis, statement)[:MOST_ENDS_OF_AN_EDGE], 2):
        swapped = {one: other, other: one}
        mirrored = "".join(swapped.get(word, word) for word in words)
        yield Edit((analysis.after(statement, mirrored),), 0.2, Fault.FLOW)


@mends(Slip.UNSORTED)
def _a_sort(analysis: Analysis, reading: Node, statement: Node) -> Iterator[Edit]:
    """Of an array that one statement reads, or that a function is given, before what follows."""
    lengths = _numbers_in(analysis, reading)
    for variable in _variables_in(analysis, reading, statement):
        if variable.sort or not variable.declaration:
            for call in analysis.dialect.sorts(variable, lengths, analysis.code.has):
                yield Edit((analysis.before(statement, call),), 0.15, Fault.FLOW)


@mends(Slip.ENDS_REVERSED)
def _ends_in_order(analysis: Analysis, previous: Node, statement: Node) -> Iterator[Edit]:
    """Of a range that has just been read, and may be given backwards."""
    is_read = READS.search(text(previous)) or below(previous, kinds.PATTERNS)
    is_compound = previous.type in kinds.LOOPS | kinds.BRANCHES
    if not is_read or is_compound or READS.search(text(statement)):
        return
    readings = filter(None, [beside(previous)[0], previous])  # Java reads one on each line
    names = [name for each in readings for name in _numbers_in(analysis, each)]
    latest_first = list(dict.fromkeys(reversed(names)))
    if len(latest_first) < 2:
        return
    high, low = latest_first[:2]
    swap = analysis.dialect.swap(low, high)
    ordering = analysis.dialect.conditional(f"{low} > {high}", swap)
    yield Edit((analysis.before(statement, ordering),), 0.1, Fault.FLOW)


@mends(Slip.UNMARKED_START)
def _a_first_mark(analysis: Analysis, loop: Node) -> Iterator[Edit]:
    """What the loop does to each cell that it reaches, for the one that was queued before it."""
    queued = _queued_before(loop)
    for assignment in below(loop, kinds.ASSIGNMENTS):
        target, given = parts(assignment)[0], text(parts(assignment)[-1])
        if target.type not in kinds.SUBSCRIPTS:
            continue
        depth = text(target).count("[")
        for start in range(len(queued) - depth + 1):
            indexes = "".join(f"[{each}]" for each in queued[start : start + depth])
            for value in [given] if given.lower() == "true" else ["0", "1"]:
                mark = analysis.ended(f"{base_name(target)}{indexes} = {value}")
                if analysis.is_in_scope(mark, loop):
                    yield Edit((analysis.before(loop, mark),), 0.1, Fault.FLOW)


def _queued_before(loop: Node) -> list[str]:
    """The names and numbers that are listed in the calls just before it."""
    found: list[Node] = []
    statement: Node | None = loop
    for _ in range(STATEMENTS_BEFORE_A_SEARCH):
        statement = statement and beside(statement)[0]
        if statement and "(" in text(statement):
            found = below(statement, {"identifier", *kinds.NUMBERS}) + found
    return [text(each) for each in found if parent_type(each) in kinds.SEQUENCES]

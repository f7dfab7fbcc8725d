"""A variable that a block changes gets its first value again, or another that it is given."""

import heapq
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import READS, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, mends
from gridjudge.languages.syntax.nodes import base_name, holds, operator, parts, text
from gridjudge.model.slips import Slip

MOST_FOR_A_BLOCK = 40
_CALLS_A_FUNCTION = re.compile(r"\b(?!range|print|int|map)\w+\(")


class Reset(NamedTuple):
    name: str
    statement: str
    offset: int
    """Of the assignment or the declaration that it is made from."""


@mends(Slip.NO_RESET)
def edits(analysis: Analysis) -> Iterator[Edit]:
    changed = _changed_names(analysis)
    by_statement = {each.statement: each for each in [*_emptyings(analysis), *_assigned(analysis)]}
    resets = [each for each in by_statement.values() if each.name in changed]
    for block in analysis.all(kinds.BLOCKS):
        owner, statements = block.parent, parts(block)
        if not owner or not statements:
            continue
        first, last = statements[0], statements[-1]
        for reset in _wanted_in(block, owner, resets):
            if not analysis.is_in_scope(reset.statement, first):
                continue
            at_the_start = analysis.before(first, reset.statement)
            yield Edit((at_the_start,), 0.12 if owner.type in kinds.LOOPS else 0.05, Fault.FLOW)
            if last.type in kinds.JUMPS:
                yield Edit((analysis.before(last, reset.statement),), 0.05, Fault.FLOW)
            else:
                yield Edit((analysis.after(last, reset.statement),), 0.07, Fault.FLOW)


def _wanted_in(block: Node, owner: Node, resets: list[Reset]) -> list[Reset]:
    """The nearest of those from outside the block, for the variables that it may use."""
    wanted = [each for each in resets if not holds(block, each.offset)]
    may_use_any = owner.type in kinds.LOOPS and _CALLS_A_FUNCTION.search(text(block))
    if not may_use_any:
        # One branch often resets what another counts.
        user = owner.parent if owner.type in kinds.BRANCHES else block
        used = set(re.findall(r"\w+", text(user)))
        wanted = [each for each in wanted if each.name in used]
    return heapq.nsmallest(
        MOST_FOR_A_BLOCK, wanted, lambda each: abs(each.offset - block.start_byte)
    )


def _assigned(analysis: Analysis) -> Iterator[Reset]:
    for node in analysis.all(kinds.ASSIGNMENTS | kinds.DECLARATORS):
        name, value = parts(node)[0], text(parts(node)[-1])
        is_plain = name.type == "identifier" and operator(node) == "="
        if is_plain and "\n" not in value and not READS.search(value):
            yield Reset(text(name), analysis.ended(f"{text(name)} = {value}"), node.start_byte)


def _emptyings(analysis: Analysis) -> Iterator[Reset]:
    """For variables that start at zero or empty by being declared."""
    for variable in dict.fromkeys(map(analysis.variables.of, analysis.all(kinds.NAMES))):
        if not variable or not variable.declaration:
            continue
        statement: str | None = analysis.ended(f"{variable.name} = 0")
        if variable.sort:
            statement = analysis.dialect.emptied(variable, analysis.code.has)
        if statement:
            yield Reset(variable.name, statement, variable.declared_at.start_byte)


def _changed_names(analysis: Analysis) -> set[str]:
    """Those that are given a value or acted on twice, or once if they are declared as globals."""
    nodes = analysis.all(kinds.ASSIGNMENTS | kinds.DECLARATORS | kinds.MEMBERS | kinds.STEPS)
    counts = Counter(base_name(parts(node)[0]) for node in nodes)
    counts.update(text(call.child_by_field_name("object")) for call in analysis.all(kinds.CALLS))

    def is_global(name: str) -> bool:
        named = analysis.variables.by_name.get(name, [])
        return any(each.declaration and each.scope == analysis.code.root for each in named)

    return {name for name, count in counts.items() if count > 1 or is_global(name)}

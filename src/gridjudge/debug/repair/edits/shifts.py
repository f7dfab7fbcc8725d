"""Several indexes or bounds that are off by one together, so that no single edit shows a gain."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, change, mends
from gridjudge.languages.syntax.nodes import (
    arguments,
    base_name,
    callee,
    condition_of,
    enclosing,
    index_of,
    operator,
    parts,
    text,
)
from gridjudge.model.slips import Slip

MOST_TOGETHER = 6


@mends(Slip.OFF_BY_ONE)
def edits(analysis: Analysis) -> Iterator[Edit]:
    for group in *_indexes(analysis), *_bounds(analysis):
        if 1 < len(group) <= MOST_TOGETHER:
            for step in 1, -1:
                yield Edit(tuple(change(node, _shifted(node, step)) for node in group), 0.2)


def _indexes(analysis: Analysis) -> list[Sequence[Node]]:
    """Those on one line, and those of one array in one loop."""
    groups: dict[Hashable, list[Node]] = defaultdict(list)
    for subscript in analysis.all(kinds.SUBSCRIPTS):
        index = index_of(subscript)
        if index.type == "identifier" or _offset_of(index):
            groups[analysis.code.line_at(index.start_byte)].append(index)
            groups[enclosing(subscript, kinds.LOOPS), base_name(subscript)].append(index)
    return [sorted(group, key=lambda node: node.start_byte) for group in groups.values()]


def _bounds(analysis: Analysis) -> Iterator[Sequence[Node]]:
    """Those of a loop and of the loop around it."""
    for inner in analysis.all({"for_statement"}):
        outer = enclosing(inner, {"for_statement"})
        if outer and (first := _bound_of(outer)) and (second := _bound_of(inner)):
            yield first, second


def _bound_of(loop: Node) -> Node | None:
    if condition := condition_of(loop):
        is_plain = condition.type in kinds.BINARY and operator(condition) in ("<", "<=")
        return parts(condition)[-1] if is_plain else None
    items = loop.child_by_field_name("right")
    if items and items.type in kinds.CALLS and text(callee(items)) == "range" and arguments(items):
        return arguments(items)[:2][-1]
    return None


def _offset_of(node: Node) -> int:
    """The -2 of `n - 2`, or else 0."""
    is_a_sum = node.type in kinds.BINARY and operator(node) in ("+", "-")
    last = text(parts(node)[-1]) if is_a_sum else ""
    return int(operator(node) + last) if len(last) == 1 and last.isdecimal() else 0


def _shifted(node: Node, step: int) -> str:
    base = text(parts(node)[0]) if _offset_of(node) else text(node)
    offset = _offset_of(node) + step
    if not offset:
        return base
    return f"{base} + {offset}" if offset > 0 else f"{base} - {-offset}"

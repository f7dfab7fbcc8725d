"""A loop whose body never uses its counter, as another name stands throughout in its place."""

from collections.abc import Iterator, Mapping
from itertools import permutations

from tree_sitter import Node

from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, change, mends
from gridjudge.languages.syntax.nodes import below, enclosing, holds, text
from gridjudge.model.slips import Slip

MOST_NAMES = 5


@mends(Slip.WRONG_VARIABLE)
def edits(analysis: Analysis) -> Iterator[Edit]:
    for loop in analysis.all({"for_statement"}):
        body, counter = loop.child_by_field_name("body"), _unused_counter(loop)
        if not body or not counter:
            continue
        uses = [each for each in below(body, {"identifier"}) if _is_outer(analysis, each, body)]
        names = list(dict.fromkeys(map(text, uses)))[:MOST_NAMES]
        for name in names:
            yield _renamed(uses, {name: counter})
        outer = enclosing(loop, {"for_statement"})
        if outer and (outer_counter := _unused_counter(outer)):
            for first, second in permutations(names, 2):
                yield _renamed(uses, {first: outer_counter, second: counter})


def _unused_counter(loop: Node) -> str | None:
    body, names = loop.child_by_field_name("body"), below(loop, {"identifier"})
    if not body or not names or holds(body, names[0].start_byte):
        return None
    counter = text(names[0])
    is_used = counter in map(text, below(body, {"identifier"}))
    return None if is_used or counter == "_" else counter


def _is_outer(analysis: Analysis, name: Node, body: Node) -> bool:
    """Whether it is a number from outside the body."""
    variable = analysis.variables.of(name)
    return bool(variable and not variable.sort and not holds(body, variable.declared_at.start_byte))


def _renamed(uses: list[Node], new: Mapping[str, str]) -> Edit:
    return Edit(tuple(change(each, new[text(each)]) for each in uses if text(each) in new), 0.3)

"""Another name in scope, and two things that have changed places."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from difflib import get_close_matches
from itertools import combinations

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import COMPARISONS, Analysis
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault, change, mends, replace
from gridjudge.languages.syntax.nodes import (
    enclosing,
    index_of,
    is_field,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.text import Change
from gridjudge.languages.syntax.variables import Variable
from gridjudge.model.slips import Slip

MOST_NAMES = 12
MOST_AMOUNTS = 6
MOST_FUNCTIONS = 50
LEAST_LIKENESS = 0.65
MOST_MEMBERS = 8
MOST_SWAPPED_ITEMS = 8
MOST_SWAPPED_NAMES = 6
MOST_LOOKUPS = 8
_LOOKUP = re.compile(r"(\w+[\[(])([^\W\d]\w*)([\])])")
_IO = re.compile(r"print|range|puts|str\(")


def edits(analysis: Analysis) -> Iterator[Edit]:
    for node in analysis.all({"identifier", "type_identifier"}):
        if not is_field(node, "attribute", "field", "name"):
            yield from _other_variables(analysis, node)
    for node in analysis.all(kinds.NUMBERS):
        if not enclosing(node, {"initializer_list", "array_initializer"}):
            nearest = _by_nearness(analysis.code, node, analysis.numbers_near(node))
            is_compared = node.parent and operator(node.parent) in COMPARISONS
            is_a_limit = is_compared and len(text(node)) > 2
            likelihood = 0.3 if is_a_limit else 0.03
            yield from (replace(node, name, likelihood * near) for name, near in nearest)
    if not analysis.dialect.is_compiled:
        yield from _misspellings(analysis)
    yield from _other_members(analysis)
    yield from _swapped_items(analysis)
    yield from _swapped_names(analysis)
    yield from _lookups(analysis)
    yield from _amounts_for_ones(analysis)


def _is_being_declared(node: Node, variable: Variable) -> bool:
    return variable.declaration is not None and variable.declared_at == node


def _other_variables(analysis: Analysis, node: Node) -> Iterator[Edit]:
    own, dialect = analysis.variables.of(node), analysis.dialect
    if own and _is_being_declared(node, own):
        return
    # Only where no compiler has looked can an unknown name be a slip, as `list` for `lst` is.
    is_known = dialect.is_compiled or (
        text(node) in dialect.namespaces and is_field(node, "object")
    )
    if not own and (is_known or parent_type(node) in kinds.CALLS):
        return
    is_measured = text(node.parent and node.parent.parent) == f"len({text(node)})"
    near_by = [each for each in analysis.variables_near(node) if each != own]
    others = [each.name for each in near_by if is_measured or _may_stand_for(each, own)]
    is_assigned = parent_type(node) in kinds.ASSIGNMENTS and is_field(node, "left")
    for name, near in _by_nearness(analysis.code, node, others):
        fault = Fault.FLOW if is_assigned else Fault.LOGIC
        # A constant in a variable's place may only be roomy enough to hide another slip.
        slip = None if len(name) > 1 and name.isupper() else Slip.WRONG_VARIABLE
        yield replace(node, name, 0.12 * near, fault).mending(slip)
    if node in analysis.amounts:
        yield from (replace(node, number, 0.03) for number in ("0", "1"))


def _misspellings(analysis: Analysis) -> Iterator[Edit]:
    """A name that nothing defines, put right everywhere to one that is spelled much like it."""
    unknown = defaultdict(list)
    for node in analysis.all({"identifier"}):
        is_defined = analysis.variables.of(node) or text(node) in analysis.code.functions
        is_built_in = text(node) in analysis.dialect.namespaces
        if not is_defined and not is_built_in and not is_field(node, "attribute", "name"):
            unknown[text(node)].append(node)
    functions = list(analysis.code.functions)[:MOST_FUNCTIONS]
    all_at_once = []
    for name, nodes in unknown.items():
        variables = [each.name for each in analysis.variables_near(nodes[0])]
        matches = get_close_matches(name, variables + functions, cutoff=LEAST_LIKENESS)
        for other in matches:
            yield Edit(tuple(change(node, other) for node in nodes), 2)
        all_at_once += [change(node, best) for best in matches[:1] for node in nodes]
        if len(nodes) > 1 and parent_type(nodes[0]) not in kinds.CALLS:
            for other, near in _by_nearness(analysis.code, nodes[0], variables):
                yield Edit(tuple(change(node, other) for node in nodes), 0.1 * near)
    yield Edit(tuple(all_at_once), 2)


def _may_stand_for(other: Variable, own: Variable | None) -> bool:
    if own is None or other.sort == own.sort:
        return other != own
    # With no declarations, the way that a name is used tells only so much.
    return other.declaration is None and bool(other.sort) == bool(own.sort)


def _by_nearness(code: Code, node: Node, names: list[str]) -> list[tuple[str, float]]:
    """A name is likelier if it is used or declared nearby, or spelled alike."""

    def line_of(use: Node) -> int:
        return code.line_at(use.start_byte)

    own, line = text(node), line_of(node)
    own_first_line = line_of(code.uses[own][0]) if own in code.uses else None
    scored = []
    for name in names:
        uses = code.uses[name]
        index = bisect_left(uses, node.start_byte, key=lambda use: use.start_byte)
        lines_off = min(abs(line_of(use) - line) for use in uses[max(index - 1, 0) : index + 1])
        nearness = 0.4 + 1.2 / (1 + lines_off / 3)  # from 1.6 on the same line down to 0.4
        if len(name) == len(own) or name in own or own in name:
            nearness *= 1.6
        if line_of(uses[0]) == own_first_line:  # as n and m are
            nearness *= 2
        scored.append((name, nearness))
    return sorted(scored, key=lambda item: -item[1])[:MOST_NAMES]


def _other_members(analysis: Analysis) -> Iterator[Edit]:
    fields = [
        parts(node)[-1]
        for node in analysis.all(kinds.MEMBERS)
        if not is_field(node, "function")
        and text(parts(node)[0]) not in analysis.dialect.namespaces
    ]
    names = list(dict.fromkeys(map(text, fields)))[:MOST_MEMBERS]
    for node in fields:
        yield from (replace(node, name, 0.15) for name in names)


@mends(Slip.SWAPPED)
def _swapped_items(analysis: Analysis) -> Iterator[Edit]:
    def swapped(one: Node, other: Node, likelihood: float) -> Edit:
        return Edit((change(one, text(other)), change(other, text(one))), likelihood)

    for node in analysis.all(kinds.SEQUENCES):
        if len(parts(node)) <= MOST_SWAPPED_ITEMS:
            for one, other in combinations(parts(node), 2):
                is_next = one.next_named_sibling == other
                yield swapped(one, other, 0.25 if is_next else 0.04)
    for node in analysis.all(kinds.SUBSCRIPTS):
        if (inner := parts(node)[0]).type in kinds.SUBSCRIPTS:
            yield swapped(index_of(inner), index_of(node), 0.25)
    for node in analysis.all({"dimensions_expr"}):
        if (following := node.next_named_sibling) and following.type == node.type:
            yield swapped(node, following, 1)


@mends(Slip.SWAPPED)
def _swapped_names(analysis: Analysis) -> Iterator[Edit]:
    """Two of one sort, throughout one line: `n` for `m` and `m` for `n`."""
    by_line = defaultdict(list)
    for node in analysis.all({"identifier"}):
        variable = analysis.variables.of(node)
        if variable and not _is_being_declared(node, variable):
            by_line[analysis.code.line_at(node.start_byte), variable.sort].append(node)
    for nodes in by_line.values():
        names = list(dict.fromkeys(map(text, nodes)))[:MOST_SWAPPED_NAMES]
        for first, second in combinations(names, 2):
            other_name = {first: second, second: first}
            both = [node for node in nodes if text(node) in other_name]
            yield Edit(tuple(change(node, other_name[text(node)]) for node in both), 0.08)


def _lookups(analysis: Analysis) -> Iterator[Edit]:
    """Between `x`, `a[x]` and `find(x)`, in the forms that the program has elsewhere."""
    form_and_key: dict[Node, tuple[str, str]] = {}
    for node in analysis.all(kinds.SUBSCRIPTS | kinds.CALLS):
        if found := _LOOKUP.fullmatch(text(node)):
            opening, key, closing = found.groups()
            form_and_key[node] = opening + "{}" + closing, key
    seen = dict.fromkeys(form_and_key.values())
    forms = list(dict.fromkeys(form for form, _ in seen if not _IO.match(form)))[:MOST_LOOKUPS]
    alike: dict[Hashable, list[Change]] = defaultdict(list)
    for node in analysis.amounts:
        if node.type in kinds.SUBSCRIPTS:
            index = change(node, text(index_of(node)))
            yield Edit((index,), 0.06)
            alike[node.parent, text(parts(node)[0])].append(index)
        if node not in form_and_key and node.type != "identifier":
            continue
        own_form, key = form_and_key.get(node, ("", text(node)))
        for form in forms:
            looked_up = change(node, form.format(key))
            yield Edit((looked_up,), 0.08 if (form, key) in seen else 0.025)
            alike[analysis.code.line_at(node.start_byte), own_form, form].append(looked_up)
    # Two on one line are mostly the sides of a comparison.
    yield from (Edit(tuple(changes), 0.04) for changes in alike.values() if len(changes) == 2)


def _amounts_for_ones(analysis: Analysis) -> Iterator[Edit]:
    """A count that goes up by one, and should go up by an amount."""
    for node in analysis.all(kinds.ASSIGNMENTS | kinds.STEPS):
        step = re.fullmatch(r"(.+?)\s*([+-])(?:\2|= ?1)", text(node))
        if not step or parent_type(node) != "expression_statement":
            continue
        target, sign = step.groups()
        array, is_indexed, _ = target.partition("[")
        nearest = _by_nearness(analysis.code, node, analysis.numbers_near(node))
        for name, near in nearest[:MOST_AMOUNTS]:
            yield replace(node, f"{target} {sign}= {name}", 0.03 * near)
            if is_indexed:
                yield replace(node, f"{target} {sign}= {array}[{name}]", 0.05 * near)

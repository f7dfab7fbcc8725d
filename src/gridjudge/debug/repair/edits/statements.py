"""A statement dropped or moved, and another jump or branch."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import READS, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, change, mends, replace
from gridjudge.languages.syntax.nodes import beside, enclosing, parent_type, parts, text
from gridjudge.languages.syntax.text import Change
from gridjudge.model.slips import Slip

LONGEST_MOVED = 400
NEAR_THE_END = 80
"""So few bytes after a block's last statement can only be closing braces and comments."""
_SIMPLE = {"expression_statement", "break_statement", "continue_statement"}
_OTHER_JUMP = {"break": "continue", "continue": "break"}
PRINTS = re.compile(r"(?:System\.out\.|std::)?(?:print|cout|puts|console\.log)")


def edits(analysis: Analysis) -> Iterator[Edit]:
    for statement in analysis.statements:
        previous, following = beside(statement)
        yield from _dropped(analysis, statement, is_alone=not previous and not following)
        if previous and all(PRINTS.match(text(each)) for each in (previous, statement)):
            yield from _both_dropped(previous, statement)
        if previous:
            yield from _moved_up(analysis, statement, previous)
        if bool(previous) != bool(following):
            yield from _moved_out(analysis, statement, is_first=not previous)
        if not following:
            yield from _jumps_added(analysis, statement)
    for case in analysis.all(kinds.CASES):
        for last in parts(case)[-1:]:
            if last.type.endswith("_statement") and last.type not in kinds.JUMPS:
                yield Edit((analysis.after(last, "break;"),), 1, Fault.FLOW)
    for jump in analysis.all(kinds.JUMPS):
        yield from _other_jumps(jump)
    for branch in analysis.all(kinds.BRANCHES | kinds.TESTS):
        yield from _other_branches(analysis, branch)


def _dropped(analysis: Analysis, statement: Node, is_alone: bool) -> Iterator[Edit]:
    is_plain_if = statement.type == "if_statement" and not _has_an_else(statement)
    if statement.type in _SIMPLE or is_plain_if or text(statement).rstrip(";") == "return":
        nothing = analysis.dialect.empty_statement if is_alone else ""
        likelihood = 0.6 if PRINTS.match(text(statement)) else 0.12
        yield replace(statement, nothing, likelihood, Fault.FLOW)


def _both_dropped(first: Node, second: Node) -> Iterator[Edit]:
    """Prints that were left in from debugging."""
    if beside(first)[0] or beside(second)[1]:
        yield Edit((change(first, ""), change(second, "")), 0.4, Fault.FLOW)


def _has_an_else(branch: Node) -> bool:
    return branch.child_by_field_name("alternative") is not None


def _moved_up(analysis: Analysis, statement: Node, previous: Node) -> Iterator[Edit]:
    """To before the previous statement, or into the end of its body."""
    own, other = text(statement), text(previous)
    if max(len(own), len(other)) < LONGEST_MOVED and not READS.search(own + other):
        yield Edit((change(previous, own), change(statement, other)), 0.06, Fault.FLOW)
    body = previous.child_by_field_name("body") or previous.child_by_field_name("consequence")
    is_simple = statement.type in _SIMPLE and "\n" not in own
    if is_simple and body and body.type in kinds.BLOCKS and parts(body):
        yield Edit((analysis.after(parts(body)[-1], own), change(statement, "")), 0.1, Fault.FLOW)


def _moved_out(analysis: Analysis, statement: Node, is_first: bool) -> Iterator[Edit]:
    """From the start of a loop or a branch to just before it, or from its end to just after."""
    owner, moved = enclosing(statement, kinds.LOOPS | {"if_statement"}), text(statement)
    if not owner or parent_type(owner) not in kinds.BLOCKS:
        return
    if "\n" in moved or not analysis.is_in_scope(moved, owner):
        return
    between = analysis.code.between
    previous, following = statement.prev_named_sibling, statement.next_named_sibling
    if is_first and following and not READS.search(moved):
        rest = between(owner.start_byte, statement.start_byte)
        rest += between(following.start_byte, owner.end_byte)
        yield replace(owner, analysis.joined(moved, rest, owner), 0.06, Fault.FLOW)
    if not is_first and previous and owner.end_byte - statement.end_byte < NEAR_THE_END:
        rest = between(owner.start_byte, previous.end_byte)
        rest += between(statement.end_byte, owner.end_byte)
        yield replace(owner, analysis.joined(rest, moved, owner), 0.12, Fault.FLOW)


@mends(Slip.JUMP)
def _jumps_added(analysis: Analysis, last: Node) -> Iterator[Edit]:
    """At the end of a branch."""
    block, dialect = last.parent, analysis.dialect
    if not block or parent_type(block) not in kinds.BRANCHES or last.type in kinds.JUMPS:
        return
    jumps = ["break", "continue"] if enclosing(block, kinds.LOOPS) else []
    jumps += dialect.returns if enclosing(block, kinds.FUNCTIONS) else dialect.exits
    for jump in jumps:
        yield Edit((analysis.after(last, analysis.ended(jump)),), 0.1, Fault.FLOW)


@mends(Slip.JUMP)
def _other_jumps(jump: Node) -> Iterator[Edit]:
    keyword = jump.children[0]
    if keyword.type in _OTHER_JUMP:
        yield replace(keyword, _OTHER_JUMP[keyword.type], 0.6, Fault.FLOW)
    elif enclosing(jump, kinds.LOOPS) and not parts(jump):
        yield from (replace(keyword, other, 0.2, Fault.FLOW) for other in _OTHER_JUMP)


def _other_branches(analysis: Analysis, branch: Node) -> Iterator[Edit]:
    keyword, previous = branch.children[0], branch.prev_named_sibling
    if branch.type == "elif_clause":
        yield replace(keyword, "if", 0.4)
    elif branch.type == "else_clause":
        if parts(branch) and parts(branch)[0].type == "if_statement":
            yield replace(branch, text(parts(branch)[0]), 0.3, Fault.FLOW)
    elif not _has_an_else(branch):
        yield replace(keyword, "while" if keyword.type == "if" else "if", 0.15, Fault.FLOW)
    if branch.type == "if_statement" and previous and previous.type == "if_statement":
        # Switched on at run time, an `else` must come together with its `if`.
        chained = analysis.code.between(previous.start_byte, branch.start_byte) + "else "
        both = Change(previous.start_byte, branch.end_byte, chained + text(branch))
        joined = change(keyword, analysis.dialect.else_if)
        yield Edit((joined,), 0.5, Fault.FLOW, (both,), Slip.BOTH_BRANCHES)

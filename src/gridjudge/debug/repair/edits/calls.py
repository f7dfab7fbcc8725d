"""Another function, and a call that is missing or should not be there."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, replace
from gridjudge.languages.syntax.nodes import (
    arguments,
    callee,
    enclosing,
    function_name,
    is_field,
    operand,
    operator,
    parameters_of,
    parent_type,
    parts,
    text,
)

MOST_FUNCTIONS = 12
_LIKE_AN_ARGUMENT = {"min", "max", "abs", "sorted", "set", "round", "int"}


def edits(analysis: Analysis) -> Iterator[Edit]:
    groups = [group.split() for group in analysis.dialect.lookalikes]
    for node in analysis.all(kinds.NAMES | {"type_identifier"}):
        name = text(node)
        if name not in analysis.variables.by_name and not is_field(node, "declarator"):
            others = [other for group in groups if name in group for other in group]
            yield from (replace(node, other, 0.4) for other in others)
    for call in analysis.all(kinds.CALLS):
        yield from _other_own_functions(analysis, call)
        given = arguments(call)
        may_be_spare = len(given) == 1 or text(callee(call)).lower() in _LIKE_AN_ARGUMENT
        if may_be_spare and parent_type(call) != "expression_statement":
            yield from (replace(call, operand(each), 0.1) for each in given[:2])
    for node in analysis.amounts:
        yield from _wrapped(analysis, node)


def _other_own_functions(analysis: Analysis, call: Node) -> Iterator[Edit]:
    """A function that began as a copy of another may still call that one."""
    functions, name = analysis.code.functions, callee(call)
    if text(name) not in functions:
        return
    for other in list(functions)[:MOST_FUNCTIONS]:
        if any(len(parameters_of(each)) == len(arguments(call)) for each in functions[other]):
            is_recursion = other == function_name(enclosing(call, kinds.FUNCTIONS))
            yield replace(name, other, 0.6 if is_recursion else 0.05)


def _wrapped(analysis: Analysis, node: Node) -> Iterator[Edit]:
    value = text(node)
    is_a_difference = node.type in kinds.BINARY and operator(node) == "-"
    if is_a_difference:
        yield replace(node, f"{analysis.maths('abs')}({value})", 0.3)
    if maximum := analysis.maths("max"):
        yield replace(node, f"{maximum}(0, {value})", 0.15 if is_a_difference else 0.015)
    assignment = node.parent
    if assignment and assignment.type in kinds.ASSIGNMENTS and operator(assignment) == "=":
        target = text(parts(assignment)[0])
        for name, sign in ("max", ">"), ("min", "<"):
            if function := analysis.maths(name):
                yield replace(node, f"{function}({target}, {value})", 0.2)
            elif "(" not in value:
                yield replace(node, f"{target} {sign} {value} ? {target} : {value}", 0.2)

"""Another operator, one more or one less, a negation, and an operand or two dropped or swapped."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import ARITHMETIC, COMPARISONS, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, change, replace
from gridjudge.languages.syntax.nodes import (
    callee,
    condition_of,
    is_stream,
    operand,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.model.slips import Slip

_INSTEAD: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 0.3, ">=": 0.15, "!=": 0.1, "==": 0.1},
    "<=": {"<": 1, ">=": 0.3, ">": 0.15, "==": 0.2},
    ">": {">=": 1, "<": 0.3, "<=": 0.15, "!=": 0.1, "==": 0.1},
    ">=": {">": 1, "<=": 0.3, "<": 0.15, "==": 0.2},
    "==": {"!=": 0.3, "<=": 0.4, ">=": 0.4, "<": 0.1, ">": 0.1, "=": 0.1},
    "!=": {"==": 0.3, "<": 0.2, ">": 0.2, "<=": 0.05, ">=": 0.05},
    "+": {"-": 0.3, "*": 0.08},
    "-": {"+": 0.3},
    "*": {"+": 0.1, "/": 0.05},
    "/": {"%": 0.15, "*": 0.08},
    "%": {"/": 0.15},
    "^": {"|": 0.1},
    "&": {"|": 0.2},
    "|": {"&": 0.2, "^": 0.1},
    "&&": {"||": 0.5},
    "||": {"&&": 0.5},
    "=": {"+=": 0.15},
    "+=": {"=": 0.25, "-=": 0.2, "*=": 0.05},
    "-=": {"+=": 0.25, "=": 0.1},
    "*=": {"+=": 0.1, "=": 0.1},
    "/=": {"%=": 0.1},
    "%=": {"/=": 0.1},
    "++": {"--": 0.15},
    "--": {"++": 0.3},
}
_STRICT_OR_NOT = ({"<", "<="}, {">", ">="})
_LOGICAL = {"&&", "||", "and", "or"}


def edits(analysis: Analysis) -> Iterator[Edit]:
    for node in analysis.all(kinds.BINARY | kinds.ASSIGNMENTS | kinds.STEPS):
        yield from _other_operators(analysis, node)
    for node in analysis.all(kinds.BINARY):
        if len(parts(node)) == 2 and not is_stream(node):
            yield from _of_operands(node)
            yield from _regrouped(analysis, node)
    for node in analysis.amounts:
        yield from _off_by_one(analysis, node)
    for node in analysis.all(kinds.UNARY):
        yield replace(node, text(parts(node)[0]), 0.3)
    for node in analysis.all(kinds.TESTS):
        condition = condition_of(node)
        if condition and condition.type in kinds.ATOMS - kinds.NUMBERS:
            yield replace(condition, analysis.dialect.negation + text(condition), 0.2)


def _other_operators(analysis: Analysis, node: Node) -> Iterator[Edit]:
    for token in node.children:
        others = {**_INSTEAD.get(token.type, {}), **analysis.dialect.operators.get(token.type, {})}
        for other, likelihood in others.items():
            slip = Slip.BOUNDARY if {token.type, other} in _STRICT_OR_NOT else None
            if slip and parent_type(node) == "for_statement":
                slip = Slip.OFF_BY_ONE
            yield replace(token, other, likelihood).mending(slip)
        if token.type == "=" and parent_type(node) != "expression_statement":
            yield replace(token, "==", 2)


def _of_operands(node: Node) -> Iterator[Edit]:
    left, right = parts(node)
    sign = operator(node)
    if sign in ARITHMETIC | _LOGICAL and sign not in ("<<", ">>"):
        is_one = text(right) == "1"
        slip = Slip.OFF_BY_ONE if is_one and sign in ("+", "-") else None
        yield replace(node, text(left), 1.1 if is_one else 0.15).mending(slip)
        yield replace(node, text(right), 0.15 if sign in _LOGICAL else 0.08)
    if sign in ("-", "/", "//", "%") and right.type not in kinds.NUMBERS:
        yield Edit((change(left, operand(right)), change(right, operand(left))), 0.2)
    if (
        sign in _LOGICAL
        and operator(left) in ("==", "!=", "===", "!==")
        and right.type not in kinds.BINARY
    ):
        # `a == 1 or 2`
        yield replace(right, f"{text(parts(left)[0])} {operator(left)} {text(right)}", 1)
    if sign in ("/", "//"):  # rounded up
        divisor = operand(right)
        dividend = parts(left)[0] if left.type in kinds.PARENTHESES else left
        spare = "1" if divisor == "2" else f"{divisor} - 1"
        yield replace(left, f"({text(dividend)} + {spare})", 0.3)


def _regrouped(analysis: Analysis, node: Node) -> Iterator[Edit]:
    """With the parentheses that the author took for granted."""
    left, right = parts(node)
    sign = operator(node)
    if left.type in kinds.BINARY and len(parts(left)) == 2 and operator(left) not in COMPARISONS:
        inner = parts(left)[1]
        regrouped = analysis.code.between(inner.start_byte, node.end_byte)
        before = analysis.code.between(node.start_byte, inner.start_byte)
        yield replace(node, f"{before}({regrouped})", 0.1)
    if right.type in kinds.BINARY and len(parts(right)) == 2 and sign not in COMPARISONS:
        inner = parts(right)[0]
        regrouped = analysis.code.between(node.start_byte, inner.end_byte)
        after = analysis.code.between(inner.end_byte, node.end_byte)
        if operator(right) not in COMPARISONS:
            yield replace(node, f"({regrouped}){after}", 0.3)


def _off_by_one(analysis: Analysis, node: Node) -> Iterator[Edit]:
    has_one = node.type in kinds.BINARY and text(parts(node)[-1]) in ("1", "2")
    if has_one and operator(node) in "+-":
        return  # that number is changed instead
    parent = node.parent
    is_in_a_sum = parent_type(node) in kinds.BINARY and parent and operator(parent) in "+-"
    likelihood = 0.04 if is_in_a_sum else 0.2
    call = parent and parent.parent
    is_a_bound = call and call.type in kinds.CALLS and text(callee(call)) == "range"
    if is_a_bound:
        likelihood = 0.7
    # Anywhere else, one more or less may only make up for another slip.
    is_an_index = parent_type(node) in {"subscript_argument_list", *kinds.SUBSCRIPTS}
    is_compared = parent is not None and operator(parent) in COMPARISONS
    slip = Slip.OFF_BY_ONE if is_an_index or is_compared or is_a_bound else None
    is_a_shift = node.type in kinds.BINARY and operator(node) in ("<<", ">>")
    for sign, share in ("+", 1), ("-", 0.6):
        shifted = f"{operand(node) if is_a_shift else text(node)} {sign} 1"
        fitted = shifted if _takes_a_sum(parent) else f"({shifted})"
        yield replace(node, fitted, likelihood * share).mending(slip)
    # As for a heap that keeps its greatest on top.
    has_negations = analysis.code.has(rb"[=(,{] ?-[A-Za-z]")
    is_passed_on = parent_type(node) in kinds.SEQUENCES | kinds.DECLARATORS
    yield replace(node, f"-{operand(node)}", 0.15 if has_negations and is_passed_on else 0.02)
    if parent_type(node) in kinds.ASSIGNMENTS:
        yield replace(node, f"{operand(node)} + 5", 0.02, Fault.CAPACITY)
    yield replace(node, f"{operand(node)} * 2", 0.02)


def _takes_a_sum(parent: Node | None) -> bool:
    """Whether a sum can stand in it with no parentheses."""
    if not parent or parent.type not in kinds.BINARY | kinds.UNARY:
        return True
    is_an_addition = operator(parent) == "+" and '"' not in text(parent)
    return is_an_addition or operator(parent) in COMPARISONS or is_stream(parent)

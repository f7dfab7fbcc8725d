"""An expression as a right solution has it, with this solution's own operands.

A pattern is an expression whose operands have become holes. It takes the place of an expression
with as many different operands. Only operators that all the languages share are kept.
"""

from collections.abc import Iterator
from itertools import permutations

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import COMPARISONS, Analysis
from gridjudge.languages.syntax.edit import Edit, replace
from gridjudge.languages.syntax.nodes import is_stream, operator, parent_type, parts, text

MOST_OPERANDS = 3
MOST_PATTERNS = 25
_SHARED = {"+", "-", "*", "/", "//", "%", "<", "<=", ">", ">=", "==", "!="}


def edits(analysis: Analysis) -> Iterator[Edit]:
    if not analysis.right_code:
        return
    division = "//" if "//" in analysis.dialect.operators else "/"
    patterns: dict[str, tuple[int, bool]] = {}
    for node in filter(_is_whole, analysis.right_code.all(kinds.BINARY)):
        operands: list[str] = []
        pattern = _pattern(node, operands, division)
        if pattern.count(" ") > 2:  # other families have all that one operator can do
            patterns[pattern] = len(operands), operator(node) in COMPARISONS
    for node in filter(_is_whole, analysis.all(kinds.BINARY)):
        operands = []
        _pattern(node, operands, division)
        kind = len(operands), operator(node) in COMPARISONS
        fitting = [pattern for pattern, its_kind in patterns.items() if its_kind == kind]
        for pattern in fitting[:MOST_PATTERNS] if 0 < len(operands) <= MOST_OPERANDS else []:
            for place, order in enumerate(permutations(operands)):
                yield replace(node, pattern.format(*order), 0.02 if place else 0.06)


def _is_whole(node: Node) -> bool:
    """As opposed to a part of a longer sum."""
    if not _is_shared(node) or is_stream(node):
        return False
    return parent_type(node) not in kinds.BINARY or operator(node.parent or node) not in _SHARED


def _is_shared(node: Node) -> bool:
    return node.type in kinds.BINARY and operator(node) in _SHARED and len(parts(node)) == 2


def _pattern(node: Node, operands: list[str], division: str) -> str:
    """It adds each new operand to `operands`."""
    if _is_shared(node):
        left, right = (_pattern(each, operands, division) for each in parts(node))
        return f"{left} {division if operator(node) in ('/', '//') else operator(node)} {right}"
    if node.type == "parenthesized_expression" and parts(node) and _is_shared(parts(node)[0]):
        return f"({_pattern(parts(node)[0], operands, division)})"
    if text(node).isdigit():
        return text(node)
    if text(node) not in operands:
        operands.append(text(node))
    return f"{{{operands.index(text(node))}}}"

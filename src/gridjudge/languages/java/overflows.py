"""A copy of a Java source that reports its first overflow, which Java itself passes over."""

import re
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import below, enclosing, operator, parts, text
from gridjudge.languages.syntax.text import Wrap, rewritten

_RUNTIME = Path(__file__).with_name("runtime") / "Overflows.java"
RUNTIME = {"gridjudge/Overflows.java": _RUNTIME.read_bytes()}
REPORT = re.compile(r"gridjudge-overflow (\d+) (-?\d+) ([-+*]) (-?\d+) (int|long)")
"""Its line, its sum and its type, on standard error."""
_MUST_STAY_CONSTANT = {"switch_label", "annotation", "field_declaration"}
_HAS_EFFECTS = kinds.CALLS | kinds.STEPS | kinds.ASSIGNMENTS


def watched(code: Code) -> bytes:
    return rewritten(code.data, wraps=_wraps(code))


def _wraps(code: Code) -> Iterator[Wrap]:
    for node in code.all(kinds.BINARY | kinds.ASSIGNMENTS):
        sign, (left, right) = operator(node), (parts(node)[0], parts(node)[-1])
        if enclosing(node, _MUST_STAY_CONSTANT) or not below(node, {"identifier"}):
            continue
        site = f"{code.line_at(node.start_byte)}, '{sign[0]}', "
        if sign in ("+", "-", "*"):
            yield _around(left, "gridjudge.Overflows.left(")
            yield _around(right, f"gridjudge.Overflows.right({site}")
        elif sign in ("+=", "-=", "*=") and not below(left, _HAS_EFFECTS):
            target = " ".join(text(left).split())
            yield _around(right, f"gridjudge.Overflows.onto({site}{target}, ")


def _around(node: Node, call: str) -> Wrap:
    return Wrap(node.start_byte, node.end_byte, call, ")")

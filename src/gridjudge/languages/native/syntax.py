"""How C and C++ are read, probed and copied."""

import re
from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.cells import CLOCK, CURRENT
from gridjudge.languages.syntax.dialect import Dialect, Has
from gridjudge.languages.syntax.nodes import below, enclosing, parent_type, parts, text
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable

_HEADERS = re.compile(rb"\A(?:\s|//.*|/\*(?s:.*?)\*/|#[ \t]*include.*)*+")
_DECLARATION = b"\nextern volatile signed *gridjudge_cells;\n"  # `int` is often redefined


def after_the_headers(data: bytes, added: bytes) -> bytes:
    """There, so that the headers can be precompiled, and before any macro."""
    return _HEADERS.sub(lambda headers: headers[0] + added, data, count=1)


class NativeDialect(Dialect):
    returns = ("return", "return 0")
    long_suffix = "LL"
    lookalikes: tuple[str, ...] = (
        "min max",
        "MIN MAX",
        "INT_MIN INT_MAX",
        "floor ceil round",
        "abs llabs fabs",
    )
    wider = MappingProxyType({"int": "long long", "short": "int", "float": "double"})
    wider_extremes = MappingProxyType({"INT_MAX": "LLONG_MAX", "INT_MIN": "LLONG_MIN"})
    runtime = Path(__file__).with_name("runtime") / "cells.c"
    cells = "gridjudge_cells"
    quick_flags = ("-O0", "-fno-diagnostics-show-caret")
    slowdown = 3

    def variables(self, root: Node) -> Iterator[Variable]:
        yield from super().variables(root)
        for macro in below(root, {"preproc_def"}):
            name = macro.child_by_field_name("name")
            is_a_number = text(macro.child_by_field_name("value")).lstrip(" (-")[:1].isdigit()
            if name and is_a_number:
                yield Variable(text(name), name, root, macro)

    def printing_and_ending(self, answer: str) -> str:
        return f'{{ puts("{answer}"); return 0; }}'

    def emptied(self, variable: Variable, has: Has) -> str | None:
        if "[]" not in variable.sort:
            return None
        memset = "memset" if has(rb"cstring|string\.h|stdc\+\+") else "__builtin_memset"
        return f"{memset}({variable.name}, 0, sizeof {variable.name});"

    def constant_named(self, value: Node) -> Node | None:
        parent = value.parent
        if parent and parent.type == "preproc_def":
            return parent.child_by_field_name("name")
        if parent and parent.type == "init_declarator" and text(parent.parent).startswith("const"):
            return parts(parent)[0]
        return None

    def is_statement(self, node: Node) -> bool:
        if not super().is_statement(node) or parent_type(node) == "translation_unit":
            return False
        # A macro that stands for a loop's head is read as a call that lacks its semicolon.
        is_macro = node.type not in kinds.BLOCKS and node.has_error
        specifiers = parts(enclosing(node, {"function_definition"}))[:-1]
        return not is_macro and "constexpr" not in map(text, specifiers)

    def probe(self, statement: Node, cell: int, indent: str | None) -> Wrap:
        return Wrap(statement.start_byte, statement.end_byte, f"{{{self.marking(cell)}; ", "}")

    def marking(self, cell: int) -> str:
        cells = self.cells
        count = f"{cells}[{cell + 1}] = {cells}[{cell + 1}] + !{cells}[{CLOCK}]"
        return f"({cells}[{cell}] = {cells}[{CLOCK}] | 1, {count}, {cells}[{CURRENT}] = {cell}, 0)"

    def with_cells_declared(self, data: bytes) -> bytes:
        return after_the_headers(data, _DECLARATION)

    def may_vary(self, declaration: Node) -> bool:
        is_a_reference = text(parts(declaration)[1]).startswith("&")
        return not is_a_reference and not text(declaration).startswith(("const", "static"))

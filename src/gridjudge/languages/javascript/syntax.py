"""How JavaScript is read, probed and copied."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from tree_sitter import Node

from gridjudge.languages.base import Executable, Source
from gridjudge.languages.javascript.warm import resident_for
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.dialect import Dialect, Has
from gridjudge.languages.syntax.nodes import above, below, enclosing, is_field, parent_type, text
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable
from gridjudge.sandbox.program import Memory

NUMERIC_ORDER = "(a, b) => a - b"
_DECLARATIONS = {"lexical_declaration", "variable_declaration"}
_TARGET_LISTS = {"rest_pattern", "object_pattern", *kinds.PATTERNS}
_NAMESPACES = (
    "Array BigInt console Infinity JSON Map Math Number Object process Set String undefined"
)


class JavaScriptDialect(Dialect):
    grammar = "tree_sitter_javascript"
    has_characters = False
    empty_values = ("[]", '""', "null")
    namespaces = frozenset(_NAMESPACES.split())
    operators = MappingProxyType(
        {
            "===": {"!==": 0.3, "==": 0.5, "<=": 0.4, ">=": 0.4, "<": 0.1, ">": 0.1},
            "!==": {"===": 0.3, "!=": 0.5, "<": 0.2, ">": 0.2},
            "==": {"===": 0.1},
            "*": {"**": 0.05},
            "^": {"**": 0.3},
        }
    )
    lookalikes = (
        "min max",
        "floor ceil round trunc",
        "push unshift",
        "pop shift",
        "slice splice substring substr",
        "some every",
        "find findIndex filter",
        "map forEach",
        "indexOf lastIndexOf",
        "replace replaceAll",
        "keys values entries",
        "length size",
        "toUpperCase toLowerCase",
        "padStart padEnd",
        "Number BigInt parseInt",
    )
    runtime = Path(__file__).with_name("runtime") / "cells.cjs"
    is_compiled = False
    seconds_to_load = 0.06  # for a run that the warm Node declines

    def swap(self, one: str, other: str) -> str:
        return f"[{one}, {other}] = [{other}, {one}];"

    def variables(self, root: Node) -> Iterator[Variable]:
        for name in below(root, {"identifier", "shorthand_property_identifier_pattern"}):
            target = name
            for holder in above(name):
                has_a_default = holder.type == "assignment_pattern" and is_field(target, "left")
                if holder.type not in _TARGET_LISTS and not has_a_default:
                    break
                target = holder
            if scope := _scope_of(target, holder, root):
                yield Variable(text(name), name, scope, is_hoisted=scope == root)

    def maths(self, name: str, has: Has) -> str:
        return f"Math.{name}"

    def length(self, variable: Variable) -> str:
        return f"{variable.name}.length"

    def sorts(self, array: Variable, lengths: Sequence[str], has: Has) -> list[str]:
        return [f"{array.name}.sort({NUMERIC_ORDER});"]

    def is_statement(self, node: Node) -> bool:
        if node.type in _DECLARATIONS:
            return parent_type(node) in kinds.BLOCKS
        return super().is_statement(node)

    def marking(self, cell: int) -> str:
        return f"gridjudgeReach({cell})"

    def probe(self, statement: Node, cell: int, indent: str | None) -> Wrap:
        start, end, mark = statement.start_byte, statement.end_byte, f"{self.marking(cell)}; "
        if parent_type(statement) in kinds.BLOCKS:
            return Wrap(start, end, mark)  # braces would end the scope of what it declares
        return Wrap(start, end, "{" + mark, "}")

    def runner(self, program: Executable, build: Callable[[Source], Executable]) -> Executable:
        assert program.build
        in_the_working_folder = program.build._replace(folder=Path())

        def command(memory: Memory) -> list[str]:
            node, *rest = program.language.run_command(in_the_working_folder, memory)
            return [node, *(f"--require=./{name}" for name in self.runtime_files), *rest]

        runner = replace(program, command=command)
        return replace(runner, warm_start=program.warm_start and resident_for(runner))


def _scope_of(target: Node, holder: Node, root: Node) -> Node | None:
    """None unless the name is bound there."""
    if holder.type == "formal_parameters":
        return holder.parent
    if is_field(target, "parameter") or (holder.type in kinds.LOOPS and is_field(target, "left")):
        return holder
    if holder.type != "variable_declarator" or not is_field(target, "name"):
        return None
    is_a_var = parent_type(holder) == "variable_declaration"
    return enclosing(holder, kinds.FUNCTIONS if is_a_var else kinds.BLOCKS | kinds.LOOPS) or root


DIALECT = JavaScriptDialect()

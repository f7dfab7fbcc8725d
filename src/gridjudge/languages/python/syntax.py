"""How Python is read, probed and copied."""

import builtins
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from tree_sitter import Node

from gridjudge.languages.base import Executable, Source
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.dialect import Dialect, Has
from gridjudge.languages.syntax.nodes import above, below, enclosing, is_field, parent_type, text
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable
from gridjudge.sandbox.program import Fork

_RUNTIME = Path(__file__).with_name("runtime") / "cells.py"
_IMPORTS_OF_THE_RUNTIME = ("mmap", "os", "signal", "time")
_TARGET_LISTS = {"list_pattern", "list_splat_pattern", *kinds.PATTERNS}
_NOT_PROBED = {"comment", "case_clause", "future_import_statement"}


class PythonDialect(Dialect):
    grammar = "tree_sitter_python"
    terminator = ""
    empty_statement = "pass"
    conjunction = "and"
    disjunction = "or"
    negation = "not "
    else_if = "elif"
    exits = ("exit()",)
    truth_values = ("True", "False")
    empty_values = ("[]", '""', "None")
    has_characters = False
    has_negative_remainders = False
    namespaces = frozenset({"sys", *vars(builtins)})
    operators = MappingProxyType(
        {
            "*": {"**": 0.05},
            "/": {"//": 1},
            "//": {"%": 0.15, "/": 0.1, "*": 0.08},
            "%": {"//": 0.15},
            "^": {"**": 0.3},
            "/=": {"//=": 1},
            "//=": {"%=": 0.1},
            "and": {"or": 0.5},
            "or": {"and": 0.5},
            "in": {"not in": 0.2},
            "not in": {"in": 0.2},
            "is": {"==": 1},
        }
    )
    lookalikes = (
        "min max sum",
        "any all",
        "pop popleft",
        "append appendleft extend",
        "bisect_left bisect_right bisect",
        "floor ceil round int",
        "int float",
        "strip rstrip lstrip",
        "find rfind index count",
        "upper lower",
        "keys values",
        "remove discard pop",
        "sort reverse",
        "list set sorted tuple",
        "permutations combinations combinations_with_replacement",
        "copy deepcopy",
    )
    conversions = ("int({})", "str({})", "list({})", "sorted({})", "len({})", '"".join({})')
    is_compiled = False
    seconds_to_load = 0.003
    seconds_before_a_kill = 0.1

    def variables(self, root: Node) -> Iterator[Variable]:
        for name in below(root, {"identifier"}):
            target = name
            for holder in above(name):
                if holder.type not in _TARGET_LISTS:
                    break
                target = holder
            if not _is_bound(target):
                continue
            scope = enclosing(name, kinds.FUNCTIONS | {"lambda"})
            if holder.type == "for_in_clause":
                scope = holder.parent
            yield Variable(text(name), name, scope or root, is_hoisted=True)

    def length(self, variable: Variable) -> str:
        return f"len({variable.name})"

    def conditional(self, condition: str, statement: str) -> str:
        return f"if {condition}: {statement}"

    def choice(self, condition: str, if_so: str, if_not: str) -> str:
        return f"{if_so} if {condition} else {if_not}"

    def swap(self, one: str, other: str) -> str:
        return f"{one}, {other} = {other}, {one}"

    def printing_and_ending(self, answer: str) -> str:
        return f'print("{answer}"); exit()'

    def sorts(self, array: Variable, lengths: Sequence[str], has: Has) -> list[str]:
        return [f"{array.name}.sort()"]

    def is_statement(self, node: Node) -> bool:
        if not node.is_named or node.type in _NOT_PROBED or parent_type(node) not in kinds.BLOCKS:
            return False
        is_a_docstring = node.type == "expression_statement" and node.children[0].type == "string"
        return not is_a_docstring

    def probe(self, statement: Node, cell: int, indent: str | None) -> Wrap:
        gap = "; " if indent is None else f"\n{indent}"
        return Wrap(statement.start_byte, statement.end_byte, f"_gridjudge_reach({cell}){gap}")

    def probe_of_a_test(self, test: Node, cell: int, when: str) -> Wrap:
        mark = f"{when or 1} and _gridjudge_reach({cell})"
        return Wrap(test.start_byte, test.end_byte, f"(({mark}) or (", "))")

    def runner(self, program: Executable, build: Callable[[Source], Executable]) -> Executable:
        assert program.build
        source = program.build.source
        start = f"run({source.entry or source.main!r})".encode()
        files = {source.main: _RUNTIME.read_bytes() + start}
        runner = build(source._replace(path=_RUNTIME, files=files, entry=""))
        fork = None if program.reopens_stdout else runner.warm_start
        if isinstance(fork, Fork):
            its_own = program.warm_start.preloaded if isinstance(program.warm_start, Fork) else ()
            fork = fork._replace(preloaded=(*_IMPORTS_OF_THE_RUNTIME, *its_own))
        return replace(runner, warm_start=fork, reopens_stdout=program.reopens_stdout)


def _is_bound(target: Node) -> bool:
    holder = parent_type(target)
    if holder in ("assignment", "for_statement", "for_in_clause"):
        return is_field(target, "left")
    if holder == "default_parameter":
        return is_field(target, "name")
    return holder in ("parameters", "lambda_parameters", "typed_parameter")


DIALECT = PythonDialect()

"""How Java is read, probed and copied."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import MappingProxyType

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.dialect import Dialect, Has
from gridjudge.languages.syntax.nodes import below, text
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable

_CONTAINER = re.compile(r"Vector|List|Set|Map|Queue|Deque|Stack")
_NUMBERS = ("byte", "char", "short", "int", "long", "float", "double")
_ZEROS = {"boolean": "false"} | dict.fromkeys(_NUMBERS, "0")


class JavaDialect(Dialect):
    grammar = "tree_sitter_java"
    long_suffix = "L"
    narrows_silently = False
    namespaces = frozenset({"System"})
    lookalikes = (
        "min max",
        "MIN_VALUE MAX_VALUE",
        "floor ceil round",
        "print println",
        "poll pollLast peek",
        "pop peek pollLast",
        "pollFirst pollLast peekFirst peekLast",
        "add push addFirst",
        "offer push",
        "offerFirst offerLast",
        "addFirst addLast",
        "removeFirst removeLast",
        "first last",
        "next nextLine",
        "indexOf lastIndexOf",
        "floor lower",
        "ceiling higher",
    )
    wider = MappingProxyType(
        {
            "int": "long",
            "short": "int",
            "byte": "int",
            "float": "double",
            "Integer": "Long",
            "parseInt": "parseLong",
            "nextInt": "nextLong",
        }
    )
    wider_extremes = MappingProxyType(
        {"Integer.MAX_VALUE": "Long.MAX_VALUE", "Integer.MIN_VALUE": "Long.MIN_VALUE"}
    )
    runtime = Path(__file__).with_name("runtime") / "Cells.java"
    cells = "gridjudge.Cells.values"
    quick_flags = ("-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline")
    build_cost = 200
    largest_schema = 45_000  # a method's code must fit in 64 KiB
    seconds_to_load = 0.03
    seconds_before_a_kill = 1

    def maths(self, name: str, has: Has) -> str:
        return f"Math.{name}"

    def length(self, variable: Variable) -> str | None:
        if "[]" in variable.sort:
            return f"{variable.name}.length"
        if variable.sort.startswith("String"):
            return f"{variable.name}.length()"
        return f"{variable.name}.size()" if _CONTAINER.search(variable.sort) else None

    def printing_and_ending(self, answer: str) -> str:
        return f'{{ System.out.println("{answer}"); return; }}'

    def sorts(self, array: Variable, lengths: Sequence[str], has: Has) -> list[str]:
        return [f"java.util.Arrays.sort({array.name});"] if array.sort.endswith("[]") else []

    def emptied(self, variable: Variable, has: Has) -> str | None:
        is_a_container = _CONTAINER.search(variable.sort) and "[]" not in variable.sort
        return f"{variable.name}.clear();" if is_a_container else None

    def probe(self, statement: Node, cell: int, indent: str | None) -> Wrap:
        mark = f"{{gridjudge.Cells.reach({cell}); "
        return Wrap(statement.start_byte, statement.end_byte, mark, "}")

    def probe_of_a_test(self, test: Node, cell: int, when: str) -> Wrap:
        mark = f"{when or 'true'} && gridjudge.Cells.reach({cell})"
        return Wrap(test.start_byte, test.end_byte, f"(({mark}) | (", "))")

    def guards(self, root: Node) -> Iterator[Wrap]:
        """A look at the clock in each loop and call, and a value for each local variable."""
        # An edit may turn an `if` into a `while`.
        for node in below(root, kinds.LOOPS | {"method_declaration", "if_statement"}):
            if body := node.child_by_field_name("body") or node.child_by_field_name("consequence"):
                yield Wrap(body.start_byte, body.end_byte, "{gridjudge.Cells.step(); ", "}")
        yield from first_values(root)


def first_values(root: Node) -> Iterator[Wrap]:
    """For each local variable that has none, so that a copy may name it anywhere."""
    for node in below(root, {"local_variable_declaration"}):
        zero = _ZEROS.get(text(node.child_by_field_name("type")), "null")
        for each in node.children_by_field_name("declarator"):
            if not each.child_by_field_name("value") and "final" not in text(node):
                value = "null" if "[" in text(each) else zero
                yield Wrap(each.start_byte, each.end_byte, "", f" = {value}")


DIALECT = JavaDialect()

"""What a language must say of itself, so that its sources can be probed and edited."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType

from tree_sitter import Node

from gridjudge.languages.base import Executable, Source
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.nodes import is_field, parent_type
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable, declared_with_types

Has = Callable[[bytes], bool]
"""Tells whether a pattern matches anywhere in the source."""

_BRACEABLE = {"expression_statement", "if_statement", "labeled_statement"}
_BRACEABLE |= kinds.BLOCKS | kinds.JUMPS | kinds.LOOPS


class Dialect:
    """The defaults are those of a compiled language that looks like C."""

    grammar: str
    """The package that holds its tree-sitter grammar."""

    # How it spells things.
    terminator = ";"
    empty_statement = ""
    """What a block with no statement must hold."""
    conjunction = "&&"
    disjunction = "||"
    negation = "!"
    else_if = "else if"
    returns: tuple[str, ...] = ("return",)
    """The ways to leave a function early."""
    exits: tuple[str, ...] = ()
    """And the ways to end the program, outside any function."""
    truth_values = ("true", "false")
    empty_values: tuple[str, ...] = ()
    """That a function of any type might return."""
    long_suffix = ""
    has_characters = True
    """Whether single quotes hold just one character."""
    has_negative_remainders = True
    narrows_silently = True
    """Whether a wide number may be given to a narrow variable with no cast."""
    namespaces: frozenset[str] = frozenset()
    """Names that are always there, and whose members are not the program's own."""

    # What its users confuse.
    operators: Mapping[str, Mapping[str, float]] = MappingProxyType({})
    """For an operator, others to try beside those of all languages, each with its likelihood."""
    lookalikes: tuple[str, ...] = ()
    """Groups of functions and members that are taken for one another."""
    wider: Mapping[str, str] = MappingProxyType({})
    """For a type or a function that reads one, its counterpart with more bits."""
    wider_extremes: Mapping[str, str] = MappingProxyType({})
    """The same for the names of a type's greatest and least values."""

    conversions: tuple[str, ...] = ()
    """Calls that give a value another type, where a function's is not declared."""

    # How a changed copy is built and run.
    is_compiled = True
    """If not, each edit is a copy of its own, which `runner` runs with no build."""
    runtime: Path | None = None
    """What shares the cells: a file to compile with a copy, or for `runner` to load."""
    cells = ""
    """What a compiled copy calls the array of `cells.py`."""
    quick_flags: tuple[str, ...] = ()
    """For a quick build that lists all its errors, tersely."""
    build_cost = 1
    """How many runs on a tiny input take as long as one build."""
    largest_schema = 0
    """How many bytes of edits one build may hold."""
    slowdown = 1
    """How many times as long a quickly built copy may run."""
    seconds_to_load = 0.0
    seconds_before_a_kill = 0.005
    """Past its time. A copy that stops by itself is given longer."""

    def variables(self, root: Node) -> Iterable[Variable]:
        return declared_with_types(root)

    def maths(self, name: str, has: Has) -> str | None:
        """How this source can call `min`, `max` or `abs`."""
        return name

    def length(self, variable: Variable) -> str | None:
        """An expression for it, if the variable may be a sequence."""
        return None

    def conditional(self, condition: str, statement: str) -> str:
        """On one line."""
        return f"if ({condition}) {statement}"

    def choice(self, condition: str, if_so: str, if_not: str) -> str:
        return f"{condition} ? {if_so} : {if_not}"

    def swap(self, one: str, other: str) -> str:
        """A statement for two whole numbers."""
        return f"{{ int swapped = {one}; {one} = {other}; {other} = swapped; }}"

    def printing_and_ending(self, answer: str) -> str | None:
        """A statement for the main function. `answer` needs no escapes."""
        return None

    def sorts(self, array: Variable, lengths: Sequence[str], has: Has) -> list[str]:
        """Statements that sort it. `lengths` are names that may hold its length."""
        return []

    def emptied(self, variable: Variable, has: Has) -> str | None:
        """A statement that empties a container."""
        return None

    def constant_named(self, value: Node) -> Node | None:
        """The name of the compile-time constant whose whole value this is."""
        return None

    def is_statement(self, node: Node) -> bool:
        """Whether it is one that can be given a probe."""
        if node.type not in _BRACEABLE or parent_type(node) in ("", "switch_rule", "ERROR"):
            return False
        if node.type in kinds.LOOPS and parent_type(node) == "labeled_statement":
            return False  # the label must stay on the loop
        return not (parent_type(node) == "switch_statement" and is_field(node, "body"))

    def probe(self, statement: Node, cell: int, indent: str | None) -> Wrap:
        """What marks the cell whenever the statement is reached."""
        raise NotImplementedError

    def probe_of_a_test(self, test: Node, cell: int, when: str) -> Wrap:
        """The same for a truth value; but only `when` that holds, if it is given."""
        mark = f"{when or 1} ? {self.marking(cell)} : 0"
        return Wrap(test.start_byte, test.end_byte, f"(({mark}), (", "))")

    def marking(self, cell: int) -> str:
        """An expression that marks the cell."""
        raise NotImplementedError

    @cached_property
    def runtime_files(self) -> dict[str, bytes]:
        return {f"gridjudge/{self.runtime.name}": self.runtime.read_bytes()} if self.runtime else {}

    # For a compiled language.

    def with_cells_declared(self, data: bytes) -> bytes:
        return data

    def may_vary(self, declaration: Node) -> bool:
        """Whether its initial values may be chosen at run time."""
        return True

    def guards(self, root: Node) -> Iterable[Wrap]:
        """What must be added for a copy to build and to end, whichever edit is switched on."""
        return ()

    # For one that is not.

    def runner(self, program: Executable, build: Callable[[Source], Executable]) -> Executable:
        """The program, made to run whatever copy of its files is in its working folder."""
        raise NotImplementedError

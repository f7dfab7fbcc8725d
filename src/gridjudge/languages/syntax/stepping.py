"""What a language must say of itself, so that a run can be traced.

A traced copy calls its runtime before each statement, on the statement's own line. The runtime adds
a line of JSON to `TRACE_FILE`: the statement's number, the depth of calls, and the variables by
name. A plain value is a string, as the language would write it, and a container is a list: its
kind, its length, and its first items. What cannot be shown is null. After `MOST_STEPS` the runtime
writes one more line, and ends the run.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import above, enclosing, parent_type, text
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable

TRACE_FILE = "gridjudge-trace"
MOST_STEPS = 2000
MOST_VARIABLES = 40


class Stepping:
    """The defaults are those of a language that looks like C."""

    runtime: Path
    runtime_name: str
    """In a copy's own files."""
    is_a_unit = False
    """Whether it is compiled by itself."""

    def is_step(self, code: Code, node: Node) -> bool:
        if not enclosing(node, kinds.FUNCTIONS) or node.type in kinds.BLOCKS:
            return False
        is_declaration = node.type in kinds.DECLARATIONS and parent_type(node) in kinds.BLOCKS
        return is_declaration or code.dialect.is_statement(node)

    def step(self, code: Code, statement: Node, number: int) -> Wrap:
        call = self.call(number, self.visible(code, statement)[-MOST_VARIABLES:])
        start, end = statement.start_byte, statement.end_byte
        if parent_type(statement) in kinds.BLOCKS:
            return Wrap(start, end, f"{call} ")
        return Wrap(start, end, f"{{{call} ", "}")

    def call(self, number: int, variables: Sequence[Variable]) -> str:
        raise NotImplementedError

    def visible(self, code: Code, statement: Node) -> list[Variable]:
        """Those that have a value there, in the order of the text."""
        found = filter(None, (code.variables.find(name, statement) for name in code.uses))
        shown = [each for each in found if self.can_show(code, each, statement)]
        return sorted(shown, key=lambda each: each.declared_at.start_byte)

    def can_show(self, code: Code, variable: Variable, statement: Node) -> bool:
        raise NotImplementedError

    def other_wraps(self, code: Code) -> Iterable[Wrap]:
        return ()

    def finished(self, data: bytes) -> bytes:
        """The copy's text, with whatever it needs at its top."""
        return data


def has_been_set(code: Code, local: Variable, statement: Node) -> bool:
    """False for one that is declared with no value, until a statement that names it has passed."""
    declaration = local.declaration
    is_bare = declaration and declaration.type in ("declaration", "local_variable_declaration")
    declarator = next(
        (each for each in above(local.declared_at) if each.parent == declaration), None
    )
    if not is_bare or (declarator and declarator.child_by_field_name("value")):
        return True
    uses = code.uses[text(local.declared_at)]
    return any(local.declared_at.end_byte < use.start_byte < statement.start_byte for use in uses)

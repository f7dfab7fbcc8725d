"""How a run of Java is traced."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from gridjudge.languages.java.syntax import first_values
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import enclosing, holds, parts, text
from gridjudge.languages.syntax.stepping import Stepping, has_been_set
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable


class JavaStepping(Stepping):
    runtime = Path(__file__).with_name("runtime") / "Steps.java"
    runtime_name = "gridjudge/Steps.java"
    is_a_unit = True

    def call(self, number: int, variables: Sequence[Variable]) -> str:
        pairs = "".join(f', "{each.name}", {each.name}' for each in variables)
        return f"gridjudge.Steps.step({number}, new Object[] {{{pairs.removeprefix(', ')}}});"

    def can_show(self, code: Code, variable: Variable, statement: Node) -> bool:
        function = enclosing(statement, kinds.FUNCTIONS)
        if not function or variable.name == "args":
            return False
        if variable.scope.type != "class_body":
            # A lambda or an inner class may not name an outer variable that changes.
            is_own = holds(function, variable.declared_at.start_byte)
            return is_own and has_been_set(code, variable, statement)
        if _is_static(variable.declaration):
            return True
        is_of_its_class = function.parent == variable.scope
        return (
            is_of_its_class and function.type == "method_declaration" and not _is_static(function)
        )

    def other_wraps(self, code: Code) -> Iterator[Wrap]:
        return first_values(code.root)


def _is_static(declaration: Node | None) -> bool:
    modifiers = [each for each in parts(declaration) if each.type == "modifiers"]
    return any(re.search(r"\bstatic\b", text(each)) for each in modifiers)


STEPPING = JavaStepping()

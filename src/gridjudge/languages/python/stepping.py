"""How a run of Python is traced. The runtime finds the variables itself."""

from pathlib import Path

from tree_sitter import Node

from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.stepping import Stepping
from gridjudge.languages.syntax.text import Wrap

_ONLY_DECLARE = ("import", "global", "nonlocal", "function_", "class_", "decorated_")


class PythonStepping(Stepping):
    runtime = Path(__file__).with_name("runtime") / "steps.py"
    runtime_name = "gridjudge_steps.py"

    def is_step(self, code: Code, node: Node) -> bool:
        return code.dialect.is_statement(node) and not node.type.startswith(_ONLY_DECLARE)

    def step(self, code: Code, statement: Node, number: int) -> Wrap:
        indent = code.indent(statement)
        gap = "; " if indent is None else f"\n{indent}"
        call = f"__import__('gridjudge_steps').step({number}){gap}"
        return Wrap(statement.start_byte, statement.end_byte, call)


STEPPING = PythonStepping()

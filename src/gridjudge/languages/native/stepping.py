"""How a run of C or C++ is traced."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from tree_sitter import Node

from gridjudge.languages.native.syntax import after_the_headers
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import above, enclosing, holds, parts, text
from gridjudge.languages.syntax.stepping import Stepping, has_been_set
from gridjudge.languages.syntax.text import Wrap
from gridjudge.languages.syntax.variables import Variable

_MACROS = ("GRIDJUDGE_VALUE", "GRIDJUDGE_ARRAY", "GRIDJUDGE_BOARD")
"""By the number of an array's dimensions."""
_PLAIN_TYPE = re.compile(r"(?:(?:unsigned|signed|long|short|int|char|double|float|ll|bool) ?)+")
_CLASSES = {"struct_specifier", "class_specifier"}


class NativeStepping(Stepping):
    runtime = Path(__file__).with_name("runtime") / "steps.h"
    runtime_name = "gridjudge_steps.h"

    def is_step(self, code: Code, node: Node) -> bool:
        function = enclosing(node, {"function_definition"})
        is_constant = "constexpr" in map(text, parts(function)[:-1])
        return super().is_step(code, node) and not is_constant

    def call(self, number: int, variables: Sequence[Variable]) -> str:
        shown = "".join(f"{_MACROS[_dimensions(each)]}({each.name}); " for each in variables)
        return f"gridjudge_begin({number}); {shown}gridjudge_end();"

    def can_show(self, code: Code, variable: Variable, statement: Node) -> bool:
        declaration, function = variable.declaration, enclosing(statement, kinds.FUNCTIONS)
        if not declaration or not function or _dimensions(variable) >= len(_MACROS):
            return False
        around = {each.type for each in _declarators(variable)}
        if declaration.type == "preproc_def" or around & {
            "pointer_declarator",
            "function_declarator",
        }:
            return False
        if declaration.type == "parameter_declaration" and _dimensions(variable):
            return False  # it is a pointer
        if re.match(r"extern|register|typedef", text(declaration)):
            return False
        if variable.scope == code.root:
            return not enclosing(declaration, {"namespace_definition", "template_declaration"})
        if variable.scope.type == "field_declaration_list":
            return function.parent == variable.scope and not text(function).startswith("static")
        if not holds(function, variable.declared_at.start_byte) and not _captures_all(statement):
            return False
        is_plain = _PLAIN_TYPE.fullmatch(text(declaration.child_by_field_name("type")))
        return not is_plain or has_been_set(code, variable, statement)

    def other_wraps(self, code: Code) -> Iterator[Wrap]:
        for function in code.all(kinds.FUNCTIONS):
            body = function.child_by_field_name("body")
            if body and body.type in kinds.BLOCKS and "constexpr" not in map(text, parts(function)):
                yield Wrap(body.start_byte + 1, body.end_byte - 1, "GRIDJUDGE_CALL; ")
        for each in code.all(_CLASSES) if code.dialect.grammar.endswith("cpp") else ():
            yield from _its_fields(each)

    def finished(self, data: bytes) -> bytes:
        return after_the_headers(data, f'\n#include "{self.runtime_name}"\n'.encode())


def _declarators(variable: Variable) -> list[Node]:
    """Those around its name."""
    around = above(variable.declared_at)
    return list(takewhile(lambda each: each.type.endswith("_declarator"), around))


def _dimensions(variable: Variable) -> int:
    return sum(each.type == "array_declarator" for each in _declarators(variable))


def _captures_all(statement: Node) -> bool:
    lambdas = [each for each in above(statement) if each.type == "lambda_expression"]
    return bool(lambdas) and all(text(each).startswith("[&]") for each in lambdas)


def _its_fields(declared: Node) -> Iterator[Wrap]:
    """A friend that shows them, which a class within a function may not have."""
    name, body = (declared.child_by_field_name(each) for each in ("name", "body"))
    if not name or not body or enclosing(declared, kinds.FUNCTIONS):
        return
    fields = [
        text(field)
        for member in parts(body)
        if member.type == "field_declaration" and not text(member).startswith("static")
        for field in member.children_by_field_name("declarator")
        if field.type == "field_identifier"
    ]
    shown = "".join(f'gridjudge_field("{each}", it.{each}); ' for each in fields)
    friend = f"friend void gridjudge_fields(const {text(name)} &it) "
    friend += f'{{gridjudge_open("object", {len(fields)}); {shown}gridjudge_close();}}'
    yield Wrap(body.start_byte + 1, body.end_byte - 1, "", f" {friend}")


STEPPING = NativeStepping()

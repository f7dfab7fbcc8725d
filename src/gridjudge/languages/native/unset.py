"""Local variables of C and C++ that have no first value, and so hold whatever was there."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import (
    above,
    below,
    enclosing,
    holds,
    is_field,
    is_stream,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.variables import Variable

_PLAIN_TYPE = re.compile(r"(?:(?:unsigned|signed|long|short|int|char|bool|double|float|ll)\s*)+")
_READS_INTO = re.compile(r"\w*(?:scanf|gets|getline|memset|fill)")


def maybe_unset(code: Code) -> Iterator[Variable]:
    """Those that are not plainly given a value by their first use."""
    for variable in (each for named in code.variables.by_name.values() for each in named):
        if not _lacks_a_value(variable):
            continue
        later = (use for use in code.uses[variable.name] if use != variable.declared_at)
        first = next((use for use in later if code.variables.of(use) == variable), None)
        if first and not _sets(first, variable):
            yield variable


def declarator_of(variable: Variable) -> Node:
    """The `a[3]` of `int a[3];`."""
    name = variable.declared_at
    return next(each for each in (name, *above(name)) if each.parent == variable.declaration)


def _lacks_a_value(variable: Variable) -> bool:
    declaration = variable.declaration
    if not declaration or declaration.type != "declaration":
        return False
    is_local = enclosing(declaration, kinds.FUNCTIONS) is not None
    written = declaration.child_by_field_name("type")
    is_plain = parts(declaration)[0] == written and bool(_PLAIN_TYPE.fullmatch(text(written)))
    declarator = declarator_of(variable)
    if declarator.type == "array_declarator":
        is_plain = is_plain and parent_type(declaration) in kinds.BLOCKS
    return is_local and is_plain and declarator.type in ("identifier", "array_declarator")


def _sets(use: Node, variable: Variable) -> bool:
    for each in above(use):
        if each.type in kinds.CALLS and _READS_INTO.match(text(each).removeprefix("std::")):
            return True
        if each.type in kinds.BINARY and operator(each) == ">>" and is_stream(each):
            return True
    user = use.parent
    if not user or user.type not in kinds.ASSIGNMENTS or not is_field(use, "left"):
        return False
    branch = enclosing(user, kinds.BRANCHES | kinds.CASES)
    is_certain = not branch or holds(branch, variable.declared_at.start_byte)
    reads_itself = variable.name in map(text, below(parts(user)[-1], {"identifier"}))
    return operator(user) == "=" and is_certain and not reads_itself

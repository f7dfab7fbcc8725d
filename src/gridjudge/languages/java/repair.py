"""The edits that only Java has."""

import re
from collections.abc import Iterator

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, replace
from gridjudge.languages.syntax.nodes import base_name, operator, parts, text
from gridjudge.model.slips import Slip

_COMPARED_BY_VALUE = ("String", "Integer", "Long")


def edits(analysis: Analysis) -> Iterator[Edit]:
    for test in analysis.all(kinds.BINARY):
        left, right = parts(test)[0], parts(test)[-1]
        if operator(test) not in ("==", "!=") or left.type not in kinds.ATOMS:
            continue
        has_a_number = left.type in kinds.NUMBERS or right.type in kinds.NUMBERS
        variable = analysis.variables.find(base_name(left), left)
        is_an_object = bool(variable and variable.sort.startswith(_COMPARED_BY_VALUE))
        may_be_one = left.type in kinds.CALLS or '"' in text(right)
        if not has_a_number and text(right) != "null" and (is_an_object or may_be_one):
            negation = "!" if operator(test) == "!=" else ""
            equality = f"{negation}{text(left)}.equals({text(right)})"
            yield replace(test, equality, 2).mending(Slip.IDENTITY)
    for statement in analysis.all({"expression_statement"}):
        whole = text(statement).removesuffix(";")
        if ".append(" in whole and not re.search(r"\\n", whole):
            yield replace(statement, whole + r".append('\n');", 0.3)

"""A variable that should start as the first item, a length or another variable."""

from collections.abc import Iterator

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, mends, replace
from gridjudge.languages.syntax.nodes import below, operator, parts
from gridjudge.model.slips import Slip

MOST_VARIABLES = 8


@mends(Slip.FIRST_VALUE)
def edits(analysis: Analysis) -> Iterator[Edit]:
    for node in analysis.all(kinds.ASSIGNMENTS | kinds.DECLARATORS):
        value = parts(node)[-1]
        is_a_literal = below(value, kinds.NUMBERS) and not below(value, kinds.NAMES)
        if operator(node) != "=" or not is_a_literal or value.type in kinds.SEQUENCES:
            continue
        for variable in analysis.variables_near(node)[:MOST_VARIABLES]:
            if variable.declared_at.start_byte >= node.start_byte:
                continue
            length = analysis.dialect.length(variable)
            if not variable.sort:
                yield replace(value, variable.name, 0.06)
            if "[]" in variable.sort or (length and not variable.declaration):
                yield replace(value, f"{variable.name}[0]", 0.08)
            if length:
                yield replace(value, length, 0.04)

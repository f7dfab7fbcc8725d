"""A `return` that is missing, returns the wrong thing, or comes too soon."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.debug.repair.edits.statements import PRINTS
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, replace
from gridjudge.languages.syntax.nodes import (
    arguments,
    below,
    beside,
    enclosing,
    function_name,
    parameters_of,
    parent_type,
    parts,
    text,
)

MOST_OTHER_RESULTS = 6
MOST_VARIABLES = 8


def edits(analysis: Analysis) -> Iterator[Edit]:
    for function in analysis.all(kinds.FUNCTIONS):
        body = function.child_by_field_name("body")
        if body and body.type in kinds.BLOCKS and parts(body) and function_name(function) != "main":
            yield from _of_a_function(analysis, function, parts(body))
    for statement in analysis.statements:
        owner = enclosing(statement, kinds.FUNCTIONS)
        if owner and function_name(owner) != "main":
            yield from _of_a_statement(analysis, statement)


def _of_a_function(analysis: Analysis, function: Node, statements: list[Node]) -> Iterator[Edit]:
    returns = below(function, {"return_statement"})
    returned = list(dict.fromkeys(text(value) for each in returns for value in parts(each)))
    is_called_by_the_site = function_name(function) in analysis.code.called
    share = 1 if returned or is_called_by_the_site else 0.1  # it may be meant to return nothing

    def results(at: Node) -> Iterator[tuple[str, float]]:
        for value, likelihood in _results(analysis, returned[:MOST_OTHER_RESULTS], at).items():
            yield analysis.ended(f"return {value}"), share * likelihood

    for old in returns:
        for new, likelihood in results(old):
            yield replace(old, new, 0.3 * likelihood, Fault.FLOW)
    values = [value for each in returns for value in parts(each)]
    for conversion in analysis.dialect.conversions if is_called_by_the_site and values else ():
        yield from (replace(each, conversion.format(text(each)), 0.1) for each in values)
    last = statements[-1]
    if last.type != "return_statement":
        for new, likelihood in results(last):
            yield Edit((analysis.after(last, new),), 2 * likelihood, Fault.FLOW)
    if is_called_by_the_site:
        first = next((each for each in statements if text(each)[0] not in "\"'"), last)
        for condition, chance in _smallest_cases(analysis, function, first):
            for new, likelihood in results(first):
                guard = analysis.dialect.conditional(condition, new)
                yield Edit((analysis.before(first, guard),), chance * likelihood, Fault.FLOW)


def _results(analysis: Analysis, returned: list[str], at: Node) -> dict[str, float]:
    """What might be returned there, each with its likelihood."""
    dialect = analysis.dialect
    constants = ["0", "1", "-1", *dialect.truth_values, *dialect.empty_values]
    found = dict.fromkeys(constants, 0.05)
    for variable in analysis.variables_near(at)[:MOST_VARIABLES]:
        if variable.declaration or variable.scope.type in kinds.FUNCTIONS | kinds.BLOCKS:
            found[variable.name] = 0.3
            if length := dialect.length(variable):
                found[length] = 0.2 if variable.sort else 0.1
    found |= {value: 0.2 for value in returned if analysis.is_in_scope(value, at)}
    answer = analysis.answer
    found |= {value: 0.5 for value in constants if value.lower() == answer}
    if re.fullmatch(r'-?\d{1,9}|"\w{0,20}"', answer):
        found.setdefault(answer, 0.1)
    return found


def _smallest_cases(analysis: Analysis, function: Node, at: Node) -> Iterator[tuple[str, float]]:
    """Tests for an empty or a least argument, which often needs a case of its own."""
    for name in parameters_of(function):
        if not (variable := analysis.variables.find(text(name), at)):
            continue
        if length := analysis.dialect.length(variable):
            yield f"{length} == 0", 0.5
            yield f"{length} == 1", 0.05
        if not variable.sort:
            yield f"{variable.name} == 0", 0.1
            yield f"{variable.name} == 1", 0.1


def _of_a_statement(analysis: Analysis, statement: Node) -> Iterator[Edit]:
    is_last = not beside(statement)[1]
    if statement.type == "expression_statement" and is_last:
        value = parts(statement)[0]
        if PRINTS.match(text(value)) and len(arguments(value)) == 1:
            yield replace(value, f"return {text(arguments(value)[0])}", 1, Fault.FLOW)
        elif value.type not in kinds.ASSIGNMENTS | kinds.STEPS:
            yield replace(value, f"return {text(value)}", 0.3, Fault.FLOW)
    if statement.type == "return_statement" and parts(statement):
        value = parts(statement)[0]
        if value.type in kinds.CALLS:
            yield replace(statement, analysis.ended(text(value)), 0.1, Fault.FLOW)
        if enclosing(statement, kinds.LOOPS):
            yield replace(statement, analysis.ended("continue"), 0.15, Fault.FLOW)
            yield from _after_the_loop(analysis, statement)


def _after_the_loop(analysis: Analysis, statement: Node) -> Iterator[Edit]:
    """`if found: return True; else: return False` gives up at the first item."""
    block = statement.parent
    loop = enclosing(statement, kinds.LOOPS)
    if not block or not loop or len(parts(block)) > 1 or parent_type(loop) not in kinds.BLOCKS:
        return
    branch = block.parent if parent_type(block) == "else_clause" else block
    first = branch and branch.parent and branch.parent.child_by_field_name("consequence")
    if not branch or not first or first == branch or not branch.prev_named_sibling:
        return
    between = analysis.code.between
    rest = between(loop.start_byte, branch.prev_named_sibling.end_byte)
    rest += between(branch.end_byte, loop.end_byte)
    yield replace(loop, analysis.joined(rest, text(statement), loop), 1, Fault.FLOW)

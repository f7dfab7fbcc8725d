"""A case of its own for the least input. It is tried only if no other input fails."""

import re
from collections.abc import Iterator

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import READS, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault
from gridjudge.languages.syntax.nodes import enclosing, function_name, parameters_of, parts, text

FIRST_NUMBERS = 2
_NEEDS_NO_ESCAPE = re.compile(r"[\w .-]+")
_LITERAL = re.compile(r'-?\d{1,9}|"\w*"|true|false')


def edits(analysis: Analysis) -> Iterator[Edit]:
    sizes = re.findall(r"\b\d\b", analysis.input[:100].decode(errors="replace"))[:FIRST_NUMBERS]
    if analysis.code.called:
        yield from _in_a_function(analysis, sizes)
    elif _NEEDS_NO_ESCAPE.fullmatch(analysis.answer):
        yield from _in_a_program(analysis, sizes)


def _in_a_program(analysis: Analysis, sizes: list[str]) -> Iterator[Edit]:
    ending = analysis.dialect.printing_and_ending(analysis.answer)
    for statement in analysis.statements if ending else []:
        if not READS.search(text(statement)) or enclosing(statement, kinds.LOOPS):
            continue
        named = set(re.findall(r"\w+", text(statement)))
        is_plain = statement.type not in kinds.LOOPS | kinds.BRANCHES
        for name in named.intersection(analysis.variables.by_name) if is_plain else ():
            for size in dict.fromkeys(sizes):
                guard = analysis.dialect.conditional(f"{name} == {size}", ending or "")
                yield Edit((analysis.after(statement, guard),), 0.02, Fault.LEAST_INPUT)


def _in_a_function(analysis: Analysis, sizes: list[str]) -> Iterator[Edit]:
    dialect = analysis.dialect
    for function in analysis.all(kinds.FUNCTIONS):
        body = parts(function.child_by_field_name("body"))
        if function_name(function) not in analysis.code.called or not body:
            continue
        named = [analysis.variables.find(text(each), body[0]) for each in parameters_of(function)]
        for variable in filter(None, named):
            tests = [f"{variable.name} == {size}" for size in sizes if not variable.sort]
            results = [analysis.answer] if _LITERAL.fullmatch(analysis.answer) else []
            results.append(variable.name)
            if length := dialect.length(variable):
                tests += [f"{length} == {size}" for size in (1, 2)]
                results.append(f"{variable.name}[0]")
            for test in tests:
                for result in results:
                    guard = dialect.conditional(test, analysis.ended(f"return {result}"))
                    yield Edit((analysis.before(body[0], guard),), 0.02, Fault.LEAST_INPUT)

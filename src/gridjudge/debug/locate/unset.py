"""A variable that is read before it is set, which the sanitizers do not see.

A copy gives each such variable a first value of our choice. If that choice alone decides whether
the solution passes, the variable was read.
"""

from collections.abc import Callable
from contextlib import closing

from gridjudge.debug.locate.copies import Copies
from gridjudge.debug.locate.original import Original
from gridjudge.languages.base import CompileError
from gridjudge.languages.native.unset import declarator_of, maybe_unset
from gridjudge.languages.syntax.cells import FIRST_FREE
from gridjudge.languages.syntax.edit import inserted
from gridjudge.languages.syntax.text import Change, rewritten
from gridjudge.languages.syntax.variables import Variable
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.results import Location
from gridjudge.model.topics import Spot
from gridjudge.sandbox.executor import Rigour

MOST_VARIABLES = 8
FIRST_VALUES = (0, 1, 0x3F3F3F3F, -0x3F3F3F40)
"""An array gets the low byte in each of its own, so the last two are large there too."""

Passes = Callable[[list[int]], bool]
"""Tells whether the copy passes with these first values."""


def locations(original: Original, case: Case) -> list[Location]:
    code = original.code
    variables = list(maybe_unset(code))[:MOST_VARIABLES] if code else []
    if not code or not variables:
        return []
    dialect = code.dialect
    cells = [f"{dialect.cells}[{FIRST_FREE + index}]" for index in range(len(variables))]
    settings = sorted(map(_setting, variables, cells))
    data = dialect.with_cells_declared(rewritten(code.data, settings))
    try:
        copy = Copies(original, dialect).of(data)
    except (CompileError, CannotJudgeError):
        return []

    def passes(values: list[int]) -> bool:
        with_values = copy.given(case, [0] * FIRST_FREE + values)
        return copy.solution.grade(with_values, Rigour.FRESH).passed

    with closing(copy.solution):
        read = [variables[index] for index in _those_that_matter(passes, len(variables))]
    return [
        Location.at(code.line_at(each.declared_at.start_byte), Spot.UNSET(name=each.name))
        for each in read
    ]


def _those_that_matter(passes: Passes, count: int) -> list[int]:
    good = next(([value] * count for value in FIRST_VALUES if passes([value] * count)), None)
    if not good:
        return []

    def matters(index: int) -> bool:
        return not all(passes([*good[:index], other, *good[index + 1 :]]) for other in FIRST_VALUES)

    found = list(filter(matters, range(count)))
    is_steady = all(passes(good) for _ in FIRST_VALUES)
    return found if is_steady else []


def _setting(variable: Variable, cell: str) -> Change:
    name, declaration = variable.name, variable.declaration
    if declaration and declarator_of(variable) != variable.declared_at:
        return inserted(declaration.end_byte, f" __builtin_memset({name}, {cell}, sizeof {name});")
    return inserted(variable.declared_at.end_byte, f" = {cell}")

"""A copy of a solution with a probe at each statement: which are reached, when, and how long."""

from array import array
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.debug.locate.copies import Copies
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.cells import CELLS_FILE, CLOCK, CURRENT, FIRST_FREE, PATIENCE
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import above, below, operator, parts, text
from gridjudge.languages.syntax.text import rewritten
from gridjudge.model.case import Case
from gridjudge.model.limits import Limits
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job

_ORDERINGS = ("<", "<=", ">", ">=")
_HAS_EFFECTS = {"named_expression", *kinds.CALLS, *kinds.STEPS, *kinds.ASSIGNMENTS}


class Profile(NamedTuple):
    """Times are milliseconds from 1."""

    last_reached: Mapping[Node, int] = {}
    """Only of the statements that were."""
    spent: Mapping[Node, int] = {}
    """In a run that is not timed, how often each was reached."""
    clock: int = 0
    tests: Mapping[int, int] = {}
    """The same count for each probed test, by its cell."""
    outcome: Outcome | None = None


class Probed:
    def __init__(self, copies: Copies, code: Code, with_tests: bool = False) -> None:
        """Raises CompileError if the probes do not fit, as among some macros."""
        dialect = code.dialect
        self.statements = [node for node in code.nodes if dialect.is_statement(node)]
        cells = count(FIRST_FREE, 2)
        self._cells = dict(zip(self.statements, cells, strict=False))
        wraps = [dialect.probe(node, cell, code.indent(node)) for node, cell in self._cells.items()]
        tests = dict(zip(cells, _tests_in(code) if with_tests else [], strict=False))
        wraps += [dialect.probe_of_a_test(node, cell, when) for cell, (node, when) in tests.items()]
        self._test_cells = list(tests)
        self._size = next(cells)
        self._copy = copies.of(dialect.with_cells_declared(rewritten(code.data, wraps=wraps)))

    def profile(self, case: Case, limits: Limits, is_timed: bool = False) -> Profile:
        cells = [0] * self._size
        cells[CLOCK] = int(is_timed)
        cells[CURRENT] = PATIENCE  # so that time before the first probe falls to no statement
        case = self._copy.given(case, cells)
        job = Job.on(case, limits)._replace(collect=_read_cells)
        rigour = Rigour.FRESH if is_timed else Rigour.ROUGH
        outcome = self._copy.solution.execute(case, rigour, job)
        left = array("i", bytes.fromhex(outcome.measured.collected))
        if len(left) != len(cells):
            return Profile()
        reached = {node: cell for node, cell in self._cells.items() if left[cell]}
        return Profile(
            last_reached={node: left[cell] for node, cell in reached.items()},
            spent={node: left[cell + 1] for node, cell in reached.items()},
            clock=left[CLOCK],
            tests={cell: left[cell + 1] for cell in self._test_cells if left[cell]},
            outcome=outcome,
        )


def _tests_in(code: Code) -> Iterator[tuple[Node, str]]:
    """Each later part of a condition; and each ordering, with the equality that is its boundary."""
    for node in code.all(kinds.BINARY):
        if len(parts(node)) != 2 or not any(map(code.dialect.is_statement, above(node))):
            continue
        left, right = parts(node)
        if operator(node) in (code.dialect.conjunction, code.dialect.disjunction):
            yield right, ""
        elif operator(node) in _ORDERINGS and not below(node, _HAS_EFFECTS):
            yield node, " ".join(f"({text(left)}) == ({text(right)})".split())


def _read_cells(folder: Path) -> str:
    path = folder / CELLS_FILE
    is_ours = not path.is_symlink() and path.is_file()
    return path.read_bytes().hex() if is_ours else ""

"""Trying edits cheaply. Nothing that is learnt here is told to the user as a verdict."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridjudge.debug.locate.copies import Copies, Copy
from gridjudge.debug.locate.original import Original
from gridjudge.debug.repair.budget import Budget
from gridjudge.debug.repair.evidence import TimedCase
from gridjudge.debug.repair.schema import Schema, size_in_a_schema
from gridjudge.languages.base import CompileError
from gridjudge.languages.syntax.cells import FIRST_FREE, PATIENCE
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, ProblemError
from gridjudge.sandbox.executor import Rigour

MOST_BUILDS_OF_A_SCHEMA = 5
MOST_IN_A_SCHEMA = 900
SECONDS_FOR_NOISE = 0.04
"""More for a mutant that has passed an input, which must not be lost to a hiccup of the machine."""
PASSES_FOR_A_SECOND_CHANCE = 6
SECONDS_OF_A_SECOND_CHANCE = 1
"""A right edit may do far more work than the original did, and a schema slows it further."""
_ERROR_LINE = (
    r"(?m)^(?:\./)?{file}:(\d+):(?:\d+:)? *(?:error|required from here|note: in expansion)"
)
_UNDECLARED = re.compile(
    r"\w+(?=\W (?:was not declared|undeclared|is not a member))|(?<=undefined reference to .)\w+"
)


class Mutants:
    def __init__(self, original: Original, code: Code, copies: Copies, budget: Budget) -> None:
        self.code = code
        self.copies = copies
        self.budget = budget
        self._error_line = re.compile(_ERROR_LINE.format(file=re.escape(original.path.name)))

    def of(self, edits: Sequence[Edit]) -> Iterator["Mutant"]:
        """In order, but for those that do not compile. Schemata are built as they are reached."""
        switched: dict[Edit, Mutant | None] = {}
        for index, edit in enumerate(edits):
            if not self.budget.has_time():
                return
            if edit not in switched and not size_in_a_schema(self.code, edit):
                yield Mutant(self, edit)
                continue
            if edit not in switched:
                batch = self._batch(edits[index:])
                switched = dict.fromkeys(batch) | self._in_one_build(batch)
            if mutant := switched[edit]:
                yield mutant

    def _batch(self, edits: Sequence[Edit]) -> list[Edit]:
        """As many of the first as one schema holds."""
        batch: list[Edit] = []
        room = self.code.dialect.largest_schema
        for edit in edits:
            if room <= 0 or len(batch) == MOST_IN_A_SCHEMA:
                break
            if size := size_in_a_schema(self.code, edit):
                batch.append(edit)
                room -= size
        return batch

    def _in_one_build(self, edits: list[Edit]) -> dict[Edit, "Mutant"]:
        """Those that the compiler blames are left out, and it is tried again."""
        dialect = self.code.dialect
        for _ in range(MOST_BUILDS_OF_A_SCHEMA):
            if not edits or not self.budget.has_time():
                break
            schema = Schema(self.code, edits)
            data = dialect.with_cells_declared(schema.text())
            try:
                copy = self.copies.of(data, dialect.quick_flags)
                return {edit: Mutant(self, edit, copy, schema.cells_for(edit)) for edit in edits}
            except CannotJudgeError:
                break
            except CompileError as error:
                errors = str(error)
            blamed = schema.blamed(data, set(map(int, self._error_line.findall(errors))))
            blamed |= self._that_bring_in(_UNDECLARED.findall(errors), edits)
            # An error elsewhere, such as a missing return, comes of a change to the flow.
            blamed = blamed or {edit for edit in edits if edit.fault is Fault.FLOW}
            edits = [edit for edit in edits if edit not in blamed] if blamed else []
        return {}

    def _that_bring_in(self, names: list[str], edits: list[Edit]) -> set[Edit]:
        """GCC reports an unknown name only once."""
        unknown = set(names) - self.code.uses.keys()
        return {
            edit
            for edit in edits
            if any(unknown.intersection(re.findall(r"\w+", each.text)) for each in edit.changes)
        }


class Mutant:
    """The solution with one edit: a schema and the cells that choose it, or a copy of its own."""

    def __init__(
        self, mutants: Mutants, edit: Edit, schema: Copy | None = None, cells: Sequence[int] = ()
    ) -> None:
        self.edit = edit
        self.has_ended_well = False
        """Whether its last run gave an answer, right or wrong."""
        self.hangs = 0
        """How many inputs it has failed by taking too long."""
        self.was_cut_short = False
        """Whether it was said to fail only because the time was up."""
        self._mutants = mutants
        self._schema = schema
        self._cells = [0] * FIRST_FREE + list(cells)
        self._own: Copy | None = None
        self._results: list[bool] = []

    def passes(self, timed: TimedCase) -> bool:
        """A copy of its own is built at the first call, and so in the thread that runs it."""
        dialect, budget = self._mutants.code.dialect, self._mutants.budget
        is_faultless = bool(self._results) and all(self._results)
        if not (budget.has_overtime() if is_faultless else budget.has_time()):
            self.was_cut_short = True
            return False
        for_noise = SECONDS_FOR_NOISE if any(self._results) else 0
        seconds = timed.seconds + dialect.seconds_to_load + for_noise
        passed, has_hung = self._run(timed.case, seconds)
        is_promising = is_faultless and len(self._results) >= PASSES_FOR_A_SECOND_CHANCE
        if has_hung and is_promising and seconds < SECONDS_OF_A_SECOND_CHANCE:
            self._schema = None
            passed, has_hung = self._run(timed.case, SECONDS_OF_A_SECOND_CHANCE)
        self.hangs += has_hung
        self._results.append(passed)
        return passed

    def _run(self, case: Case, seconds: float) -> tuple[bool, bool]:
        """Whether it passed, and whether it ran out of time."""
        until_a_kill = seconds + self._mutants.code.dialect.seconds_before_a_kill
        self._cells[PATIENCE] = int(1000 * seconds)
        # Wild output may be too much for a checker.
        with suppress(CompileError, CannotJudgeError, ProblemError):
            copy = self._schema or self._own or self._build()
            limits = copy.solution.limits._replace(seconds=until_a_kill)
            given = copy.given(case, self._cells)
            began = time.monotonic()
            attempt = copy.solution.grade(given, Rigour.ROUGH, limits=limits)
            self.has_ended_well = attempt.outcome.ended_well
            # A copy that gives up by itself seems to crash.
            has_hung = not self.has_ended_well and time.monotonic() - began >= seconds
            return attempt.passed, has_hung
        return False, False

    def _build(self) -> Copy:
        code = self._mutants.code
        self._own = self._mutants.copies.of(self.edit.applied(code.data), code.dialect.quick_flags)
        return self._own

    def close(self) -> None:
        if self._own:
            self._mutants.copies.release(self._own)

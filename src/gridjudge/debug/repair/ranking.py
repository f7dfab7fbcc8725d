"""The order in which edits are tried: by how likely each is to be the fix, for what it costs."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tree_sitter import Node

from gridjudge.debug.locate.copies import Copies
from gridjudge.debug.locate.probes import Probed
from gridjudge.debug.repair.budget import Budget
from gridjudge.debug.repair.edits import propose
from gridjudge.debug.repair.evidence import Evidence, TimedCase
from gridjudge.debug.repair.schema import size_in_a_schema
from gridjudge.languages.base import CompileError
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit
from gridjudge.languages.syntax.nodes import above
from gridjudge.model.errors import CannotJudgeError

NODES_IN_A_REGION = 2500
"""Some 200 lines."""
MOST_EDITS_OF_A_REGION = 6000
MOST_FAILURES_TRACED = 8
SECONDS_FOR_TRACING = 0.75
"""For the failing inputs, and as long again for the passing ones."""
SECONDS_FOR_PROBES = 0.3
ON_A_MARKED_LINE = 3
UNREACHED = 0.02
UNKNOWN = 0.5


class Ranking:
    def __init__(
        self,
        code: Code,
        failing: list[TimedCase],
        evidence: Evidence,
        copies: Copies,
        budget: Budget,
    ) -> None:
        """The edits are to fix the first of `failing`."""
        self._code = code
        self._case = failing[0].case
        self._evidence = evidence
        self._budget = budget
        self._suspicion: dict[Node, float] = {}
        """From 0 to 1 for each statement, if they could be probed."""
        with suppress(CompileError, CannotJudgeError):
            self._suspicion = self._measured(Probed(copies, code), failing)

    def by_region(self, is_a_second_edit: bool) -> Iterator[list[Edit]]:
        """The most suspect region first, and in each the best edit first."""
        for region in self._regions():
            analysis = Analysis(self._code, region, self._case.answer, self._evidence.constants)
            analysis.input, analysis.right_code = self._case.input, self._evidence.right_code
            analysis.output = self._evidence.output_on(self._case)
            priorities = {}
            for edit in propose(analysis, self._budget.has_time):
                if not self._budget.has_time():
                    break
                if priority := self._priority(edit, is_a_second_edit):
                    priorities[edit] = priority
            if not self._budget.has_time():
                return
            yield sorted(priorities, key=lambda edit: -priorities[edit])[:MOST_EDITS_OF_A_REGION]

    def _regions(self) -> Iterator[list[Node]]:
        nodes = self._code.nodes
        suspicions = []
        of_the_statement = UNKNOWN
        for node in nodes:
            of_the_statement = self._suspicion.get(node, of_the_statement)
            suspicions.append((of_the_statement + UNREACHED) * self._bonus_at(node.start_byte))
        # Among equals the later come first, since a long file begins with its library.
        order = sorted(range(len(nodes)), key=lambda index: (-suspicions[index], -index))
        for start in range(0, len(order), NODES_IN_A_REGION):
            yield [nodes[index] for index in sorted(order[start : start + NODES_IN_A_REGION])]

    def _priority(self, edit: Edit, is_a_second_edit: bool) -> float:
        dialect = self._code.dialect
        weight = self._evidence.weights[edit.fault]
        needs_a_build = dialect.is_compiled and not size_in_a_schema(self._code, edit)
        if needs_a_build and is_a_second_edit and weight <= 1:
            return 0  # too dear, with no symptom to speak for it
        suspicion = max(self._suspicion_at(start, end) for start, end, _ in edit.changes)
        bonus = max(self._bonus_at(change.start) for change in edit.changes)
        chance = edit.likelihood * weight * (suspicion + UNREACHED) * bonus
        return chance / dialect.build_cost if needs_a_build else chance

    def _bonus_at(self, offset: int) -> int:
        return ON_A_MARKED_LINE if self._code.line_at(offset) in self._evidence.marked_lines else 1

    def _suspicion_at(self, start: int, end: int) -> float:
        node = self._code.root.descendant_for_byte_range(start, end)
        around = (node, *above(node)) if node else ()
        return next((self._suspicion[each] for each in around if each in self._suspicion), UNKNOWN)

    def _measured(self, probed: Probed, failing: list[TimedCase]) -> dict[Node, float]:
        """Ochiai's measure of how far failing runs reach a statement and passing ones do not."""
        failed = self._reached(probed, failing[:MOST_FAILURES_TRACED])
        passed = self._reached(probed, self._evidence.passing[::2])
        if not failed or not failed[0]:
            return {}
        in_failing = Counter(statement for run in failed for statement in run)
        in_all = in_failing + Counter(statement for run in passed for statement in run)
        # An edit that the first failing run never meets can hardly fix it.
        suspicion = dict.fromkeys(probed.statements, 0.0)
        for each in failed[0]:
            suspicion[each] = in_failing[each] / math.sqrt(len(failed) * in_all[each])
        return suspicion

    def _reached(self, probed: Probed, cases: list[TimedCase]) -> list[set[Node]]:
        limits = self._evidence.limits
        deadline = time.monotonic() + SECONDS_FOR_TRACING
        runs = []
        for case, seconds in cases:
            if time.monotonic() > deadline or not self._budget.has_time():
                break
            seconds = min(limits.seconds, seconds + SECONDS_FOR_PROBES)
            runs.append(set(probed.profile(case, limits._replace(seconds=seconds)).last_reached))
        return runs

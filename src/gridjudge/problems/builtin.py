"""A built-in puzzle as a problem."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from gridjudge.core.errors import InputError, UsageError
from gridjudge.core.puzzle import Puzzle, Solver, numbered_suite
from gridjudge.core.source import MIB
from gridjudge.problems.casefiles import CaseFile, find_cases, read_case_file, smallest_first
from gridjudge.problems.problem import Case, Problem, Settings
from gridjudge.run.runner import Limits


class PuzzleProblem(Problem):
    def __init__(
        self, puzzle: Puzzle[Any], solver: Solver, settings: Settings, warn: Callable[[str], None]
    ) -> None:
        super().__init__(puzzle.name, settings)
        self.puzzle = puzzle
        self._solver = solver
        self._warn = warn

    def own_limits(self, language: str) -> Limits:
        return Limits(output=1 * MIB)  # the answer is one number

    def cases(self) -> list[Case]:
        if (folder := self.settings.cases) is None:
            return self.suite
        if not (files := find_cases(folder, named_answers=True)):
            raise UsageError(f"{folder} holds no cases: expected NAME.in or NAME.ANSWER files")
        return smallest_first(map(self._read, files))

    @cached_property
    def suite(self) -> list[Case]:
        return [
            self.solved(text.encode(), name, about)
            for name, about, text in numbered_suite(self.puzzle)
        ]

    def solved(self, data: bytes, name: str = "", about: str = "") -> Case:
        return Case(name, data, b"%d\n" % self._solver.solve(data, lambda _: None), about)

    def _read(self, file: CaseFile) -> Case:
        data = read_case_file(file.path)
        try:
            case = self.solved(data, file.name)
        except InputError as error:
            raise UsageError(f"{file.path}: {error}") from None
        # A malformed line may be the very point of a case, and then it has no cleaner form.
        with suppress(InputError):
            case = case._replace(input=self.puzzle.dump(self.puzzle.parse(data)).encode())
        if file.answer is None:
            return case
        if objection := self.objection(case, file.answer):
            self._warn(f"{file.path}: its answer is used, but contradicts the engine: {objection}")
        return case._replace(answer=file.answer)

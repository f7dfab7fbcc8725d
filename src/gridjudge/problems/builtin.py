"""A built-in puzzle as a problem."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from gridjudge import puzzles
from gridjudge.core.errors import InputError, UsageError
from gridjudge.core.puzzle import numbered_suite
from gridjudge.core.source import MIB
from gridjudge.problems.casefiles import CaseFile, find_cases, read_case_file, smallest_first
from gridjudge.problems.problem import Case, Problem, Settings
from gridjudge.run.runner import Limits

if TYPE_CHECKING:
    from gridjudge.core.study import Editor, Study

DRAWS_FOR_ONE_RUN = 3


class PuzzleProblem(Problem):
    def __init__(self, name: str, settings: Settings, warn: Callable[[str], None]) -> None:
        super().__init__(name, settings)
        self.puzzle = puzzles.load(name)
        self._solver = puzzles.solver(name)
        self._warn = warn

    @cached_property
    def study(self) -> "Study[Any]":
        return puzzles.study(self.name)

    @property
    def editor(self) -> "Editor[Any]":
        return self.study.editor

    def own_limits(self, language: str) -> Limits:
        return Limits(output=1 * MIB)  # the answer is one number

    @cached_property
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

    def edited(self, original: Case, data: bytes) -> Case | None:
        return self.solved(data) if self._is_fair(data) else None

    def _is_fair(self, data: bytes) -> bool:
        try:
            return self.study.is_fair(self.editor.parse(data))
        except InputError:
            return False

    def candidates(self, seed: int) -> Iterator[tuple[str, Case]]:
        if self.settings.cases:
            yield from (
                ("given cases", self.solved(c.input)) for c in self.cases if self._is_fair(c.input)
            )
        yield from (("suite cases", case) for case in self.suite)
        study, rng, built = self.study, Random(f"{seed} search"), iter(self.study.built())
        exercised: Counter[object] = Counter()
        while True:
            if (complete := next(built, None)) is not None:
                yield "built inputs", self.solved(self.editor.dump(complete))
            # Our engine is far cheaper than a run of the solution, so it picks the most novel.
            drawn = [study.draw(rng, None) for _ in range(DRAWS_FOR_ONE_RUN)]
            signatures = list(map(study.signature, drawn))
            novel = min(signatures, key=exercised.__getitem__)
            exercised[novel] += 1
            yield "drawn inputs", self.solved(self.editor.dump(drawn[signatures.index(novel)]))

    def others(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        study, rng = self.study, Random(f"{seed} restart")
        while (side := study.side(self.editor.parse(best().input))) > 3:
            yield self.solved(self.editor.dump(study.draw(rng, side - 1)))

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

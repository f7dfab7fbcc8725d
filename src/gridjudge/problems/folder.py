"""A problem made of cases and programs. Each format says which those are, and how they talk."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any

from gridjudge.core.display import plural
from gridjudge.core.errors import UsageError
from gridjudge.core.source import MIB
from gridjudge.core.study import Editor
from gridjudge.problems import textedit
from gridjudge.problems.casefiles import find_cases, read_case_file, smallest_first
from gridjudge.problems.helper import ROOMY, Helper
from gridjudge.problems.problem import Case, Problem, Settings
from gridjudge.run.languages import ToolchainError, toolchain
from gridjudge.run.runner import Outcome
from gridjudge.run.workshop import Workshop

SEEDS, SEEDS_AT_A_TIME = 100, 10
MOST_GENERATED = 32 * MIB
MOST_REPEATS = 200
_CRASHED = re.compile(
    r"Traceback \(most recent|Exception in thread|^Node\.js v|\(\w+Error\)$", re.MULTILINE
)
_TESTLIB_REJECTS = (1, 2, 4, 8)  # wrong answer, presentation, extra output, early end
Draft = tuple[Case, bool]
"""A case, and whether its answer came with it."""


class FolderProblem(Problem):
    """As it stands: plain .in and .out files, and the programs that the user named."""

    valid_statuses: tuple[int, ...] = (0, 42)
    answers_are_outputs = True

    def __init__(self, workshop: Workshop, folder: Path | None, settings: Settings) -> None:
        super().__init__(str(folder or settings.reference), settings)
        self.workshop = workshop
        self.folder = folder
        self.reference: Helper | None = None
        self.generators: list[Helper] = []
        self.validators: list[Helper] = []
        self.checkers: list[Helper] = []
        self.can_validate = True
        self.reference_seconds = 0.0

    def open(self) -> None:
        """Finds and builds the programs, and holds them to the folder's own answers."""
        self.find_programs()
        named = self.settings
        if named.reference:
            self.reference = self.helper("reference", named.reference)
        if named.generator:
            self.generators = [self.helper("generator", named.generator)]
        if named.validator:
            self.validators, self.can_validate = [self.helper("validator", named.validator)], True
        if named.checker:
            self.checkers = [self.helper("checker", named.checker)]
        if not self.reference and self.generators:
            self.workshop.listener.warn("with no reference to run, the generators are not used")
            self.generators = []
        self.workshop.map(Helper.program, self.helpers(), "Building the problem")

        drafts = self.drafts_in(named.cases) if named.cases else self.find_drafts()
        usable = [draft for draft in drafts if draft[1] or self.reference]
        if skipped := len(drafts) - len(usable):
            self.workshop.listener.warn(f"left out {plural(skipped, 'input')} with no answer")
        self.fixed = smallest_first(
            self.workshop.map(self._completed, usable, "Checking the cases")
        )
        if not self.fixed and (named.cases or not self.generators):
            wanted = "an input with its answer, or a reference with inputs or a generator"
            raise UsageError(f"{self.name} has no cases: it needs {wanted}")

    def find_programs(self) -> None:
        pass

    def find_drafts(self) -> list[Draft]:
        if self.folder is None:
            return []
        return self.drafts_in(
            self.folder / "test" if (self.folder / "test").is_dir() else self.folder
        )

    def drafts_in(self, folder: Path) -> list[Draft]:
        return [
            (Case(name, read_case_file(path), answer or b""), answer is not None)
            for name, path, answer in find_cases(folder)
        ]

    def helpers(self) -> list[Helper]:
        return [*self.validators, *self.generators, *self.checkers, *filter(None, [self.reference])]

    def helper(self, role: str, path: Path) -> Helper:
        source = self.source(path)
        # testlib is slow to build optimised, and seldom has much to do.
        is_light = role != "reference" and "testlib.h" in source.files
        return Helper(self.workshop, role, source._replace(optimise="-O0") if is_light else source)

    def runnable(self, role: str, paths: Iterable[Path]) -> list[Helper]:
        """Those of the programs whose language this machine can run."""
        found = []
        for path in paths:
            try:
                helper = self.helper(role, path)
                toolchain(helper.source.language)
                found.append(helper)
            except (ToolchainError, UsageError) as error:
                self.workshop.listener.warn(f"a {role} is left out: {error}")
        return found

    def owns(self, path: Path) -> bool:
        parts = (helper.source.path for helper in self.helpers() if helper is not self.reference)
        return any(path.resolve().is_relative_to(part.resolve()) for part in parts)

    def validator_arguments(self, validator: Helper, case: Case) -> Sequence[str]:
        return ()

    def _rejection(self, case: Case) -> tuple[Helper, Outcome] | None:
        for validator in self.validators:
            arguments = self.validator_arguments(validator, case)
            outcome = validator.call(case.input, arguments, case.files).outcome
            if outcome.status not in self.valid_statuses:
                return validator, outcome
        return None

    def _completed(self, draft: Draft, fresh: bool = False) -> Case:
        """Raises ProblemError unless the validators, the reference and the checkers all agree."""
        case, has_answer = draft
        if rejection := self._rejection(case):
            raise rejection[0].failure(rejection[1], f"the problem's own input {case.name}")
        if not (reference := self.reference):
            can_check = self.checkers and self.answers_are_outputs
            if can_check and (objection := self.objection(case, case.answer)) is not None:
                raise self.checkers[0].fault(f"rejects the answer of {case.name}: {objection}")
            return case
        outcome = reference.call(case.input, case.arguments, case.files, fresh).outcome
        if outcome.verdict:
            raise reference.failure(outcome, case.name)
        self.reference_seconds = max(self.reference_seconds, outcome.seconds)
        case = case if has_answer else case._replace(answer=outcome.stdout)
        if (objection := self.objection(case, outcome.stdout)) is not None:
            judge = "its checker" if self.checkers else "its own answer"
            raise reference.fault(f"disagrees with {judge} on {case.name}: {objection}")
        return case

    def objection(self, case: Case, output: bytes) -> str | None:
        if not self.checkers:
            return self.comparison(case).objection(case.answer, output)
        objections = (self.ask(checker, case, output) for checker in self.checkers)
        return next((objection for objection in objections if objection is not None), None)

    def ask(self, checker: Helper, case: Case, output: bytes) -> str | None:
        """By testlib's convention."""
        files = {"input": case.input, "output": output, "answer": case.answer}
        outcome = checker.call(b"", list(files), files).outcome
        if not outcome.verdict:
            return None
        if outcome.status in _TESTLIB_REJECTS and not _CRASHED.search(outcome.stderr):
            said = outcome.stderr or outcome.stdout.decode(errors="replace")
            return said.strip()[:500] or "the checker rejects it"
        raise checker.failure(outcome, case.name)

    def generated(self, generator: Helper, arguments: Sequence[str]) -> Case:
        name = " ".join([generator.source.path.name, *arguments])
        outcome = generator.call(b"", arguments).outcome
        if outcome.verdict:
            raise generator.failure(outcome, f"seed {arguments[0]}" if arguments else "its one run")
        return Case(name, outcome.stdout, b"")

    @cached_property
    def cases(self) -> list[Case]:
        found = list(self.fixed)
        seen = {case.input for case in found}
        for generator in [] if self.settings.cases else self.generators:
            size = 0
            for first in range(0, SEEDS, SEEDS_AT_A_TIME):
                self.workshop.listener.progress("Generating cases", first, SEEDS)
                seeds = [[str(seed)] for seed in range(first, first + SEEDS_AT_A_TIME)]
                made = self.workshop.map(partial(self.generated, generator), seeds)
                new = {
                    case.input: (case, False) for case in reversed(made) if case.input not in seen
                }
                found += self.workshop.map(self._completed, new.values())
                seen.update(new)
                if (size := size + sum(map(len, new))) > MOST_GENERATED:
                    break
        return smallest_first(found)

    def _stream(self, hunt_seed: int) -> Iterator[Case]:
        seen, repeats = set(), 0
        for seed in count(hunt_seed % 1000 * 10**6) if self.generators else ():
            for generator in self.generators:
                case = self.generated(generator, [str(seed)])
                repeats = repeats + 1 if hash(case.input) in seen else 0
                if repeats > MOST_REPEATS:
                    return
                if not repeats:
                    seen.add(hash(case.input))
                    yield case

    def candidates(self, seed: int) -> Iterator[tuple[str, Case]]:
        yield from (("cases of the problem", case) for case in self.fixed)
        for case in self._stream(seed):
            yield "generated inputs", self._completed((case, False))

    def others(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        for case in self._stream(seed):
            is_smaller = len(case.input) < len(best().input)
            yield self._completed((case, False)) if is_smaller else None

    @property
    def editor(self) -> Editor[Any] | None:
        is_guarded = self.validators and self.can_validate and self.reference
        return textedit.EDITOR if is_guarded else None

    def edited(self, original: Case, data: bytes) -> Case | None:
        case = original._replace(name="an edited input", input=data)
        if self.reference is None or self._rejection(case):
            return None
        # If the reference cannot answer it, the validator has missed something.
        limits = ROOMY._replace(seconds=1 + 5 * self.reference_seconds)
        outcome = self.reference.call(data, case.arguments, case.files, limits=limits).outcome
        return None if outcome.verdict else case._replace(answer=outcome.stdout)

    def settled(self, case: Case) -> Case:
        return case if case in self.fixed else self._completed((case, False), fresh=True)

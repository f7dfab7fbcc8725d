"""A problem's own programs: its references, generators, validators, checkers and interactors."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from gridjudge.languages import hints
from gridjudge.languages.base import CompileError, Source
from gridjudge.languages.build import build, build_key
from gridjudge.languages.faster import on_faster_implementation
from gridjudge.model.errors import CannotJudgeError, Error, ProblemError, UsageError
from gridjudge.model.events import Stage
from gridjudge.model.limits import Limits
from gridjudge.model.messages import Message
from gridjudge.model.results import Basis
from gridjudge.model.text import excerpt
from gridjudge.model.topics import Cause, Note, Notice
from gridjudge.model.units import MIB
from gridjudge.model.verdict import Verdict
from gridjudge.problem.formats.base import Convention, Description, Role
from gridjudge.problem.options import Options
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job
from gridjudge.sandbox.machine import Scope
from gridjudge.storage import reads
from gridjudge.storage.folders import real
from gridjudge.storage.system import IS_WINDOWS

ROOMY = Limits(seconds=30, memory=4096 * MIB, output=128 * MIB)
MOST_SECOND_OPINIONS = 2
_LINES_OF_A_BUILD_ERROR = 12
_LINES_OF_A_CRASH = 8


class ProblemProgram:
    """It is built when it is made. Any thread may run it."""

    def __init__(self, scope: Scope, role: Role, source: Source, convention: Convention) -> None:
        self.role = role
        self.source = source
        self.path: Path = source.path
        self.convention = convention
        self._scope = scope
        try:
            self.executable = build(scope, source)
        except CompileError as error:
            raise self._build_fault(str(error)) from None
        self.executor = scope.executor(self.executable)
        self.key = build_key(source)

    def run(
        self,
        job: Job,
        rigour: Rigour = Rigour.CONFIRMED,
        passes: Callable[[Outcome], bool] = lambda outcome: outcome.ended_well,
    ) -> Outcome:
        return self.with_fallback(lambda executor: executor.run(job, rigour, passes), job.limits)

    def with_fallback(self, run: Callable[[Executor], Outcome], limits: Limits) -> Outcome:
        """One that times out under the roomiest limit moves to PyPy for good."""
        outcome = run(self.executor)
        if outcome.verdict is not Verdict.TLE or limits.seconds < ROOMY.seconds:
            return outcome
        faster = on_faster_implementation(self._scope, self.executable)
        if faster is None or isinstance(faster, Message):
            return outcome
        self.executable, self.executor = faster, self._scope.executor(faster)
        return run(self.executor)

    @cached_property
    def sanitized(self) -> Executor | None:
        """A build that fails at any undefined behaviour, if its language has one."""
        from gridjudge.languages.sanitizers import strict_build  # only a rejection needs it

        program, usual = self.executable, self.source.language.standards[0]
        assert program.build
        # The usual standard comes first: a site's accepted code may mean something else in a later
        # one, as `cin >> array` does from C++20 on.
        in_the_usual = replace(program, build=program.build._replace(standard=usual))
        strict = strict_build(self._scope, in_the_usual) or strict_build(self._scope, program)
        return self._scope.executor(strict) if strict else None

    def failure(self, outcome: Outcome, where: str) -> ProblemError:
        cause = outcome.cause or Cause.EXIT_STATUS(status=0)
        said = excerpt(outcome.measured.stderr, _LINES_OF_A_CRASH, from_end=True)
        return self.fault(Message("failed on {where}: {cause}", where=where, cause=cause), said)

    def fault(self, what: Message, details: str = "") -> ProblemError:
        return ProblemError(
            "the problem is at fault: its {role} {path} {what}",
            role=self.role.word,
            path=self.path,
            what=what,
            details=details,
        )

    def _build_fault(self, message: str) -> ProblemError:
        for hint in hints.after_build(self.source, message):
            if hint.topic == Note.MISSING_LIBRARY:
                return ProblemError(
                    "the problem's {role} {path} needs {name}, which was not found. Install "
                    "it ({install}).",
                    role=self.role.word,
                    path=self.path,
                    **hint.values,
                )
        return self.fault(Message("does not build"), excerpt(message, _LINES_OF_A_BUILD_ERROR))


class Programs:
    """All of one problem, built side by side. Further references are built when they are needed."""

    def __init__(
        self,
        scope: Scope,
        description: Description,
        options: Options,
        adapt_reference: Callable[[Source], Source],
    ) -> None:
        self.scope = scope
        self._description = description
        self._options = options
        self._adapt_reference = adapt_reference
        self._spare_references = self.paths(Role.REFERENCE)
        self._other_references: list[ProblemProgram] | None = None
        self._borrowed: Iterator[ProblemProgram] = iter(())
        self.is_reference_borrowed = False
        self._lock = threading.Lock()
        wanted: list[tuple[Role, Path]] = [
            (role, path) for role in Role if role != Role.REFERENCE for path in self.paths(role)
        ]
        wanted += [(Role.GENERATOR, each.path) for each in description.single_generators()]
        wanted = list(dict.fromkeys(wanted))
        builds = [self._first_reference] + [lambda each=each: self._build(*each) for each in wanted]
        self.reference, *built = scope.map(lambda start: start(), builds, Stage.BUILDING_PROBLEM)
        self._built = dict(zip(wanted, built, strict=True))

    def paths(self, role: Role) -> list[Path]:
        """A program that the user names takes the place of the folder's own."""
        named = self._options.program(role)
        return [named] if named else list(self._description.programs(role))

    def borrow(self, passes_the_examples: Callable[[ProblemProgram], bool]) -> None:
        """Takes the borrowed solutions as further references, or as the first if there is none."""
        failed: list[ProblemProgram] = []

        def fit_ones() -> Iterator[ProblemProgram]:
            for path in self._description.borrowed:
                with suppress(ProblemError, CannotJudgeError, UsageError):
                    source = self.source(Role.REFERENCE, path)
                    program = ProblemProgram(self.scope, Role.REFERENCE, source, Convention.TESTLIB)
                    failed.append(program)
                    if passes_the_examples(program):
                        yield failed.pop()

        self._borrowed = fit_ones()
        if self.reference:
            return
        self.reference = next(self._borrowed, None)
        self.is_reference_borrowed = self.reference is not None
        if failed and not self.reference and self._description.fixed_basis is Basis.EXAMPLES:
            raise ProblemError(
                "no accepted solution passes the examples as they were read ({path} was tried), "
                "so they cannot judge another",
                path=failed[0].path,
            )

    @property
    def reference_may_answer_otherwise(self) -> bool:
        """An accepted solution need not give the one of several answers that an example shows."""
        return self.is_reference_borrowed and self._description.takes_several_answers

    def of(self, role: Role) -> list[ProblemProgram]:
        """Those that can be run. References have attributes of their own."""
        return [each for path in self.paths(role) if (each := self._built.get((role, path)))]

    def single_generator(self, path: Path) -> ProblemProgram | None:
        return self._built[Role.GENERATOR, path]

    @property
    def other_references(self) -> list[ProblemProgram]:
        with self._lock:
            if self._other_references is None:
                built = map(self._build_spare, self._spare_references)
                self._other_references = list(filter(None, built))
                self._other_references += islice(self._borrowed, MOST_SECOND_OPINIONS)
        return self._other_references

    def _first_reference(self) -> ProblemProgram | None:
        """The best that can be run. Only if the last one does not build is that a fault."""
        while self._spare_references:
            path = self._spare_references.pop(0)
            build_it = self._build_spare if self._spare_references else self._build_reference
            if reference := build_it(path):
                return reference
        return None

    def _build_reference(self, path: Path) -> ProblemProgram | None:
        return self._build(Role.REFERENCE, path)

    def _build_spare(self, path: Path) -> ProblemProgram | None:
        try:
            return self._build_reference(path)
        except ProblemError as error:
            self._leave_out(Role.REFERENCE, path, error)
            return None

    def _build(self, role: Role, path: Path) -> ProblemProgram | None:
        """None, with a warning, if it cannot be run here and the problem can do without it."""
        is_named = path == self._options.program(role)
        convention = self._description.convention
        if is_named and convention is not Convention.TESTLIB_TRIMMED:
            convention = Convention.TESTLIB
        try:
            return ProblemProgram(self.scope, role, self.source(role, path), convention)
        except (CannotJudgeError, UsageError) as error:
            if is_named or role in (Role.CHECKER, Role.INTERACTOR):
                raise UsageError(
                    "the {role} {path} cannot be run: {error}",
                    role=role.word,
                    path=path,
                    error=error,
                ) from None
            self._leave_out(role, path, error)
            return None

    def _leave_out(self, role: Role, path: Path, error: Error) -> None:
        self.scope.warn(Notice.PROGRAM_LEFT_OUT(role=role.word, path=path, reason=error.reason))

    def source(self, role: Role, path: Path) -> Source:
        source = self._description.source(path)._replace(defines=self._description.defines)
        if role is Role.REFERENCE:
            source = self._adapt_reference(source)._replace(zeroes_locals=True)
        source = source.language.complete(source, self._options.include)
        if any(b"testlib.h" in code for code in source.files.values()) and self._testlib:
            source = source._replace(files={"testlib.h": self._testlib, **source.files})
        if IS_WINDOWS:  # or a validator would want CRLF, and our inputs have LF
            source = source._replace(defines=(*source.defines, "FOR_LINUX"))
        # testlib is slow to build fully optimised, and gains little by it.
        if role is not Role.REFERENCE and "testlib.h" in source.files:
            source = source._replace(is_optimised=False)
        return source

    @cached_property
    def _testlib(self) -> bytes:
        home = real(self._description.folder)
        places = [home, home.parent]
        places += [above / "third_party/testlib" for above in (home, *home.parents)]
        for place in places:
            header = place / "testlib.h"
            if reads.is_file(header) and real(header).name == header.name:
                return reads.content(header)
        return b""

    def owns(self, path: Path) -> bool:
        """Whether this is a part of the problem, such as its generator, and no solution."""
        return any(map(real(path).is_relative_to, self._parts))

    @cached_property
    def _parts(self) -> list[Path]:
        return [real(path) for _, path in self._built]

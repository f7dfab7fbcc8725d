"""A problem that is ready to be used: its programs, its adapter, its oracle and its limits."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.languages import faster_than
from gridjudge.languages.base import Language, Source
from gridjudge.model.case import Case, as_text, read, smallest_first
from gridjudge.model.errors import Error, UsageError
from gridjudge.model.limits import Limits
from gridjudge.model.results import Basis, ProblemDetails
from gridjudge.model.topics import Note, Notice
from gridjudge.model.units import MIB
from gridjudge.problem.adapters.choice import adapter_for
from gridjudge.problem.compare.checkers import ByFunction, ByPrograms, Checker
from gridjudge.problem.formats.base import Description, Role
from gridjudge.problem.formats.catalogued import Catalogued
from gridjudge.problem.options import Options, constraints_in
from gridjudge.problem.oracle.answerless import AnswerlessOracle
from gridjudge.problem.oracle.base import Doubt, Oracle
from gridjudge.problem.oracle.references import ReferenceOracle
from gridjudge.problem.oracle.validators import Validators
from gridjudge.problem.programs import ProblemProgram, Programs
from gridjudge.problem.room import Room
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job
from gridjudge.sandbox.machine import Scope
from gridjudge.storage.reading import read_file

if TYPE_CHECKING:
    from gridjudge.problem.constraints.constraints import Constraints

MOST_EXAMPLES = 10
"""That a borrowed solution is tried on."""


class Problem:
    """Making one builds its programs. `loading.py` then gives it its cases."""

    def __init__(
        self,
        name: str,
        scope: Scope,
        description: Description,
        options: Options,
        listed: Sequence[Case] = (),
    ) -> None:
        self.name = name
        self.details = ProblemDetails(f"{name} {description.title}".strip())
        self.scope = scope
        self.description = description
        self.options = options
        self.cases: list[Case] = []
        """Its own, or those that the user gave in their place: answered, and smallest first."""
        self.unanswered: list[Case] = []
        """Inputs that cannot be judged on, for want of a reference."""
        self.room = Room()
        self.is_new = False
        """Whether its cases had to be checked, so that little else of it can be in the cache."""
        self.reports_whole_answers = True
        """Whether a failure holds all of its answer, which may be huge."""
        self.derived_seconds: float | None = None
        """Its time limit, if that follows from its own submissions."""

        self.adapter = adapter_for(description, options, listed)
        self._constraints_key: object = None
        self.constraints = self._constraints()
        self.programs = Programs(
            scope, description, options, lambda source: self.adapter.adapt(source, True)
        )
        for interactor in self.programs.of(Role.INTERACTOR)[:1]:
            from gridjudge.problem.adapters.interactor import InteractorAdapter  # few need it

            self.adapter = InteractorAdapter(interactor)
        self.generators = self.programs.of(Role.GENERATOR)
        validators = self.programs.of(Role.VALIDATOR)
        are_all = len(validators) == len(self.programs.paths(Role.VALIDATOR))
        self.validators = Validators(
            validators, are_all, self.constraints, self._promises(), scope.warn
        )
        checker = self._checker()
        if description.borrowed and not options.reference:
            self.programs.borrow(lambda program: self._passes(program, listed, checker))
        self.oracle = self._oracle(checker)
        if self.has_guessed_bounds:
            self.oracle.further_doubts.append(self._doubt_of_guessed_bounds)

    def _passes(self, program: ProblemProgram, cases: Sequence[Case], checker: Checker) -> bool:
        examples = smallest_first(case for case in cases if case.is_answered)
        for case in examples[:MOST_EXAMPLES]:
            job = Job.on(case, self.limits(program.source.language))
            outcome = self.adapter.run(
                program.executor, case, job, Rigour.PROVISIONAL, lambda run: run.ended_well
            ).outcome
            if not outcome.ended_well:
                return False
            objection = checker.assess(case, outcome.measured.stdout).objection
            if objection and self.can_tell_right_outputs:
                return False
        return True

    def _doubt_of_guessed_bounds(self, case: Case) -> Doubt | None:
        assert self.description.assumption
        is_sure = case.origin.has_official_answer
        return None if is_sure else Doubt(self.description.assumption, is_finding=True)

    def _constraints(self) -> "Constraints | None":
        options, description = self.options, self.description
        given = (
            constraints_in(options.constraints) if options.constraints else description.constraints
        )
        is_replaced = options.constraints and isinstance(description, Catalogued)
        rule = options.rule or (None if is_replaced else description.rule)
        if not given:
            if options.rule:
                raise UsageError("--rule adds to --constraints, which are missing")
            return None
        from gridjudge.problem.oracle.described import read_constraints  # slow to import

        self._constraints_key = given.text, read_file(rule) if isinstance(rule, Path) else None
        return read_constraints(self.scope, given, rule, self.adapter)

    def _promises(self) -> Callable[[bytes], bool] | None:
        """A user's constraints only narrow the catalogue's, beyond which its reference may fail."""
        description, options = self.description, self.options
        if not isinstance(description, Catalogued) or not description.constraints:
            return description.allows
        if not options.constraints and not options.rule:
            return None
        from gridjudge.problem.oracle.described import read_constraints

        own = read_constraints(self.scope, description.constraints, description.rule, self.adapter)
        return lambda data: not own.objection(data)

    def _checker(self) -> Checker:
        options, checkers = self.options, self.programs.of(Role.CHECKER)
        if not checkers and self.description.accepts:
            return ByFunction(self.description.accepts)
        if not checkers and not self.adapter.is_interactive:
            if not self.can_tell_right_outputs:
                self.scope.warn(Notice.NO_CHECKER())
            return self.adapter.checker(self.description.comparison, options, self.scope.warn)
        if flags := options.comparison_flags:
            self.scope.warn(Notice.CHECKER_DECIDES(flags=flags))
        return ByPrograms(checkers)

    def _oracle(self, checker: Checker) -> Oracle:
        if not self.programs.reference:
            is_described = self.constraints and self.validators.are_conclusive
            return AnswerlessOracle(checker, self.validators) if is_described else Oracle(checker)
        return ReferenceOracle(
            self.programs, self.validators, checker, self.adapter, self.limits, self.room
        )

    @property
    def can_tell_right_outputs(self) -> bool:
        """With several right answers and no checker, any new case could fail a right solution."""
        has_leeway = (
            self.programs.of(Role.CHECKER) or self.options.tolerance or self.adapter.is_interactive
        )
        return bool(has_leeway) or not self.description.takes_several_answers

    @property
    def has_guessed_bounds(self) -> bool:
        return bool(self.description.assumption) and not self.options.constraints

    @property
    def basis(self) -> Basis:
        if self.description.has_official_tests:
            return Basis.OFFICIAL_TESTS
        has_more_inputs = self.constraints or self.generators or self.options.cases
        is_limited = self.description.fixed_basis is Basis.EXAMPLES and not has_more_inputs
        if self.oracle.can_answer and not is_limited:
            return Basis.STATED_BOUNDS if self.has_guessed_bounds else Basis.REFERENCE
        return self.description.fixed_basis

    @property
    def wants_made_inputs(self) -> bool:
        if self.options.tests or self.options.constraints:
            return self.options.tests != "own"
        is_complete = self.description.has_official_tests or self.options.cases
        return self.can_tell_right_outputs and not is_complete

    @property
    def oracle_key(self) -> list[object]:
        """All that decides which inputs are legal, and what their answers are."""
        programs = [*self.validators.programs, *filter(None, [self.programs.reference])]
        programs += self.programs.of(Role.CHECKER) + self.programs.of(Role.INTERACTOR)
        description, options = self.description, self.options
        return [
            [(each.role.name, each.key, each.convention, each.path.stem) for each in programs],
            (description.comparison, description.answers_are_outputs, description.named_files),
            (self._constraints_key, description.key),
            (options.compare, options.ignore_case, options.tolerance, options.io),
        ]

    def read_everything(self) -> None:
        """Reads now what would else be read when it is needed, for a caller who records that."""
        for case in self.cases + self.unanswered:
            read(case.stored_input)
            as_text(case.stored_answer or b"")
        for path in *self.programs.paths(Role.REFERENCE), *self.description.borrowed:
            with suppress(Error):
                self.programs.source(Role.REFERENCE, path)

    def limits(self, language: Language) -> Limits:
        limits = self.description.limits(language)
        seconds = self.options.time_limit or self.derived_seconds or limits.seconds
        memory = int((self.options.memory_limit or 0) * MIB) or limits.memory
        return limits._replace(seconds=seconds, memory=memory)

    def read(self, path: Path) -> Source:
        """A solution, as its author wrote it."""
        source = self.description.source(path)._replace(defines=self.description.defines)
        allowed, language = self.description.languages, source.language
        if allowed and not any(code.startswith(language.code) for code in allowed):
            self.scope.warn(Note.LANGUAGE_NOT_ALLOWED(language=language.name, allowed=allowed))
        return source

    def completed(self, source: Source) -> Source:
        """One that has been read, with all that the adapter and the user's options add."""
        if source.language.takes_flags:
            source = source._replace(flags=self.options.flags)
        elif self.options.flags:
            self.scope.warn(Notice.FLAGS_UNUSED(language=source.language.name))
        if self.options.pypy and (faster := faster_than(source.language)):
            source = source._replace(language=faster)
        source = self.adapter.adapt(source)
        return source.language.complete(source, self.options.include)

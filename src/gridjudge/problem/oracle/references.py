"""An oracle made of a problem's validators and its references, which are right solutions.

A reference is only someone's accepted solution, and may fail where the site's tests never went.
So the first one answers, but a solution fails on an input that is not official only if:

- every other reference agrees with that answer;
- and one of those in C or C++, if there are any, is clean on it under the sanitizers. One in Python
  that agrees will do instead, as it cannot overflow.
"""

import math
import re
from collections.abc import Callable

from gridjudge.languages import language_of
from gridjudge.languages.base import Language
from gridjudge.model.case import Case, Kind
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.limits import Limits
from gridjudge.model.long_text import BLOCK, text_hash
from gridjudge.model.messages import Message, Topic
from gridjudge.model.text import excerpt
from gridjudge.model.units import MIB
from gridjudge.problem.adapters.base import Adapter
from gridjudge.problem.compare.checkers import Checker
from gridjudge.problem.formats.base import Role
from gridjudge.problem.oracle.base import Doubt, Oracle
from gridjudge.problem.oracle.overflow import has_wrapped
from gridjudge.problem.oracle.validators import Validators
from gridjudge.problem.programs import ROOMY, ProblemProgram, Programs
from gridjudge.problem.room import Room
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job

DISAGREE = Topic("the references {first} and {other} disagree")
UNREPEATABLE = Topic("the reference {name} does not give the same answer twice")
TOO_MUCH = Topic("the reference {name} goes over a limit")
UNDEFINED = Topic(
    "the reference {name} has undefined behaviour, or answers otherwise when built with checks"
)
WRAPS = Topic("the answer of the reference {name} looks like this one after an overflow")
REFERENCE_FAILS = Topic(
    "inputs on which the reference {name} fails are not used. If they are illegal, tighten the "
    "constraints. The first was:\n{input}"
)

_SLOWDOWN_ON_AN_EDIT = 5
"""An edited input that takes the reference so many times its longest time is taken to hang it."""
_SECONDS_FOR_ANY_EDIT = 1
_SECONDS_OF_A_MOMENT = 0.15
_MEMORY_TO_START = 16 * MIB
_LINES_OF_AN_INPUT = 5
_LARGE_NUMBER = re.compile(rb"\b[1-9]\d{2,17}\b")
_DIGIT_SEPARATOR = re.compile(rb"(?<=\d)[_'](?=\d)")


class ReferenceOracle(Oracle):
    def __init__(
        self,
        programs: Programs,
        validators: Validators,
        checker: Checker,
        adapter: Adapter,
        limits: Callable[[Language], Limits],
        room: Room,
    ) -> None:
        assert programs.reference
        super().__init__(checker)
        self.can_answer = True
        self.longest_seconds = 0.0
        """That the first reference has taken."""
        self._first = programs.reference
        self._programs = programs
        self._validators = validators
        self._adapter = adapter
        self._limits = limits
        self._room = room
        self._longest_answer = 0
        self._least_too_slow = math.inf
        """The size of the least input, drawn from constraints, that it could not answer in time."""
        self._has_failed = False
        self._doubts: dict[tuple[int, bool], Doubt | None] = {}

    @property
    def can_validate(self) -> bool:  # type: ignore[override]
        return self._validators.are_conclusive

    def objection(self, case: Case) -> Message | None:
        return self._validators.objection(case)

    def answer(self, case: Case) -> Case | None:
        if case.origin.kind is Kind.GENERATED and self._programs.is_reference_borrowed:
            # Nobody has promised that it copes with all that the generator prints.
            return None if self._validators.objection(case) else self.answer_legal(case)
        if case.origin.is_the_problems_own:
            is_dropped = case.origin.kind is Kind.GENERATED and self._validators.broken_promise(
                case
            )
            return None if is_dropped else self.insist_on(case)
        if case.origin.kind is not Kind.GUESSED and self._validators.objection(
            case, Rigour.PROVISIONAL
        ):
            return None
        try:
            return self.answer_legal(case)
        except CannotJudgeError:  # as when an edit does not fit a function's parameters
            if not case.origin.is_edited and case.origin.kind is not Kind.GUESSED:
                raise
            return None

    def answer_legal(self, case: Case) -> Case | None:
        """For an input that has passed the validators. They may have missed something."""
        if self._validators.broken_promise(case):
            return None
        is_described = case.origin.kind is Kind.DESCRIBED
        outcome = self._run(self._first, case, self._limits_for(case), Rigour.PROVISIONAL)
        if is_described and outcome.verdict.is_over_a_limit:
            self._least_too_slow = min(self._least_too_slow, case.size)
            return case.without_answer()
        if not outcome.ended_well:
            if is_described and not case.origin.is_edited:
                self._warn_of_failure(case)
            return None
        case = self._with_output(case, outcome)
        return case if self.accepts(case, case.answer_text) else None

    def insist_on(self, case: Case) -> Case:
        """For an input that the problem stands behind. Any trouble with it is a ProblemError."""
        self._validators.insist_on(case)
        outcome = self._run(self._first, case, ROOMY, Rigour.CONFIRMED)
        if not outcome.ended_well:
            raise self._first.failure(outcome, case.name)
        answered = self._with_output(case, outcome)
        case = case if case.is_answered else answered
        if self._programs.reference_may_answer_otherwise:
            return case
        if objection := self.assess(case, answered.answer_text).objection:
            where = Message("on {name}: {objection}", name=case.name, objection=objection)
            if self._programs.of(Role.CHECKER):
                raise self._first.fault(Message("disagrees with its checker {where}", where=where))
            raise self._first.fault(Message("disagrees with its own answer {where}", where=where))
        return case

    def _with_output(self, case: Case, outcome: Outcome) -> Case:
        self.longest_seconds = max(self.longest_seconds, outcome.measured.seconds)
        return case.with_answer(outcome.measured.output)

    def _limits_for(self, case: Case) -> Limits:
        limits = self._limits(self._first.source.language)
        if case.origin.kind is Kind.DESCRIBED:
            # A brute force would take the whole limit on each large input. But it may have been a
            # large value that was too much, so longer inputs still get a moment.
            moment = _SECONDS_OF_A_MOMENT * (1 + case.size / MIB)
            is_likely_too_slow = case.size >= self._least_too_slow
            return ROOMY._replace(seconds=moment if is_likely_too_slow else limits.seconds)
        if case.origin.is_edited:
            seconds = _SECONDS_FOR_ANY_EDIT + _SLOWDOWN_ON_AN_EDIT * self.longest_seconds
            return ROOMY._replace(seconds=seconds)
        # A validator may allow more than any real test holds. This leaves other solutions room.
        memory = max(limits.memory // 2, min(limits.memory, _MEMORY_TO_START))
        return limits._replace(seconds=limits.seconds / 2, memory=memory, output=limits.output // 2)

    def _warn_of_failure(self, case: Case) -> None:
        if not self._has_failed:
            self._has_failed = True
            shown = excerpt(case.input.decode(errors="replace"), _LINES_OF_AN_INPUT)
            self._programs.scope.warn(REFERENCE_FAILS(name=self._first.path.name, input=shown))

    def build_for_doubts(self) -> Executor | None:
        """The dearest build that `doubt` may need. A reference in Python spares that."""
        paths = [self._first.path, *self._programs.paths(Role.REFERENCE)]
        languages = filter(None, map(language_of, paths))
        return None if any(map(_has_unbounded_integers, languages)) else self._first.sanitized

    def doubt(self, case: Case, is_final: bool) -> Doubt | None:
        if case.origin.has_official_answer:
            return None
        if case.has_no_answer:
            return super().doubt(case, is_final)
        key = hash((case.input, text_hash(case.answer_text))), is_final
        if key not in self._doubts:
            reason = self._reason_to_doubt(case, is_final)
            self._doubts[key] = Doubt(reason) if reason else super().doubt(case, is_final)
        return self._doubts[key]

    def doubt_of_output(self, case: Case, output: bytes) -> Doubt | None:
        if case.origin.has_official_answer:
            return None
        references = [self._first, *self._programs.other_references]
        if any(_cannot_overflow_unseen(each.source.language) for each in references):
            return None
        if has_wrapped(case.answer_text[: len(output) + BLOCK], output):
            return Doubt(WRAPS(name=self._first.path.name), is_finding=True)
        return None

    def _reason_to_doubt(self, case: Case, is_final: bool) -> Message | None:
        if broken := self._validators.broken_promise(case):
            return broken
        first = self._first
        if is_final:
            again = self._run(first, case, ROOMY, Rigour.FRESH)
            if not self._agrees(again, case):
                return UNREPEATABLE(name=first.path.name)
        agreeing = [first]
        for other in self._programs.other_references:
            limits = self._limits(other.source.language)
            outcome = self._run(other, case, limits, Rigour.CONFIRMED)
            if self._agrees(outcome, case):
                agreeing.append(other)
            elif not outcome.verdict.is_over_a_limit:
                return DISAGREE(first=first.path.name, other=other.path.name)
            elif case.origin.kind is Kind.MADE:
                return TOO_MUCH(name=other.path.name)  # so no real test is like this input
        return self._undefined_behaviour(agreeing, case)

    def _agrees(self, outcome: Outcome, case: Case) -> bool:
        return outcome.ended_well and self.accepts(case, outcome.measured.output)

    def _undefined_behaviour(self, agreeing: list[ProblemProgram], case: Case) -> Message | None:
        """Two programs may overflow alike, so agreement does not settle this."""
        if any(_has_unbounded_integers(each.source.language) for each in agreeing):
            return None  # its integers have no bounds, and its lists check theirs
        unclean = []
        for each in agreeing:  # one at a time, as each takes a build
            if each.sanitized:
                if self._is_clean(each, case):
                    return None
                unclean.append(each)
        return UNDEFINED(name=unclean[0].path.name) if unclean else None

    def _is_clean(self, reference: ProblemProgram, case: Case) -> bool:
        assert reference.sanitized
        outcome = self._exchange(reference.sanitized, case, Job.on(case, ROOMY), Rigour.FRESH)
        return self._agrees(outcome, case)

    def _run(self, program: ProblemProgram, case: Case, limits: Limits, rigour: Rigour) -> Outcome:
        with self._room.taking(case.size + 2 * self._longest_answer):
            job = Job.on(case, limits)
            run = program.with_fallback(
                lambda each: self._exchange(each, case, job, rigour), limits
            )
            self._longest_answer = max(self._longest_answer, len(run.measured.output))
        return run

    def _exchange(self, executor: Executor, case: Case, job: Job, rigour: Rigour) -> Outcome:
        job = job._replace(spills_output=self._adapter.takes_long_answers)
        return self._adapter.run(executor, case, job, rigour, lambda run: run.ended_well).outcome

    def constants(self) -> list[int]:
        source = self._first.source
        code = _DIGIT_SEPARATOR.sub(b"", source.files.get(source.main, b""))
        return list(dict.fromkeys(map(int, _LARGE_NUMBER.findall(code))))


def _has_unbounded_integers(language: Language) -> bool:
    return language.code.startswith("python")


def _cannot_overflow_unseen(language: Language) -> bool:
    return language.has_sanitizers or _has_unbounded_integers(language)

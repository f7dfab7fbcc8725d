"""Solutions that are functions. An input is one JSON value a line, and an answer is one value.

Reading the arguments is not the solution's work. For a large input it is measured by a run that
reads them and calls nothing; the limits are raised by that much, and the figures are lowered.
A warm run that passes without that help needs none, as its figures are never reported.
"""

import json
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gridjudge.languages import functions
from gridjudge.languages.base import Executable, Language, Source
from gridjudge.languages.functions import wire
from gridjudge.languages.functions.calls import calls_in
from gridjudge.languages.functions.signature import Expected
from gridjudge.model.case import Case
from gridjudge.model.comparison import Comparison, Layout
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.limits import Limits
from gridjudge.model.messages import Message, Topic
from gridjudge.model.units import MIB
from gridjudge.problem.adapters.base import Adapter, Exchange, Passes
from gridjudge.problem.compare.checkers import Checker, chosen
from gridjudge.problem.compare.tokens import Assessment
from gridjudge.problem.compare.values import ByValue, Order
from gridjudge.problem.formats.casefiles import Warn
from gridjudge.problem.options import Options
from gridjudge.sandbox.classify import Outcome, classify
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job

NO_FUNCTION = Topic(
    "this problem calls a function, and the file has none: define `solution`, or a class `Solution`"
)
INEXACT = Topic("{language} rounds whole numbers above {greatest:,}")
_STRING_OR_LONG_INTEGER = re.compile(rb'"(?:[^"\\]|\\.)*"|(?<![\d.])(\d{16,300})(?![\d.eE])')
_ORDERS = {Layout.ANY_ORDER: Order.ANY, Layout.ANY_ORDER_NESTED: Order.ANY_NESTED}
_TRUTH_VALUES = {b"1\n": b"true", b"0\n": b"false"}
_LARGEST_FREE_REQUEST = 64 * 1024
"""Reading no more than this takes about a millisecond."""
_MEMORY_STEP = 16 * MIB
_MOST_SECONDS_TO_READ = 10
_MOST_GROWTH_IN_READING = 50
"""Bytes of memory for each byte that is read."""


class _Cost(NamedTuple):
    seconds: float = 0
    memory: int = 0


class FunctionAdapter(Adapter):
    allows_redirection = False
    takes_long_answers = False
    calls_a_function = True

    def __init__(self, expected: Expected, parameters: Sequence[str] = ()) -> None:
        self.expected = expected
        self.parameters = tuple(parameters or (each.name for each in expected.parameters))
        self._costs: WeakKeyDictionary[Executor, dict[int, _Cost]] = WeakKeyDictionary()

    def adapt(self, source: Source, is_reference: bool = False) -> Source:
        """Raises CannotJudgeError for a file with nothing to call."""
        if is_reference:
            functions.refuse_if_ambiguous(source)
        if signature := functions.signature_of(source, self.expected):
            return functions.with_driver(source, signature)
        if functions.may_be_broken(source):
            return source  # its compiler has more to say than we have
        raise CannotJudgeError(NO_FUNCTION())

    def run(
        self, executor: Executor, case: Case, job: Job, rigour: Rigour, passes: Passes
    ) -> Exchange:
        """Raises CannotJudgeError for an input that does not fit the function."""
        build = getattr(executor.program, "build", None)
        if not build:  # a command reads and writes the JSON itself
            return super().run(executor, case, job, rigour, passes)
        attached = functions.attached_to(build.source, job.files)
        if not attached:
            raise CannotJudgeError(NO_FUNCTION())
        signature, is_typed = attached
        calls = calls_in(job.stdin, signature, is_typed)
        if case.setup.earlier_input:
            earlier = calls_in(case.setup.earlier_input, signature, is_typed)
            calls = calls._replace(calls=earlier.calls + calls.calls)
        request = wire.request(calls, signature, is_typed)

        def in_mode(mode: wire.Mode) -> Job:
            return job._replace(stdin=wire.with_mode(mode, request, is_typed))

        cost = _Cost()
        answers: dict[bytes, bytes] = {}

        def with_room_to_read(calling: Job) -> Job:
            nonlocal cost
            if len(request) > _LARGEST_FREE_REQUEST:
                with_arguments = self._cost_of(executor, in_mode(wire.Mode.READ))
                without = self._cost_of(executor, in_mode(wire.Mode.START))
                cost = _Cost(
                    max(with_arguments.seconds - without.seconds, 0),
                    max(with_arguments.memory - without.memory, 0),
                )
            return calling._replace(limits=_raised(job.limits, cost))

        def as_its_own(outcome: Outcome) -> Outcome:
            run = outcome.measured
            if run.stdout not in answers:
                given = wire.answer(run.stdout, calls, signature)
                if signature.may_compact:
                    given = _as_the_case_has_it(given, case)
                answers[run.stdout] = _as_its_language_means(given, case, build.source)
            run = run._replace(
                stdout=answers[run.stdout],
                seconds=max(run.seconds - cost.seconds, 0),
                peak=max(run.peak - cost.memory, 0),
            )
            if cost != _Cost() and outcome.verdict.is_over_a_limit:  # to name the true limit
                again = classify(run, job.limits, executor.program.out_of_memory)
                if again.verdict is outcome.verdict:
                    outcome = outcome._replace(cause=again.cause)
            return outcome._replace(measured=run)

        outcome = executor.run(
            in_mode(wire.Mode.CALL), rigour, lambda run: passes(as_its_own(run)), with_room_to_read
        )
        outcome = as_its_own(outcome)
        if not outcome.verdict.is_over_a_limit and not passes(outcome):
            functions.refuse_if_ambiguous(build.source)
        return Exchange(outcome)

    def shares_a_process(self, executable: Executable) -> bool:
        attached = executable.build and functions.attached_to(executable.build.source, {})
        return bool(attached and not attached[0].is_for_programmers and not attached[0].is_class)

    def checker(self, comparison: Comparison, options: Options, warn: Warn) -> Checker:
        comparison = chosen(comparison, options)
        return ByValue(_ORDERS.get(comparison.layout, Order.GIVEN), comparison.absolute)

    def near_miss(self, case: Case, outcome: Outcome, assessment: Assessment) -> Message | None:
        with suppress(CannotJudgeError):  # with a checker, an answer need not be JSON
            if not ByValue(Order.ANY).assess(case, outcome.measured.stdout).objection:
                return Message(
                    "It has the right items in another order. If the problem allows any, use "
                    "--compare any-order."
                )
        return None

    def excuse(self, language: Language, case: Case) -> Message | None:
        if greatest := language.greatest_exact_integer:
            for digits in _STRING_OR_LONG_INTEGER.findall(case.input + case.answer):
                if digits and int(digits) > greatest:
                    return INEXACT(language=language.name, greatest=greatest)
        return None

    def _cost_of(self, executor: Executor, job: Job) -> _Cost:
        known = self._costs.setdefault(executor, {})
        key = hash(job.stdin)
        if key not in known:
            # A runtime sizes its heap by the limit, so that stays near the real one.
            room = _Cost(_MOST_SECONDS_TO_READ, _MOST_GROWTH_IN_READING * len(job.stdin))
            job = job._replace(limits=_raised(job.limits, room), weigh_exactly=True, collect=None)
            run = executor.run(job, Rigour.FRESH).measured
            known[key] = _Cost(run.seconds, run.peak)
        return known[key]


def _as_the_case_has_it(kept: bytes, case: Case) -> bytes:
    """An answer file may hold only the count of the items that are kept."""
    if kept.startswith(b"[") and case.answer.strip().isdigit():
        return wire.canonical(len(json.loads(kept)))
    return kept


def _as_its_language_means(given: bytes, case: Case, source: Source) -> bytes:
    """In Python 1 equals True, so a function may answer a question of yes or no with either."""
    truth = _TRUTH_VALUES.get(given)
    if truth and source.language.code.startswith("python") and case.answer.strip() == truth:
        return truth + b"\n"
    return given


def _raised(limits: Limits, cost: _Cost) -> Limits:
    # A resident runtime is started anew for each limit on memory, so there must be few of those.
    memory = limits.memory + math.ceil(cost.memory / _MEMORY_STEP) * _MEMORY_STEP
    return limits._replace(seconds=limits.seconds + cost.seconds, memory=memory)

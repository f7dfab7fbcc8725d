"""Giving a problem its cases, and holding its programs to them."""

from pathlib import Path

from gridjudge.model.case import Case, Content, smallest_first
from gridjudge.model.errors import UsageError
from gridjudge.model.events import Stage
from gridjudge.model.long_text import blocks
from gridjudge.model.messages import Message, listing
from gridjudge.model.topics import Notice
from gridjudge.problem.formats import given
from gridjudge.problem.formats.base import Description, Role
from gridjudge.problem.generators import single_case
from gridjudge.problem.options import Options
from gridjudge.problem.oracle.references import ReferenceOracle
from gridjudge.problem.problem import Problem
from gridjudge.problem.remembered import Remembered, remembered
from gridjudge.problem.spool import Spool
from gridjudge.problem.timelimit import derived_seconds
from gridjudge.sandbox.machine import Scope
from gridjudge.storage.cache import key_of

_STRAYS_NAMED = 3


def load(
    name: str, scope: Scope, description: Description, options: Options, needs_cases: bool = True
) -> Problem:
    cases = _listed_cases(scope, description, options)  # first, as it may fail far sooner
    problem = Problem(name, scope, description, options, cases)
    singles = [] if options.cases else description.single_generators()
    made = scope.map(lambda each: single_case(problem.programs, each), singles, Stage.GENERATING)
    cases = [_marked(case) for case in [*cases, *filter(None, made)]]
    if not problem.oracle.can_answer:
        if problem.adapter.is_interactive and not problem.programs.of(Role.CHECKER):
            cases = [case.with_answer(case.answer) for case in cases]  # none is needed
        problem.unanswered = [case for case in cases if not case.is_answered]
        cases = [case for case in cases if case.is_answered]
    if needs_cases:
        _check_usable(problem, cases)
    problem.cases = smallest_first(_answered(problem, cases))
    if not options.time_limit and (rule := description.time_rule()):
        problem.derived_seconds = derived_seconds(problem, rule)
    return problem


def _listed_cases(scope: Scope, description: Description, options: Options) -> list[Case]:
    def cases_in(folder: Path) -> list[Case]:
        found = given.cases_in(scope, folder, description.solutions)
        return [case._replace(setup=description.setup) for case in found]

    cases = cases_in(options.cases) if options.cases else description.cases()
    for folder in options.extra_cases:
        extra = cases_in(folder)
        if not extra:
            raise UsageError("{folder} holds no cases: expected NAME.in files", folder=folder)
        cases += [case._replace(name=f"{folder.name}/{case.name}") for case in extra]
    return cases


def _marked(case: Case) -> Case:
    return case._replace(origin=case.origin._replace(has_official_answer=case.is_answered))


def _answered(problem: Problem, cases: list[Case]) -> list[Case]:
    """The cases as the problem's own programs have passed them, now or on an earlier day."""
    oracle, validators = problem.oracle, problem.validators
    if not (
        oracle.can_answer
        or validators.are_conclusive
        or validators.programs
        or problem.programs.of(Role.CHECKER)
    ):
        return cases

    def prepare() -> Remembered:
        problem.is_new = True
        spool = Spool(problem.scope)

        def answer_to(case: Case) -> Content:
            checked = _checked(problem, case)
            return b"" if case.is_answered else spool.keep(checked.answer_text)

        found = problem.scope.map(answer_to, cases, Stage.CHECKING_CASES)
        answers = [new for new, case in zip(found, cases, strict=True) if not case.is_answered]
        seconds = oracle.longest_seconds if isinstance(oracle, ReferenceOracle) else 0
        return Remembered([seconds, validators.stuck], answers)

    keys = [_key_of_case(case) for case in cases]
    prepared = remembered(problem.scope, ["own", *problem.oracle_key, *keys], prepare)
    seconds, stuck = prepared.facts
    if isinstance(oracle, ReferenceOracle):
        oracle.longest_seconds = seconds
    if stuck:
        validators.give_up(stuck)
    answers = iter(prepared.texts)
    return [case if case.is_answered else case.with_answer(next(answers)) for case in cases]


def _key_of_case(case: Case) -> str:
    return key_of(case.input, case.is_answered, case.setup, *map(key_of, blocks(case.answer_text)))


def _checked(problem: Problem, case: Case) -> Case:
    if problem.oracle.can_answer:
        return problem.oracle.answer(case) or case
    problem.validators.insist_on(case)
    checkers = problem.programs.of(Role.CHECKER)
    is_an_output = problem.description.answers_are_outputs and not problem.adapter.is_interactive
    if not checkers or not is_an_output:
        return case
    if said := problem.oracle.assess(case, case.answer_text).objection:
        what = Message("rejects the answer of {name}: {objection}", name=case.name, objection=said)
        raise checkers[0].fault(what)
    return case


def _check_usable(problem: Problem, cases: list[Case]) -> None:
    oracle = problem.oracle
    can_generate = oracle.can_answer and problem.generators and not problem.options.cases
    can_make = problem.wants_made_inputs and oracle.can_validate
    if not cases and not can_generate and not can_make:
        raise UsageError(_why_nothing_to_run(problem))
    if problem.generators and not oracle.can_answer:
        problem.scope.warn(Notice.GENERATORS_UNUSED())
    if problem.unanswered:
        problem.scope.warn(Notice.NO_ANSWER(names=[case.name for case in problem.unanswered]))


def _why_nothing_to_run(problem: Problem) -> Message:
    place = problem.options.cases or problem.name
    if not problem.oracle.can_answer and (
        problem.unanswered or problem.generators or problem.constraints
    ):
        lack = Message("it has no reference solution (such as correct.py)")
        if problem.description.programs(Role.REFERENCE):
            lack = Message("its reference cannot be run here")
        return Message(
            "{place} has inputs but no answers, and {lack}. Any solution that the site has "
            "accepted will do, such as a friend's: add --reference FILE",
            place=place,
            lack=lack,
        )
    for warning in problem.scope.warnings:
        if warning.topic == Notice.UNKNOWN_CASE_NAMES:
            return Message(
                "{place} has no pair of an input and an answer, such as 1.in and 1.out. "
                "Rename {strays}, or if one is a zip, name that",
                place=place,
                strays=listing(warning.values["names"], _STRAYS_NAMED),
            )
    if problem.oracle.can_answer and not problem.options.cases:
        return Message(
            "{place} gives a reference, but no input to run it on. Describe its inputs, as in "
            '--constraints "n in 1..1000; a[n] in 1..1e6", or add --generator FILE, '
            "--validator FILE, or --cases DIR with NAME.in files",
            place=place,
        )
    return Message(
        "{place} has no cases. A problem's folder holds NAME.in with NAME.out, or is a "
        "package in a known format. If this one holds solutions, name their problem first "
        "(gridjudge judge PROBLEM SOLUTIONS), or have it worked out (gridjudge check FOLDER)",
        place=place,
    )

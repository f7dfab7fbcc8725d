from collections.abc import Callable, Iterable
from pathlib import Path
from time import monotonic

from gridjudge.api.opening import LONGEST_TIME, PathName, check_range, open_problem, settings_from
from gridjudge.core.display import excerpt
from gridjudge.core.errors import UsageError
from gridjudge.hunting.function import FunctionRunner
from gridjudge.hunting.hunt import Hunter
from gridjudge.hunting.reports import Replay
from gridjudge.hunting.results import Hunt
from gridjudge.hunting.subject import Subject
from gridjudge.problems.problem import Problem
from gridjudge.problems.trial import prepare
from gridjudge.run.build import CompileError
from gridjudge.run.command import SANDBOX_HINT, from_command
from gridjudge.run.hints import hints
from gridjudge.run.workshop import Listener, Workshop

Solver = Callable[[str], object]


def hunt(
    problem: PathName | None,
    solution: PathName | Solver | None = None,
    *,
    cmd: str | None = None,
    time: float = 20,
    seed: int = 0,
    all: bool = False,
    cases: PathName | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    sandbox: str = "auto",
    tolerance: float | None = None,
    include: PathName | Iterable[PathName] = (),
    pypy: bool = False,
    reference: PathName | None = None,
    generator: PathName | None = None,
    validator: PathName | None = None,
    checker: PathName | None = None,
    _listener: Listener | None = None,
    _replays: list[Replay] | None = None,
) -> Hunt:
    """Looks for a small input that a solution fails: a file, a command, or a function of text."""
    if (solution is None) == (cmd is None):
        raise UsageError("name one solution: a source file or a command")
    check_range("the time", time, LONGEST_TIME)
    settings = settings_from(
        time_limit,
        memory_limit,
        cases,
        tolerance,
        include,
        pypy,
        reference=reference,
        generator=generator,
        validator=validator,
        checker=checker,
    )
    began, listener = monotonic(), _listener or Listener()
    with Workshop(listener, sandbox) as workshop:
        opened = open_problem(workshop, problem, settings)
        hunter = Hunter(_subject(workshop, opened, solution, cmd), listener, time, seed, all)
        try:
            hunter.search()
            interrupted = False
        except KeyboardInterrupt:
            interrupted = True
    if cmd and workshop.sandbox and any(each.best.outcome.stderr for each in hunter.findings):
        listener.warn(SANDBOX_HINT)
    counterexamples = hunter.counterexamples()
    if _replays is not None:
        _replays += hunter.replays(counterexamples)
    name = getattr(solution, "__name__", "function") if callable(solution) else str(solution or cmd)
    return Hunt(
        problem=opened.name,
        solution=name,
        seed=seed,
        runs=hunter.subject.runs,
        seconds=round(monotonic() - began, 2),
        counterexamples=tuple(found for found, _ in counterexamples),
        tried=dict(hunter.tried),
        interrupted=interrupted,
        warnings=tuple(listener.warnings),
    )


def _subject(
    workshop: Workshop, problem: Problem, solution: PathName | Solver | None, cmd: str | None
) -> Subject:
    if callable(solution):
        return Subject(problem, FunctionRunner(solution), problem.limits("Python"))
    try:
        program = (
            from_command(cmd or "")
            if solution is None
            else prepare(workshop, problem, Path(solution))
        )
    except CompileError as error:
        message = [f"{solution} does not build:", excerpt(str(error), 15), *hints(str(error))]
        raise UsageError("\n".join(message)) from None
    for note in program.notes:
        workshop.listener.warn(note)
    return Subject(problem, workshop.start(program), problem.limits(program.language))

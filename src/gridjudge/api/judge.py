"""gridjudge.judge"""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from gridjudge.inputs.supply import Supply
from gridjudge.judging import judge as judging
from gridjudge.judging.entry import Entry
from gridjudge.judging.ranking import check_method
from gridjudge.languages.command import command_for, is_executable
from gridjudge.languages.sources import find_solutions
from gridjudge.model.cancel import CancelToken
from gridjudge.model.case import Case
from gridjudge.model.errors import UsageError
from gridjudge.model.events import Listener, ignore
from gridjudge.model.results import Judgement
from gridjudge.model.verdict import Verdict
from gridjudge.opening import open_problem
from gridjudge.problem.ahead import building_solutions
from gridjudge.problem.earlier import History
from gridjudge.problem.options import Options, PathName, check_range, paths_of
from gridjudge.problem.problem import Problem
from gridjudge.sandbox.machine import Machine


def judge(
    problem: PathName | None,
    solutions: PathName | Iterable[PathName] = (),
    *,
    cmd: str | Iterable[str] = (),
    jobs: int | None = None,
    rank: str = "time",
    cases: PathName | None = None,
    extra_cases: PathName | Iterable[PathName] = (),
    tests: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    sandbox: str = "auto",
    tolerance: float | None = None,
    compare: str | None = None,
    ignore_case: bool = False,
    include: PathName | Iterable[PathName] = (),
    flags: str | Iterable[str] = (),
    pypy: bool = False,
    library: PathName | None = None,
    reference: PathName | None = None,
    generator: PathName | None = None,
    validator: PathName | None = None,
    checker: PathName | None = None,
    interactor: PathName | None = None,
    io: str | None = None,
    constraints: PathName | None = None,
    rule: PathName | None = None,
    statement: PathName | None = None,
    on_event: Listener = ignore,
    cancel: CancelToken | None = None,
) -> Judgement:
    """Runs solutions (files, folders or commands) on a puzzle's or a problem folder's cases."""
    options = Options.picked_from(locals())
    check_range("jobs", jobs)
    check_method(rank)
    given = paths_of(solutions)
    named = [path for path in given if not is_executable(path)]
    commands = [command_for(path) for path in given if is_executable(path)]
    commands += [cmd] if isinstance(cmd, str) else cmd
    with Machine(on_event, options.sandbox, jobs, cancel) as machine, machine.scope() as scope:
        paths = find_solutions(named, scope.warn)
        scope.hide(paths)
        opened = open_problem(scope, problem, options, solutions=paths)
        labels = [] if named or commands else opened.description.labels()
        # A folder of solutions may hold the problem's generator too.
        wanted = set(named)
        paths = [path for path in paths if path in wanted or not opened.programs.owns(path)]
        programs = list(dict.fromkeys(map(opened.description.program_of, paths)))
        programs += [label.path for label in labels]
        if not programs and not commands:
            raise UsageError("no solution found: name source files, a folder of them, or a command")
        with building_solutions(opened, programs):
            earlier = partial(_earlier_cases, opened)
            supply = Supply(opened)
            return judging.judge(supply, programs, commands, labels, rank, _locate_crash, earlier)


def _earlier_cases(problem: Problem, path: Path) -> list[Case]:
    return History(path).cases(problem)


def _locate_crash(entry: Entry) -> None:
    if entry.result.verdict is Verdict.RE:
        from gridjudge.debug import where  # most judgings start sooner without it

        where.locate_crash(entry)

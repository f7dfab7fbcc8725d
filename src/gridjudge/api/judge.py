from collections.abc import Iterable

from gridjudge.api.opening import PathName, check_range, open_problem, paths_of, settings_from
from gridjudge.core.errors import UsageError
from gridjudge.judging import judge as judging
from gridjudge.judging.ranking import check_method
from gridjudge.judging.results import Judgement
from gridjudge.run.sources import find_solutions
from gridjudge.run.workshop import Listener, Workshop


def judge(
    problem: PathName,
    solutions: PathName | Iterable[PathName] = (),
    *,
    cmd: str | Iterable[str] = (),
    cases: PathName | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
    rank: str = "time",
    sandbox: str = "auto",
    tolerance: float | None = None,
    include: PathName | Iterable[PathName] = (),
    pypy: bool = False,
    reference: PathName | None = None,
    generator: PathName | None = None,
    validator: PathName | None = None,
    checker: PathName | None = None,
    _listener: Listener | None = None,
) -> Judgement:
    """Runs solutions (files, folders or commands) on a puzzle's or a problem folder's cases."""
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
    check_range("jobs", jobs)
    check_method(rank)
    named = paths_of(solutions)
    paths, commands = find_solutions(named), [cmd] if isinstance(cmd, str) else list(cmd)
    with Workshop(_listener or Listener(), sandbox, jobs) as workshop:
        workshop.hide(paths)
        opened = open_problem(workshop, problem, settings)
        paths = [path for path in paths if path in named or not opened.owns(path)]
        paths = list(dict.fromkeys(map(opened.program_of, paths)))
        if not paths and not commands:
            raise UsageError("no solution found: name source files, a folder of them, or a command")
        return judging.judge(workshop, opened, paths, commands, rank)

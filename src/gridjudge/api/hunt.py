"""gridjudge.hunt"""

import os
from collections.abc import Iterable
from pathlib import Path
from time import monotonic

from gridjudge.api.target import prepared, problem_for, target_of
from gridjudge.debug import hunt as hunting
from gridjudge.debug.context import HuntOptions
from gridjudge.inputs.supply import Supply
from gridjudge.model.cancel import CancelToken
from gridjudge.model.events import Listener, ignore
from gridjudge.model.results import Hunt
from gridjudge.problem.ahead import building_for_a_hunt
from gridjudge.problem.earlier import History
from gridjudge.problem.options import Options, PathName, check_range
from gridjudge.sandbox.forked_call import SolutionFunction
from gridjudge.sandbox.machine import Machine


def hunt(
    problem: PathName | None,
    solution: PathName | SolutionFunction | None = None,
    *,
    cmd: str | None = None,
    time: float = 20,
    seed: int = 0,
    all: bool = False,
    fix: bool = False,
    fix_time: float = 30,
    hint: int | None = None,
    trace: bool = False,
    jobs: int | None = None,
    cases: PathName | None = None,
    extra_cases: PathName | Iterable[PathName] = (),
    tests: str | None = None,
    guess_inputs: bool = False,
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
) -> Hunt:
    """Looks for a small input that a solution fails: a file, a command, or a function of text."""
    options = Options.picked_from(locals())
    hunt_options = HuntOptions(time, seed, all, fix, fix_time, hint, trace)
    check_range("jobs", jobs)
    target = target_of(solution, cmd)
    began = monotonic()
    jobs = 1 if callable(target) else jobs  # its forks are not safe beside other threads
    path = target if isinstance(target, Path) else None
    history = History(path) if path else None
    with Machine(on_event, options.sandbox, jobs, cancel) as machine, machine.scope() as scope:
        opened = problem_for(scope, problem, target, options)
        supply = Supply(opened)
        with building_for_a_hunt(opened, path):
            earlier = history.cases(opened) if history else []
            result = hunting.hunt(prepared(target, supply), supply, hunt_options, earlier)
        argument = None if problem is None else os.fspath(problem)
        for found in reversed(result.counterexamples):
            if history and found.validated:
                history.add(opened, argument, found)
    result.seconds = round(monotonic() - began, 2)
    return result

"""The one solution that `hunt` or `run` is about, and its problem."""

import os
from pathlib import Path

from gridjudge.inputs.supply import Supply
from gridjudge.languages.command import command_for, is_executable
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import joined
from gridjudge.model.text import excerpt
from gridjudge.opening import open_problem
from gridjudge.problem.options import Options, PathName
from gridjudge.problem.preparing import (
    SolutionBuildError,
    prepare_callable,
    prepare_command,
    prepare_file,
)
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.forked_call import SolutionFunction
from gridjudge.sandbox.machine import Scope

_LINES_OF_A_BUILD_ERROR = 15

Target = Path | str | SolutionFunction
"""A source file, a command line or a Python callable."""


def target_of(solution: PathName | SolutionFunction | None, command: str | None) -> Target:
    if (solution is None) == (command is None):
        raise UsageError("name one solution: a source file or a command")
    if solution is None:
        return command or ""
    if isinstance(solution, str | os.PathLike):
        return command_for(Path(solution)) if is_executable(Path(solution)) else Path(solution)
    if not hasattr(os, "fork"):
        raise UsageError("a function cannot be hunted on this system; save it as a program")
    return solution


def problem_for(scope: Scope, name: PathName | None, target: Target, options: Options) -> Problem:
    files = [target] if isinstance(target, Path) else []
    if name is None and not options.reference and not options.statement and files:
        from gridjudge.repository.alone import open_problem_of  # most hunts name their problem

        return open_problem_of(scope, files[0], options)
    return open_problem(scope, name, options, solutions=files)


def prepared(target: Target, supply: Supply) -> PreparedSolution:
    problem = supply.problem
    if isinstance(target, str):
        return prepare_command(problem, target)
    if not isinstance(target, Path):
        return prepare_callable(problem, target)
    try:
        solution = prepare_file(problem, target, lambda: supply.suite)
    except SolutionBuildError as error:
        said = joined("\n", [excerpt(str(error), _LINES_OF_A_BUILD_ERROR), *error.hints])
        raise UsageError("{solution} does not build:", solution=target, details=said) from None
    for note in solution.executable.notes:
        problem.scope.warn(note)
    return solution

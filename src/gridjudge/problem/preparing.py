"""From what a user names (a file, a command or a Python callable) to a prepared solution."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gridjudge.languages import hints, python
from gridjudge.languages.base import CompileError, Executable, Source, ToolchainError
from gridjudge.languages.build import build
from gridjudge.languages.command import from_command
from gridjudge.languages.datafiles import redirected
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.model.long_text import text_hash
from gridjudge.model.topics import Note
from gridjudge.model.verdict import Verdict
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.forked_call import SolutionFunction, executor_for

_PROBES = 3
_CASES_TO_CHOOSE_FROM = 30


def prepare_file(
    problem: Problem, path: Path, suite: Callable[[], Sequence[Case]]
) -> PreparedSolution:
    """Raises SolutionBuildError. `suite` is asked for only if the source opens a file."""
    as_written = problem.read(path)
    _refuse_a_stray_function(problem, as_written, suite)
    source = problem.completed(as_written)
    try:
        solution = PreparedSolution(problem, str(path), build(problem.scope, source))
    except CompileError as error:
        raise SolutionBuildError(str(error), source) from None
    brings_files = source.brings_files or any(case.setup.files for case in problem.cases)
    if brings_files or not problem.adapter.allows_redirection:
        return solution
    return _on_the_streams(solution, source, suite) or solution


def _refuse_a_stray_function(
    problem: Problem, source: Source, suite: Callable[[], Sequence[Case]]
) -> None:
    """Run as a program it would print nothing, and that is no wrong answer."""
    if problem.adapter.calls_a_function or not (function := function_in(source)):
        return
    if any(case.size > 1 for case in problem.cases or suite()):  # else it need not read at all
        raise CannotJudgeError(
            "it is a function, `{name}`, but this problem's solutions read standard input. To try "
            "a function, name a right one and describe its arguments: gridjudge hunt --reference "
            'RIGHT_FILE --constraints "..." FILE',
            name=function.name,
        )


class SolutionBuildError(CompileError):
    """With the known causes of such a message."""

    def __init__(self, message: str, source: Source) -> None:
        super().__init__(message)
        self.hints = hints.after_build(source, message)


def prepare_command(problem: Problem, line: str) -> PreparedSolution:
    return PreparedSolution(problem, line, problem.adapter.adapt_command(from_command(line)))


def prepare_callable(problem: Problem, function: SolutionFunction) -> PreparedSolution:
    if not problem.adapter.allows_redirection and not problem.adapter.calls_a_function:
        raise UsageError("a function can neither talk to an interactor nor use named files")
    name = getattr(function, "__name__", "function")
    executable = Executable.of(python.LANGUAGE, lambda _: [])
    return PreparedSolution(problem, name, executable, lambda each: executor_for(function, each))


def _on_the_streams(
    solution: PreparedSolution, source: Source, suite: Callable[[], Sequence[Case]]
) -> PreparedSolution | None:
    """A solution that reads a file such as input.txt, made to read standard input instead."""
    swapped = redirected(source)
    if not swapped:
        return None
    try:
        program = build(solution.problem.scope, swapped.source)
    except (CompileError, ToolchainError):
        return None
    notes = (*program.notes, Note.USES_FILES(names=swapped.names))
    variant = solution.with_program(replace(program, notes=notes))

    # Naming a file proves nothing, as the code may be switched off. Only behaviour does.
    smallest = suite()[:_CASES_TO_CHOOSE_FROM]
    by_answer = {text_hash(case.answer_text): case for case in reversed(smallest)}
    probes = list(by_answer.values())[-_PROBES:]
    as_it_is, as_changed = _tried(solution, probes), _tried(variant, probes)
    is_blind = not any(each.passed or each.outcome.measured.has_read_stdin for each in as_it_is)
    if _merit(as_changed) == _merit(as_it_is):
        return variant if is_blind else None
    return variant if _merit(as_changed) > _merit(as_it_is) else None


def _tried(solution: PreparedSolution, cases: Sequence[Case]) -> list[Attempt]:
    with solution:
        return [solution.grade(case, Rigour.PROVISIONAL) for case in cases]


def _merit(attempts: list[Attempt]) -> tuple[int, int]:
    verdicts = [attempt.verdict for attempt in attempts]
    return verdicts.count(Verdict.AC), verdicts.count(Verdict.WA)

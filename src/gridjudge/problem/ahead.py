"""Builds that will most likely be needed, begun early on a processor that would else be idle."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from gridjudge.languages import language_of
from gridjudge.languages.build import build, built_host
from gridjudge.problem.oracle.references import ReferenceOracle
from gridjudge.problem.problem import Problem
from gridjudge.sandbox.machine import Scope


@contextmanager
def building_solutions(problem: Problem, paths: Sequence[Path]) -> Iterator[None]:
    """For a judging, while the suite of a new problem is being made."""

    def build_one(path: Path) -> None:
        build(problem.scope, problem.completed(problem.read(path)))

    pays = problem.is_new and problem.oracle.can_answer and not problem.adapter.calls_a_function
    first = paths[: problem.scope.jobs - 1] if pays else []
    with _meanwhile(problem.scope, [partial(build_one, path) for path in first]):
        yield


@contextmanager
def building_for_a_hunt(problem: Problem, path: Path | None) -> Iterator[None]:
    """It runs the solution warm, and expects a failure that the oracle will have to uphold."""
    oracle = problem.oracle
    works: list[Callable[[], object]] = []
    if problem.is_new and (language := path and language_of(path)):
        works.append(partial(built_host, problem.scope, language))
    if problem.is_new and isinstance(oracle, ReferenceOracle):
        works += [oracle.build_for_doubts, lambda: problem.programs.other_references]
    with _meanwhile(problem.scope, works):
        yield


@contextmanager
def _meanwhile(scope: Scope, works: Sequence[Callable[[], object]]) -> Iterator[None]:
    """Nobody waits for them, or hears of their errors: whoever needs a build asks for it again."""
    turns = [lambda: None, *works]  # taking the first result starts them all
    begun = scope.in_order(lambda work: work(), turns, lambda: bool(works), depth=len(works))
    with closing(begun):
        next(begun)
        yield

"""All the sources of inputs that a problem has, as one."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import cached_property, singledispatch
from typing import TYPE_CHECKING, Any

from gridjudge.inputs import coverage
from gridjudge.inputs.generated import GeneratedInputs
from gridjudge.inputs.learnt import LearntInputs
from gridjudge.inputs.source import InputSource, ListedInputs, Scaled
from gridjudge.model.case import Case, smallest_first
from gridjudge.model.results import Size
from gridjudge.problem.formats.catalogued import Catalogued
from gridjudge.problem.problem import Problem

if TYPE_CHECKING:
    from gridjudge.inputs.editor import Editor

Turns = Generator[Case | None, None, None]


@singledispatch
def sources_of(problem: Problem) -> list[InputSource]:
    """A kind of problem with sources of its own registers them here. Each is slow to import."""
    sources: list[InputSource] = [ListedInputs(problem)]
    if problem.oracle.can_answer:
        sources.append(GeneratedInputs(problem))
        if problem.wants_made_inputs and problem.oracle.can_validate:
            sources.append(LearntInputs(problem))
    elif not problem.oracle.can_validate:
        return sources
    if problem.constraints and isinstance(problem.description, Catalogued):
        from gridjudge.inputs.from_constraints.aimed import AimedInputs

        sources.append(AimedInputs(problem, problem.constraints, problem.description))
    elif problem.constraints:
        from gridjudge.inputs.from_constraints.source import DescribedInputs

        sources.append(DescribedInputs(problem, problem.constraints))
    elif problem.validators.are_conclusive:
        from gridjudge.inputs.from_validator.source import MadeInputs

        sources.append(MadeInputs(problem))
    elif problem.options.guess_inputs and not problem.oracle.can_validate:
        from gridjudge.inputs.from_validator.guessed import GuessedInputs

        sources.append(GuessedInputs(problem))
    return sources


class Supply:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._sources = sources_of(problem)

    @cached_property
    def suite(self) -> list[Case]:
        """What a solution is judged on, smallest first."""
        return smallest_first(case for source in self._sources for case in source.suite())

    def probes(self) -> list[Case]:
        return [case for source in self._sources for case in source.probes()]

    def opening(self) -> list[Case]:
        return [case for source in self._sources for case in source.opening()]

    def closing(self) -> list[Case]:
        return smallest_first(case for source in self._sources for case in source.closing())

    def stream(self, seed: int) -> Turns:
        return _by_turns(source.stream(seed) for source in self._sources)

    def small_stream(self, seed: int) -> Turns:
        return _by_turns(source.small_stream(seed) for source in self._sources)

    def cheap_stream(self, seed: int) -> Turns:
        """Each source gets as much time as another, so that a dear one holds up no other."""
        streams = [source.stream(seed) for source in self._sources]
        spent = dict.fromkeys(streams, 0.0)
        try:
            while spent:
                stream = min(spent, key=spent.__getitem__)
                began = self.clock()
                try:
                    yield next(stream)  # what its reader does with it counts too
                    spent[stream] += self.clock() - began
                except StopIteration:
                    del spent[stream]
        finally:
            _close(streams)

    def restarts(self, seed: int, best: Callable[[], Case]) -> Turns:
        return _by_turns(source.restarts(seed, best) for source in self._sources)

    def one(self, seed: int) -> Case | None:
        return next(filter(None, (each.one(seed) for each in reversed(self._sources))), None)

    def largest(self) -> bytes | None:
        return next(filter(None, (each.largest() for each in reversed(self._sources))), None)

    def can_repeat(self, case: Case) -> bool:
        return all(source.can_repeat(case) for source in self._sources)

    def clock(self) -> float:
        """In seconds. It stands still while a source prepares for a problem's first use."""
        return time.monotonic() - sum(source.seconds_preparing for source in self._sources)

    def scaled(self, case: Case, scale: float) -> Scaled | None:
        return next(filter(None, (source.scaled(case, scale) for source in self._sources)), None)

    def coverage(self, cases: Sequence[Case]) -> tuple[tuple[Size, ...], int]:
        """Their sizes, and the most bytes in one. It warns if they are too few or too small."""
        sizes = tuple(size for source in self._sources for size in source.sizes(cases))
        largest = max((case.size for case in cases), default=0)
        if warning := coverage.warning(self.problem, cases, sizes, largest):
            self.problem.scope.warn(warning)
        return sizes, largest

    @cached_property
    def editor(self) -> "Editor[Any] | None":
        """None if there is no telling whether an edited input is legal."""
        return next(filter(None, (each.editor() for each in reversed(self._sources))), None)


def _by_turns(streams: Iterable[Iterator[Case | None]]) -> Turns:
    going = list(streams)
    try:
        while going:
            for stream in list(going):
                try:
                    yield next(stream)
                except StopIteration:
                    going.remove(stream)
    finally:
        _close(going)


def _close(streams: Iterable[Iterator[Case | None]]) -> None:
    for stream in streams:
        if isinstance(stream, Generator):
            stream.close()  # it may have work under way

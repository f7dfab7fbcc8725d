"""The inputs that a problem's constraints give to `judge` and to `hunt`."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple

import msgspec

from gridjudge.inputs.editor import Editor
from gridjudge.inputs.from_constraints import drawing, shrinking
from gridjudge.inputs.source import InputSource, Scaled
from gridjudge.model.case import Case, Kind, Origin, smallest_first
from gridjudge.model.events import Stage
from gridjudge.model.results import Size
from gridjudge.model.units import MIB
from gridjudge.problem.constraints.constraints import Constraints, Input
from gridjudge.problem.constraints.plan import Plan
from gridjudge.problem.problem import Problem
from gridjudge.problem.remembered import Remembered, remembered
from gridjudge.problem.spool import Spool
from gridjudge.storage.cache import key_of

RANDOM_IN_SUITE = 60
RANDOM_BEFORE_FULL_SIZE = 300
"""In a hunt. A fault that shows on a small input is found sooner, and explained better."""
MOST_BYTES = 64 * MIB
MOST_MEASURED = 6
"""Of the inputs that came from elsewhere, the largest."""
RESTARTS = 200
DRAWS_FOR_ONE = 100
LARGEST_SIZE = 2**64
"""A number beyond it measures no work, and would fill a report with its digits."""

Named = Iterable[tuple[str, Input]]


class _Made(NamedTuple):
    """What a case remembers of its drawing."""

    plan: Plan | None
    sizes: dict[str, int]


class DescribedInputs(InputSource):
    def __init__(self, problem: Problem, constraints: Constraints) -> None:
        self._problem = problem
        self._constraints = constraints

    def suite(self) -> Sequence[Case]:
        return [*self._small, *self._large] if self._problem.wants_made_inputs else []

    def probes(self) -> Sequence[Case]:
        return self._small

    @cached_property
    def _small(self) -> list[Case]:
        def drawn() -> Named:
            return chain(self.simplest(), numbered("random", self.small_random()))

        return self._remembered("small", drawn)

    @cached_property
    def _large(self) -> list[Case]:
        started = time.monotonic()
        cases = self._remembered("large", self.large)
        self.seconds_preparing += time.monotonic() - started
        return cases

    def simplest(self) -> Named:
        yield from numbered("tiny", drawing.tiny(self._constraints))
        yield from numbered("edge", drawing.edges(self._constraints))

    def small_random(self) -> Iterable[Input]:
        return filter(None, islice(drawing.stream(self._constraints, seed=0), RANDOM_IN_SUITE))

    def large(self) -> Named:
        return drawing.large(self._constraints)

    def varied(self, seed: int) -> Iterator[Input | None]:
        return drawing.stream(self._constraints, seed)

    def _remembered(self, part: str, drawn: Callable[[], Named]) -> list[Case]:
        problem = self._problem
        reference = problem.programs.reference
        limits = problem.limits(reference.source.language) if reference else None
        depends_on = ["described", part, self._constraints.key, *problem.oracle_key, limits]
        prepared = remembered(problem.scope, depends_on, lambda: self._prepare(drawn()))
        cases = []
        texts = zip(prepared.texts[::2], prepared.texts[1::2], strict=True)
        for (name, made, has_no_answer), (data, answer) in zip(prepared.facts, texts, strict=True):
            origin = Origin(Kind.DESCRIBED, plan=msgspec.convert(made, _Made))
            case = Case(name, data, origin=origin, setup=problem.description.setup)
            cases.append(case.without_answer() if has_no_answer else case.with_answer(answer))
        return cases

    def _prepare(self, drawn: Named) -> Remembered:
        scope = self._problem.scope
        spool = Spool(scope)
        cases: dict[str, Case] = {}
        room = MOST_BYTES
        for name, found in drawn:
            scope.progress(Stage.MAKING_CASES)
            if (key := key_of(found.data)) not in cases:
                cases[key] = spool.keep_case(self._case(name, found))
                room -= len(found.data)
            if room < 0:
                break

        def answered(case: Case) -> Case | None:
            found = self._problem.oracle.answer(case)
            return found and spool.keep_case(found)

        ordered = smallest_first(cases.values())  # so that a slow reference is soon found out
        kept = list(filter(None, scope.map(answered, ordered, Stage.CHECKING_CASES)))
        facts = [(c.name, msgspec.to_builtins(c.origin.plan), c.has_no_answer) for c in kept]
        texts = [text for case in kept for text in (case.stored_input, case.stored_answer or b"")]
        return Remembered(facts, texts)

    def stream(self, seed: int) -> Iterator[Case | None]:
        if not self._problem.wants_made_inputs:
            return
        seen = set()
        for name, found in self.simplest():
            if found.data not in seen:
                seen.add(found.data)
                yield self._case(name, found)
        varied = (
            self._case(f"random-{number}", found) if found and found.data not in seen else None
            for number, found in enumerate(self.varied(seed), 1)
        )
        yield from islice(varied, RANDOM_BEFORE_FULL_SIZE)
        yield from self._large
        yield from varied

    def restarts(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        for found in islice(self.varied(seed + 1), RESTARTS):
            is_smaller = found is not None and len(found.data) < best().size
            yield self._answered("random", found) if is_smaller else None

    def one(self, seed: int) -> Case | None:
        drawn = islice(self.varied(seed), DRAWS_FOR_ONE)
        answered = (self._answered(f"random-{seed}", found) for found in drawn)
        return next((case for case in answered if case and not case.has_no_answer), None)

    def largest(self) -> bytes | None:
        return next((found.data for _, found in drawing.full_size(self._constraints)), None)

    def scaled(self, case: Case, scale: float) -> Scaled | None:
        made = case.origin.plan
        if not isinstance(made, _Made) or not made.plan or case.origin.is_edited:
            return None
        found = self._constraints.draw(replace(made.plan, scale=made.plan.scale * scale))
        if not found:
            return None
        changed = [name for name, size in found.sizes.items() if size != made.sizes.get(name)]
        changed.sort(key=lambda name: -made.sizes.get(name, 0))
        if not changed or not (answered := self._answered(case.name, found)):
            return None
        return Scaled(answered, [(name, found.sizes[name]) for name in changed])

    def sizes(self, cases: Sequence[Case]) -> list[Size]:
        measured, others = [], []
        for case in cases:
            if isinstance(case.origin.plan, _Made) and not case.origin.is_edited:
                measured.append(case.origin.plan.sizes)
            else:
                others.append(case)
        largest = smallest_first(others)[-MOST_MEASURED:]
        measured += [self._constraints.sizes(case.input) for case in largest]
        return [
            Size(name, max(reached), bound)
            for name, bound in self._constraints.bounds.items()
            if (reached := [sizes[name] for sizes in measured if name in sizes])
            and max(*reached, bound or 0) <= LARGEST_SIZE
        ]

    def editor(self) -> Editor[Any]:
        return shrinking.editor(self._constraints)

    def _case(self, name: str, found: Input) -> Case:
        origin = Origin(Kind.DESCRIBED, plan=_Made(found.plan, found.sizes))
        return Case(name, found.data, origin=origin, setup=self._problem.description.setup)

    def _answered(self, name: str, found: Input | None) -> Case | None:
        return self._problem.oracle.answer(self._case(name, found)) if found else None


def numbered(name: str, inputs: Iterable[Input]) -> Named:
    return ((f"{name}-{number}", found) for number, found in enumerate(inputs, 1))

"""Inputs that a problem's generators print, one for each seed."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from typing import NamedTuple

from gridjudge.inputs.source import InputSource
from gridjudge.model.case import Case, Content, Kind, Origin, read
from gridjudge.model.errors import ProblemError
from gridjudge.model.events import Stage
from gridjudge.model.topics import Notice
from gridjudge.model.units import MIB
from gridjudge.problem.generators import generate
from gridjudge.problem.problem import Problem
from gridjudge.problem.programs import ProblemProgram
from gridjudge.problem.remembered import Remembered, remembered
from gridjudge.problem.spool import Spool
from gridjudge.sandbox.machine import Scope
from gridjudge.storage.cache import key_of

SEEDS = 100
SEEDS_AT_A_TIME = 10
MOST_BYTES = 32 * MIB
"""Of one generator's inputs in a suite."""
MOST_REPEATS = 200
"""After so many inputs in a row that are not new, a generator has no more to give."""
RUNS_BEFORE_RUNNING_AHEAD = 30
TELLING_REPEATS = 8
CLOCK_TICK = 1
SEEDS_OF_A_HUNT = 10**6
HUNTS_APART = 1000
"""Times the last, this stays within the 32 bits that many generators read their seed into."""
_CLOCK = re.compile(rb"(?i)time(?!s\b)|clock|chrono|calendar|\b(?:date|now)\b")


class _Printing(NamedTuple):
    generator: ProblemProgram
    data: Content
    time: float


def printed_by(scope: Scope, generator: ProblemProgram, seeds: int) -> Sequence[Content]:
    """For its first seeds, with no answers. Any thread may call this."""

    def print_all() -> Remembered:
        printed: list[Content] = []
        spool, size = Spool(scope), 0
        with suppress(ProblemError):  # `GeneratedInputs` reports a generator that fails
            while len(printed) < seeds and size <= MOST_BYTES:
                data = generate(generator, len(printed))
                printed.append(spool.keep(data))
                size += len(data)
        return Remembered(None, printed)

    return remembered(scope, ["printed", generator.key, seeds], print_all).texts


def _may_read_a_clock(generator: ProblemProgram) -> bool:
    """testlib seeds itself from its arguments alone."""
    files = generator.source.files
    own = (name for name in files if not name.endswith(("testlib.h", "stdc++.h")))
    return any(_CLOCK.search(files[name]) for name in own)


class GeneratedInputs(InputSource):
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._scope = problem.scope
        self._has_warned_of: set[ProblemProgram] = set()

    def suite(self) -> Sequence[Case]:
        if self._problem.options.cases:
            return []
        cases = []
        seen = {hash(case.input) for case in self._problem.cases}
        for generator in self._problem.generators:
            for case in self._suite_of(generator):
                if (key := hash(case.input)) not in seen:
                    seen.add(key)
                    cases.append(case)
        return cases

    def probes(self) -> Sequence[Case]:
        return self.suite()

    def _suite_of(self, generator: ProblemProgram) -> list[Case]:
        depends_on = ["generated", generator.key, *self._problem.oracle_key, SEEDS]
        made = remembered(self._scope, depends_on, lambda: self._prepare(generator))
        seeds, seeds_run, printed_at = made.facts
        if len(seeds) == 1:
            self._warn_of(generator, seeds_run)
        inputs, answers = made.texts[::2], made.texts[1::2]
        return [
            self._case(generator, seed, data, printed_at).with_answer(answer)
            for seed, data, answer in zip(seeds, inputs, answers, strict=True)
        ]

    def _prepare(self, generator: ProblemProgram) -> Remembered:
        """The seeds that gave new inputs and how many were run; each input, then its answer."""
        spool = Spool(self._scope)

        def printed(seed: int) -> tuple[str, Case]:
            data = generate(generator, seed)
            return key_of(data), self._case(generator, seed, spool.keep(data))

        def texts_of(case: Case) -> list[Content]:
            answered = self._problem.oracle.answer(case)
            return [case.stored_input, spool.keep(answered.answer_text)] if answered else []

        cases: dict[str, Case] = {}
        seeds_run = 0
        while seeds_run < SEEDS and sum(case.size for case in cases.values()) <= MOST_BYTES:
            self._scope.progress(Stage.GENERATING, seeds_run, SEEDS)
            seeds = range(seeds_run, seeds_run + SEEDS_AT_A_TIME)
            for key, case in self._scope.map(printed, seeds):
                cases.setdefault(key, case)
            seeds_run += len(seeds)
            if len(cases) == 1 and seeds_run >= 2 * SEEDS_AT_A_TIME:
                break
        printed_at = time.time()
        pairs = self._scope.map(texts_of, cases.values(), Stage.CHECKING_CASES)
        kept = [case.origin.seed for case, pair in zip(cases.values(), pairs, strict=True) if pair]
        texts = [text for pair in pairs for text in pair]
        return Remembered([kept, seeds_run, printed_at], texts)

    def one(self, seed: int) -> Case | None:
        """The generators take turns by the seed."""
        if not (generators := self._problem.generators):
            return None
        generator = generators[seed % len(generators)]
        seeds = range(seed, seed + SEEDS * SEEDS_OF_A_HUNT, SEEDS_OF_A_HUNT)  # one may be illegal
        cases = (self._case(generator, each, generate(generator, each)) for each in seeds)
        return next(filter(None, map(self._problem.oracle.answer, cases)), None)

    def stream(self, seed: int) -> Iterator[Case | None]:
        return self._unanswered(seed)

    def restarts(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        for case in self._unanswered(seed):
            is_smaller = case is not None and case.size < best().size
            yield self._problem.oracle.answer(case) if case and is_smaller else None

    def _unanswered(self, hunt_seed: int) -> Iterator[Case | None]:
        """The generators take turns. None stands for an input that was given before."""
        generators = self._problem.generators
        seen: dict[ProblemProgram, set[int]] = {generator: set() for generator in generators}
        runs = dict.fromkeys(generators, 0)
        repeats = 0
        seeds = count(hunt_seed % HUNTS_APART * SEEDS_OF_A_HUNT) if generators else []
        turns = ((generator, seed) for seed in seeds for generator in generators)
        printed = self._scope.in_order(
            lambda turn: (*turn, generate(*turn)),
            turns,
            pays=lambda: sum(runs.values()) > RUNS_BEFORE_RUNNING_AHEAD,
        )
        try:
            with closing(printed):
                for generator, seed, data in printed:
                    if repeats > MOST_REPEATS:
                        return
                    runs[generator] += 1
                    is_new = hash(data) not in seen[generator]
                    seen[generator].add(hash(data))
                    repeats = 0 if is_new else repeats + 1
                    if len(seen[generator]) == 1 and runs[generator] == TELLING_REPEATS:
                        self._warn_of(generator, TELLING_REPEATS)
                    yield self._case(generator, seed, data) if is_new else None
        finally:
            # A slow generator may not have got so far.
            for generator in generators:
                if len(seen[generator]) == 1 and runs[generator] > 1:
                    self._warn_of(generator, runs[generator])

    def can_repeat(self, case: Case) -> bool:
        printing, seed = case.origin.plan, case.origin.seed
        if not isinstance(printing, _Printing) or seed is None:
            return True
        # A generator that seeds itself from the clock repeats itself within one second.
        if _may_read_a_clock(printing.generator):
            time.sleep(min(CLOCK_TICK, max(0, printing.time + CLOCK_TICK - time.time())))
        return generate(printing.generator, seed) == read(printing.data)

    def _case(
        self, generator: ProblemProgram, seed: int, data: Content, printed_at: float | None = None
    ) -> Case:
        name = generator.path.name
        printing = _Printing(generator, data, printed_at or time.time())
        origin = Origin(Kind.GENERATED, name, seed, plan=printing)
        return Case(f"{name} {seed}", data, origin=origin, setup=self._problem.description.setup)

    def _warn_of(self, generator: ProblemProgram, seeds: int) -> None:
        if generator not in self._has_warned_of:
            self._has_warned_of.add(generator)
            self._scope.warn(Notice.SEED_IGNORED(name=generator.path.name, count=seeds))

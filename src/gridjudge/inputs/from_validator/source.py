"""Inputs from a validator's bounds, as a source for `judge` and `hunt`."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache, cached_property
from itertools import count, islice
from random import Random
from typing import Any

from gridjudge.inputs.from_validator.makers import Makers, known_inputs
from gridjudge.inputs.from_validator.plan import ROUND_NUMBERS, Choice, InputPlan, PlannedInput, Way
from gridjudge.inputs.from_validator.sizes import Sizes, measure
from gridjudge.inputs.from_validator.stretching import stretched
from gridjudge.inputs.from_validator.themes import NamedInput, Theme, Themes
from gridjudge.inputs.habits.learned import Habits
from gridjudge.inputs.source import InputSource, Scaled
from gridjudge.model.case import Case, Content, Kind, Origin, smallest_first
from gridjudge.model.events import Stage
from gridjudge.model.messages import Message
from gridjudge.model.results import Size
from gridjudge.model.topics import Notice
from gridjudge.model.units import MIB
from gridjudge.problem.oracle.references import ReferenceOracle
from gridjudge.problem.problem import Problem
from gridjudge.problem.remembered import CUT_SHORT, Remembered, remembered
from gridjudge.problem.spool import Spool
from gridjudge.storage.cache import key_of

MOST_CASES = 30
MOST_BYTES = 64 * MIB
RUNS_FOR_THE_SUITE = 6000
SCALES = (1, 1 / 3, 1 / 10, 1 / 100)
"""Tried in turn, on an input that is too much for the reference."""
TURNS_FOR_GENERATORS_ALONE = 20
SMALL_INPUTS_BEFORE_THE_SUITE = 30
MOST_MISSES_IN_A_ROW = 300
SIZE_THAT_SHOWS_HABITS = 30
MENDED = ("largest-random", "largest-greatest-values", "largest-extremes")
TINY_TOKENS = 12
TINY_BYTES = 1000
LEAST_WORTH_SCALING = 30
RESTART_SIZES = (1, 2, 3, 4, 6, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000)


class MadeInputs(InputSource):
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._scope = problem.scope
        self._makers = Makers(problem)
        assert isinstance(problem.oracle, ReferenceOracle)
        self._oracle = problem.oracle
        self._are_wanted = problem.wants_made_inputs
        self._habits = Habits(problem, cache(self._greatest_size))
        problem.oracle.further_doubts.append(self._habits.doubt)

    @property
    def _key(self) -> list[object]:
        """All that decides what is made."""
        problem = self._problem
        samples = [case.input for case in problem.cases[:20] if case.size < MIB]
        return [*problem.oracle_key, [each.key for each in problem.generators], *samples]

    def suite(self) -> Sequence[Case]:
        return self._suite if self._are_wanted else []

    @cached_property
    def _suite(self) -> list[Case]:
        problem = self._problem
        assert problem.programs.reference
        limits = problem.limits(problem.programs.reference.source.language)
        inputs_key = [key_of(case.input) for case in problem.cases]  # they decide the habits
        prepared = remembered(self._scope, ["made", *self._key, inputs_key, limits], self._prepare)
        for warning in prepared.facts["warnings"]:
            self._scope.warn(warning)
        inputs, answers = prepared.texts[::2], prepared.texts[1::2]
        cases = []
        for listed, data, answer in zip(prepared.facts["cases"], inputs, answers, strict=True):
            case = self._case(
                listed["name"], data, _plan_from(listed["plan"]), dict(listed["sizes"])
            )
            cases.append(case._replace(stored_answer=answer, about=listed["about"]))
        return cases

    def _prepare(self) -> Remembered:
        # They go into the cache now, while the largest input is at hand.
        Sizes(self._scope, self._makers, self._key).bounds()
        cases = list(map(Spool(self._scope).keep_case, self._fair_cases()))
        cases += map(Spool(self._scope).keep_case, self._stretched_cases(cases))
        warnings = []
        if (self._makers.best is None and not cases) or self._makers.has_met_hangs:
            warnings.append(self._makers.trouble)
        elif not cases:
            warnings.append(Notice.NONE_WAS_FAIR())
        listed = []
        for case in cases:
            plan = case.origin.plan
            assert isinstance(plan, InputPlan)
            sizes = list(case.origin.sizes.items())
            words = {"name": case.name, "about": case.about}
            listed.append({**words, "plan": _plan_as_data(plan), "sizes": sizes})
        facts = {"cases": listed, "warnings": warnings}
        texts = [text for case in cases for text in (case.stored_input, case.stored_answer or b"")]
        return Remembered(facts, texts, self._makers.is_complete)

    def _stretched_cases(self, drawn: Sequence[Case]) -> Iterator[Case]:
        """Where drawing has got no further than the problem's own samples."""
        makers, samples = self._makers, known_inputs(self._problem)
        largest = max((case.size for case in drawn), default=0)
        if makers.takes_anything or largest > max(map(len, samples), default=largest):
            return
        makers.allowance.begin_stage(RUNS_FOR_THE_SUITE)
        found = stretched(samples, makers.is_legal, {*ROUND_NUMBERS, *makers.named_bounds})
        about = Message("a sample, with its rows or columns repeated")
        for number, data in enumerate(found, 1):
            case = self._case(f"made-large-stretched-{number}", data, InputPlan({}), {})
            if answered := self._oracle.answer_legal(case):
                yield answered._replace(about=about)

    def _fair_cases(self) -> Iterator[Case]:
        if self._makers.best is None:
            return
        themes, largest = self._makers.best
        self._makers.allowance.begin_stage(RUNS_FOR_THE_SUITE)
        seen = {hash(case.input) for case in self._problem.cases if case.size < MIB}
        room, kept = MOST_BYTES, 0
        for named in self._with_mended(themes, themes.suite(largest)):
            self._scope.progress(Stage.MAKING_CASES, kept, MOST_CASES)
            if kept == MOST_CASES or hash(named.made.data) in seen or len(named.made.data) > room:
                continue
            seen.add(hash(named.made.data))
            case = self._as_large_as_is_fair(themes, named)
            if case and case.size + case.answer_size <= room:
                room -= case.size + case.answer_size
                kept += 1
                yield case

    def _with_mended(self, themes: Themes, suite: Iterator[NamedInput]) -> Iterator[NamedInput]:
        """No solution fails by an input that breaks a habit, so large ones must keep them too."""
        small = themes.drafter.make(themes.sized(themes.base, SIZE_THAT_SHOWS_HABITS)).draft.data
        needs_mending = small is not None and self._habits.broken_by(small)
        for named in suite:
            yield named
            is_worth_it = needs_mending and named.name in MENDED
            if is_worth_it and (data := self._habits.mended(named.made.data)):
                made = named.made._replace(draft=named.made.draft._replace(data=data))
                about = Message("values that keep the rules of the problem's own inputs")
                yield NamedInput(f"{named.name}-mended", made, about)

    def _as_large_as_is_fair(self, themes: Themes, named: NamedInput) -> Case | None:
        for scale in SCALES:
            made = (
                named.made
                if scale == 1
                else themes.scaled(named.made.plan, named.made.draft.reached, scale)
            )
            if made.draft.data is None or not self._makers.is_legal(made.data):
                return None
            name = named.name if scale == 1 else named.name.replace("largest", "large")
            if case := self._answered(f"made-{name}", made):
                return case._replace(about=named.about)
        return None

    def _answered(self, name: str, made: PlannedInput) -> Case | None:
        return self._oracle.answer_legal(self._case(name, made.data, made.plan, made.draft.reached))

    def _fair(self, name: str, made: PlannedInput) -> Case | None:
        if made.draft.data is None or not self._makers.is_legal(made.data):
            return None
        return self._answered(name, made)

    def _case(self, name: str, data: Content, plan: InputPlan, sizes: Mapping[int, int]) -> Case:
        origin = Origin(Kind.MADE, plan=plan, sizes=sizes)
        return Case(name, data, origin=origin, setup=self._problem.description.setup)

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.seconds_preparing += time.monotonic() - began
        self._makers.allowance.lift()  # from here on, the hunt keeps the time

    def stream(self, seed: int) -> Iterator[Case | None]:
        return self._stream(seed, wants_large=True)

    def small_stream(self, seed: int) -> Iterator[Case | None]:
        return self._stream(seed, wants_large=False)

    def _stream(self, seed: int, wants_large: bool) -> Iterator[Case | None]:
        if not self._are_wanted:
            return
        # Most faults show on a generator's first few inputs, and then nothing need be made.
        for _ in range(TURNS_FOR_GENERATORS_ALONE if self._problem.generators else 0):
            yield None
        with self._off_the_clock():
            themes = next(self._makers.each(), None)
        if themes is None:
            with self._off_the_clock():
                suite = self._suite if wants_large else []
            yield from suite
            return
        varied = self._varied(themes, seed)
        yield from islice(varied, SMALL_INPUTS_BEFORE_THE_SUITE)
        # Where nothing is counted, even the largest inputs are short.
        if wants_large or not themes.drafter.sizes:
            with self._off_the_clock():
                suite = smallest_first(self._suite)
            yield from reversed(suite[-2:])  # in case there is no time for all
            yield from suite[:-2]
        else:
            yield from (self._fair(f"made-{name}", made) for name, made, _ in themes.smallest())
        yield from varied

    def _varied(self, themes: Themes, seed: int) -> Iterator[Case | None]:
        rng = Random(f"{seed} made")
        seen: set[int] = set()

        def drafts() -> Iterator[tuple[str, PlannedInput] | None]:
            for number in count(1):
                made = themes.drafter.make(themes.varied(rng))
                is_new = hash(made.draft.data) not in seen
                seen.add(hash(made.draft.data))
                yield (f"made-{number}", made) if is_new else None

        cases = self._scope.in_order(
            lambda draft: draft and self._fair(*draft),
            drafts(),
            pays=lambda: len(seen) > SMALL_INPUTS_BEFORE_THE_SUITE,
        )
        misses = 0
        with closing(cases):
            for case in cases:
                misses = 0 if case else misses + 1
                if misses > MOST_MISSES_IN_A_ROW:
                    return
                yield case

    def one(self, seed: int) -> Case | None:
        """For `gen`."""
        with self._off_the_clock():
            themes = next(self._makers.each(), None)
        return next(filter(None, self._varied(themes, seed)), None) if themes else None

    def largest(self) -> bytes | None:
        """For `gen`. It is legal, but the reference has not seen it."""
        data = None
        if self._makers.best:
            themes, largest = self._makers.best
            fullest = themes.fullest(largest).data
            data = fullest if self._makers.is_legal(fullest) else largest.data
        if not self._makers.is_complete:
            self._scope.warn(CUT_SHORT())
        return data

    def restarts(self, seed: int, best: Callable[[], Case]) -> Iterator[Case | None]:
        """The least inputs around what the failure may need: great values, or one great size."""
        start = best()
        if not self._are_wanted or (
            start.size < TINY_BYTES and len(start.input.split()) <= TINY_TOKENS
        ):
            return
        with self._off_the_clock():
            themes = next(self._makers.each(), None)
        if themes is None:
            return
        for plan in self._ever_larger(themes, start):
            made = themes.drafter.make(plan, best().size - 1)
            if made.draft.data is not None:
                yield self._fair(Message("a made input"), made)

    def _ever_larger(self, themes: Themes, start: Case) -> Iterator[InputPlan]:
        drafter = themes.drafter
        own = start.origin.plan
        is_ours = isinstance(own, InputPlan) and own.choices.keys() == themes.base.choices.keys()
        plans = [own] if isinstance(own, InputPlan) and is_ours else []
        plans += filter(None, map(themes.plan, (Theme.GREATEST, Theme.RANDOM, Theme.PATH)))
        reached = start.origin.sizes if is_ours else drafter.maker.measure(start.input)
        for size in RESTART_SIZES:
            for plan in plans:
                yield themes.sized(plan, size)
            for slot in drafter.sizes[:3] if len(drafter.sizes) > 1 and size <= 3 else []:
                for plan in plans[:2]:
                    yield themes.sized(plan, size).with_caps({slot.id: reached.get(slot.id, size)})

    def scaled(self, case: Case, scale: float) -> Scaled | None:
        if not self._are_wanted:
            return None
        with self._off_the_clock():
            best = self._makers.best
        if best is None:
            return None
        themes, plan = best[0], case.origin.plan
        if not isinstance(plan, InputPlan) or plan.choices.keys() != themes.base.choices.keys():
            plan = themes.base
        reached = measure(themes, case)
        made = themes.scaled(plan, reached, scale)
        fair = self._fair(Message("a made input"), made)
        sizes = [
            (themes.name_of(slot), made.draft.reached.get(slot.id, 0))
            for slot in themes.drafter.scales
            if reached.get(slot.id, 0) >= LEAST_WORTH_SCALING
        ]
        return Scaled(fair, sizes) if fair and sizes else None

    def sizes(self, cases: Sequence[Case]) -> list[Size]:
        # It can measure others' inputs too, but an official set of tests needs no such check.
        is_of_use = self._are_wanted or not self._problem.description.has_official_tests
        return Sizes(self._scope, self._makers, self._key).of(cases) if is_of_use else []

    def _greatest_size(self) -> int:
        makers = Makers(self._problem)  # ours may be at work in another thread
        return Sizes(self._scope, makers, self._key).greatest_allowed()


def _plan_as_data(plan: InputPlan) -> list[object]:
    return [plan.seed, [[id, *choice] for id, choice in plan.choices.items()]]


def _plan_from(data: list[Any]) -> InputPlan:
    seed, choices = data
    return InputPlan({id: Choice(Way(way), cap, under) for id, way, cap, under in choices}, seed)

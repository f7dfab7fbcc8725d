"""Choosing a maker for a problem, within bounded work, whatever its validator does."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from gridjudge.inputs.from_validator import backwards, enlarging
from gridjudge.inputs.from_validator.allowance import Allowance
from gridjudge.inputs.from_validator.constants import bounds_named_in
from gridjudge.inputs.from_validator.drafter import Drafter
from gridjudge.inputs.from_validator.grown import GrownMaker
from gridjudge.inputs.from_validator.plan import LARGEST_INPUT, ROUND_NUMBERS, Maker, PlannedInput
from gridjudge.inputs.from_validator.planning import base_plan
from gridjudge.inputs.from_validator.themes import Themes
from gridjudge.inputs.shape.guess import guesses
from gridjudge.inputs.shape.parts import lines_of
from gridjudge.languages.base import CompileError
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, ProblemError
from gridjudge.model.events import Stage
from gridjudge.model.messages import Message
from gridjudge.model.topics import Notice
from gridjudge.model.units import MIB
from gridjudge.model.verdict import Verdict
from gridjudge.problem.generators import generate
from gridjudge.problem.problem import Problem
from gridjudge.sandbox.executor import Rigour

RUNS_FOR_A_MAKER = 2000
CHANGES_FOR_BACKWARDS = 160
CHANGES_FOR_A_SHAPE = 40
SECONDS_FOR_ANY_INPUT = 2
SECONDS_FOR_A_MIB = 2
MOST_HANGS = 3
MOST_SAMPLES = 6
SMALL_SAMPLE = 2000
LARGEST_SAMPLE = 300_000
MOST_SHAPES = 6
NEAR_ENOUGH = 0.9


def known_inputs(problem: Problem) -> list[bytes]:
    """A few small legal inputs, the most telling first."""
    found = [case.input for case in problem.cases if case.size <= LARGEST_SAMPLE][:20]
    for generator in problem.generators[:2]:
        try:
            found += [generate(generator, seed) for seed in range(4)]
        except ProblemError:
            continue  # the generators' own source will report it
    usable = sorted({data for data in found if data.strip() and len(data) <= LARGEST_SAMPLE})
    usable.sort(key=len)
    small = [data for data in usable if len(data) <= SMALL_SAMPLE]
    return small[::-1][:MOST_SAMPLES] or usable[:2]


class Makers:
    def __init__(self, problem: Problem) -> None:
        self.allowance = Allowance()
        self._problem = problem
        self._hangs = 0
        self._has_timed_out = False
        self._is_legal: dict[int, bool] = {}
        self._found: list[Themes] = []
        self._to_try = self._all_that_work()

    def is_legal(self, data: bytes) -> bool:
        """By the true validators. One that hangs or floods has not passed the input."""
        key = hash(data)
        if key not in self._is_legal:
            if self._hangs >= MOST_HANGS or self.allowance.is_spent():
                return False
            case = Case("", data, setup=self._problem.description.setup)
            seconds = SECONDS_FOR_ANY_INPUT + SECONDS_FOR_A_MIB * len(data) / MIB
            rejection = self._problem.validators.rejection(case, Rigour.PROVISIONAL, seconds)
            self._hangs += bool(rejection and rejection[1].verdict.is_over_a_limit)
            self._has_timed_out |= bool(rejection and rejection[1].verdict is Verdict.TLE)
            self.allowance.count_run(len(data))
            self._is_legal[key] = rejection is None
        return self._is_legal[key]

    @property
    def trouble(self) -> Message:
        """Why there are no inputs, or fewer than there should be."""
        name = self._problem.validators.programs[0].path.name
        if self._hangs:
            return Notice.VALIDATOR_HANGS(name=name)
        return Notice.CANNOT_BE_TURNED(name=name)

    @cached_property
    def takes_anything(self) -> bool:
        """Such a validator says nothing of what is fair."""
        return self.is_legal(b"@ this is\nno input @\n" * 3)

    @property
    def has_met_hangs(self) -> bool:
        return self._hangs > 0

    @property
    def is_complete(self) -> bool:
        """False once any run or stage has run out of time, which a quicker machine might not."""
        return not self._has_timed_out and not self.allowance.has_run_out_of_time

    @cached_property
    def named_bounds(self) -> set[int]:
        sources = [each.source for each in self._problem.validators.programs]
        return bounds_named_in(b"\n".join(each.files.get(each.main, b"") for each in sources))

    def each(self) -> Iterator[Themes]:
        """The makers that give legal inputs, best first. Each is looked for only when needed."""
        yield from list(self._found)
        for themes in self._to_try:
            self._found.append(themes)
            yield themes

    @cached_property
    def best(self) -> tuple[Themes, PlannedInput] | None:
        """The first maker, unless another gets much further; with its largest input."""
        best = None
        for themes in self.each():
            self.allowance.begin_stage(RUNS_FOR_A_MAKER)
            largest = self._largest_legal(themes)
            if largest and (best is None or len(largest.data) > 2 * len(best[1].data)):
                best = themes, largest
            if best and _is_large_enough(best[0].drafter, best[1]):
                break
        return best

    def _largest_legal(self, themes: Themes) -> PlannedInput | None:
        for most_bytes in LARGEST_INPUT, LARGEST_INPUT // 100:
            largest = enlarging.largest(themes.drafter, themes.base, most_bytes)
            self.allowance.begin_stage(RUNS_FOR_A_MAKER)
            if largest and self.is_legal(largest.data):
                return largest
        return None

    def _all_that_work(self) -> Iterator[Themes]:
        problem = self._problem
        problem.scope.progress(Stage.STUDYING_VALIDATOR)
        samples = known_inputs(problem)
        self.allowance.begin_stage(RUNS_FOR_A_MAKER)
        if self.takes_anything:
            return
        if themes := self._backwards(samples):
            yield themes
        self.allowance.begin_stage(RUNS_FOR_A_MAKER)
        if samples and (themes := self._grown(samples)):
            yield themes

    def _backwards(self, samples: list[bytes]) -> Themes | None:
        validators = [each.source for each in self._problem.validators.programs]
        for validator in islice(filter(backwards.is_testlib, validators), 1):
            try:
                executor = backwards.built(self._problem.scope, validator)
            except (CompileError, CannotJudgeError):
                return None
            self.allowance.begin_stage(RUNS_FOR_A_MAKER)
            maker = backwards.BackwardsMaker(executor, samples, self.allowance)
            return self._with_a_plan(maker, CHANGES_FOR_BACKWARDS)
        return None

    def _grown(self, samples: list[bytes]) -> Themes | None:
        working = []
        for shape in guesses(list(map(lines_of, samples)))[:MOST_SHAPES]:
            themes = self._with_a_plan(
                GrownMaker(shape, samples, self.is_legal), CHANGES_FOR_A_SHAPE
            )
            if themes and _tells_its_sizes_apart(themes):
                return themes
            working += [themes] if themes else []
        return working[0] if working else None

    def _with_a_plan(self, maker: Maker, most_changes: int) -> Themes | None:
        drafter = Drafter(maker, self.allowance, sorted({*ROUND_NUMBERS, *self.named_bounds}))
        base = base_plan(drafter, most_changes) if maker.slots else None
        if base is None:
            return None
        # The stand-in for testlib is more lenient than the real one.
        trials = [drafter.make(drafter.at_size(base, size)).draft.data for size in (8, 3, 2)]
        if any(data is not None and self.is_legal(data) for data in trials) or not any(trials):
            return Themes(drafter, base)
        return None


def _tells_its_sizes_apart(themes: Themes) -> bool:
    """Where a sample has n = m, a shape may have mixed the two up, and work only for squares."""
    drafter = themes.drafter
    for size in 12, 4:
        even = drafter.at_size(themes.base, size)
        for slot in drafter.sizes:
            uneven = drafter.make(even.with_caps({slot.id: size + 1})).draft
            if uneven.data is not None and uneven.reached.get(slot.id) == size + 1:
                return True
    return not drafter.sizes


def _is_large_enough(drafter: Drafter, largest: PlannedInput) -> bool:
    """Whether another maker could add little."""
    if len(largest.data) >= MIB:
        return True
    reached, bounds = largest.draft.reached, largest.draft.bounds
    return all(
        reached.get(slot.id, 0) >= NEAR_ENOUGH * bounds.get(slot.id, 0)
        for slot in drafter.sizes[:1]
    )

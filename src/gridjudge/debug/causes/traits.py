"""Causes of the form "it fails only when": the least input, a repeat, a zero, and so on.

One failure without the feature refutes such a cause, and edits of the failing inputs look for one.
To be believed, it must also stand out among inputs that are drawn afresh, beside others of their
own size. Shrunk inputs are no evidence for it, as shrinking itself makes repeats and zeros.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import NamedTuple

from gridjudge.debug.causes import features
from gridjudge.debug.causes.features import Feature, Values
from gridjudge.debug.causes.study import Study
from gridjudge.debug.drawing import SMALL_INPUT
from gridjudge.inputs.mutating import mutated
from gridjudge.model.messages import Message, Topic
from gridjudge.model.results import RootCause
from gridjudge.problem.attempt import Attempt

MOST_DRAWS = 240
DRAWS_BETWEEN_LOOKS = 40
MOST_EDITS = 400
MOST_EDITS_RUN = 40
FEWEST_FAILURES = 6
FEWEST_WITHOUT = 30
LEAST_FAILING_SHARE = 0.1
NO_ACCIDENT = 1e-3
GREATEST_LEAST_SIZE = 3
EXACT_SIZES = 12
LEAST_INPUT = "least-input"
FAILS_ONLY_THEN = Topic(
    "Of the inputs tried, it fails {failed:,} of the {having:,} that are so, and none of "
    "the {others:,} others."
)


class _Run(NamedTuple):
    attempt: Attempt
    values: Values


def cause(study: Study) -> RootCause | None:
    if study.failure.verdict.is_over_a_limit or study.failure.case.size > SMALL_INPUT:
        return None
    trial = _Trial(study)
    while trial.candidates and trial.draws < MOST_DRAWS and trial.draw():
        if found := trial.best():
            trial.try_to_refute(found)
            if found in trial.candidates:
                return RootCause(found.id, found.summary, trial.evidence(found))
    return None


class _Trial:
    def __init__(self, study: Study) -> None:
        self._study = study
        known = study.known
        own = [case.input for case in study.problem.cases if case.size <= SMALL_INPUT]
        inputs = sorted({*own, *(each.case.input for each in known)}, key=len)
        self._read = features.reader_for(study.problem, inputs)
        self._runs: list[_Run] = []
        self._drawn: list[_Run] = []
        self.draws = 0
        self.candidates: list[Feature] = []
        values = self._read(study.failure.case.input)
        self._least = _least_sizes(values or [])
        if values is not None:
            self.candidates = [*self._least, *features.FEATURES]
        for attempt in known:
            self._take(attempt)
        first = study.bug.chain[0]
        if first.case.size > SMALL_INPUT:  # it failed on more than the least
            self.candidates = [each for each in self.candidates if each.id != LEAST_INPUT]

    def _take(self, attempt: Attempt) -> _Run | None:
        values = self._read(attempt.case.input) if self.candidates else None
        if values is None:
            self.candidates = self.candidates if attempt.passed else []
            return None
        if not attempt.passed:
            self.candidates = [each for each in self.candidates if each.is_in(values)]
        self._runs.append(_Run(attempt, values))
        return self._runs[-1]

    def draw(self) -> bool:
        """Whether there were any more."""
        before = self.draws
        for attempt in islice(self._study.drawn(), DRAWS_BETWEEN_LOOKS):
            self.draws += 1
            self._drawn += filter(None, [self._take(attempt)])
            if not self.candidates:
                break
        return self.draws > before

    def best(self) -> Feature | None:
        """Of those that stand out, the one that the fewest inputs have."""
        standing = [each for each in self.candidates if self._applies(each)]
        standing = [each for each in standing if self._stands_out(each)]
        return min(standing, key=lambda each: self._count(each.is_in), default=None)

    def _count(self, test: Callable[[Values], bool]) -> int:
        return sum(test(run.values) for run in self._drawn)

    def _applies(self, feature: Feature) -> bool:
        every = [run.values for run in self._runs]
        if feature.id == "disconnected":
            return all(map(features.may_be_a_graph, every))
        widths = set(map(features.widths_of, every)) - {()}
        if feature.id == "rows-and-columns":
            return len(widths) > 1
        if feature.id == "ties":
            return len(widths) == 1
        if feature.id == LEAST_INPUT:
            place, least = self._least[feature]
            return all(features.sizes_of(each)[place : place + 1] >= [least] for each in every)
        return True

    def _stands_out(self, feature: Feature) -> bool:
        having = [run for run in self._drawn if feature.is_in(run.values)]
        if len(self._drawn) - len(having) < FEWEST_WITHOUT:
            return False
        if feature.id == LEAST_INPUT:
            # There may be just one such input. But then a rare fault could well lie elsewhere too.
            least = [run for run in self._runs if feature.is_in(run.values)]
            failed = sum(not run.attempt.passed for run in least)
            return 2 * failed > len(least) and self.draws >= MOST_DRAWS // 2
        failed = sum(not run.attempt.passed for run in having)
        is_common = failed >= max(FEWEST_FAILURES, LEAST_FAILING_SHARE * len(having))
        return is_common and self._chance_of_accident(feature) < NO_ACCIDENT

    def _chance_of_accident(self, feature: Feature) -> float:
        """That in each size, all the failures would fall among the inputs that have it."""
        by_size = defaultdict(list)
        for run in self._drawn:
            size = features.atom_count(run.values)
            by_size[size if size <= EXACT_SIZES else -size.bit_length()].append(run)
        chance = 1.0
        for runs in by_size.values():
            having = sum(feature.is_in(run.values) for run in runs)
            failed = sum(not run.attempt.passed for run in runs)
            chance *= math.comb(having, failed) / math.comb(len(runs), failed)
        return chance

    def try_to_refute(self, feature: Feature) -> None:
        rng = Random(0)
        failures = [run.attempt for run in self._runs if not run.attempt.passed]
        edits = (mutated(rng.choice(failures).case.input, rng) for _ in range(MOST_EDITS))
        read = ((data, self._read(data)) for data in edits)
        without = (data for data, values in read if values and not feature.is_in(values))
        for data in islice(without, MOST_EDITS_RUN):
            if feature in self.candidates and (attempt := self._study.run_edited(data)):
                self._take(attempt)

    def evidence(self, feature: Feature) -> Message:
        runs = {run.attempt.case.input: run for run in self._runs}.values()
        return FAILS_ONLY_THEN(
            failed=sum(not run.attempt.passed for run in runs),
            having=sum(feature.is_in(run.values) for run in runs),
            others=sum(not feature.is_in(run.values) for run in runs),
        )


def _least_sizes(failing: Values) -> dict[Feature, tuple[int, int]]:
    """One for each size that is small in the counterexample, with its place and its value."""

    def at(place: int, size: int) -> Callable[[Values], bool]:
        return lambda values: features.sizes_of(values)[place : place + 1] == [size]

    summary = Message("It fails only on the smallest inputs.")
    return {
        Feature(LEAST_INPUT, summary, at(place, size)): (place, size)
        for place, size in enumerate(features.sizes_of(failing))
        if 0 <= size <= GREATEST_LEAST_SIZE
    }

"""Names mistakes by experiment: fit a hypothesis, try hard to refute it, and fit again."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain, count, islice
from random import Random
from typing import Any, NamedTuple

from gridjudge.core.study import Study
from gridjudge.hunting.models import RIGHT, SMALL, Behaviour, Claim, Evidence, Hypothesis, Models
from gridjudge.hunting.shrink import shrink
from gridjudge.hunting.subject import SHORTEST_LIMIT, Subject
from gridjudge.problems.builtin import PuzzleProblem
from gridjudge.problems.trial import OVER_A_LIMIT, Attempt
from gridjudge.run.hints import RUNAWAY_RECURSION

POOL, ORDINARY, VARIATIONS, TELLING = 600, 70, 30, 24
LEAST_TELLING = 8
MOST_HANGS = 10
AMPLE_SECONDS = 2
MOST_ROUNDS = 8


class Support(NamedTuple):
    """Why a claim is believed."""

    telling: int
    """Wrong outputs that the hypothesis predicts only thanks to this claim."""
    rivals: int
    is_exact: bool
    """Whether the other variants of the same mistake were ruled out too."""


def behaviour(result: Attempt) -> Behaviour:
    if result.verdict in OVER_A_LIMIT or re.search(RUNAWAY_RECURSION, result.outcome.stderr):
        return None
    is_number = result.verdict != "RE" and re.fullmatch(
        rb"\s*(0|[1-9]\d{0,8})\s*", result.outcome.stdout
    )
    return int(result.outcome.stdout) if is_number else result.verdict


class Lab:
    def __init__(self, problem: PuzzleProblem, subject: Subject, seed: int) -> None:
        self.problem = problem
        self.study: Study[Any] = problem.study
        self.subject = subject
        self.models = Models(self.study)
        self.hypothesis = RIGHT
        self._seed = seed
        self._rng = Random(f"{seed} pool")
        self._pool: list[Hashable] = []
        self._kept: set[Hashable] = set()
        self._parsed: dict[bytes, Hashable] = {}

    def parse(self, data: bytes) -> Hashable:
        if data not in self._parsed:
            self._parsed[data] = self.study.editor.parse(data)
        return self._parsed[data]

    def observe(self, case: Hashable, hurry: bool = True) -> Attempt:
        self._parsed[data := self.study.editor.dump(case)] = case
        return self.subject.run(self.problem.solved(data), hurry)

    def evidence(self) -> Evidence:
        """All that was seen, smallest first, but for time-outs that may be mere slowness."""
        subject = self.subject
        seen = sorted(subject.seen.items(), key=lambda item: len(item[0]))
        is_slow = subject.has_slowed_to(subject.limits.seconds / 20)
        return [
            (self.parse(data), behaviour(result))
            for data, result in seen
            if not (is_slow and len(data) > SMALL and result.verdict in OVER_A_LIMIT)
        ]

    @cached_property
    def suite(self) -> list[Hashable]:
        return [self.parse(case.input) for case in self.problem.suite]

    @cached_property
    def small_suite(self) -> list[Hashable]:
        return [self.parse(case.input) for case in self.problem.suite if len(case.input) <= SMALL]

    def pool(self) -> Iterator[Hashable]:
        """Fresh inputs, none of them large: the same ones each time."""
        for index in range(POOL):
            if index == len(self._pool):
                self._pool.append(self.study.draw(self._rng, 12))
            yield self._pool[index]

    def variations(self, case: Hashable, number: int) -> list[Hashable]:
        rng = Random(f"{self._seed} variations")
        found: dict[Hashable, None] = {}
        for attempt in range(number * 10):
            varied = case
            for _ in range(1 + attempt % 3):
                step = self.study.vary(rng, varied)
                varied = step if self.study.is_fair(step) else varied
            found[varied] = None
            if len(found) > number:
                break
        return [varied for varied in found if varied != case]

    def run_all(self, cases: Iterable[Hashable]) -> None:
        """Runs these, but leaves out hangs and slow inputs once enough has been spent on them."""
        subject, hangs, thrifty_from = self.subject, 0, self.subject.seconds + AMPLE_SECONDS
        for case in cases:
            is_dear = subject.extra_seconds(self.study.editor.dump(case)) > SHORTEST_LIMIT
            would_hang = self.models.predict(self.hypothesis, case) is None
            if (would_hang and hangs >= MOST_HANGS) or (is_dear and subject.seconds > thrifty_from):
                continue
            is_hang = behaviour(self.observe(case)) is None
            hangs += is_hang
            if is_hang and not would_hang and hangs > MOST_HANGS:
                return

    def investigate(self, witness: Hashable) -> None:
        """Leaves in `hypothesis` the best fit that survived its own tests."""
        self.models.learn_from(witness)
        self.run_all(self.small_suite)
        tested: set[Hypothesis] = set()
        for _ in range(MOST_ROUNDS):
            panel = self._panel()
            self.hypothesis = self.models.fit(panel, self.hypothesis)
            is_poor = len(self.models.misses(self.hypothesis, panel)) > len(panel) // 4
            if is_poor or not self.hypothesis.claims or self.hypothesis in tested:
                return
            tested.add(self.hypothesis)
            if self.is_promising():
                self._challenge(witness)
            if not self.missed():
                return
        self.hypothesis = RIGHT

    def missed(self) -> list[Hashable]:
        return self.models.misses(self.hypothesis, self.evidence())

    def is_promising(self) -> bool:
        """Whether it fits well, and says something: enough mistakes can mimic any blank."""
        answers = {
            seen
            for case, seen in self.evidence()
            if seen == self.models.predict(self.hypothesis, case)
        }
        is_blank = len(answers - {None}) < 2 and (
            None in answers or len(self.hypothesis.claims) > 1
        )
        return not is_blank and len(self.missed()) <= len(self.subject.seen) // 4

    def _panel(self) -> Evidence:
        """A sample of the evidence for fitting, with the surprises always in it."""
        evidence = self.evidence()
        missed = self.models.misses(self.hypothesis, evidence)
        for case in missed[:3]:
            self.models.learn_from(case)
        failed = self.models.misses(RIGHT, evidence)
        small = list(filter(self.models.is_small, missed[:100]))
        self._kept |= {
            *missed[:2],
            *small[:6],
            *_spread(small, 12),
            *failed[:2],
            *self.small_suite[:45],
        }
        return [(case, seen) for case, seen in evidence if case in self._kept]

    def _challenge(self, witness: Hashable) -> None:
        hypothesis, models = self.hypothesis, self.models
        near = self.variations(witness, VARIATIONS)
        for claim in models.ordered(hypothesis):
            # Where the mistake is said to show, and just beside that, where a near miss would not.
            telling = list(islice(self._telling(claim, chain(self.pool(), near)), TELLING))
            telling += _spread(list(self._telling(claim, self.suite)), 10)
            beside = self.variations(telling[0], VARIATIONS) if telling else []
            self.run_all(_interleaved(telling, beside))
        self.run_all(chain(near, islice(self.pool(), ORDINARY)))
        # A run that was cut short proves nothing against the hypothesis.
        for case in self.missed()[:3]:
            self.observe(case, hurry=False)
        for claim in models.ordered(hypothesis):
            for _, rival in self._unrefuted(claim):
                apart = (
                    c
                    for c in islice(self.pool(), 200)
                    if models.predict(rival, c) != models.predict(hypothesis, c)
                )
                self.run_all(islice(apart, 2))

    def _telling(self, claim: Claim, cases: Iterable[Hashable]) -> Iterator[Hashable]:
        return (case for case in cases if self.models.matters(self.hypothesis, claim, case))

    def _unrefuted(self, claim: Claim) -> list[tuple[Claim, Hypothesis]]:
        """The rivals that predict whatever the hypothesis predicts rightly."""
        models = self.models
        agreed = [
            (c, seen) for c, seen in self.evidence() if models.predict(self.hypothesis, c) == seen
        ]
        agreed.sort(key=lambda item: item[1] == models.predict(RIGHT, item[0]))  # failures first
        rivals = models.rivals(self.hypothesis, claim)
        return [(other, rival) for other, rival in rivals if not models.misses(rival, agreed, 0)]

    def support(self, cases: Iterable[Hashable]) -> dict[Claim, Support]:
        """The claims that these inputs, all rightly predicted, prove and tell from all rivals."""
        found, cases = {}, list(cases)
        for claim in self.models.ordered(self.hypothesis):
            telling = sum(1 for _ in self._telling(claim, cases))
            standing = {other.mistake for other, _ in self._unrefuted(claim)}
            if telling >= LEAST_TELLING and standing <= {claim.mistake}:
                others = {other.mistake for other, _ in self.models.rivals(self.hypothesis, claim)}
                found[claim] = Support(telling, len(others - {claim.mistake}), not standing)
        return found

    def example(self, claim: Claim) -> tuple[Hashable, Hypothesis]:
        """The simplest input found that shows this mistake, and the claims that it takes."""
        models, whole, editor = self.models, self.hypothesis, self.study.editor

        def shows_alone(case: Hashable) -> bool:
            return shows(case) and models.predict(whole.only(claim), case) == models.predict(
                whole, case
            )

        def shows(case: Hashable) -> bool:
            return self.study.is_fair(case) and models.matters(whole, claim, case)

        # The same seed should give the same example, so inputs that depend on timing come last.
        sources = (
            [*self.small_suite, *islice(self.pool(), 200)],
            self.suite,
            [c for c, _ in self.evidence()],
        )
        test, starts = next(
            (test, starts)
            for test in (shows_alone, shows)
            for source in sources
            if (starts := sorted(filter(test, source), key=editor.weight)[:3])
        )
        found = list(starts)
        for start in starts:
            calls = count()
            found += shrink(editor, start, test, lambda: next(calls) > 600)  # noqa: B023
            if (
                len(editor.dump(start)) > SMALL // 3
            ):  # restarts from larger ones cost more than they gain
                break
        ranked = sorted(found, key=editor.weight)
        best = next(
            (c for c in ranked if behaviour(self.observe(c)) == models.predict(whole, c)),
            ranked[-1],
        )
        return best, self.needed(best, claim)

    def needed(self, case: Hashable, keep: Claim | None = None) -> Hypothesis:
        """The fewest claims that give the same prediction here."""
        hypothesis, predicted = self.hypothesis, self.models.predict(self.hypothesis, case)
        for claim in self.models.ordered(hypothesis):
            if claim != keep and self.models.predict(hypothesis.minus(claim), case) == predicted:
                hypothesis = hypothesis.minus(claim)
        return hypothesis


def _spread(items: list[Hashable], most: int) -> list[Hashable]:
    return items[:: -(-len(items) // most) or 1]


def _interleaved(first: list[Hashable], second: list[Hashable]) -> list[Hashable]:
    return [item for _, item in sorted([*enumerate(first), *enumerate(second)], key=lambda p: p[0])]

"""Hypotheses about a solution, and the search for the one that fits what it did."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from gridjudge.core.study import Mistake, Study, Variant

MOST_MISTAKES = 5
BEAM = 5
SMALL = 330
"""Inputs of up to so many bytes are cheap to run and to model."""
Behaviour = int | str | None
"""An answer; None for never ending; a string for anything else, which no model predicts."""
Evidence = Sequence[tuple[Hashable, Behaviour]]


class Claim(NamedTuple):
    mistake: Mistake
    variant: Variant


class Hypothesis(NamedTuple):
    claims: frozenset[Claim] = frozenset()
    style: Variant | None = None

    def plus(self, claim: Claim) -> "Hypothesis":
        others = (own for own in self.claims if own.mistake is not claim.mistake)
        return self._replace(claims=frozenset([*others, claim]))

    def minus(self, claim: Claim) -> "Hypothesis":
        return self._replace(claims=self.claims - {claim})

    def only(self, *claims: Claim) -> "Hypothesis":
        return self._replace(claims=frozenset(claims))


RIGHT = Hypothesis()


class Models:
    """Runs the puzzle's engine under any hypothesis."""

    def __init__(self, study: Study[Any]) -> None:
        self.study = study
        self.claims = [Claim(m, variant) for m in study.mistakes for variant in m.variants]
        self._rules = {RIGHT: study.rules}
        self._predictions: dict[tuple[type, Hashable], int | None] = {}

    def learn_from(self, failed: Hashable) -> None:
        for mistake in self.study.mistakes:
            for variant in mistake.inferred(failed) if mistake.inferred else ():
                if (claim := Claim(mistake, variant)) not in self.claims:
                    self.claims.append(claim)

    def ordered(self, hypothesis: Hypothesis) -> list[Claim]:
        return sorted(hypothesis.claims, key=lambda claim: self.study.mistakes.index(claim.mistake))

    def rules(self, hypothesis: Hypothesis) -> type:
        if hypothesis not in self._rules:
            variants = [*(claim.variant for claim in self.ordered(hypothesis)), hypothesis.style]
            bases = tuple(variant.rules for variant in variants if variant)
            self._rules[hypothesis] = type("Mistaken", bases, {})
        return self._rules[hypothesis]

    def predict(self, hypothesis: Hypothesis, case: Hashable) -> int | None:
        key = self.rules(hypothesis if hypothesis.claims else RIGHT), case
        if key not in self._predictions:
            self._predictions[key] = self.study.predict(*key)
        return self._predictions[key]

    def matters(self, hypothesis: Hypothesis, claim: Claim, case: Hashable) -> bool:
        """Whether the prediction is a wrong answer, and would be another without this claim."""
        predicted = self.predict(hypothesis, case)
        return predicted not in (
            self.predict(RIGHT, case),
            self.predict(hypothesis.minus(claim), case),
        )

    def misses(
        self, hypothesis: Hypothesis, evidence: Evidence, most: int | None = None
    ) -> list[Hashable]:
        """The inputs that it gets wrong; it stops counting once there are more than `most`."""
        missed = []
        for case, behaviour in evidence:
            if self.predict(hypothesis, case) != behaviour:
                missed.append(case)
                if most is not None and len(missed) > most:
                    break
        return missed

    def rivals(self, hypothesis: Hypothesis, claim: Claim) -> Iterator[tuple[Claim, Hypothesis]]:
        """The hypothesis with something else in the place of one claim."""
        taken = {own.mistake for own in hypothesis.claims} - {claim.mistake}
        for other in self.claims:
            if other != claim and other.mistake not in taken:
                yield other, hypothesis.minus(claim).plus(other)

    def fit(self, evidence: Evidence, hint: Hypothesis = RIGHT) -> Hypothesis:
        """A beam search, a mistake at a time, for the fewest misses and then the fewest claims.

        `evidence` should come smallest first.
        """
        scores = {RIGHT: len(self.misses(RIGHT, evidence))}
        beam = [RIGHT]
        for depth in range(MOST_MISTAKES):
            best = min(scores.values())
            if not best or not beam:
                break
            # Mistakes can hide one another, so at first even those that fit badly stay in.
            width = len(self.study.mistakes) if depth == 0 else BEAM
            beam = self._extend(beam, evidence, scores, width)
            if depth and min(scores.values()) > best * 0.8:
                break
        if hint.claims:
            scores[hint] = len(self.misses(hint, evidence))
        return self._polish(min(scores, key=lambda h: (scores[h], len(h.claims))), evidence)

    def _extend(
        self, beam: list[Hypothesis], evidence: Evidence, scores: dict[Hypothesis, int], width: int
    ) -> list[Hypothesis]:
        """The best hypotheses with one more claim, no two about the same set of mistakes."""
        found: dict[frozenset[Mistake], Hypothesis] = {}
        tried = set(scores)
        for parent in beam:
            missed = self.misses(parent, evidence)
            cheap = [case for case in missed if self.is_small(case)][:12]
            # What the parent gets wrong comes first: a useless child then fails soonest.
            ordered = [
                seen for first in (True, False) for seen in evidence if (seen[0] in cheap) == first
            ]
            for child in self._children(parent):
                changes = (self.predict(child, c) != self.predict(parent, c) for c in cheap)
                if child in tried or (cheap and not any(changes)):
                    continue
                tried.add(child)
                topic = frozenset(claim.mistake for claim in child.claims)
                kept = sorted(scores[hypothesis] for hypothesis in found.values())
                bar = kept[width - 1] if kept[width - 1 :] else len(missed) + min(len(missed), 12)
                bar = min(bar, scores[found[topic]]) if topic in found else bar
                if (score := len(self.misses(child, ordered, bar - 1))) < bar:
                    found[topic], scores[child] = child, score
                    if not score:
                        return [child]
        return sorted(found.values(), key=scores.__getitem__)[:width]

    def is_small(self, case: Hashable) -> bool:
        return len(self.study.editor.dump(case)) <= SMALL

    def _children(self, parent: Hypothesis) -> Iterator[Hypothesis]:
        present = {claim.mistake for claim in parent.claims}
        for claim in self.claims:
            if claim.mistake not in present:
                for style in None, *self.study.styles:
                    yield parent.plus(claim)._replace(style=style)

    def _polish(self, best: Hypothesis, evidence: Evidence) -> Hypothesis:
        """Drops or swaps single claims: one chosen early may have been chosen on noise."""
        score = len(self.misses(best, evidence))
        for claim in self.ordered(best):
            if len(self.misses(best.minus(claim), evidence, score)) <= score:
                return self._polish(best.minus(claim), evidence)
            for _, rival in self.rivals(best, claim) if score else ():
                for style in None, *self.study.styles:
                    if len(self.misses(rival._replace(style=style), evidence, score - 1)) < score:
                        return self._polish(rival._replace(style=style), evidence)
        return best

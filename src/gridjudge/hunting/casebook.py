"""What is concluded about a solution of a built-in puzzle, and how that is put."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice, zip_longest

from gridjudge.core.display import listing, plural
from gridjudge.core.study import Mistake, Traits
from gridjudge.hunting import needs
from gridjudge.hunting.diagnose import Lab, Support, behaviour
from gridjudge.hunting.models import RIGHT, SMALL, Claim, Hypothesis
from gridjudge.hunting.reduce import (
    Finding,
    confirm,
    make_smaller,
    plain_counterexample,
)
from gridjudge.hunting.results import Counterexample, Diagnosis, Parting
from gridjudge.hunting.subject import Subject, way_of_failing
from gridjudge.problems.builtin import PuzzleProblem
from gridjudge.problems.problem import Case
from gridjudge.problems.trial import OVER_A_LIMIT, Attempt

VARIATIONS = 120
PATIENCE = 4
"""How many times the limit a run may take to show that it is slow, not stuck."""
MOST_COMPARED = 700


class Casebook:
    def __init__(self, problem: PuzzleProblem, subject: Subject, seed: int, find_all: bool) -> None:
        self.lab = Lab(problem, subject, seed)
        self.named: dict[Claim, Support] = {}
        self.examples: list[tuple[Finding, Hypothesis]] = []
        self._subject = subject
        self._seed = seed
        self._find_all = find_all
        self._other_fault: needs.Need | None = None
        """What the inputs have on which a further, unnamed fault shows."""
        self._evidence = ""
        self._is_slow = False
        self._traits: dict[Hashable, Traits] = {}

    def _predicted(self, case: Case) -> int | None:
        return self.lab.models.predict(self.lab.hypothesis, self.lab.parse(case.input))

    def _explains(self, result: Attempt) -> bool:
        return bool(self.named) and behaviour(result) == self._predicted(result.case)

    def would_only_wait(self, case: Case) -> bool:
        """Whether the run would just confirm a time-out that is understood."""
        if self._is_slow and len(case.input) > SMALL:
            return True
        return bool(self.named) and self._predicted(case) is None

    def is_surprised_by(self, result: Attempt) -> bool:
        case = self.lab.parse(result.case.input)
        if self._explains(result) or (
            self._other_fault and self._other_fault.is_met(self._traits_of(case))
        ):
            return False
        if result.verdict in OVER_A_LIMIT:
            return not self._is_slow and not self._explains(self._subject.run(result.case))
        return True

    def _traits_of(self, case: Hashable) -> Traits:
        if case not in self._traits:
            self._traits[case] = self.lab.study.traits(case)
        return self._traits[case]

    def review(self, findings: list[Finding]) -> None:
        """Concludes anew from all the evidence. If interrupted, the last conclusion stands."""
        last = self.named, self.examples, self._evidence, self.lab.hypothesis
        try:
            self._review(findings)
        except KeyboardInterrupt:
            self.named, self.examples, self._evidence, self.lab.hypothesis = last
            raise

    def _review(self, findings: list[Finding]) -> None:
        lab, latest = self.lab, findings[-1]
        self.named, self.examples, self._other_fault = {}, [], None
        if any(finding.is_flaky for finding in findings):
            return
        if not latest.is_slow:
            lab.investigate(lab.parse(latest.best.case.input))
        self._conclude(findings)
        for finding in findings:
            if not finding.is_slow and not self._explains(finding.best):
                finding.needs = self._needs_of(finding)

        first = findings[0].best
        causes = lab.needed(lab.parse(first.case.input)).claims if self._explains(first) else set()
        claims = list(self.named) if self._find_all else [c for c in self.named if c in causes][:1]
        for claim in claims:
            case, needed = lab.example(claim)
            example = next((f for f in findings if lab.parse(f.best.case.input) == case), None)
            example = example or Finding([lab.observe(case)])
            if any(needed == shown for _, shown in self.examples):
                continue
            if confirm(self._subject, example) and self._explains(example.best):
                self.examples.append((example, needed))

    def puts_down_to_slowness(self, finding: Finding, evident_at: float) -> bool:
        """Tells a slow solution from a stuck one by giving it more time.

        That is dear, so some run must already have ended after the share `evident_at` of the limit.
        """
        subject, limits = self._subject, self._subject.limits
        is_suspect = finding.best.verdict in ("TLE", "MLE") and self.lab.study.too_slow
        if not is_suspect or not subject.has_slowed_to(limits.seconds * evident_at):
            return False
        patient = limits._replace(seconds=limits.seconds * PATIENCE, memory=limits.memory * 2)
        result = subject.measure(finding.best.case, patient, fresh=True)
        is_right = result.verdict == "AC" or (result.verdict == "WA" and self._explains(result))
        was_only_memory = finding.best.verdict == "MLE" and result.outcome.seconds <= limits.seconds
        if not is_right or was_only_memory:
            return False
        # An input near the limit fails only on some days; the heaviest case fails on all.
        heaviest = subject.afresh(self.lab.problem.suite[-1])
        if heaviest.verdict in OVER_A_LIMIT:
            finding.chain.append(heaviest)
            finding.is_confirmed = True
        finding.is_slow = self._is_slow = confirm(subject, finding)
        return finding.is_slow

    def _conclude(self, findings: list[Finding]) -> None:
        lab = self.lab
        cases, missed = [case for case, _ in lab.evidence()], lab.missed()
        self._evidence = f"It predicts all {len(cases):,} outputs seen"
        if lab.hypothesis.claims and lab.is_promising():
            if missed:
                self._conclude_beside_another_fault(findings, cases, missed)
            else:
                self.named = lab.support(cases)
        if len(self.named) < len(lab.hypothesis.claims):
            self.named, self._other_fault, lab.hypothesis = {}, None, RIGHT

    def _conclude_beside_another_fault(
        self, findings: list[Finding], cases: list[Hashable], missed: list[Hashable]
    ) -> None:
        """Mispredictions refute a hypothesis, unless they are plainly about something else.

        They are if one shrinks to an input that gives the mistakes nothing to act on, and one
        trait marks them all, and the inputs without that trait prove each mistake on their own.
        """
        lab = self.lab

        def is_unforeseen(result: Attempt) -> bool:
            return behaviour(result) != self._predicted(result.case)

        def is_touched(case: Hashable) -> bool:
            return lab.models.predict(lab.hypothesis, case) != lab.models.predict(RIGHT, case)

        other = Finding([lab.observe(min(missed, key=is_touched))])
        predicts_hangs = any(lab.models.predict(lab.hypothesis, case) is None for case in cases)
        if other.best.verdict == "AC" or (predicts_hangs and behaviour(other.best) is None):
            return
        make_smaller(self._subject, other, self._seed, 10, is_unforeseen)
        witness = lab.parse(other.best.case.input)
        traits = self._traits_of(witness)
        if is_touched(witness) or any(c.mistake.subject in traits for c in lab.hypothesis.claims):
            return
        marks = needs.shared([traits, *map(self._traits_of, lab.missed())])
        outside = {
            need: [c for c in cases if not need.is_met(self._traits_of(c))] for need in marks
        }
        for need in sorted(marks, key=lambda need: -len(outside[need])):
            proven = lab.support(outside[need]) if len(outside[need]) > len(cases) // 2 else {}
            if len(proven) == len(lab.hypothesis.claims) and confirm(self._subject, other):
                break
        else:
            return
        self.named, self._other_fault = proven, need
        self._evidence = (
            f"It predicts all {len(outside[need]):,} outputs seen on inputs without "
            f"{need.words(list(self._traits.values()))}, where a separate fault shows"
        )
        is_same_fault = [f.way == other.way and not self._explains(f.best) for f in findings]
        place = is_same_fault.index(True) if any(is_same_fault) else len(findings)
        findings[place : place + 1] = [other]

    def _needs_of(self, finding: Finding) -> list[str]:
        lab, witness = self.lab, self.lab.parse(finding.best.case.input)
        near = lab.variations(witness, VARIATIONS)
        lab.run_all([*near, *islice(lab.pool(), VARIATIONS // 2)])
        failing, passing = [self._traits_of(witness)], []
        for data, result in list(self._subject.seen.items())[-MOST_COMPARED:]:
            if result.verdict == "AC":
                passing.append(self._traits_of(lab.parse(data)))
            elif way_of_failing(result) == finding.way and not self._explains(result):
                failing.append(self._traits_of(lab.parse(data)))
        return needs.describe(failing, passing)

    def counterexamples(self, findings: list[Finding]) -> list[tuple[Counterexample, type | None]]:
        """Each with the mistaken rules that reproduce it, if they are known."""
        found: list[tuple[Counterexample, type | None]] = [self._named(*e) for e in self.examples]
        for finding in findings:
            plain = plain_counterexample(self._subject, finding)
            if finding.is_slow and (slow := self.lab.study.too_slow):
                evidence = "Given more time on an input that took too long, it finished rightly."
                diagnoses = (_diagnosis(slow, "", evidence),)
                found.append((replace(plain, mistakes=(slow.id,), diagnoses=diagnoses), None))
            elif not (self.examples and self._explains(finding.best)):
                found.append((plain, None))
        if self._find_all or not found:
            return found
        first, rules = found[0]
        if more := [c.mistake.id for c in self.named if c.mistake.id not in first.mistakes]:
            note = f"It also shows {listing(more)}; --all gives an input for each."
            first = replace(first, notes=(*first.notes, note))
        return [(first, rules)]

    def _named(self, finding: Finding, needed: Hypothesis) -> tuple[Counterexample, type]:
        diagnoses = []
        for claim in self.lab.models.ordered(needed):
            telling, rivals, is_exact = self.named[claim]
            evidence = (
                f"{'Strong' if telling >= 20 else 'Fair'}. {self._evidence}, with "
                f"{plural(telling, 'failure')} that this mistake decides; "
                f"{rivals} rival mistakes do not."
            )
            diagnoses.append(_diagnosis(claim.mistake, claim.variant.detail * is_exact, evidence))

        study, rules = self.lab.study, self.lab.models.rules(needed)
        case = self.lab.parse(finding.best.case.input)
        events = zip_longest(study.tell(case, study.rules).events, study.tell(case, rules).events)
        parting = next(
            Parting(step, *pair) for step, pair in enumerate(events) if pair[0] != pair[1]
        )
        mistakes = tuple(diagnosis.id for diagnosis in diagnoses)
        plain = plain_counterexample(self._subject, finding)
        return replace(plain, mistakes=mistakes, diagnoses=tuple(diagnoses), parting=parting), rules


def _diagnosis(mistake: Mistake, detail: str, evidence: str) -> Diagnosis:
    summary = f"The solution {mistake.does}{f' ({detail})' if detail else ''}."
    return Diagnosis(mistake.id, summary, mistake.rule, mistake.look_for, evidence)

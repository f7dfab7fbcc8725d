"""A whole hunt. All that is found is kept as it is found, so Ctrl-C loses nothing."""

import time
from collections import Counter
from collections.abc import Generator
from contextlib import closing

from gridjudge.core.events import Stage
from gridjudge.core.messages import Notice
from gridjudge.core.verdict import Verdict
from gridjudge.hunting.catalogue import CatalogueDiagnoser
from gridjudge.hunting.confirm import confirm, first_check
from gridjudge.hunting.diagnoser import Brief, Diagnoser
from gridjudge.hunting.findings import Finding, way_of
from gridjudge.hunting.growth import GrowthDiagnoser
from gridjudge.hunting.reduce import LEAST_SECONDS, Reducer
from gridjudge.hunting.symptoms import SymptomDiagnoser
from gridjudge.problems.case import Case, Kind, smallest_first
from gridjudge.problems.grading import Attempt
from gridjudge.problems.solutions import HASH_SEEDS

DIAGNOSERS: tuple[type[Diagnoser], ...] = (
    CatalogueDiagnoser,
    GrowthDiagnoser,
    SymptomDiagnoser,
)
SHARE_FOR_SHRINKING = 0.6
LARGEST_KEPT = 30


class Hunter:
    def __init__(self, brief: Brief) -> None:
        self.tried: Counter[Kind] = Counter()
        self.largest_tried: list[Case] = []
        self._brief = brief
        self._subject = brief.subject
        self._scope = brief.subject.problem.scope
        self._findings: list[Finding] = []
        offered = [kind.of(brief) for kind in DIAGNOSERS]
        self._diagnosers = [diagnoser for diagnoser in offered if diagnoser]

    def search(self) -> None:
        seconds = self._brief.seconds
        opening = self._brief.supply.opening()
        began = self._now()
        with closing(self._inputs(opening)) as inputs:
            for number, case in enumerate(inputs):
                spent = self._now() - began
                if spent > seconds and self.tried:
                    if number < len(opening):
                        self._scope.warn(Notice.SEARCH_UNFINISHED(done=number, total=len(opening)))
                    return
                self._scope.progress(Stage.SEARCHING, spent, seconds)
                surprise = self._try(case) if case else None
                if surprise:
                    paused = self._now()
                    self._pursue(surprise)
                    if self._findings and not self._brief.find_all:
                        return
                    began += self._now() - paused  # only the search is on the clock

    def _now(self) -> float:
        """On a clock that stands still while inputs are being prepared."""
        return time.monotonic() - self._brief.supply.seconds_preparing

    def _inputs(self, opening: list[Case]) -> Generator[Case | None, None, None]:
        """It also moves the hash seed on, for a solution that could depend on that."""
        subject = self._subject
        seeds = HASH_SEEDS if subject.executor.program.depends_on_hash_seed else HASH_SEEDS[:1]
        for number, case in enumerate(opening):
            subject.hash_seed = seeds[number % len(seeds)]
            yield case
        with closing(self._brief.supply.stream(self._brief.seed)) as stream:
            for number, further in enumerate(stream):
                subject.hash_seed = seeds[number % len(seeds)]
                yield further
        # With no new inputs left, the first ones get every other seed.
        for shift in range(1, len(seeds)):
            for number, case in enumerate(opening, shift):
                subject.hash_seed = seeds[number % len(seeds)]
                yield case

    def _try(self, case: Case) -> Attempt | None:
        """The attempt, if it shows something new."""
        if any(diagnoser.would_only_wait(case) for diagnoser in self._diagnosers):
            return None
        self.tried[case.origin.kind] += 1
        self.largest_tried = smallest_first([*self.largest_tried, case])[-LARGEST_KEPT:]
        ways = {finding.way for finding in self._findings}
        has_timed_out = any(way.verdict is Verdict.TLE for way in ways)
        attempt = self._subject.run(case, hurry=has_timed_out)
        for diagnoser in self._diagnosers:
            if (is_surprised := diagnoser.is_surprised_by(attempt)) is not None:
                return attempt if is_surprised else None
        return None if attempt.passed or way_of(attempt) in ways else attempt

    def _pursue(self, attempt: Attempt) -> None:
        finding = None if attempt.passed else first_check(self._subject, attempt)
        if finding:
            self._findings.append(finding)
            if not self._reduce(finding):
                self._findings.remove(finding)
                return
        if self._findings:
            self._scope.progress(Stage.DIAGNOSING)
            for diagnoser in self._diagnosers:
                diagnoser.review(self._findings, finding)

    def _reduce(self, finding: Finding) -> bool:
        """Shrinks a finding, and returns whether it stands."""
        self._scope.progress(Stage.SHRINKING)
        if any(diagnoser.settles_unshrunk(finding) for diagnoser in self._diagnosers):
            return True
        if not finding.is_flaky:
            seconds = max(self._brief.seconds * SHARE_FOR_SHRINKING, LEAST_SECONDS)
            reducer = Reducer(self._subject, self._brief.supply, finding, seconds)
            if unfinished := reducer.run(self._brief.seed):
                finding.notes.append(unfinished)
        return confirm(self._subject, finding)

    def conclude(self) -> list[Finding]:
        findings = self._findings
        for diagnoser in self._diagnosers:
            findings = diagnoser.conclude(findings)
        return findings

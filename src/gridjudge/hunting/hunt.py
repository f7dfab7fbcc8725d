"""A whole hunt. All that is found is kept as it is found, so Ctrl-C loses nothing."""

import time
from collections import Counter
from functools import partial

from gridjudge.hunting.casebook import Casebook
from gridjudge.hunting.reduce import (
    Finding,
    confirm,
    first_check,
    make_smaller,
    plain_counterexample,
)
from gridjudge.hunting.reports import Replay
from gridjudge.hunting.results import Counterexample
from gridjudge.hunting.subject import Subject, way_of_failing
from gridjudge.problems.builtin import PuzzleProblem
from gridjudge.problems.trial import Attempt
from gridjudge.run.workshop import Listener

LEAST_SHRINKING_TIME = 12


class Hunter:
    def __init__(
        self, subject: Subject, listener: Listener, seconds: float, seed: int, find_all: bool
    ) -> None:
        self.subject = subject
        self.tried: Counter[str] = Counter()
        self.findings: list[Finding] = []
        problem = subject.problem
        self.casebook = (
            Casebook(problem, subject, seed, find_all)
            if isinstance(problem, PuzzleProblem)
            else None
        )
        self._listener = listener
        self._seconds = seconds
        self._seed = seed
        self._find_all = find_all

    def search(self) -> None:
        began, casebook = time.monotonic(), self.casebook
        for kind, case in self.subject.problem.candidates(self._seed):
            if (spent := time.monotonic() - began) > self._seconds and self.tried:
                return
            self._listener.progress("Searching", spent, self._seconds)
            if casebook and casebook.would_only_wait(case):
                continue
            self.tried[kind] += 1
            result = self.subject.run(case, hurry=any(f.way == "TLE" for f in self.findings))
            if not self._is_news(result):
                continue
            paused = time.monotonic()
            self._pursue(result)
            if self.findings and not self._find_all:
                return
            began += time.monotonic() - paused

    def _is_news(self, result: Attempt) -> bool:
        if self.casebook and self.casebook.named:
            return self.casebook.is_surprised_by(result)
        known = {finding.way for finding in self.findings}
        return result.verdict != "AC" and way_of_failing(result) not in known

    def _pursue(self, result: Attempt) -> None:
        finding = None if result.verdict == "AC" else first_check(self.subject, result)
        if finding:
            self.findings.append(finding)
            if not self._reduce(finding):
                self.findings.remove(finding)
                return
        if self.casebook and self.findings:
            self._listener.progress("Diagnosing", 0, 0)
            self.casebook.review(self.findings)

    def _reduce(self, finding: Finding) -> bool:
        """Shrinks a finding, and returns whether it stands."""
        self._listener.progress("Shrinking", 0, 0)
        # Shrinking a slow solution's input is futile, so where slowness is evident, ask first.
        if self.casebook and self.casebook.puts_down_to_slowness(finding, evident_at=1 / 4):
            return True
        if not finding.is_flaky:
            seconds = max(self._seconds * 0.6, LEAST_SHRINKING_TIME)
            make_smaller(self.subject, finding, self._seed, seconds)
        stands = confirm(self.subject, finding)
        if stands and self.casebook:
            self.casebook.puts_down_to_slowness(finding, evident_at=1 / 20)
        return stands

    def counterexamples(self) -> list[tuple[Counterexample, type | None]]:
        if self.casebook:
            return self.casebook.counterexamples(self.findings)
        return [(plain_counterexample(self.subject, finding), None) for finding in self.findings]

    def replays(self, counterexamples: list[tuple[Counterexample, type | None]]) -> list[Replay]:
        """One for each counterexample, or none at all unless the problem is a puzzle."""
        if not self.casebook:
            return []
        lab, replays = self.casebook.lab, []
        for found, rules in counterexamples:
            tell = partial(lab.study.tell, lab.parse(found.input.encode()))
            replays.append(Replay(tell(lab.study.rules), tell(rules) if rules else None))
        return replays

"""A whole check: a repository's files are recognised, and then judged a problem at a time."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import structs

from gridjudge.model.cancel import INTERRUPTIONS
from gridjudge.model.events import CheckProgress, Judged
from gridjudge.model.messages import Message
from gridjudge.model.results import Check, CheckedSolution, Skipped, SkippedDetails
from gridjudge.model.topics import Skip
from gridjudge.repository.cached import CachedProblem, CheckSettings
from gridjudge.repository.judging import Assignment, FileResult
from gridjudge.repository.recognition import Recognition, are_neighbours
from gridjudge.repository.repository import File, Repository
from gridjudge.repository.trust import NOT_TRUSTED

PROBLEM_WEIGHT = 5
"""Preparing a problem takes about as long as judging so many solutions."""
PROBLEMS_BETWEEN_TRIMS = 20
MOST_NEIGHBOURS_ASKED = 4


class RepositoryCheck:
    def __init__(
        self,
        repository: Repository,
        files: Sequence[File],
        wanted: Mapping[Path, str],
        settings: CheckSettings,
    ) -> None:
        """`wanted` are the files to judge, each with the name to show it by."""
        self._repository = repository
        self._files = files
        self._wanted = wanted
        self._settings = settings
        self._machine = settings.machine
        self._solutions: dict[Path, CheckedSolution] = {}
        self._reasons: dict[Path, Message] = {}
        self._likeliest: dict[Path, str] = {}
        self._guesses_left: dict[Assignment, list[str]] = {}
        self._peers: defaultdict[str, list[Assignment]] = defaultdict(list)
        for path, found, _ in files:
            if isinstance(found, Recognition):
                file = Assignment(path, found.is_sure)
                self._likeliest[path] = found.problems[0]
                self._peers[found.problems[0]].append(file)
                if path in wanted:
                    self._guesses_left[file] = list(found.problems)
            elif path in wanted:
                self._reasons[path] = found
                if found.topic == Skip.NO_SAMPLE_BESIDE:
                    self._likeliest[path] = found.values["problem"]

    def run(self) -> Check:
        try:
            while any(self._guesses_left.values()):
                self._try_next_guesses()
            self._settle_by_neighbours()
        except INTERRUPTIONS:
            return self._result(is_interrupted=True)
        return self._result(is_interrupted=False)

    def _try_next_guesses(self) -> None:
        by_problem: defaultdict[str, list[Assignment]] = defaultdict(list)
        for file, guesses in self._guesses_left.items():
            if guesses:
                by_problem[guesses.pop(0)].append(file)
        # All that is cached comes first, so that the time left is reckoned from real work.
        waiting: list[tuple[str, CachedProblem, list[Assignment]]] = []
        for name, files in by_problem.items():
            problem = self._problem(name)
            missing = []
            for file in files:
                if result := problem.cached(file):
                    self._take(file, result, was_cached=True)
                else:
                    missing.append(file)
            if missing:
                waiting.append((name, problem, missing))
        self._judge(waiting)

    def _settle_by_neighbours(self) -> None:
        """A guess that fails the samples is right after all if a like-named file's is."""
        for path, why in self._reasons.items():
            problem = self._likeliest.get(path)
            is_open = why.topic in (Skip.NOT_BORNE_OUT, Skip.DOES_NOT_BUILD)
            if problem and is_open and self._has_a_settled_neighbour(path, problem):
                self._guesses_left[Assignment(path, is_sure=True)] = [problem]
        self._try_next_guesses()

    def _has_a_settled_neighbour(self, path: Path, name: str) -> bool:
        neighbours = [peer for peer in self._peers[name] if are_neighbours(path, peer.path, name)]
        if any(peer.is_sure for peer in neighbours):
            return True
        problem = self._problem(name)
        asked = neighbours[:MOST_NEIGHBOURS_ASKED]
        results = {peer: problem.cached(peer) for peer in asked}
        if not any(isinstance(result, CheckedSolution) for result in results.values()):
            results |= problem.judge([peer for peer in asked if not results[peer]])
        return any(isinstance(result, CheckedSolution) for result in results.values())

    def _problem(self, name: str) -> CachedProblem:
        folder = self._repository.place_of(name)
        samples = self._repository.samples.get(name, ())
        return CachedProblem(self._settings, name, folder, self._peers[name], samples)

    def _judge(self, waiting: Sequence[tuple[str, CachedProblem, list[Assignment]]]) -> None:
        total = sum(len(files) for _, _, files in waiting)
        all_work = total + PROBLEM_WEIGHT * len(waiting)
        began, done = time.monotonic(), 0

        def report(name: str, problems_done: int) -> None:
            work_done = done + PROBLEM_WEIGHT * problems_done
            pace = (time.monotonic() - began) / work_done if done else None
            seconds_left = pace and pace * (all_work - work_done)
            self._machine.listener(CheckProgress(name, done, total, seconds_left))

        for number, (name, problem, files) in enumerate(waiting):
            report(name, number)
            for file, result in problem.judge(files):
                self._take(file, result, was_cached=False)
                done += 1
                report(name, number + 1)
            if (number + 1) % PROBLEMS_BETWEEN_TRIMS == 0:
                self._machine.cache.trim()

    def _take(self, file: Assignment, result: FileResult, was_cached: bool) -> None:
        if isinstance(result, Message):
            self._reasons.setdefault(file.path, result)  # that of the likeliest guess
            return
        self._guesses_left[file].clear()
        self._reasons.pop(file.path, None)
        result.path, result.cached = self._wanted[file.path], was_cached
        result.details.title = self._repository.title_of(result.problem)
        result.details.problem_argument = self._repository.argument_for(result.problem)
        self._solutions[file.path] = result
        self._machine.listener(Judged(result))

    def _result(self, is_interrupted: bool) -> Check:
        members = self._repository.members(self._files, [*self._solutions, *self._reasons])
        solutions, findings = [], []
        for path, solution in sorted(self._solutions.items()):
            solution.member = members[path]
            solutions.append(solution)
            if found := solution.details.disagreement:
                found = structs.replace(found, path=solution.path, member=solution.member)
                solution.details.disagreement = found
                findings.append(found)
        skipped = []
        for path, why in sorted(self._reasons.items()):
            place = SkippedDetails(self._likeliest.get(path), members[path])
            skipped.append(Skipped(self._wanted[path], why, place))
        return Check(
            solutions=tuple(solutions),
            findings=tuple(findings),
            skipped=tuple(skipped),
            sandboxed=self._machine.sandbox is not None,
            warnings=tuple(self._machine.warnings),
            interrupted=is_interrupted,
            withheld=sum(why.topic == NOT_TRUSTED for why in self._reasons.values()),
        )

"""Judging those of a repository's files that are taken to solve one problem."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from gridjudge.debug import where
from gridjudge.debug.context import HuntOptions
from gridjudge.inputs.supply import Supply
from gridjudge.judging.entry import Entry
from gridjudge.judging.judge import judge
from gridjudge.languages import language_of
from gridjudge.model.cancel import Cancelled
from gridjudge.model.errors import Error
from gridjudge.model.messages import Message, Topic
from gridjudge.model.results import Agreement, Basis, CheckedSolution, Solution
from gridjudge.model.topics import Cause, Note, Skip
from gridjudge.model.verdict import Verdict
from gridjudge.problem.problem import Problem
from gridjudge.repository import votes
from gridjudge.repository.samples import Samples
from gridjudge.repository.votes import Tally

NO_MAJORITY = Topic(
    "the problem has no reference, and no majority of its solutions agrees on its input"
)
TELLING_CASES = 5
LARGEST_KEPT_INPUT = 20_000
"""A check may hold thousands of failures. Each has the start of a larger input too."""

FileResult = CheckedSolution | Message
"""Or else why the file does not seem to solve the problem."""


class Assignment(NamedTuple):
    """That a file solves a problem."""

    path: Path
    is_sure: bool


class ProblemCheck:
    def __init__(self, problem: Problem, locates: bool) -> None:
        self._problem = problem
        problem.reports_whole_answers = False
        self._locates = locates
        self._supply = Supply(problem)
        self._tallies: dict[Path, Tally] = {}

    @cached_property
    def _samples(self) -> Samples:
        return Samples(self._supply)

    def _objections(self, files: Sequence[Assignment]) -> dict[Assignment, Message | None]:
        """Of the samples, to each guess."""
        guesses = [file for file in files if not file.is_sure]
        if not guesses:
            return {}
        samples = self._samples
        found = self._problem.scope.map(lambda guess: samples.objection(guess.path), guesses)
        return dict(zip(guesses, found, strict=True))

    def vote(self, voters: dict[Assignment, list[Path]]) -> None:
        """Each voter stands for its copies too. A guess that fails the samples has no vote."""
        objections = self._objections(list(voters)) if self._problem.cases else {}
        paths = [voter.path for voter in voters if not objections.get(voter)]
        tallies = votes.vote(self._problem, paths)
        for voter, copies in voters.items():
            if voter.path in tallies:
                self._tallies |= dict.fromkeys(copies, tallies[voter.path])

    def judge(self, files: Sequence[Assignment]) -> dict[Assignment, FileResult]:
        results: dict[Assignment, FileResult] = {}
        for guess, objection in self._objections(files).items():
            tally = self._tallies.get(guess.path, Tally())
            is_vouched_for = not self._problem.cases and tally.agreed > tally.differed
            if objection and not is_vouched_for:
                results[guess] = objection
        upheld = {str(file.path): file for file in files if file not in results}
        for solution in self._solutions([file.path for file in upheld.values()]):
            results[upheld[solution.path]] = self._completed(solution)
        return results

    def _solutions(self, paths: list[Path]) -> Sequence[Solution]:
        if not paths or not self._supply.suite:
            return [unjudged(path, Cause.NO_ANSWERS()) for path in paths]
        rejected: list[Entry] = []
        solutions = judge(self._supply, paths, explain=rejected.append).solutions
        for entry in rejected:
            self._locate(entry)
        return solutions

    def _locate(self, entry: Entry) -> None:
        failure = entry.result.failure
        assert failure and entry.run
        if entry.result.verdict is Verdict.RE:
            where.locate_crash(entry)
        if not self._locates or failure.locations:
            return
        from gridjudge.debug.hunt import hunt  # slow to import

        try:
            with entry.run.solution as solution:
                hunted = hunt(solution, self._supply, HuntOptions(fix=True))
        except Error:
            return  # the verdict stands without a line
        if hunted.interrupted:
            raise Cancelled
        for found in hunted.counterexamples[:1]:
            if found.verdict is entry.result.verdict:  # else it has met another bug
                failure.locations, failure.details.source = found.locations, found.details.source

    def _completed(self, solution: Solution) -> CheckedSolution:
        problem = self._problem
        result = CheckedSolution(**structs.asdict(solution), problem=problem.name)
        result.sandboxed = problem.scope.is_sandboxed
        result.warnings = tuple(problem.scope.own_warnings)
        if result.ran >= TELLING_CASES and not result.passed:
            result.notes += (Note.PASSES_NOTHING(problem=problem.name),)
        if result.failure:
            details = result.failure.details
            details.input = details.input if details.input_size <= LARGEST_KEPT_INPUT else b""
        elif tally := self._tallies.get(Path(result.path)):
            result.details.disagreement = tally.disagreement
            if not result.verdict and not problem.cases:
                _tell_of_the_vote(result, tally)
        return result


def _tell_of_the_vote(result: CheckedSolution, tally: Tally) -> None:
    if tally.disagreement:
        result.rests_on = Basis.AGREEMENT
    elif tally.undecided:
        result.message = NO_MAJORITY()
    elif tally.agreed:
        result.rests_on, result.message = Basis.AGREEMENT, Message("")
        result.agreement = Agreement(tally.agreed, tally.programs)


def unjudged(path: Path, why: Message) -> Solution:
    language = language_of(path)
    return Solution(path=str(path), language=language.name if language else "", message=why)


def given_up(file: Assignment, problem: str, error: Error) -> FileResult:
    if not file.is_sure:
        return Skip.CANNOT_TRY(problem=problem, reason=error.reason)
    return CheckedSolution(**structs.asdict(unjudged(file.path, error.message)), problem=problem)

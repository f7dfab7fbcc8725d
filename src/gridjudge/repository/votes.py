"""With no reference: the smallest input on which a solution stands against most of the others.

The problem's own inputs are legal. One that is varied from them may not be, and on such an input
right programs scatter. So it counts only if all agree on it, or all but one.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from gridjudge.debug.shrink import Reply, shrunk
from gridjudge.inputs import textedit
from gridjudge.inputs.from_samples import Variations
from gridjudge.inputs.generated import SEEDS
from gridjudge.languages.base import CompileError
from gridjudge.model.case import Case, Kind, Origin, smallest_first
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.model.results import Disagreement, FindingDetails, cut_text
from gridjudge.problem.generators import generate
from gridjudge.problem.oracle.agreement import AgreementOracle, Poll
from gridjudge.problem.preparing import prepare_file
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.executor import Rigour

LARGEST_GENERATED = 100_000
MOST_VARIED = 60
MOST_SCATTERED = 5
"""After so many varied inputs with no clear answer, it is plain that they break some rule."""
SECONDS_FOR_VARYING = 15
SECONDS_FOR_SHRINKING = 5
SECONDS_FOR_A_VARIED_INPUT = 2


@dataclass
class Tally:
    agreed: int = 0
    """On how many inputs it was with the majority."""
    differed: int = 0
    undecided: int = 0
    """Of the problem's own inputs, those with no majority."""
    programs: int = 0
    """How many were with it on all that it agreed on, itself among them."""
    disagreement: Disagreement | None = None


def vote(problem: Problem, paths: Sequence[Path]) -> dict[Path, Tally]:
    """Empty if their outputs cannot be compared. One that cannot be run has no tally."""
    if not problem.can_tell_right_outputs:
        return {}
    with ExitStack() as stack:
        prepared = problem.scope.map(lambda path: _prepared(problem, path), paths)
        voting = _Voting(problem, [stack.enter_context(each) for each in prepared if each])
        voting.run()
    return {Path(solution.name): tally for solution, tally in voting.tallies.items()}


def _prepared(problem: Problem, path: Path) -> PreparedSolution | None:
    try:
        return prepare_file(problem, path, lambda: problem.cases)
    except (CompileError, CannotJudgeError, UsageError):
        return None


class _Voting:
    def __init__(self, problem: Problem, solutions: list[PreparedSolution]) -> None:
        self.tallies = {solution: Tally(programs=len(solutions)) for solution in solutions}
        self._problem = problem
        self._oracle = AgreementOracle(problem, solutions)
        self._samples = [*problem.cases, *problem.unanswered]
        self._variations: Variations | None = None

    def run(self) -> None:
        own = [case for case in smallest_first(self._own()) if not self._oracle.objection(case)]
        if not self._problem.generators:
            self._variations = Variations.of([case.input for case in self._samples])
        for case in own:
            self._count(case, self._oracle.poll(case))
        # Who has failed a sample would spoil each input that is varied from it.
        in_step = [each for each in self._oracle.solutions if not self.tallies[each].differed]
        is_borne_out = self._problem.cases or any(each.agreed for each in self.tallies.values())
        if self._variations and is_borne_out and len(in_step) > 1:
            self._oracle.solutions = in_step
            self._try_variations(self._variations)

    def _own(self) -> Iterator[Case]:
        cases = {case.input: case for case in self._problem.unanswered}
        for generator in self._problem.generators:
            for seed in range(SEEDS):
                data = generate(generator, seed)
                if len(data) <= LARGEST_GENERATED:
                    origin = Origin(Kind.GENERATED, generator.path.name, seed)
                    name = f"{generator.path.name} {seed}"
                    cases.setdefault(data, Case(name, data, origin=origin))
        return iter(cases.values())

    def _try_variations(self, variations: Variations) -> None:
        deadline = time.monotonic() + SECONDS_FOR_VARYING
        polls: dict[bytes, Poll] = {}
        scattered = 0
        for data in map(variations.written, variations.inputs()):
            case = _varied(data)
            if data in polls or self._oracle.objection(case):
                continue
            polls[data] = self._poll_on_varied(case)
            scattered += not _is_clear(polls[data])
            is_enough = len(polls) == MOST_VARIED or time.monotonic() > deadline
            if is_enough or scattered > MOST_SCATTERED:
                break
        apart = {each for poll in polls.values() if _is_clear(poll) for each in poll.minority}
        has_one_clear_answer = not scattered and 2 * len(apart) < len(self._oracle.solutions)
        for data in sorted(polls, key=len):
            if _is_clear(polls[data]) and (has_one_clear_answer or not polls[data].minority):
                self._count(_varied(data), polls[data])

    def _poll_on_varied(self, case: Case) -> Poll:
        return self._oracle.poll(case, Rigour.PROVISIONAL, SECONDS_FOR_A_VARIED_INPUT)

    def _count(self, case: Case, poll: Poll) -> None:
        if any(not self.tallies[solution].disagreement for solution in poll.minority):
            poll = self._oracle.poll(case, Rigour.TIMED)  # a report comes from fresh processes
        for solution in poll.outcomes if not poll.majority else ():
            self.tallies[solution].undecided += 1
        for solution in poll.majority:
            tally = self.tallies[solution]
            tally.agreed += 1
            tally.programs = min(tally.programs, len(poll.majority))
        for solution in poll.minority:
            tally = self.tallies[solution]
            tally.differed += 1
            tally.disagreement = tally.disagreement or self._smallest(solution, case, poll)
        for solution, outcome in poll.outcomes.items():
            if outcome.verdict.is_over_a_limit and solution in self._oracle.solutions:
                self._oracle.solutions.remove(solution)  # each larger input would take as long

    def _smallest(self, solution: PreparedSolution, case: Case, poll: Poll) -> Disagreement:
        """What is reported was run fresh. The same solutions must stand together on it."""
        variations, verdict = self._variations, poll.outcomes[solution].verdict

        def is_as_before(again: Poll) -> bool:
            is_apart = solution in again.minority and again.outcomes[solution].verdict is verdict
            return is_apart and set(poll.majority) <= set(again.majority)

        def reply_to(data: bytes) -> Reply:
            assert variations
            if not variations.allows(data):
                return Reply.ILLEGAL
            edited = _varied(variations.written(data))
            if self._oracle.objection(edited):
                return Reply.ILLEGAL
            return Reply.FAILS if is_as_before(self._poll_on_varied(edited)) else Reply.PASSES

        if variations and not verdict.is_over_a_limit:
            data = variations.as_read(case.input)
            alone = sorted(variations.each_alone(data), key=len)
            data = next((each for each in alone if reply_to(each) is Reply.FAILS), data)
            data = shrunk(textedit.EDITOR, data, reply_to, SECONDS_FOR_SHRINKING)
            if variations.allows(data):
                small = _varied(variations.written(data))
                if is_as_before(again := self._oracle.poll(small, Rigour.TIMED)):
                    case, poll = small, again
        return _disagreement(solution, case, poll)


def _varied(data: bytes) -> Case:
    return Case("varied", data, origin=Origin(Kind.GUESSED))


def _is_clear(poll: Poll) -> bool:
    is_slow = any(outcome.verdict.is_over_a_limit for outcome in poll.outcomes.values())
    return bool(poll.majority) and len(poll.minority) <= 1 and not is_slow


def _disagreement(solution: PreparedSolution, case: Case, poll: Poll) -> Disagreement:
    outcome = poll.outcomes[solution]
    return Disagreement(
        path=solution.name,
        problem=solution.problem.name,
        input=cut_text(case.input),
        actual=cut_text(outcome.measured.stdout).rstrip(),
        others=cut_text(poll.answer).rstrip(),
        message=outcome.cause or "",
        agreeing=len(poll.majority),
        compared=len(poll.outcomes),
        details=FindingDetails(
            solution.problem.adapter.parameters, is_varied=case.origin.kind is Kind.GUESSED
        ),
    )

"""The search itself: single edits, likeliest first, and then more on top of the best of those.

An edit is tried on one failing input, which nearly always ends it. One that fixes that is scored on
all the known inputs. With a perfect score it is verified. With a good one it may be half of a fix,
and its line is a suspect. So may one that only turns a crash or a hang into a wrong answer.

Invariant: an edit reaches the verifier only if it passes every known input, and whatever refutes
it there becomes a known input. So no input refutes two edits, and only the verifier accepts one.
"""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from gridjudge.debug.bugs import Bug
from gridjudge.debug.context import HuntContext
from gridjudge.debug.drawing import SMALL_INPUT
from gridjudge.debug.locate.copies import Copies
from gridjudge.debug.locate.original import Original
from gridjudge.debug.repair.budget import Budget
from gridjudge.debug.repair.evidence import Evidence, TimedCase
from gridjudge.debug.repair.mutants import Mutant, Mutants
from gridjudge.debug.repair.plainness import plainer_than
from gridjudge.debug.repair.ranking import Ranking
from gridjudge.debug.repair.verify import Verifier
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault
from gridjudge.model.events import Stage
from gridjudge.model.results import Checked
from gridjudge.model.sampling import spread
from gridjudge.model.slips import Slip

MOST_EDITS = 3
EDITS_BEFORE_GOING_DEEPER = 300
EDITS_AHEAD = 8
MOST_FIRST_HALVES = 4
MOST_THAT_ONLY_ANSWER = 2
MOST_FIRST_INPUTS = 3
SHARE_BEFORE_PAIRS = 0.55
PASSES_BEFORE_A_LARGE_INPUT = 4
MOST_NEW_HANGS = 1
"""An edit that brings more is no part of a fix, and each one is a long wait."""
MOST_BROKEN_FOR_EACH_FIXED = 0.5
"""As shares of the passing inputs and of the failing ones."""


class Score(NamedTuple):
    edit: Edit
    fixed: int
    broken: int
    still_failing: list[TimedCase]

    @property
    def is_perfect(self) -> bool:
        return not self.still_failing and not self.broken


class Verified(NamedTuple):
    data: bytes
    checked: Checked
    is_enough: bool
    """If not, it has failed nothing, but another edit would get no further."""
    slip: Slip | None
    """Only of a single edit."""


class EditSearch:
    def __init__(
        self, context: HuntContext, original: Original, code: Code, bugs: list[Bug]
    ) -> None:
        self.budget = Budget(context.options.fix_time, context.supply)
        self.evidence = Evidence(context, bugs, code.dialect.slowdown)
        self.tried = 0
        self.scores: list[Score] = []
        """Of the single edits that fix any failure."""
        self._is_stuck = False
        self._original = original
        self._code = code
        self._scope = original.problem.scope
        self._copies = Copies(original, code.dialect, self.budget.seconds_to_build)
        was_undefined = original.program.language.has_sanitizers and bool(bugs[0].locations)
        self._verifier = Verifier(context, original, self.budget, must_be_defined=was_undefined)
        self._proposed: dict[Code, list[Edit]] = {}
        self._refuters: list[TimedCase] = []
        self._found: Verified | None = None
        self._gives_no_answer = not bugs[0].best.outcome.ended_well
        self._answering: list[Score] = []
        """Of the single edits that fix nothing, but give an answer where there was none."""

    def run(self) -> Verified | None:
        failing = self.evidence.failing
        with closing(self._verifier):
            # If no edit fixes the first input, that may be because it shows two faults at once.
            for first in range(min(MOST_FIRST_INPUTS, len(failing))):
                if self._goes_on() and not self.scores:
                    self._try_singles_and_pairs(failing[first:] + failing[:first])
        return self._found

    def _goes_on(self) -> bool:
        return not self._found and not self._is_stuck and self.budget.has_time()

    def _try_singles_and_pairs(self, failing: list[TimedCase]) -> None:
        with closing(self._scores_of_edits(self._code, failing)) as singles:
            self._try_singles(singles, until=SHARE_BEFORE_PAIRS * self.budget.seconds)
            self._try_pairs()
            self._try_singles(singles, until=self.budget.seconds)

    def _try_singles(self, scores: Iterator[Score | None], until: float) -> None:
        if not self._goes_on():
            return
        for score in scores:
            if score and score.fixed:
                self.scores.append(self._verified(self._code, score))
            elif score:
                self._answering.append(score)
            if not self._goes_on() or self.budget.spent > until:
                return

    def _try_pairs(self) -> None:
        halves = [score for score in self.scores if score.still_failing and not score.broken]
        halves.sort(key=lambda score: -score.fixed)
        # Many are the same edit in other words, so one for each set of failures comes first.
        by_failures = {tuple(map(id, half.still_failing)): half for half in reversed(halves)}
        distinct = [half for half in halves if half in by_failures.values()]
        answering, self._answering = self._answering[:MOST_THAT_ONLY_ANSWER], []
        in_order = distinct[:MOST_FIRST_HALVES] + answering + halves[:MOST_FIRST_HALVES]
        for half in {half.edit: half for half in in_order}.values():
            if self._goes_on():
                self._go_on_from(self._code, half, MOST_EDITS - 1)

    def _go_on_from(self, before: Code, half: Score, edits_left: int) -> None:
        """Tries each edit on top of this one, and then goes on from the one that got furthest."""
        code = Code(half.edit.applied(before.data), before.dialect, before.called)
        still_failing = sorted(half.still_failing, key=lambda each: each.case.size)
        fixed = [each for each in self.evidence.failing if each not in still_failing]
        best: Score | None = None
        with closing(self._scores_of_edits(code, still_failing + fixed)) as scores:
            for number, score in enumerate(scores):
                score = score and self._verified(code, score)
                if not self._goes_on():
                    return
                if score and _is_progress(score, best or half):
                    best = score
                if best and edits_left > 1 and number > EDITS_BEFORE_GOING_DEEPER:
                    break
        if best and edits_left > 1:
            self._go_on_from(code, best, edits_left - 1)

    def _verified(self, code: Code, score: Score) -> Score:
        """Hands an edit with a perfect score to the verifier, and returns its corrected score."""
        if not score.is_perfect:
            return score
        for edit in self._as_a_person_would(code, score.edit), score.edit:
            if edit is None:
                continue
            data = edit.applied(code.data)
            failing = [each.case for each in self.evidence.failing]
            verification = self._verifier.verify(data, failing)
            if verification.checked:
                slip = edit.slip if code is self._code else None
                self._found = Verified(data, verification.checked, verification.is_enough, slip)
                return score
            self._is_stuck = not verification.is_refuted
            if verification.refuter:
                self._refuters.append(self.evidence.timed(verification.refuter))
        if verification.refuter:
            return score._replace(still_failing=self._refuters[-1:])
        return score

    def _as_a_person_would(self, code: Code, found: Edit) -> Edit | None:
        """A plainer edit of the same place that does as well: `<= m` for `- 1 < m`."""
        rivals = plainer_than(code, found, self._proposed.get(code, []))
        mutants = Mutants(self._original, code, self._copies, self.budget)
        for mutant in mutants.of(rivals):
            with closing(mutant):
                score = self._score(mutant, self.evidence.failing)
            if score and score.is_perfect:
                return mutant.edit
        return None

    def _scores_of_edits(
        self, code: Code, failing: list[TimedCase]
    ) -> Generator[Score | None, None, None]:
        """For each edit in turn; None if it does nothing for the first of `failing`."""
        ranking = Ranking(code, failing, self.evidence, self._copies, self.budget)
        regions = ranking.by_region(is_a_second_edit=code is not self._code)
        mutants = Mutants(self._original, code, self._copies, self.budget)

        def score(mutant: Mutant) -> Score | None:
            with closing(mutant):
                return self._score(mutant, failing)

        def mutants_of(edits: list[Edit]) -> Iterator[Mutant]:
            self._proposed.setdefault(code, []).extend(edits)
            return mutants.of(edits)

        in_turn = chain.from_iterable(map(mutants_of, regions))
        with closing(self._scope.in_order(score, in_turn, lambda: True, EDITS_AHEAD)) as scores:
            for each in scores:
                self.tried += 1
                self._scope.progress(Stage.FIXING, self.budget.spent, self.budget.seconds)
                yield each

    def _score(self, mutant: Mutant, failing: list[TimedCase]) -> Score | None:
        passing = self.evidence.passing
        is_large = failing[0].case.size > SMALL_INPUT
        cheaper_first = spread(passing, PASSES_BEFORE_A_LARGE_INPUT)[::-1] if is_large else []
        if not all(map(mutant.passes, cheaper_first)):
            return None
        if not mutant.passes(failing[0]):
            is_progress = self._gives_no_answer and mutant.has_ended_well
            # To drop a statement or to return early ends any crash, and so shows nothing.
            is_telling = (
                mutant.edit.fault is not Fault.FLOW and failing[0] is self.evidence.failing[0]
            )
            return Score(mutant.edit, 0, 0, failing) if is_progress and is_telling else None
        return self._full_score(mutant, failing)

    def _full_score(self, mutant: Mutant, failing: list[TimedCase]) -> Score | None:
        """Of one that has passed the first of `failing`."""
        still_failing = []
        for each in failing[1:]:
            if not mutant.passes(each):
                still_failing.append(each)
            if mutant.hangs > MOST_NEW_HANGS and not self._gives_no_answer:
                return None
        fixed = len(failing) - len(still_failing)
        broken = self._count_broken(mutant, fixed, len(failing))
        if broken is None:
            return None
        if not still_failing and not broken:
            for each in *reversed(self._refuters), *self.evidence.others:
                if not mutant.passes(each):
                    still_failing = [each]
                    break
        return None if mutant.was_cut_short else Score(mutant.edit, fixed, broken, still_failing)

    def _count_broken(self, mutant: Mutant, fixed: int, failures: int) -> int | None:
        """Of the passing inputs; None once it has done too much harm for what it fixed."""
        passing = self.evidence.passing
        most_broken = MOST_BROKEN_FOR_EACH_FIXED * len(passing) * fixed / failures
        old_hangs = mutant.hangs if self._gives_no_answer else 0
        broken = 0
        for each in passing:
            broken += not mutant.passes(each)
            if broken > most_broken or mutant.hangs - old_hangs > MOST_NEW_HANGS:
                return None
        return broken


def _is_progress(score: Score, before: Score) -> bool:
    return not score.broken and 0 < len(score.still_failing) < len(before.still_failing)

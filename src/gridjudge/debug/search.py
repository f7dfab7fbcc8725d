"""The search for failing inputs. Each that is new is confirmed, shrunk and diagnosed at once.

The opening cases come first, though huge ones wait for a few new inputs. More of those follow until
the time is up: first drawn, and then also varied by what they reach. If none has failed, the
solution is last of all judged as `judge` would, so a slow machine misses no failure in the suite.
"""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import chain, islice, starmap, zip_longest
from typing import NamedTuple

from gridjudge.debug.bugs import Bug, kind_of
from gridjudge.debug.confirm import confirm, first_check
from gridjudge.debug.context import HuntContext
from gridjudge.debug.diagnoser import own_diagnosers
from gridjudge.debug.growth import GrowthDiagnoser
from gridjudge.debug.locate.original import Original
from gridjudge.debug.reduce import HUGE_INPUT, LEAST_SECONDS, Reducer
from gridjudge.debug.runs import Run
from gridjudge.debug.symptoms import SymptomDiagnoser
from gridjudge.judging.suite import SuiteRun
from gridjudge.model.case import Case, Kind, smallest_first
from gridjudge.model.events import Stage
from gridjudge.model.sampling import spread
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

SHARE_FOR_SHRINKING = 0.6
SHARE_BEFORE_GUIDING = 0.2
LARGEST_KEPT = 30
SMALLEST_KEPT = 5
TURNS_BEFORE_HUGE_CASES = 30


class Turn(NamedTuple):
    case: Case | None
    hash_seed: int
    is_worth_running: bool
    """As far as was known when it was drawn."""
    early: Run | None = None


class Search:
    def __init__(
        self, context: HuntContext, original: Original | None, earlier: Sequence[Case]
    ) -> None:
        self._context = context
        self._original = original
        self._earlier = earlier
        self._is_time_to_guide = False
        self.tried: Counter[Kind] = Counter()
        self.largest_tried: list[Case] = []
        self._runs, self._supply, self._options = context
        self._problem = context.supply.problem
        self._bugs: list[Bug] = []
        general = [GrowthDiagnoser(context), SymptomDiagnoser(context)]
        self._own_diagnosers = own_diagnosers(self._problem, context)
        self._diagnosers = [*self._own_diagnosers, *general]

    def run(self) -> None:
        self._try_by_turns()
        if not self._bugs and not self._has_all_that_it_can:
            self._judge()

    @property
    def _has_all_that_it_can(self) -> bool:
        """Within guessed bounds no failure but an example's is a verdict, and those came first."""
        doubts = (attempt.doubt for attempt in self._runs.unused)
        return self._problem.has_guessed_bounds and any(each and each.is_finding for each in doubts)

    def _try_by_turns(self) -> None:
        opening = [*self._earlier, *self._supply.opening()]
        least_turns = len(opening) + TURNS_BEFORE_HUGE_CASES * any(map(self._can_wait, opening))
        began = self._supply.clock()
        with (
            closing(self._turns(opening)) as turns,
            closing(self._runs.ahead(self._answer_and_run, turns)) as begun,
        ):
            for number, turn in enumerate(begun, 1):
                spent = self._supply.clock() - began
                self._problem.scope.progress(Stage.SEARCHING, spent, self._options.time)
                self._runs.hash_seed = turn.hash_seed
                surprise = self._try(turn.case, turn.early) if turn.case else None
                if surprise:
                    paused = self._supply.clock()
                    self._pursue(surprise)
                    if self._bugs and not self._options.all:
                        return
                    began += self._supply.clock() - paused  # only the search is on the clock
                is_over = spent > self._options.time or self._has_all_that_it_can
                if is_over and number >= least_turns:
                    return
                is_late = spent > SHARE_BEFORE_GUIDING * self._options.time
                self._is_time_to_guide = is_late and number >= least_turns

    def _judge(self) -> None:
        cases = self._supply.closing()
        if not cases:
            return
        self._problem.scope.progress(Stage.RUNNING)
        suite = SuiteRun(self._runs.solution, cases)
        suite.run_all(goes_on=lambda: not suite.failure)
        if not suite.failure:
            suite.finish()
        for attempt in suite.attempts:
            if hash(attempt.case.input) not in self._runs.inputs_run:
                self._note_tried(attempt.case)
                self._runs.record(attempt)
        if suite.failure:
            self._pursue(suite.failure)
            # A verdict stands, though the failure may not have come again.
            unrepeated = Bug([suite.failure], is_confirmed=True, is_flaky=True)
            self._bugs = self._bugs or [unrepeated]

    def _turns(self, opening: list[Case]) -> Generator[Turn, None, None]:
        seeds = self._runs.solution.hash_seeds

        def turn(number: int, case: Case | None) -> Turn:
            is_worth_running = case is not None and not self._would_only_wait(case)
            return Turn(case, seeds[number % len(seeds)], is_worth_running)

        at_once = (pair for pair in enumerate(opening) if not self._can_wait(pair[1]))
        later = (pair for pair in enumerate(opening) if self._can_wait(pair[1]))
        with closing(self._new_inputs()) as stream:
            new = enumerate(stream)
            first_new = islice(new, TURNS_BEFORE_HUGE_CASES)
            yield from starmap(turn, chain(at_once, first_new, later, new))
        # With no new inputs left, the first ones get every other seed.
        for shift in range(1, len(seeds)):
            yield from starmap(turn, enumerate(opening, shift))

    def _new_inputs(self) -> Generator[Case | None, None, None]:
        """Plain draws find most faults, and need no probed copies."""
        with closing(self._supply.stream(self._options.seed)) as plain:
            for case in plain:
                yield case
                if self._is_time_to_guide and self._can_be_guided:
                    break
            else:
                return
            from gridjudge.debug.guided import Guide  # which needs tree-sitter

            with closing(Guide(self._context, self._original)) as guide:
                yield from guide.beside(plain)

    @property
    def _can_be_guided(self) -> bool:
        problem = self._problem
        is_general = not self._own_diagnosers and not problem.adapter.is_interactive
        is_wanted = problem.wants_made_inputs and not self._bugs
        return is_general and is_wanted and problem.oracle.can_validate

    def _can_wait(self, case: Case) -> bool:
        """A huge one is dear to run and to shrink, and most faults show on a generator's first."""
        return case.size > HUGE_INPUT and bool(self._problem.generators)

    def _would_only_wait(self, case: Case) -> bool:
        return any(diagnoser.would_only_wait(case) for diagnoser in self._diagnosers)

    def _has_timed_out(self) -> bool:
        return any(bug.kind.verdict is Verdict.TLE for bug in list(self._bugs))

    def _answer_and_run(self, turn: Turn) -> Turn:
        """The slow part of a turn. It changes nothing, so another thread may do it early."""
        case = self._problem.oracle.with_answer(turn.case) if turn.case else None
        if not case or not turn.is_worth_running:
            return turn._replace(case=case)
        early = self._runs.run_early(case, self._has_timed_out(), turn.hash_seed)
        return turn._replace(case=case, early=early)

    def _note_tried(self, case: Case) -> None:
        self.tried[case.origin.kind] += 1
        self.largest_tried = smallest_first([*self.largest_tried, case])[-LARGEST_KEPT:]

    def _try(self, case: Case, early: Run | None) -> Attempt | None:
        """The attempt, if it shows something new."""
        if self._would_only_wait(case):
            return None
        count_before = self._runs.count
        attempt = self._runs.run(case, self._has_timed_out(), early)
        if self._runs.count > count_before:  # as opposed to recalled
            self._note_tried(case)
        for diagnoser in self._diagnosers:
            if (is_surprised := diagnoser.is_surprised_by(attempt)) is not None:
                return attempt if is_surprised else None
        is_known = kind_of(attempt) in {bug.kind for bug in self._bugs}
        return None if attempt.passed or is_known else attempt

    def _pursue(self, attempt: Attempt) -> None:
        bug = None if attempt.passed else first_check(self._runs, attempt)
        if bug:
            self._bugs.append(bug)
            if not self._reduce(bug):
                self._bugs.remove(bug)
                return
        if self._bugs:
            self._problem.scope.progress(Stage.DIAGNOSING)
            for diagnoser in self._diagnosers:
                diagnoser.review(self._bugs, bug)

    def _reduce(self, bug: Bug) -> bool:
        """Shrinks a bug, and returns whether it stands."""
        self._problem.scope.progress(Stage.SHRINKING)
        if any(diagnoser.settles_unshrunk(bug) for diagnoser in self._diagnosers):
            return True
        if not bug.is_flaky:
            seconds = max(self._options.time * SHARE_FOR_SHRINKING, LEAST_SECONDS)
            reducer = Reducer(self._runs, self._supply, bug, seconds)
            if unfinished := reducer.run(self._options.seed):
                bug.notes.append(unfinished)
        return confirm(self._runs, bug)

    @property
    def passed_samples(self) -> list[Case]:
        """Of a hunt that found nothing: the smallest and the largest inputs, by turns."""
        small = smallest_first(attempt.case for attempt in self._runs.seen.values())
        small = small[:SMALLEST_KEPT] + spread(small[SMALLEST_KEPT:], LARGEST_KEPT)
        pairs = zip_longest(small, reversed(self.largest_tried))
        return [case for pair in pairs for case in pair if case]

    def conclude(self) -> list[Bug]:
        bugs = self._bugs
        for diagnoser in self._diagnosers:
            bugs = diagnoser.conclude(bugs)
        return bugs

"""The habits of one problem, learned from its cases and its generators when they are needed."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from gridjudge.inputs.generated import SEEDS, printed_by
from gridjudge.inputs.habits.graphs import graphs_in, habits_of_graph
from gridjudge.inputs.habits.habit import Habit, Numbers, chance_of_accident
from gridjudge.inputs.habits.values import habits_of_values
from gridjudge.inputs.shape.guess import guesses
from gridjudge.inputs.shape.parts import (
    Shape,
    fit,
    fit_each_test_case,
    lines_of,
    repeated_fields,
    test_case_of,
    written,
)
from gridjudge.inputs.shape.tokens import numeral
from gridjudge.model.case import Case, Kind, read, smallest_first
from gridjudge.model.messages import Topic
from gridjudge.problem.oracle.base import Doubt
from gridjudge.problem.problem import Problem
from gridjudge.storage.cache import key_of

BREAKS_A_HABIT = Topic(
    "the statement may forbid such an input, since in all {count:,} inputs from the problem's "
    "cases and generators, {habit}"
)

NO_ACCIDENT = 5e-5
"""A chance below this takes five inputs at the least."""
WORTH_MORE_SEEDS = 0.9
FIRST_SEEDS = 10
BYTES_OF_EVIDENCE = 200_000
"""The smallest inputs tell a habit from an accident. The others have only to keep it."""
FEWEST_INPUTS = 5
MOST_COPIES = 3
"""Of one input. Where few are legal, each seed that gives one again is evidence too."""
INPUTS_FOR_A_SHAPE = 3
BYTES_FOR_A_SHAPE = 500


class Habits:
    def __init__(self, problem: Problem, greatest_size: Callable[[], int]) -> None:
        self._problem = problem
        self._greatest_size = greatest_size
        self._lock = threading.Lock()

    def doubt(self, case: Case) -> Doubt | None:
        """For the oracle, which asks only when a solution is about to fail."""
        is_ours = case.origin.is_edited or case.origin.kind in (Kind.MADE, Kind.GUESSED)
        broken = self.broken_by(case.input) if is_ours else []
        if not broken:
            return None
        count = self._from_all_seeds.different_inputs
        return Doubt(BREAKS_A_HABIT(count=count, habit=broken[0].words), is_finding=True)

    def mended(self, data: bytes) -> bytes | None:
        """An input as large as this one that keeps the habits, if this one does not."""
        mended = self._from_all_seeds.mended(data) if self.broken_by(data) else None
        return mended if mended and not self.broken_by(mended) else None

    def broken_by(self, data: bytes) -> list[Habit]:
        with self._lock:
            # A few seeds rule out nearly everything, and spare a hunt the wait for the rest.
            if self._problem.generators and not self._from_first_seeds.broken_by(data):
                return []
            evidence = self._from_all_seeds
            broken = evidence.broken_by(data) if evidence.different_inputs >= FEWEST_INPUTS else {}
        # A value that no list is long enough for is no position, and the validator allows it.
        return [
            habit
            for habit, greatest in broken.items()
            if not habit.is_of_positions or greatest <= self._greatest_size()
        ]

    @cached_property
    def _from_first_seeds(self) -> "Evidence":
        return Evidence(self._inputs(FIRST_SEEDS), WORTH_MORE_SEEDS)

    @cached_property
    def _from_all_seeds(self) -> "Evidence":
        return Evidence(self._inputs(SEEDS), NO_ACCIDENT)

    def _inputs(self, seeds: int) -> list[list[Case]]:
        problem = self._problem
        found = [case.stored_input for case in problem.cases]
        for generator in problem.generators:
            found += printed_by(problem.scope, generator, seeds)
        copies: dict[str, list[Case]] = defaultdict(list)
        for text in found:
            if (data := read(text)).strip():
                copies[key_of(data)].append(Case("", text))
        return list(copies.values())


class Evidence:
    """Inputs, each with its copies. A habit's chance of accident is below `most_chance`."""

    def __init__(self, inputs: list[list[Case]], most_chance: float, shape: Shape = ()) -> None:
        self.different_inputs = len(inputs)
        self._inputs = smallest_first(case for same in inputs for case in same[:MOST_COPIES])
        self._small = list(_smallest(self._inputs))
        self._shape = shape or shape_of(self._small)
        self._most_chance = most_chance
        self._is_kept_by_large: dict[Habit, bool] = {}

    def broken_by(self, data: bytes) -> dict[Habit, int]:
        """Each with the greatest value that the input has at its first field."""
        test_cases = _numbers_in(self._shape, data) if self._candidates else []
        broken = [habit for habit in self._candidates if not habit.is_kept_by(test_cases)]
        return {
            habit: max(max(each[habit.fields[0]], default=0) for each in habit.among(test_cases))
            for habit in self._confirmed(broken)
        }

    def mended(self, data: bytes) -> bytes | None:
        values = fit(self._shape, lines_of(data))
        if values is None:
            return None
        numbers = _whole_numbers(values)
        for habit in self._confirmed(self._candidates):
            # The fields of several test cases run together, which only a pair does not mind.
            can_mend = len(habit.fields) == 2 or not test_case_of(self._shape)
            if habit.mend and can_mend and not habit.is_kept_by([numbers]):
                numbers.update(
                    zip(habit.fields, habit.mend(*habit.values_in(numbers)), strict=True)
                )
        values.update({field: list(map(numeral, numbers[field])) for field in numbers})
        try:
            return written(self._shape, values)
        except LookupError:  # a count was changed
            return None

    def _confirmed(self, habits: list[Habit]) -> list[Habit]:
        """Those that the large inputs keep too."""
        if any(habit not in self._is_kept_by_large for habit in habits):
            kept = self._candidates
            for case in self._inputs[len(self._small) :]:
                test_cases = _numbers_in(self._shape, case.input) if kept else []
                kept = [habit for habit in kept if test_cases and habit.is_kept_by(test_cases)]
            self._is_kept_by_large = {habit: habit in kept for habit in self._candidates}
        return [habit for habit in habits if self._is_kept_by_large[habit]]

    @cached_property
    def _candidates(self) -> list[Habit]:
        """The habits of the small inputs."""
        shape = self._shape
        inputs = [_numbers_in(shape, data) for data in self._small] if shape else []
        test_cases = [numbers for each in inputs for numbers in each]
        pool: dict[int, list[int]] = defaultdict(list)
        for numbers in test_cases:
            for field, values in numbers.items():
                if values:
                    pool[field] += values
        for values in pool.values():
            values.sort()

        graphs = list(graphs_in(shape, test_cases, pool))
        edge_ends = {end for graph in graphs for end in (graph.tails, graph.heads)}
        habits = list(habits_of_values(shape, pool, edge_ends))
        habits += [habit for graph in graphs for habit in habits_of_graph(shape, graph)]
        return [
            habit
            for habit in habits
            if habit.is_kept_by(test_cases)
            and chance_of_accident(habit, inputs, pool, self._most_chance) < self._most_chance
        ]


def _smallest(inputs: Sequence[Case]) -> Iterator[bytes]:
    total = 0
    for count, case in enumerate(inputs):
        total += case.size
        if total > BYTES_OF_EVIDENCE and (count >= FEWEST_INPUTS or case.size > BYTES_OF_EVIDENCE):
            return
        yield case.input


def shape_of(inputs: Sequence[bytes]) -> Shape:
    """The simplest that fits them all; empty if none does."""
    texts = list(map(lines_of, inputs))
    # Guesses cost time with an input's length, but few shapes fit a longer one by accident.
    short = [lines_of(data) for data in reversed(inputs) if len(data) <= BYTES_FOR_A_SHAPE]
    shapes = guesses(short[:INPUTS_FOR_A_SHAPE] or texts[:1]) if texts else []
    return next((shape for shape in shapes if all(fit(shape, text) for text in texts)), ())


def _numbers_in(shape: Shape, data: bytes) -> list[Numbers]:
    """A list with a count of 0 is there too: a graph with no edges may not be connected."""
    empty: dict[int, list[bytes]] = {field: [] for field in repeated_fields(shape)}
    return [_whole_numbers(empty | values) for values in fit_each_test_case(shape, lines_of(data))]


def _whole_numbers(values: dict[int, list[bytes]]) -> dict[int, list[int]]:
    numbers = {}
    for field, tokens in values.items():
        with suppress(ValueError):
            numbers[field] = list(map(int, tokens))
    return numbers

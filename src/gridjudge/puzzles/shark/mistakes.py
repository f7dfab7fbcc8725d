"""The catalogue. Each class changes one rule of the readable engine, so that they combine."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, permutations

from gridjudge.core.study import Mistake, Variant, variant
from gridjudge.puzzles.shark import traits
from gridjudge.puzzles.shark.rules import SHARK, WATER, WAY_NAMES, Board, Cell, Game, Trail


def _out_of_reach(game: Game, cells: list[Cell]) -> set[Cell]:
    if not cells or game.can_enter(max(map(max, game.sea))):
        return set()
    return set(cells).difference(*game.rings({}))


class EatsItself(Game):
    checks_for_fish = False

    def nearest_prey(self, trail: Trail) -> list[Cell]:
        if self.can_eat(SHARK):
            self.is_endless = not self.checks_for_fish or bool(self.edible_anywhere())
            return []
        return super().nearest_prey(trail)


class WaitsForUnreachable(Game):
    def nearest_prey(self, trail: Trail) -> list[Cell]:
        prey = super().nearest_prey(trail)
        self.is_endless |= not prey and bool(self.edible_anywhere())
        return prey


class StopsAtUnreachable(Game):
    def nearest_prey(self, trail: Trail) -> list[Cell]:
        return [] if _out_of_reach(self, self.edible_anywhere()) else super().nearest_prey(trail)


class ForgetsUnreachable(Game):
    forgotten: frozenset[Cell] = frozenset()

    def nearest_prey(self, trail: Trail) -> list[Cell]:
        self.forgotten |= _out_of_reach(self, self.edible_anywhere())
        return super().nearest_prey(trail)

    def edible(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in super().edible(cells) if cell not in self.forgotten]


class SmallestFirst(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        return self.sea[cell[0]][cell[1]], *super().preference(cell)


class FirstFound(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        return ()  # all are equal, so the first that the search met stays first


class ColumnFirst(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        return cell[1], cell[0]


class IgnoresWalls(Game):
    def can_enter(self, fish: int) -> bool:
        return True


class EqualBlocks(Game):
    def can_enter(self, fish: int) -> bool:
        return fish < self.size


class EatsEqual(Game):
    def can_eat(self, fish: int) -> bool:
        return WATER < fish <= self.size


class MealsNotReset(Game):
    def digest(self) -> None:
        eaten = self.eaten + 1
        super().digest()
        self.eaten = eaten


class DistanceCap(Game):
    per_square, per_side, plus = 0.0, 0, 0

    def rings(self, trail: Trail) -> Iterator[list[Cell]]:
        n = len(self.sea)
        bound = int(self.per_square * n * n) + self.per_side * n + self.plus
        return islice(super().rings(trail), max(bound, 0))


@cache
def _fixed_cap(bound: int) -> Variant:
    return variant(DistanceCap, f"the bound is {bound}", plus=bound)


def _caps_below_a_meal(board: Board) -> list[Variant]:
    longest = max((meal.distance for meal in Game(board).meals()), default=0)
    return [_fixed_cap(longest - 1)] if longest > 1 else []


def _growing_caps() -> Iterator[Variant]:
    for times, offsets in (2, (-2, -3, -1, 0, 1)), (1, (-1, 0, 1)), (3, (-1, 0)), (4, (-1, 0)):
        for plus in offsets:
            formula = f"{times}N{plus:+}".removeprefix("1").removesuffix("+0")
            yield variant(DistanceCap, f"the bound is {formula}", per_side=times, plus=plus)
    for part in 2, 3, 4:
        for plus in 0, -1:
            formula = f"N×N/{part}{plus:+}".removesuffix("+0")
            yield variant(DistanceCap, f"the bound is {formula}", per_square=1 / part, plus=plus)


def _orders() -> Iterator[Variant]:
    for order in permutations(WAY_NAMES):
        detail = f"it searches {', '.join(WAY_NAMES[way] for way in order)}"
        yield variant(FirstFound, detail, directions=order)


_TIE_RULE = "Of the nearest fish, the shark eats the topmost, and then the leftmost."
_END_RULE = "The game ends when no edible fish can be reached, and only then."

# Where two change the same method, the earlier wraps the later.
MISTAKES = (
    Mistake(
        "eats-itself",
        "marks its own cell with 9, so at size 10 it finds itself edible and never ends",
        "The shark is not a fish. Its size has no cap, and is 10 after 44 meals.",
        "A 9 written into the board as the shark moves. Keep the position in variables.",
        traits.OUTGROWS_NINE,
        [variant(EatsItself), variant(EatsItself, checks_for_fish=True)],
    ),
    Mistake(
        "waits-for-unreachable",
        "loops for as long as an edible fish exists, even one that it cannot reach",
        _END_RULE,
        "A main loop that tests for fish on the board. Stop when the search finds none.",
        traits.WALL,
        [Variant(WaitsForUnreachable)],
    ),
    Mistake(
        "stops-at-unreachable",
        "stops as soon as any edible fish is out of reach",
        _END_RULE,
        "A return or break on one fish's missing distance, or a -1 that wins the minimum.",
        traits.WALL,
        [Variant(StopsAtUnreachable)],
    ),
    Mistake(
        "forgets-unreachable",
        "drops for good a fish that was once out of reach",
        "As the shark grows, walls turn into water or food, and what lay behind can be eaten.",
        "A list or heap of fish from which one is removed although it was not eaten.",
        traits.WALL,
        [Variant(ForgetsUnreachable)],
    ),
    Mistake(
        "smallest-first",
        "breaks ties by the size of the fish first",
        _TIE_RULE + " Size plays no part.",
        "The fish's size in the sort key, or one list of fish for each size.",
        traits.TIE,
        [Variant(SmallestFirst)],
    ),
    Mistake(
        "first-found",
        "eats the first fish that its search meets, trusting the order of directions for ties",
        _TIE_RULE + " No order of directions gives that.",
        "A return from inside the search. Collect all fish at that distance, then compare.",
        traits.TIE,
        list(_orders()),
    ),
    Mistake(
        "column-first",
        "breaks ties leftmost, then topmost",
        _TIE_RULE,
        "A sort key with the column before the row, or x and y swapped.",
        traits.TIE,
        [Variant(ColumnFirst)],
    ),
    Mistake(
        "start-not-cleared",
        "leaves the 9 on the board, where it acts as a fish of size 9",
        "The shark's first cell is water from the start.",
        "The place where the 9 is read: set that cell to 0.",
        traits.SECOND_MEAL,
        [variant(Game, left_at_start=SHARK)],
    ),
    Mistake(
        "ignores-walls",
        "swims through bigger fish",
        "A bigger fish blocks the way. Distance is the length of the shortest open path.",
        "A distance from |dx| + |dy|, or a search with no test of the fish's size.",
        traits.WALL,
        [Variant(IgnoresWalls)],
    ),
    Mistake(
        "equal-blocks",
        "cannot pass a fish of its own size",
        "The shark may swim through a fish of its own size, though not eat it.",
        "`<` where `<=` belongs, in the test for entering a cell.",
        traits.BIG_FISH,
        [Variant(EqualBlocks)],
    ),
    Mistake(
        "eats-equal",
        "eats a fish of its own size",
        "Only a strictly smaller fish is edible.",
        "`<=` where `<` belongs, in the test for eating.",
        traits.BIG_FISH,
        [Variant(EatsEqual)],
    ),
    Mistake(
        "meals-not-reset",
        "keeps its count of meals after growing",
        "After growing, the shark counts its meals from zero again.",
        "The place where the size goes up: set the count back to 0 there.",
        traits.SECOND_MEAL,
        [Variant(MealsNotReset)],
    ),
    Mistake(
        "starts-at-one",
        "behaves like a shark that starts at size 1",
        "The shark starts at size 2.",
        "The first value of the size. With no other mistake that always gives 0, so if the size "
        "is right, look for another reason to print 0: no input can tell those apart.",
        traits.MEAL,
        [variant(Game, first_size=1)],
    ),
    Mistake(
        "distance-cap",
        "gives up on a fish that is farther than some bound",
        "A way round obstacles can be far longer than 2N: over 240 steps on 20×20.",
        'The first value of "best distance", or a limit on the depth of the search.',
        traits.MEAL,
        list(_growing_caps()),
        _caps_below_a_meal,
    ),
)

TOO_SLOW = Mistake(
    "too-slow",
    "is right wherever it finishes, but its time grows past the limit with the board",
    "A 20×20 board can hold 399 meals, and one search for each meal is enough.",
    "A search for every fish, or cells marked as visited on leaving the queue, not on entering.",
)

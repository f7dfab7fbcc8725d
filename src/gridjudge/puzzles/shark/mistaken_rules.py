"""The readable engine, misread. Each class changes one rule, so that they combine."""

from collections.abc import Iterator
from itertools import islice

from gridjudge.puzzles.shark.rules import SHARK, WATER, Cell, Game, Trail


def _edible_out_of_reach(game: Game) -> set[Cell]:
    edible = game.edible_anywhere()
    if not edible:
        return set()
    largest_fish = max(map(max, game.sea))
    if game.can_enter(largest_fish):  # nothing blocks the way, so spare the search
        return set()
    return set(edible).difference(*game.rings({}))


class EatsItself(Game):
    checks_for_fish = False
    """Whether it stops in time if no other fish is left to eat."""

    def nearest_prey(self, trail: Trail) -> list[Cell]:
        if self.can_eat(SHARK):
            self.is_endless = not self.checks_for_fish or bool(self.edible_anywhere())
            return []
        return super().nearest_prey(trail)


class WaitsForUnreachable(Game):
    def nearest_prey(self, trail: Trail) -> list[Cell]:
        prey = super().nearest_prey(trail)
        if not prey and self.edible_anywhere():
            self.is_endless = True
        return prey


class StopsAtUnreachable(Game):
    def nearest_prey(self, trail: Trail) -> list[Cell]:
        if _edible_out_of_reach(self):
            return []
        return super().nearest_prey(trail)


class ForgetsUnreachable(Game):
    forgotten: frozenset[Cell] = frozenset()

    def nearest_prey(self, trail: Trail) -> list[Cell]:
        self.forgotten |= _edible_out_of_reach(self)
        return super().nearest_prey(trail)

    def edible(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in super().edible(cells) if cell not in self.forgotten]


class SmallestFirst(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        row, column = cell
        return self.sea[row][column], *super().preference(cell)


class FirstFound(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        return ()  # all are equal, so the first that the search met stays first


class ColumnFirst(Game):
    def preference(self, cell: Cell) -> tuple[int, ...]:
        row, column = cell
        return column, row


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
    """Searches no farther than `per_square`·N² + `per_side`·N + `plus`."""

    per_square = 0.0
    per_side = 0
    plus = 0

    def rings(self, trail: Trail) -> Iterator[list[Cell]]:
        n = len(self.sea)
        bound = int(self.per_square * n * n) + self.per_side * n + self.plus
        return islice(super().rings(trail), max(bound, 0))

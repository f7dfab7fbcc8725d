"""The readable engine. Each rule is one method, so that a mistake can replace exactly one."""

from collections.abc import Iterator
from dataclasses import dataclass

Board = tuple[bytes, ...]
"""Rows of cell values, the shark among them."""
Cell = tuple[int, int]
Trail = dict[Cell, Cell]
"""For each cell that a search has reached, the cell that it came from."""

WATER, SHARK = 0, 9
UP, LEFT, RIGHT, DOWN = (-1, 0), (0, -1), (0, 1), (1, 0)
WAY_NAMES = {UP: "up", LEFT: "left", RIGHT: "right", DOWN: "down"}


@dataclass(slots=True)
class Meal:
    """One step of Baby Shark. Cells are (row, column), from 0."""

    row: int
    column: int
    distance: int
    size: int
    """The shark's size after this meal."""
    path: tuple[Cell, ...]
    """From the shark's cell to the fish's, both included."""
    fish: int
    tied: tuple[Cell, ...]
    """The other edible fish at the same distance."""
    grew: bool
    eaten: int
    """Meals so far towards the next size."""
    time: int


def find_shark(board: Board) -> Cell:
    return next((row, cells.index(SHARK)) for row, cells in enumerate(board) if SHARK in cells)


class Game:
    first_size = 2
    left_at_start = WATER
    directions: tuple[Cell, ...] = (UP, LEFT, RIGHT, DOWN)

    def __init__(self, board: Board) -> None:
        self.sea = [bytearray(row) for row in board]
        self.shark = row, column = find_shark(board)
        self.sea[row][column] = self.left_at_start
        self.size = self.first_size
        self.eaten = 0
        self.time = 0
        self.is_endless = False  # only a mistake sets this

    def can_enter(self, fish: int) -> bool:
        return fish <= self.size

    def can_eat(self, fish: int) -> bool:
        return WATER < fish < self.size

    def rings(self, trail: Trail) -> Iterator[list[Cell]]:
        """The cells one second away, then two seconds away, and so on."""
        sea, n = self.sea, len(self.sea)
        trail[self.shark] = self.shark
        ring = [self.shark]
        while True:
            inner, ring = ring, []
            for origin in inner:
                for down, right in self.directions:
                    cell = row, column = origin[0] + down, origin[1] + right
                    inside = 0 <= row < n and 0 <= column < n
                    if inside and cell not in trail and self.can_enter(sea[row][column]):
                        trail[cell] = origin
                        ring.append(cell)
            if not ring:
                return
            yield ring

    def edible(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if self.can_eat(self.sea[cell[0]][cell[1]])]

    def nearest_prey(self, trail: Trail) -> list[Cell]:
        for ring in self.rings(trail):
            if prey := self.edible(ring):
                return prey
        return []

    def preference(self, cell: Cell) -> tuple[int, ...]:
        """Among the nearest, the least of these is eaten: topmost, then leftmost."""
        return cell

    def digest(self) -> None:
        self.eaten += 1
        if self.eaten == self.size:
            self.size += 1
            self.eaten = 0

    def meals(self) -> Iterator[Meal]:
        trail: Trail = {}
        while prey := self.nearest_prey(trail):
            path = [min(prey, key=self.preference)]
            while path[-1] != self.shark:
                path.append(trail[path[-1]])
            self.shark = row, column = path[0]
            fish, size, distance = self.sea[row][column], self.size, len(path) - 1
            self.sea[row][column] = WATER
            self.time += distance
            self.digest()
            yield Meal(
                row=row,
                column=column,
                distance=distance,
                size=self.size,
                path=tuple(reversed(path)),
                fish=fish,
                tied=tuple(sorted(cell for cell in prey if cell != self.shark)),
                grew=self.size > size,
                eaten=self.eaten,
                time=self.time,
            )
            trail.clear()

    def answer(self) -> int:
        return sum(meal.distance for meal in self.meals())

    def edible_anywhere(self) -> list[Cell]:
        """Every fish that is small enough to eat, within reach or not."""
        n = len(self.sea)
        return self.edible([(row, column) for row in range(n) for column in range(n)])

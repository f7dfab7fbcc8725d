"""The readable engine. Each rule is one method, so that a mistake can replace exactly one.

The board is a dict of its balls, so its size costs nothing. A fault is named by its id, for which
`faults` has the words.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

Point = tuple[int, int]
"""(x, y): x runs right and y runs down, from 0."""
Direction = tuple[int, int]
"""(dx, dy) of one step."""
Run = list[Point]
"""Balls of one colour, next to one another in one direction."""

COLOURS = ("red", "green", "blue")
LINE_LENGTH = 5
"""A run of at least so many is a line."""

ROW = (1, 0)
COLUMN = (0, 1)
FALLING = (1, 1)
RISING = (1, -1)
NEIGHBOURS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


class Entry(NamedTuple):
    """One well-formed line of input."""

    keyword: str
    numbers: tuple[int, ...]
    colour: str = ""

    @property
    def origin(self) -> Point:
        return self.numbers[0], self.numbers[1]

    @property
    def target(self) -> Point:
        """Where the ball stands afterwards: for a BALL, the same as its origin."""
        return self.numbers[-2], self.numbers[-1]


Script = tuple[Entry, ...]
"""A whole input: SIZE, the balls, then the moves."""


class Lane(NamedTuple):
    """A row, a column or a diagonal."""

    direction: Direction
    offset: int
    """Tells it from the others of that direction."""


def lane_of(line: Run) -> Lane:
    (x, y), (next_x, next_y) = sorted(line[:2])
    dx = next_x - x
    dy = next_y - y
    return Lane((dx, dy), x * dy - y * dx)


def _distance(point: Point, other: Point) -> int:
    return abs(point[0] - other[0]) + abs(point[1] - other[1])


class Game:
    directions: tuple[Direction, ...] = (ROW, COLUMN, FALLING, RISING)

    def __init__(
        self, moves: str = "adjacent", count: str = "final", on_invalid: str = "zero"
    ) -> None:
        self.moves = moves
        self.count = count
        self.on_invalid = on_invalid
        self.size = 0
        self.balls: dict[Point, str] = {}
        self.has_moved = False
        self.formed = 0

    def inside(self, point: Point) -> bool:
        return 0 <= point[0] < self.size and 0 <= point[1] < self.size

    def fault(self, entry: Entry) -> str | None:
        """Why the entry is incorrect, if it is."""
        if entry.keyword == "SIZE":
            if self.size:
                return "second-size"
            return "no-board" if entry.numbers[0] < 1 else None
        if not self.size:
            return "no-size"
        if entry.keyword == "BALL":
            if self.has_moved:
                return "late-ball"
            return None if self.inside(entry.origin) else "ball-off"
        return self.move_fault(entry.origin, entry.target)

    def move_fault(self, origin: Point, target: Point) -> str | None:
        if not self.inside(origin):
            return "from-off"
        if not self.inside(target):
            return "to-off"
        if origin not in self.balls:
            return "from-empty"
        return self.landing_fault(origin, target) or self.reach_fault(origin, target)

    def landing_fault(self, origin: Point, target: Point) -> str | None:
        if target == origin:
            return "onto-itself"
        return "onto-ball" if target in self.balls else None

    def reach_fault(self, origin: Point, target: Point) -> str | None:
        if self.moves == "path":
            return None if self.has_path(origin, target) else "no-path"
        is_neighbour = abs(target[0] - origin[0]) <= 1 and abs(target[1] - origin[1]) <= 1
        return None if is_neighbour or self.moves == "any" else "too-far"

    def has_path(self, origin: Point, target: Point) -> bool:
        seen = {origin}
        frontier = deque([origin])
        while frontier and target not in seen:
            here = frontier.pop()
            x, y = here
            for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if self.inside(point) and point not in self.balls and point not in seen:
                    seen.add(point)
                    # Steps towards the target go first, so an open board is not flooded.
                    if _distance(point, target) < _distance(here, target):
                        frontier.append(point)
                    else:
                        frontier.appendleft(point)
        return target in seen

    def apply(self, entry: Entry) -> None:
        """Carries out an entry that has no fault."""
        if entry.keyword == "SIZE":
            self.size = entry.numbers[0]
        elif entry.keyword == "BALL":
            self.place(entry.origin, entry.colour)
        else:
            self.move(entry.origin, entry.target)

    def place(self, point: Point, colour: str) -> None:
        self.balls[point] = colour

    def move(self, origin: Point, target: Point) -> None:
        self.balls[target] = self.balls.pop(origin)
        self.has_moved = True
        if self.count == "formed":
            self.formed += len(self.lines_through(target))

    def continues(self, colour: str, point: Point) -> bool:
        return self.balls.get(point) == colour

    def beyond(self, ball: Point, dx: int, dy: int) -> Run:
        """The balls that carry on the run of `ball` in one direction."""
        colour = self.balls[ball]
        run = []
        point = ball[0] + dx, ball[1] + dy
        while self.continues(colour, point):
            run.append(point)
            point = point[0] + dx, point[1] + dy
        return run

    def starts_run(self, ball: Point, dx: int, dy: int) -> bool:
        return not self.continues(self.balls[ball], (ball[0] - dx, ball[1] - dy))

    def runs(self) -> Iterator[Run]:
        """Every maximal run on the board, once."""
        for ball in self.balls:
            for dx, dy in self.directions:
                if self.starts_run(ball, dx, dy):
                    yield self.run_from(ball, dx, dy)

    def run_from(self, ball: Point, dx: int, dy: int) -> Run:
        return [ball, *self.beyond(ball, dx, dy)]

    def run_through(self, ball: Point, dx: int, dy: int) -> Run:
        return [*reversed(self.beyond(ball, -dx, -dy)), ball, *self.beyond(ball, dx, dy)]

    def lines_in(self, run: Run) -> list[Run]:
        return [run] if len(run) >= LINE_LENGTH else []

    def lines(self) -> list[Run]:
        lines = []
        for run in self.runs():
            lines += self.lines_in(run)
        return lines

    def lines_through(self, ball: Point) -> list[Run]:
        lines = []
        for dx, dy in self.directions:
            lines += self.lines_in(self.run_through(ball, dx, dy))
        return lines

    def total(self) -> int:
        return self.formed if self.count == "formed" else len(self.lines())

    def play_past_faults(self, script: Script) -> list[str]:
        """Plays all that is correct, and returns the faults of the rest."""
        faults = []
        for entry in script:
            fault = self.fault(entry)
            if fault:
                faults.append(fault)
            else:
                self.apply(entry)
        return faults

    def on_fault(self, fault: str) -> str:
        """What an incorrect entry does: `zero` the answer, `skip` itself, or `stop` the game."""
        return self.on_invalid

    def answer(self, script: Script) -> int:
        for entry in script:
            fault = self.fault(entry)
            if not fault:
                self.apply(entry)
            elif self.on_fault(fault) == "zero":
                return 0
            elif self.on_fault(fault) == "stop":
                break
        return self.total()

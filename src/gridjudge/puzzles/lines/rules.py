"""The readable engine. Each rule is one method, so that a mistake can replace exactly one."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

Point = tuple[int, int]
"""(x, y): x runs right and y runs down, from 0."""
Run = list[Point]

COLOURS = ("red", "green", "blue")
LINE = 5
ROW, COLUMN, FALLING, RISING = (1, 0), (0, 1), (1, 1), (1, -1)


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
        return self.numbers[-2], self.numbers[-1]


Script = tuple[Entry, ...]
"""A whole input: SIZE, the balls, then the moves."""


class Game:
    directions: tuple[Point, ...] = (ROW, COLUMN, FALLING, RISING)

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
        if not self.inside(entry.origin):
            return "from-off"
        if not self.inside(entry.target):
            return "to-off"
        if entry.origin not in self.balls:
            return "from-empty"
        return self.landing_fault(entry.origin, entry.target) or self.reach_fault(
            entry.origin, entry.target
        )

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
        def gap(point: Point) -> int:
            return abs(point[0] - target[0]) + abs(point[1] - target[1])

        seen, frontier = {origin}, deque([origin])
        while frontier and target not in seen:
            x, y = here = frontier.pop()
            for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if self.inside(point) and point not in self.balls and point not in seen:
                    seen.add(point)
                    # Steps towards the target go first, so an open board is not flooded.
                    (frontier.append if gap(point) < gap(here) else frontier.appendleft)(point)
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
        colour, run = self.balls[ball], []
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
        return [run] if len(run) >= LINE else []

    def lines(self) -> list[Run]:
        return [line for run in self.runs() for line in self.lines_in(run)]

    def lines_through(self, ball: Point) -> list[Run]:
        runs = (self.run_through(ball, dx, dy) for dx, dy in self.directions)
        return [line for run in runs for line in self.lines_in(run)]

    def total(self) -> int:
        return self.formed if self.count == "formed" else len(self.lines())

    def play_on(self, script: Script) -> list[str]:
        """Plays all that is correct, and returns the faults of the rest."""
        faults = []
        for entry in script:
            if fault := self.fault(entry):
                faults.append(fault)
            else:
                self.apply(entry)
        return faults

    def on_fault(self, fault: str) -> str:
        """What an incorrect entry does: `zero` the answer, `skip` itself, or `stop` the game."""
        return self.on_invalid

    def answer(self, script: Script) -> int:
        for entry in script:
            if not (fault := self.fault(entry)):
                self.apply(entry)
            elif self.on_fault(fault) == "zero":
                return 0
            elif self.on_fault(fault) == "stop":
                break
        return self.total()

"""The readable engine, misread. Each class changes one rule, so that they combine."""

from typing import Literal

from gridjudge.puzzles.lines.rules import LINE_LENGTH, Direction, Game, Lane, Point, Run, lane_of


class CountsAfterEachMove(Game):
    """No mistake: on a fair input it gives the same answer."""

    def __init__(self) -> None:
        super().__init__(count="formed")


class SkipsInvalid(Game):
    skips: tuple[str, ...] = ()
    stops_at: tuple[str, ...] = ()

    def on_fault(self, fault: str) -> str:
        if fault in self.skips:
            return "skip"
        if fault in self.stops_at:
            return "stop"
        return "zero"


class OnePerRow(Game):
    merged: tuple[Direction, ...] = Game.directions
    """The directions in which the lines of one lane count as one."""

    def lines(self) -> list[Run]:
        kept: dict[Lane | int, Run] = {}
        for index, line in enumerate(super().lines()):
            lane = lane_of(line)
            if lane.direction in self.merged:
                kept[lane] = line
            else:
                kept[index] = line
        return list(kept.values())


class MovesOntoBall(Game):
    onto_itself: Literal["refused", "stays", "vanishes"] = "refused"

    def landing_fault(self, origin: Point, target: Point) -> str | None:
        if origin == target and self.onto_itself == "refused":
            return "onto-itself"
        return None

    def move(self, origin: Point, target: Point) -> None:
        super().move(origin, target)
        if origin == target and self.onto_itself == "vanishes":
            del self.balls[origin]


class FirstBallWins(Game):
    def place(self, point: Point, colour: str) -> None:
        super().place(point, self.balls.get(point, colour))


class WrapsAround(Game):
    """A negative index may be used in following a run, in finding its start, or in both."""

    in_following = True
    in_starting = False
    both_ways = False  # follows a run backwards from its start as well
    smallest = 1  # some solutions answer 0 at once on a board too small for a line

    def wrapped(self, point: Point) -> Point:
        if self.size < self.smallest:
            return point
        x, y = point
        if x < 0:
            x += self.size
        if y < 0:
            y += self.size
        return x, y

    def continues(self, colour: str, point: Point) -> bool:
        if self.in_following:
            point = self.wrapped(point)
        return super().continues(colour, point)

    def starts_run(self, ball: Point, dx: int, dy: int) -> bool:
        before = ball[0] - dx, ball[1] - dy
        if self.in_starting:
            before = self.wrapped(before)
        return not super().continues(self.balls[ball], before)

    def run_from(self, ball: Point, dx: int, dy: int) -> Run:
        if self.both_ways:
            return self.run_through(ball, dx, dy)
        return super().run_from(ball, dx, dy)


class CountsWindows(Game):
    by_length = False
    """Measures each run and adds its length less four. That differs if runs wrap around."""

    def lines_in(self, run: Run) -> list[Run]:
        windows = []
        for start in range(len(run) - LINE_LENGTH + 1):
            # A scan of the board starts each window at one of its cells, even if runs wrap around.
            if self.by_length or self.count == "formed" or self.inside(run[start]):
                windows.append(run[start : start + LINE_LENGTH])
        return windows


class ExactlyFive(Game):
    def lines_in(self, run: Run) -> list[Run]:
        return [run] if len(run) == LINE_LENGTH else []


class OneDiagonal(Game):
    missed: tuple[Direction, ...] = ()

    def lines_in(self, run: Run) -> list[Run]:
        lines = super().lines_in(run)
        return [line for line in lines if lane_of(line).direction not in self.missed]


class AnyDistance(Game):
    needs_a_path = False

    def reach_fault(self, origin: Point, target: Point) -> str | None:
        if self.needs_a_path and not self.has_path(origin, target):
            return super().reach_fault(origin, target)
        return None


class NoDiagonalStep(Game):
    only_steps = False
    """Refuses only the step itself. That differs if another mistake allows long moves."""

    def reach_fault(self, origin: Point, target: Point) -> str | None:
        across = abs(target[0] - origin[0])
        down = abs(target[1] - origin[1])
        is_slanted = across > 0 and down > 0
        is_step = across <= 1 and down <= 1
        if is_slanted and (is_step or not self.only_steps):
            return "too-far"
        return super().reach_fault(origin, target)


class IgnoresColour(Game):
    def continues(self, colour: str, point: Point) -> bool:
        return point in self.balls

"""The catalogue. Each class changes one rule of the readable engine, so that they combine."""

from collections.abc import Iterator
from itertools import product

from gridjudge.core.study import Mistake, Variant, variant
from gridjudge.puzzles.lines import traits
from gridjudge.puzzles.lines.rules import COLUMN, FALLING, LINE, RISING, ROW, Game, Point, Run


class CountsAfterEachMove(Game):
    """No mistake: on a fair input it gives the same answer."""

    def __init__(self) -> None:
        super().__init__(count="formed")


class SkipsInvalid(Game):
    skips: tuple[str, ...] = ()
    stops_at: tuple[str, ...] = ()

    def on_fault(self, fault: str) -> str:
        return "skip" if fault in self.skips else "stop" if fault in self.stops_at else "zero"


class OnePerRow(Game):
    merged: tuple[Point, ...] = Game.directions

    def lines(self) -> list[Run]:
        lanes = ((traits.lane(line), line) for line in super().lines())
        firsts = {
            lane if lane[0] in self.merged else i: line for i, (lane, line) in enumerate(lanes)
        }
        return list(firsts.values())


class MovesOntoBall(Game):
    onto_itself = "refused"

    def landing_fault(self, origin: Point, target: Point) -> str | None:
        return "onto-itself" if origin == target and self.onto_itself == "refused" else None

    def move(self, origin: Point, target: Point) -> None:
        super().move(origin, target)
        if origin == target and self.onto_itself == "vanishes":
            del self.balls[origin]


class FirstBallWins(Game):
    def place(self, point: Point, colour: str) -> None:
        super().place(point, self.balls.get(point, colour))


class WrapsAround(Game):
    """A negative index may be used in following a run, in finding its start, or in both."""

    in_following, in_starting, both_ways = True, False, False
    smallest = 1  # some solutions answer 0 at once on a board too small for a line

    def wrapped(self, point: Point) -> Point:
        (x, y), turn = point, self.size if self.size >= self.smallest else 0
        return x + turn * (x < 0), y + turn * (y < 0)

    def continues(self, colour: str, point: Point) -> bool:
        return super().continues(colour, self.wrapped(point) if self.in_following else point)

    def starts_run(self, ball: Point, dx: int, dy: int) -> bool:
        before = ball[0] - dx, ball[1] - dy
        before = self.wrapped(before) if self.in_starting else before
        return not super().continues(self.balls[ball], before)

    def run_from(self, ball: Point, dx: int, dy: int) -> Run:
        return self.run_through(ball, dx, dy) if self.both_ways else super().run_from(ball, dx, dy)


class CountsWindows(Game):
    def lines_in(self, run: Run) -> list[Run]:
        windows = [run[start : start + LINE] for start in range(len(run) - LINE + 1)]
        # A scan of the board starts each window at one of its cells.
        return [window for window in windows if self.count == "formed" or self.inside(window[0])]


class ExactlyFive(Game):
    def lines_in(self, run: Run) -> list[Run]:
        return [run] if len(run) == LINE else []


class OneDiagonal(Game):
    missed: tuple[Point, ...] = ()

    def lines_in(self, run: Run) -> list[Run]:
        return [line for line in super().lines_in(run) if traits.lane(line)[0] not in self.missed]


class AnyDistance(Game):
    needs_a_path = False

    def reach_fault(self, origin: Point, target: Point) -> str | None:
        is_blocked = self.needs_a_path and not self.has_path(origin, target)
        return super().reach_fault(origin, target) if is_blocked else None


class NoDiagonalStep(Game):
    only_steps = False

    def reach_fault(self, origin: Point, target: Point) -> str | None:
        gaps = abs(target[0] - origin[0]), abs(target[1] - origin[1])
        is_refused = gaps == (1, 1) if self.only_steps else all(gaps)
        return "too-far" if is_refused else super().reach_fault(origin, target)


class IgnoresColour(Game):
    def continues(self, colour: str, point: Point) -> bool:
        return point in self.balls


def _lenient() -> Iterator[Variant]:
    off_board, blocked = ("from-off", "to-off"), ("from-empty", "onto-ball", "onto-itself")
    moves = (*off_board, *blocked, "too-far")
    groups = {
        "any incorrect entry": ("ball-off", *moves),
        "an incorrect move": moves,
        "a ball off the board": ("ball-off",),
        "a position off the board": ("ball-off", *off_board),
        "a move off the board": off_board,
        "an incorrect move within the board": (*blocked, "too-far"),
        "a move from an empty cell or onto a ball": blocked,
        "a move from an empty cell": ("from-empty",),
        "a move onto a ball": ("onto-ball", "onto-itself"),
        "a move that is too long": ("too-far",),
    }
    for words, faults in groups.items():
        yield variant(SkipsInvalid, f"it passes over {words}", skips=faults)
        if faults != ("ball-off",):  # stopping before any move gives 0, which is right
            yield variant(SkipsInvalid, f"it stops at {words}", stops_at=faults)
    detail = "it passes over incorrect balls, and stops at an incorrect move"
    yield variant(SkipsInvalid, detail, skips=("ball-off",), stops_at=moves)


def _wrapping() -> Iterator[Variant]:
    for smallest in 1, LINE:
        yield variant(WrapsAround, smallest=smallest, both_ways=True)
        for sign, rising in product((1, -1), (RISING, (-1, 1))):
            ways = (*((dx * sign, dy * sign) for dx, dy in (ROW, COLUMN, FALLING)), rising)
            for following, starting in (True, False), (True, True), (False, True):
                yield variant(
                    WrapsAround,
                    smallest=smallest,
                    directions=ways,
                    in_following=following,
                    in_starting=starting,
                )


STYLES = (Variant(CountsAfterEachMove),)
_MOVE_RULE = "A ball moves to one of its eight neighbours, which must be empty."
_LINE_RULE = "A line is a whole run of five or more: a run of six is one line."

# Where two change the same method, the earlier wraps the later.
MISTAKES = (
    Mistake(
        "skips-invalid",
        "meets an incorrect entry and still prints a count",
        "Incorrect data anywhere makes the answer 0, even after a line has formed.",
        "A `continue`, `break` or empty branch where a check fails. Print 0 and exit there.",
        traits.INCORRECT,
        list(_lenient()),
    ),
    Mistake(
        "one-per-row",
        "counts at most one line in a row, column or diagonal",
        "Two separate runs in one row are two lines.",
        "A longest run kept for each row, or a `break` after the first line.",
        traits.SHARED_LANE,
        [variant(OnePerRow, merged=ways) for ways in (Game.directions, (ROW, COLUMN), (ROW,))],
    ),
    Mistake(
        "moves-onto-ball",
        "lets a move replace another ball",
        _MOVE_RULE + " Any other move makes the answer 0.",
        "The checks of a move: none asks whether the target is empty.",
        traits.INCORRECT,
        [variant(MovesOntoBall, onto_itself=fate) for fate in ("refused", "stays", "vanishes")],
    ),
    Mistake(
        "first-ball-wins",
        "keeps the first of two balls on a cell",
        "A second BALL on a cell replaces the first.",
        "A search for the first matching ball, or a write only to an empty cell.",
        traits.SECOND_BALL,
        [Variant(FirstBallWins)],
    ),
    Mistake(
        "wraps-around",
        "follows a run off the left or top edge onto the far side",
        "A run ends at the edge of the board.",
        "A bounds check without `>= 0`: a negative index counts from the end.",
        traits.OPPOSITE_EDGES,
        list(_wrapping()),
    ),
    Mistake(
        "one-diagonal",
        "does not look along both diagonals",
        "A line may lie in a row, in a column, or on a diagonal of either slope.",
        "The list of directions: it needs (1,0), (0,1), (1,1) and (1,-1).",
        traits.DIAGONAL_LINE,
        [
            variant(OneDiagonal, "it misses those that rise to the right", missed=(RISING,)),
            variant(OneDiagonal, "it misses those that fall to the right", missed=(FALLING,)),
            variant(OneDiagonal, "it misses both", missed=(RISING, FALLING)),
        ],
    ),
    Mistake(
        "counts-windows",
        "counts every five in a row, so that a run of six is two",
        _LINE_RULE,
        "A count made at every cell of a run. Count only where the run starts.",
        traits.LONG_LINE,
        [Variant(CountsWindows)],
    ),
    Mistake(
        "exactly-five",
        "misses runs that are longer than five",
        _LINE_RULE,
        "`== 5` where `>= 5` belongs.",
        traits.LONG_LINE,
        [Variant(ExactlyFive)],
    ),
    Mistake(
        "no-diagonal-step",
        "refuses diagonal moves",
        _MOVE_RULE + " That includes the four diagonal ones.",
        "A test such as |dx| + |dy| == 1. Use the larger of |dx| and |dy|.",
        traits.DIAGONAL_MOVE,
        [variant(NoDiagonalStep), variant(NoDiagonalStep, only_steps=True)],
    ),
    Mistake(
        "any-distance",
        "accepts long moves",
        _MOVE_RULE + " A longer move makes the answer 0.",
        "The checks of a move: none limits |dx| and |dy| to 1.",
        traits.INCORRECT,
        [variant(AnyDistance), variant(AnyDistance, "along empty cells", needs_a_path=True)],
    ),
    Mistake(
        "ignores-colour",
        "joins balls of different colours",
        "All the balls of a line have the same colour.",
        "A test for a ball being there, where its colour should be compared.",
        traits.COLOURS_MIXED,
        [Variant(IgnoresColour)],
    ),
)

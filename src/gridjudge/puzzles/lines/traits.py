"""What a game exercises, in words that complete "the failure needs ..."."""

from gridjudge.core.study import Traits, flags
from gridjudge.puzzles.lines.rules import (
    COLOURS,
    COLUMN,
    FALLING,
    LINE,
    RISING,
    ROW,
    Game,
    Point,
    Run,
    Script,
)

INCORRECT, SECOND_BALL = "an incorrect entry", "a second ball on a cell"
SHARED_LANE, LONG_LINE = "two lines in one row, column or diagonal", "a line longer than five"
DIAGONAL_LINE, DIAGONAL_MOVE = "a diagonal line", "a diagonal move"
OPPOSITE_EDGES, COLOURS_MIXED = "balls at opposite edges", "more than one colour"
_WAYS = {
    ROW: "in a row",
    COLUMN: "in a column",
    FALLING: "that falls to the right",
    RISING: "that rises to the right",
}
_FAULTS = {
    "ball-off": "a ball off the board",
    "from-off": "a move from off the board",
    "to-off": "a move off the board",
    "from-empty": "a move from an empty cell",
    "onto-itself": "a move onto itself",
    "onto-ball": "a move onto a ball",
    "too-far": "a move that is too long",
}


def lane(line: Run) -> tuple[Point, int]:
    """The row, column or diagonal of a line: its direction, and which of those it is."""
    (x, y), (next_x, next_y) = sorted(line[:2])
    dx, dy = next_x - x, next_y - y
    return (dx, dy), x * dy - y * dx


def traits(script: Script) -> Traits:
    game = Game()
    faults = game.play_on(script)
    lines, last = game.lines(), game.size - 1
    lanes = [lane(line) for line in lines]
    ways, in_lines = {way for way, _ in lanes}, [point for line in lines for point in line]
    balls = [entry.origin for entry in script if entry.keyword == "BALL"]
    moves = [entry for entry in script if entry.keyword == "MOVE"]
    steps = [(m.target[0] - m.origin[0], m.target[1] - m.origin[1]) for m in moves]
    xs, ys = ({point[axis] for point in game.balls} for axis in (0, 1))
    return flags(
        {
            **{_FAULTS[fault]: True for fault in faults},
            **{f"a line {words}": way in ways for way, words in _WAYS.items()},
            **{f"a {colour} ball": colour in game.balls.values() for colour in COLOURS},
            INCORRECT: faults,
            SECOND_BALL: len(set(balls)) < len(balls),
            SHARED_LANE: len(set(lanes)) < len(lanes),
            LONG_LINE: any(len(line) > LINE for line in lines),
            DIAGONAL_LINE: ways & {FALLING, RISING},
            DIAGONAL_MOVE: any(map(all, steps)),
            OPPOSITE_EDGES: {0, last} <= xs or {0, last} <= ys,
            COLOURS_MIXED: len(set(game.balls.values())) > 1,
            "a line": lines,
            "no line": not lines,
            "lines that cross": len(set(in_lines)) < len(in_lines),
            "a line at the left edge": any(x == 0 for x, _ in in_lines),
            "a line at the right edge": any(x == last for x, _ in in_lines),
            "a line at the top edge": any(y == 0 for _, y in in_lines),
            "a line at the bottom edge": any(y == last for _, y in in_lines),
            "a move to the left": any(dx < 0 for dx, _ in steps),
            "a move to the right": any(dx > 0 for dx, _ in steps),
            "a move up": any(dy < 0 for _, dy in steps),
            "a move down": any(dy > 0 for _, dy in steps),
            "a negative coordinate": any(min(entry.numbers) < 0 for entry in script),
        }
    ) | {
        "SIZE {}": [game.size],
        "a run of {}": {len(run) for run in game.runs()},
        "{} lines": [len(lines)],
        "a coordinate of {}": [max(max(entry.numbers) for entry in script[1:])],
        "{} moves": [len(moves)],
        "{} balls": [len(balls)],
        "{} entries": [len(script)],
    }

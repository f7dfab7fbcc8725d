"""Random boards, and the means to build others."""

from collections.abc import Iterable, Sequence
from random import Random

from gridjudge.puzzles.shark.rules import LARGEST_FISH, SHARK, WATER, Board, Cell

CONTEST_SIZES = range(2, 21)
WALL = LARGEST_FISH  # blocks the way for longest

# The sizes of fish to draw from, each as often as it is listed. Evenly drawn fish seldom let the
# shark grow, so most mixes lean to the small ones.
EVEN = (1, 2, 3, 4, 5, 6)
MOSTLY_SMALL = (1, 1, 1, 2, 2, 3, 4, 5, 6)
ALL_SMALL = (1, 1, 2, 2, 3)
ONES_AND_THREES = (1, 1, 1, 3)
ONES_AND_WALLS = (1, 1, WALL)
ONES_AND_TWOS = (1, 2)
ONES = (1,)
MIXES = (EVEN, MOSTLY_SMALL, ALL_SMALL, ONES_AND_THREES, ONES_AND_WALLS, ONES_AND_TWOS, ONES)

Changes = Iterable[tuple[Cell, int]]
"""Cells, each with its new value. Of two for one cell, the later wins."""


def put(board: Board, changes: Changes) -> Board:
    rows = [bytearray(row) for row in board]
    for (row, column), value in changes:
        rows[row][column] = value
    return tuple(map(bytes, rows))


def put_all(board: Board, cells: Iterable[Cell], value: int) -> Board:
    return put(board, dict.fromkeys(cells, value).items())


def filled(n: int, value: int, changes: Changes) -> Board:
    """An n×n board that holds `value` everywhere but at the changes."""
    row = bytes([value]) * n
    return put((row,) * n, changes)


def mirrored(rng: Random, board: Board) -> Board:
    """One of the board's eight mirror images."""
    if rng.random() < 0.5:
        columns = zip(*board, strict=True)
        board = tuple(map(bytes, columns))
    across = rng.choice([1, -1])
    down = rng.choice([1, -1])
    return tuple(row[::across] for row in board[::down])


def scatter(rng: Random, n: int, fullness: float, mix: Sequence[int]) -> Board:
    """A board on which about the share `fullness` of the cells hold a fish from `mix`."""
    values = [WATER, *mix]
    weights = [(1 - fullness) * len(mix)] + [fullness] * len(mix)
    board = tuple(bytes(rng.choices(values, weights, k=n)) for _ in range(n))
    start = (rng.randrange(n), rng.randrange(n))
    return put(board, [(start, SHARK)])


def generate(rng: Random, n: int | None) -> Board:
    n = n or rng.choice(CONTEST_SIZES)
    fullness = rng.uniform(0.2, 1)
    mix = rng.choice([EVEN, MOSTLY_SMALL, ALL_SMALL])
    return scatter(rng, n, fullness, mix)

"""Random boards."""

from collections.abc import Iterable, Sequence
from random import Random

from gridjudge.puzzles.shark.rules import SHARK, WATER, Board, Cell

CONTEST_SIZES = range(2, 21)
# Evenly drawn fish seldom let the shark grow, so most mixes lean to the small ones.
MIXES = (
    (1, 2, 3, 4, 5, 6),
    (1, 1, 1, 2, 2, 3, 4, 5, 6),
    (1, 1, 2, 2, 3),
    (1, 1, 1, 3),
    (1, 1, 6),
    (1, 2),
    (1,),
)


def put(board: Board, changes: Iterable[tuple[Cell, int]]) -> Board:
    rows = [bytearray(row) for row in board]
    for (row, column), value in changes:
        rows[row][column] = value
    return tuple(map(bytes, rows))


def scatter(rng: Random, n: int, fullness: float, mix: Sequence[int]) -> Board:
    weights = [(1 - fullness) * len(mix)] + [fullness] * len(mix)
    board = tuple(bytes(rng.choices([WATER, *mix], weights, k=n)) for _ in range(n))
    return put(board, [((rng.randrange(n), rng.randrange(n)), SHARK)])


def generate(rng: Random, n: int | None) -> Board:
    return scatter(rng, n or rng.choice(CONTEST_SIZES), rng.uniform(0.2, 1), rng.choice(MIXES[:3]))

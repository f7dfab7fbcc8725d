"""Boards that are all wall but for one winding corridor, in which distances can be chosen."""

from functools import cache
from itertools import accumulate

from gridjudge.puzzles.shark.generate import CONTEST_SIZES, WALL, filled
from gridjudge.puzzles.shark.rules import DOWN, LEFT, RIGHT, SHARK, UP, WATER, Board, Cell

_DIRECTIONS = {"U": UP, "L": LEFT, "R": RIGHT, "D": DOWN}
# The longest way through 20×20 that a beam search found: it never touches itself.
_LABYRINTH = (
    "DDDDDRRURUULUURRDRRURRDDLDLLDDLDLDLLLDDDDRRUURRURURURURURURUUURRDRRURRRRRDDLLLLDLLL"
    "DLDLDLDLDLDLDLDLDLDLLLDDRRRRURURURURURURURURURURRDDLDLDLDLDLDLDLDLDLDLDLLLLLDDRRRRR"
    "RURURRUURURURURURURRUURUUUURRDDDDDLDDRDDDDLDDRDDLLULLDLLUURURRUURUULLDLDLDLDLDDDLLL"
)
LONGEST_CORRIDOR = len(_LABYRINTH)


@cache
def way_through(n: int) -> tuple[Cell, ...]:
    """A long path on which the only short cuts are through walls."""
    if n == CONTEST_SIZES[-1]:
        steps = _LABYRINTH
    else:
        there_and_back = "R" * (n - 1) + "DD" + "L" * (n - 1) + "DD"
        steps = there_and_back * n  # more than enough: the path ends at the bottom edge
    path = [(0, 0)]
    for step in steps:
        row, column = path[-1]
        down, right = _DIRECTIONS[step]
        if row + down == n:
            break
        path.append((row + down, column + right))
    return tuple(path)


def corridor_holding(n: int, contents: dict[int, int]) -> Board:
    """Walls, but for the way through, which holds `contents` at so many steps from its start."""
    way = way_through(n)[: max(contents) + 1]
    changes = [(cell, contents.get(step, WATER)) for step, cell in enumerate(way)]
    return filled(n, WALL, changes)


def corridor(*distances: int) -> Board:
    """The smallest board here on which the meals are so far apart."""
    stops = list(accumulate(distances))
    contents = {0: SHARK} | dict.fromkeys(stops, 1)
    for n in CONTEST_SIZES:
        if len(way_through(n)) > stops[-1]:
            return corridor_holding(n, contents)
    raise ValueError(f"no corridor is {stops[-1]} steps long")

"""Boards built to reach what random ones seldom do. Each family takes a generator and N."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random
from typing import TypeVar

from gridjudge.puzzles.shark.generate import CONTEST_SIZES, MIXES, put, scatter
from gridjudge.puzzles.shark.rules import DOWN, LEFT, RIGHT, SHARK, UP, WATER, Board, Cell, Game

Item = TypeVar("Item")
WALL = 6
# The longest way through 20×20 that a beam search found: it never touches itself.
_LABYRINTH = (
    "DDDDDRRURUULUURRDRRURRDDLDLLDDLDLDLLLDDDDRRUURRURURURURURURUUURRDRRURRRRRDDLLLLDLLL"
    "DLDLDLDLDLDLDLDLDLDLLLDDRRRRURURURURURURURURURURRDDLDLDLDLDLDLDLDLDLDLDLLLLLDDRRRRR"
    "RURURRUURURURURURURRUURUUUURRDDDDDLDDRDDDDLDDRDDLLULLDLLUURURRUURUULLDLDLDLDLDDDLLL"
)
LONGEST_CORRIDOR = len(_LABYRINTH)


def picture(rows: str) -> Board:
    """`13/91` as a board."""
    return tuple(bytes(map(int, row)) for row in rows.split("/"))


def filled(n: int, value: int, changes: Iterable[tuple[Cell, int]]) -> Board:
    return put((bytes([value]) * n,) * n, changes)


def cells(n: int) -> list[Cell]:
    return [(row, column) for row in range(n) for column in range(n)]


def turned(rng: Random, board: Board) -> Board:
    """One of the board's eight mirror images."""
    if rng.random() < 0.5:
        board = tuple(map(bytes, zip(*board, strict=True)))
    across, down = rng.choice([1, -1]), rng.choice([1, -1])
    return tuple(row[::across] for row in board[::down])


@cache
def way_through(n: int) -> tuple[Cell, ...]:
    """A long path on which the only short cuts are through walls."""
    steps = ("R" * (n - 1) + "DD" + "L" * (n - 1) + "DD") * n
    path = [(0, 0)]
    for step in _LABYRINTH if n == CONTEST_SIZES[-1] else steps:
        down, right = {"U": UP, "L": LEFT, "R": RIGHT, "D": DOWN}[step]
        if path[-1][0] + down == n:
            break
        path.append((path[-1][0] + down, path[-1][1] + right))
    return tuple(path)


def along(n: int, contents: dict[int, int]) -> Board:
    """Walls, but for the way through, which holds `contents` at so many steps from its start."""
    way = way_through(n)[: max(contents) + 1]
    return filled(n, WALL, ((cell, contents.get(step, WATER)) for step, cell in enumerate(way)))


def corridor(*distances: int) -> Board:
    """The smallest board here on which the meals are so far apart."""
    stops = [sum(distances[:count]) for count in range(1, len(distances) + 1)]
    n = next(n for n in CONTEST_SIZES if len(way_through(n)) > stops[-1])
    return along(n, {0: SHARK} | dict.fromkeys(stops, 1))


def random_board(rng: Random, n: int) -> Board:
    return scatter(rng, n, rng.uniform(0.2, 0.9), rng.choice(MIXES[:5]))


def full(rng: Random, n: int) -> Board:
    return scatter(rng, n, 1, rng.choice([MIXES[1], MIXES[2], MIXES[5], MIXES[6]]))


def tie(rng: Random, n: int) -> Board:
    """Fish at one distance around obstacles, and more beyond so that the choice matters."""
    board = scatter(rng, n, rng.choice([0, 0.15, 0.3]), [WALL, WALL, 3, 2])
    rings = list(Game(board).rings({}))
    if not (wide := [index for index, ring in enumerate(rings) if len(ring) > 1]):
        return board
    index = rng.choice(wide)
    ring, beyond = rings[index], [cell for ring in rings[index + 1 :] for cell in ring]
    tied = rng.sample(ring, rng.choice([2, len(ring), rng.randint(2, len(ring))]))
    return put(board, ((cell, 1) for cell in tied + _some(rng, beyond, rng.randint(1, 3))))


def pocket(rng: Random, n: int) -> Board:
    """A fish behind walls, which the shark may or may not grow large enough to pass."""
    wall = rng.randint(3, WALL)
    meals = sum(range(2, wall)) + rng.choice([-1, 0, 0, 1])
    row, column = prize = rng.choice(cells(n))
    around = [(r, c) for r, c in cells(n) if abs(r - row) + abs(c - column) == 1]
    free = [cell for cell in cells(n) if cell != prize and cell not in around]
    start, *food = _some(rng, free, meals + 1)
    pieces = [(prize, rng.randint(1, 2)), (start, SHARK), *((cell, wall) for cell in around)]
    return filled(n, WATER, pieces + [(cell, 1) for cell in food])


def growth(rng: Random, n: int) -> Board:
    """About as many fish as it takes to reach some size, many of them as large as can be eaten."""
    menu = [min(size - 1, WALL) for size in range(2, rng.randint(3, 13)) for _ in range(size)]
    menu = [rng.choice([most, rng.randint(1, most)]) for most in menu]
    menu += rng.choices(range(1, WALL + 1), k=rng.randint(0, 3))
    return filled(n, WATER, zip(_some(rng, cells(n), len(menu) + 1), [SHARK, *menu], strict=False))


def rim(rng: Random, n: int) -> Board:
    """Everything on the edges, the corners above all."""
    ends = (0, n - 1)
    corners = [(row, column) for row in ends for column in ends]
    edges = [cell for cell in cells(n) if (cell[0] in ends) != (cell[1] in ends)]
    chosen = _some(rng, corners, rng.randint(2, 4)) + _some(rng, edges, rng.randint(0, 5))
    rng.shuffle(chosen)
    return filled(n, WATER, zip(chosen, [SHARK, 1, 1, *rng.choices([1, 2], k=6)], strict=False))


def maze(rng: Random, n: int) -> Board:
    return scatter(rng, n, rng.uniform(0.3, 0.5), [WALL] * 6 + [3, 2, 1, 1])


def winding(rng: Random, n: int) -> Board:
    stops = _some(rng, range(len(way_through(n))), rng.randint(2, 6))
    return turned(rng, along(n, dict(zip(stops, [SHARK, 1, 1, 2, 1, 2], strict=False))))


def shuttle(rng: Random, n: int) -> Board:
    """The longest games: the food for each size lies at the far end of a corridor."""
    steps = list(range(len(way_through(n))))
    contents = {}
    for size in range(WALL, 1, -1):  # the largest outermost, where they block nothing
        for _ in range(size if sum(range(2, size + 1)) < len(way_through(n)) else 0):
            contents[steps.pop(0 if size % 2 else -1)] = size - 1
    return turned(rng, along(n, contents | {steps[0]: SHARK}))


def _some(rng: Random, items: Sequence[Item], count: int) -> list[Item]:
    return rng.sample(items, min(count, len(items)))


Family = Callable[[Random, int], Board]
FAMILIES: tuple[Family, ...] = (
    *(random_board, tie) * 3,
    *(pocket, growth, rim, maze, winding, shuttle, full),
)

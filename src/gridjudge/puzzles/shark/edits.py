"""Simpler boards, and boards that are merely a little different."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from gridjudge.core.study import spans
from gridjudge.puzzles.shark import solve
from gridjudge.puzzles.shark.families import LONGEST_CORRIDOR, WALL, cells, corridor, filled, turned
from gridjudge.puzzles.shark.generate import put
from gridjudge.puzzles.shark.rules import SHARK, WATER, Board, Cell, Game, find_shark
from gridjudge.puzzles.shark.text import dump


def seconds(board: Board) -> int:
    return solve(dump(board).encode(), None)


def weight(board: Board) -> tuple[int, int, int, int, Board]:
    everything = b"".join(board)
    has_shark = SHARK in everything
    return (
        len(board),
        -everything.count(WATER),
        seconds(board) if has_shark else 0,
        sum(everything),
        board,
    )


def _fish(board: Board) -> list[Cell]:
    return [(r, c) for r, c in cells(len(board)) if board[r][c] not in (WATER, SHARK)]


def _shark_at(board: Board, cell: Cell) -> Board:
    return put(board, [(find_shark(board), WATER), (cell, SHARK)])


def plain_shapes(board: Board) -> Iterator[Board]:
    """The barest boards that share one extreme with this one."""
    meals = list(Game(board).meals())
    yield filled(len(board), WATER, [((0, 0), SHARK)])
    for distance in sorted({meal.distance for meal in meals}, reverse=True)[:6]:
        if distance <= LONGEST_CORRIDOR:
            yield corridor(distance)
    for n in range(2, len(board) + 1):
        if n * n > len(meals) or n == len(board) - 1:
            yield filled(n, 1, [((0, 0), SHARK)])
            break


def crop(board: Board) -> Iterator[Board]:
    n, (row, column) = len(board), find_shark(board)
    for side in range(2, n):
        tops, lefts = (
            sorted({min(max(at - back, 0), n - side) for back in (0, side // 2, side - 1)})
            for at in (row, column)
        )
        for top in tops:
            for left in lefts:
                yield tuple(line[left : left + side] for line in board[top : top + side])


def drop_row_and_column(board: Board) -> Iterator[Board]:
    n, shark = len(board), find_shark(board)
    for row, column in cells(n):
        is_worth_a_run = n <= 7 or column in (0, row, n - 1) or row in (0, n - 1)
        if is_worth_a_run and row != shark[0] and column != shark[1]:
            yield tuple(
                line[:column] + line[column + 1 :] for line in board[:row] + board[row + 1 :]
            )


def clear_fish(board: Board) -> Iterator[Board]:
    fish = _fish(board)
    for size in range(WALL, 0, -1):
        yield put(board, (((r, c), WATER) for r, c in fish if board[r][c] == size))
    for cut in spans(len(fish), 64):
        yield put(board, ((fish[index], WATER) for index in cut))


def skip_ahead(board: Board) -> Iterator[Board]:
    """Starts later in the game, or further along the first path."""
    meals = list(islice(Game(board).meals(), 12))
    for count in range(len(meals), 0, -1):
        eaten = put(board, ((meal.path[-1], WATER) for meal in meals[:count]))
        yield _shark_at(eaten, meals[count - 1].path[-1])
    for path in [meal.path for meal in meals[:1]]:
        for steps in _halvings(len(path) - 2):
            yield _shark_at(board, path[steps])


def bring_nearer(board: Board) -> Iterator[Board]:
    for meal in islice(Game(board).meals(), 12):
        for steps in _halvings(meal.distance - 1):
            row, column = meal.path[-1 - steps]
            if board[row][column] == WATER:
                yield put(board, [(meal.path[-1], WATER), ((row, column), meal.fish)])


def lower_fish(board: Board) -> Iterator[Board]:
    fish = _fish(board)
    for cap in range(1, WALL):
        yield put(board, (((r, c), min(board[r][c], cap)) for r, c in fish))
    for row, column in fish if len(fish) <= 64 else ():
        for size in range(1, board[row][column]):
            yield put(board, [((row, column), size)])


def _halvings(most: int) -> list[int]:
    return [most >> shift for shift in range(max(most, 0).bit_length())]


def passes(board: Board) -> Iterator[Iterator[Board]]:
    for propose in (
        plain_shapes,
        crop,
        clear_fish,
        skip_ahead,
        drop_row_and_column,
        bring_nearer,
        lower_fish,
    ):
        yield propose(board)


def vary(rng: Random, board: Board) -> Board:
    n, fish = len(board), _fish(board)
    others = [cell for cell in cells(n) if cell != find_shark(board)]
    match rng.randrange(7):
        case 0:
            return turned(rng, board)
        case 1:
            filler, extra = bytes([rng.choice([WATER, WALL])]), rng.randint(1, 3)
            rows = [row + filler * extra for row in board] + [filler * (n + extra)] * extra
            return tuple(rows) if rng.random() < 0.5 else turned(rng, tuple(rows))
        case 2:
            return _shark_at(board, rng.choice(others))
        case 3 if fish:
            row, column = rng.choice(fish)
            return put(board, [((row, column), WATER), (rng.choice(others), board[row][column])])
    changed = rng.sample(others, rng.randint(1, 3))
    return put(board, ((cell, rng.choice([0, 0, 1, 1, 2, 3, WALL])) for cell in changed))

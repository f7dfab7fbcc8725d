"""A maze that holds a far wider tie than open water has room for."""

from random import Random

from gridjudge.puzzles.shark.generate import mirrored, put, put_all
from gridjudge.puzzles.shark.rules import WATER, Board, Game
from gridjudge.puzzles.shark.ties import met_last

# Found by simulated annealing. All its fish are equally far, and a search that goes up, left,
# right, down meets the winner last.
_PICTURE = """
06000000660006000000
00006060690600006600
00006600000006000600
60000066606006666600
00060060160006061606
60066000016000610006
16061600106000601606
00000161606006610101
16001010006006101010
01010101606061006100
00101066006066600010
00010000000000000001
06601006060006606016
00000101616061000100
06060010106006101600
66066661000061010000
00006660100000100666
00606600616001006060
60000006061016606606
06606066600100000000
"""
_THICKET = tuple(bytes(map(int, row)) for row in _PICTURE.split())


def thicket(rng: Random, n: int) -> Board:
    """With all its fish, or with one a step beyond them, for which a search must keep them all."""
    if n < len(_THICKET):
        return met_last(rng, n)
    board = mirrored(rng, _THICKET)
    if rng.random() < 0.5:
        return board
    rings = list(Game(board).rings({}))
    widest = max(rings, key=len)
    beyond = rings[rings.index(widest) + 1]
    return put(put_all(board, widest, WATER), [(rng.choice(beyond), 1)])

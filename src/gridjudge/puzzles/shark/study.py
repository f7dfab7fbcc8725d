from collections.abc import Iterator
from random import Random

from gridjudge.core.study import Editor, Study
from gridjudge.puzzles.shark import edits, mistakes, story, text
from gridjudge.puzzles.shark.families import FAMILIES, LONGEST_CORRIDOR, corridor
from gridjudge.puzzles.shark.generate import CONTEST_SIZES
from gridjudge.puzzles.shark.rules import SHARK, Board, Game
from gridjudge.puzzles.shark.traits import traits


def is_fair(board: Board) -> bool:
    return len(board) in CONTEST_SIZES and sum(row.count(SHARK) for row in board) == 1


def draw(rng: Random, largest: int | None) -> Board:
    # A solution's time grows as N^4, so large boards are drawn seldom.
    sides = CONTEST_SIZES[: (largest or CONTEST_SIZES[-1]) - 1]
    [n] = rng.choices(sides, [0.3 if n == 2 else 1 / max(1, n - 5) ** 1.2 for n in sides])
    return rng.choice(FAMILIES)(rng, n)


def every_distance() -> Iterator[Board]:
    for near in range(1, LONGEST_CORRIDOR // 2 + 1):
        yield corridor(near, LONGEST_CORRIDOR - near)


def predict(rules: type[Game], board: Board) -> int | None:
    if rules is Game:
        return edits.seconds(board)
    game = rules(board)
    time = game.answer()
    return None if game.is_endless else time


STUDY = Study(
    editor=Editor(text.read, lambda board: text.dump(board).encode(), edits.weight, edits.passes),
    is_fair=is_fair,
    draw=draw,
    side=len,
    built=every_distance,
    signature=lambda board: (len(board), edits.seconds(board)),
    vary=edits.vary,
    traits=traits,
    rules=Game,
    predict=predict,
    tell=story.tell,
    mistakes=mistakes.MISTAKES,
    too_slow=mistakes.TOO_SLOW,
)

"""The built-in cases."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations
from random import Random

from gridjudge.core.puzzle import Sample
from gridjudge.puzzles.lines import families
from gridjudge.puzzles.lines.families import Family, in_one_lane, incorrect, one_run, over_the_edge
from gridjudge.puzzles.lines.generate import NEIGHBOURS
from gridjudge.puzzles.lines.rules import COLOURS, Game
from gridjudge.puzzles.lines.text import dump

_WAYS = dict(
    zip(("row", "column", "falling-diagonal", "rising-diagonal"), Game.directions, strict=True)
)
_ANY = None


def suite() -> Iterator[Sample]:
    for name, about, family, n, answer in _recipes():
        rng = Random(name)
        while answer not in (_ANY, Game().answer(script := families.fair(family, rng, n))):
            pass
        yield Sample(name, about, dump(script))


def _recipes() -> Iterator[tuple[str, str, Family, int, int | None]]:
    """A name, what it tests, its family, its SIZE and the answer that it must have."""
    for name, way in _WAYS.items():
        lane, run = name.replace("-", " "), partial(one_run, way=way)
        yield f"five-in-{name}", f"a {lane} from edge to edge", partial(run, length=5), 5, 1
        yield f"four-in-{name}", f"four in a {lane} are no line", partial(run, length=4), 6, 0
        yield f"six-in-{name}", f"six in a {lane} are one line", partial(run, length=6), 7, 1
        for far, side in (False, "left"), (True, "right"):
            corner = partial(families.at_corner, way=way, far=far)
            yield f"{side}-{name}", f"a {lane} in a {side} corner", corner, 12 if far else 8, 1
        two = partial(in_one_lane, way=way, pattern="rrrrr.rrrrr")
        yield f"two-in-{name}", f"two separate lines in one {lane}", two, 11, 2
    for number, crossing in enumerate(families.EDGE_CROSSINGS, 1):
        edge, run = crossing[0], partial(over_the_edge, crossing=crossing)
        about = f"a run does not go on past the {edge} edge"
        yield f"edge-{number}", about, partial(run, length=3), 7, 0
        about = f"a line at the {edge} edge, and its colour opposite"
        yield f"opposite-{number}", about, partial(run, length=5), 8, 1
    for dx, dy in NEIGHBOURS:
        name = "-".join(filter(None, [("", "down", "up")[dy], ("", "right", "left")[dx]]))
        step = partial(one_run, length=5, step=(dx, dy))
        yield f"step-{name}", f"a move {name} completes the line", step, 6, 1
    for first, second in permutations(COLOURS, 2):
        mixed = partial(in_one_lane, pattern=first[0] * 2 + second[0] + first[0] * 2)
        yield f"{second}-in-{first}", f"a {second} ball among four {first} ones", mixed, 6, 0
    for name, about, pattern, answer in (
        ("gap", "an empty cell ends a run", "ggg.gg", 0),
        ("nine", "nine in a row are one line", "b" * 9, 1),
        ("hemmed-in", "a line between balls of other colours", "bgggggr", 1),
        ("touching", "two lines of different colours, end to end", "bbbbbggggg", 2),
    ):
        yield name, about, partial(in_one_lane, pattern=pattern), len(pattern) + 1, answer
    for effect, about, answer in (
        ("makes", "makes the line", 1),
        ("spoils", "spoils the line", 0),
        ("same", "has the same colour", 1),
    ):
        twice = partial(families.replaced, effect=effect)
        yield f"second-ball-{effect}", f"a second ball on a cell {about}", twice, 6, answer
    for count in 2, 3:
        cross = partial(families.crossing, count=count)
        yield f"crossing-{count}", f"one move makes {count} lines", cross, 7, count
    for kind in families.FAULTS:
        about = f"an incorrect entry ({kind}) beside a real line"
        yield kind, about, partial(incorrect, kind=kind, late=True), 6, 0
    for kind in "to-right", "from-empty", "onto-other", "far-straight":
        about = f"an incorrect entry ({kind}) before the move that makes a line"
        yield f"early-{kind}", about, partial(incorrect, kind=kind, late=False), 6, 0
    for number in range(1, 4):
        yield f"tiny-{number}", "a board too small for a line", families.tiny, 4, 0
    for n, moves in (6, 6), (9, 30), (30, 400):
        walk = partial(families.long_walk, moves=moves)
        yield f"walk-{n}", "balls move more than once, into cells that others left", walk, n, 1
    for n in 11, 30:
        yield f"many-{n}", f"many lines on SIZE {n}", families.many_lines, n, _ANY
    for n in 7, 10, 13, 16, 20, 25, 30:
        yield f"random-{n}", f"lines among other balls on SIZE {n}", families.cluttered, n, _ANY

"""Games built to reach what random ones seldom do. Each family takes a generator and SIZE."""

from collections.abc import Callable
from random import Random

from gridjudge.puzzles.lines.generate import (
    NEIGHBOURS,
    Draft,
    ball,
    is_fair,
    move,
    random_game,
    stretch,
)
from gridjudge.puzzles.lines.rules import COLOURS, LINE, Entry, Game, Point, Script

Family = Callable[[Random, int], Script]
# An edge, and a way that leads in from it.
EDGE_CROSSINGS = (
    *(("left", way) for way in ((1, 0), (1, 1), (1, -1))),
    *(("top", way) for way in ((0, 1), (1, 1), (-1, 1))),
)
FAULTS = (
    *(
        f"{kind}-{side}"
        for kind in ("ball", "from", "to")
        for side in ("left", "top", "right", "bottom")
    ),
    *(
        "from-empty",
        "doubled",
        "onto-itself",
        "onto-other",
        "onto-same",
        "onto-line",
        "onto-into-line",
    ),
    *("far-straight", "far-diagonal", "far-knight", "far-into-line"),
)


def fair(family: Family, rng: Random, n: int) -> Script:
    """Draws until the game is fair, on a larger board if need be."""
    for attempt in range(10**6):
        if is_fair(script := family(rng, min(n + attempt // 20, 30))):
            return script
    raise AssertionError(f"{family} makes no fair game")


def _finish(draft: Draft, steps: tuple[Point, ...] = NEIGHBOURS) -> Script:
    draft.open_lines(steps)
    if not draft.moves:
        draft.wander(2)
    return draft.script()


def _way(rng: Random, way: Point | None) -> Point:
    return way or rng.choice(Game.directions)


def one_run(
    rng: Random,
    n: int,
    way: Point | None = None,
    length: int = 0,
    colour: str = "",
    step: Point | None = None,
) -> Script:
    """`step` is the direction of the move that completes it."""
    draft = Draft(rng, n)
    length = min(n, length or rng.choice([4, 5, 5, 5, 6, 7, 8, 9]))
    draft.lay(draft.random_run(_way(rng, way), length), colour or rng.choice(COLOURS))
    return _finish(draft, ((-step[0], -step[1]),) if step else NEIGHBOURS)


def at_corner(rng: Random, n: int, way: Point | None = None, far: bool | None = None) -> Script:
    """A line that starts in a corner, or one on the shortest diagonal that can hold it."""
    draft, (dx, dy) = Draft(rng, n), _way(rng, way)
    x = n - 1 - dx * (LINE - 1) if (rng.random() < 0.5 if far is None else far) else 0
    top = rng.choice([0, n - 1 - abs(dy) * (LINE - 1)])
    draft.lay(stretch((x, top + (LINE - 1) * (dy < 0)), (dx, dy), LINE), rng.choice(COLOURS))
    return _finish(draft)


def in_one_lane(rng: Random, n: int, way: Point | None = None, pattern: str = "") -> Script:
    """Lays a pattern such as `rrrrr.ggggg`: a letter is a colour, and a dot is a gap."""
    a, b = rng.sample("rgb", 2)
    pattern = pattern or rng.choice(
        [a * 5 + "." + a * 5, a * 5 + b * 5, a * 5 + b + a * 5, a * 3 + "." + a * 2, a * 4 + b,
         a * 2 + b + a * 3, b + a * 5 + b, a * 4 + b * 5, a * 5 + "." + a, a + ".." + a * 5]
    )  # fmt: skip
    draft = Draft(rng, max(n, len(pattern)))
    for point, letter in zip(draft.random_run(_way(rng, way), len(pattern)), pattern, strict=True):
        for colour in COLOURS:
            draft.lay([point] * colour.startswith(letter), colour)
    return _finish(draft)


def crossing(rng: Random, n: int, count: int = 0) -> Script:
    draft, colour = Draft(rng, n), rng.choice(COLOURS)
    x, y = rng.randint(2, n - 3), rng.randint(2, n - 3)
    for dx, dy in rng.sample(Game.directions, count or rng.randint(2, 3)):
        back = rng.randint(1, 3)
        draft.lay(stretch((x - dx * back, y - dy * back), (dx, dy), LINE), colour)
    draft.take_back((x, y))
    return _finish(draft)


def over_the_edge(
    rng: Random, n: int, crossing: tuple[str, Point] | None = None, length: int = 0
) -> Script:
    """A run of `length` at an edge, and more of its colour where a stray index would land."""
    draft, colour = Draft(rng, n), rng.choice(COLOURS)
    edge, (dx, dy) = crossing or rng.choice(EDGE_CROSSINGS)
    x, y = (0, rng.randrange(n)) if edge == "left" else (rng.randrange(n), 0)
    near = stretch((x, y), (dx, dy), length or rng.randint(1, LINE))
    beyond = stretch((x - dx, y - dy), (-dx, -dy), max(1, LINE - len(near)))
    if not all(map(draft.game.inside, near)) or max(map(max, beyond)) >= n:
        return ()
    in_flat_array = not crossing and rng.random() < 0.3
    draft.lay(near, colour)
    draft.lay([(x % n, y - (x < 0) if in_flat_array else y % n) for x, y in beyond], colour)
    draft.take_back(near[-1])
    return _finish(draft)


def replaced(rng: Random, n: int, effect: str = "") -> Script:
    """A cell with two balls, where the later one `makes` a line, `spoils` it or is the `same`."""
    colour, other = rng.sample(COLOURS, 2)
    head, *rest = one_run(rng, n, length=LINE, colour=colour)
    index = rng.randrange(LINE)
    effect = effect or rng.choice(["makes", "spoils", "same"])
    twin = ball(rest[index].origin, colour if effect == "same" else other)
    rest.insert(rng.randint(0, index) if effect == "makes" else rng.randint(index + 1, LINE), twin)
    return (head, *rest)


def long_walk(rng: Random, n: int, moves: int = 0) -> Script:
    """The balls of a line come from afar, through cells that others have left."""
    draft = Draft(rng, n)
    draft.lay(draft.random_run(_way(rng, None), LINE), rng.choice(COLOURS))
    draft.sprinkle(rng.randint(1, n))
    draft.open_lines()
    draft.wander(moves or rng.randint(3, 40))
    return draft.script()


def many_lines(rng: Random, n: int) -> Script:
    draft = Draft(rng, n)
    is_upright = rng.random() < 0.5
    for lane in range(0, n, 2):
        for start in range(0, n - LINE + 1, LINE + 1):
            run = stretch((start, lane), (1, 0), LINE)
            draft.lay([(y, x) for x, y in run] if is_upright else run, rng.choice(COLOURS))
    return _finish(draft)


def cluttered(rng: Random, n: int) -> Script:
    return random_game(rng, n, rng.randint(1, n // 3 + 1), rng.randint(0, min(n * n // 2, 8 * n)))


def tiny(rng: Random, n: int) -> Script:
    """A board too small for a line."""
    if (n := rng.randint(1, LINE - 1)) == 1:
        return Entry("SIZE", (1,)), ball((0, 0), rng.choice(COLOURS)), move((0, 0), (0, 0))
    return random_game(rng, n, 0, rng.randint(1, n * n))


def incorrect(rng: Random, n: int, kind: str = "", late: bool | None = None) -> Script:
    """A real line and one incorrect entry, before or (`late`) after the move that makes it."""
    kind, (colour, other) = kind or rng.choice(FAULTS), rng.sample(COLOURS, 2)
    head, *balls, last = one_run(rng, n, length=LINE, colour=colour)
    taken = [entry.origin for entry in balls] + [last.target]
    spare, (dx, dy) = (rng.randrange(n), rng.randrange(n)), rng.choice(NEIGHBOURS)
    near, fault = (spare[0] + dx, spare[1] + dy), kind
    role, _, side = kind.partition("-")
    if role in ("ball", "from", "to") and side != "empty":
        out = {"left": (-1, 0), "top": (0, -1), "right": (1, 0), "bottom": (0, 1)}[side]
        spare = {-1: 0, 1: n - 1}.get(out[0], spare[0]), {-1: 0, 1: n - 1}.get(out[1], spare[1])
        reach = rng.choice([1, 1, 1, 2, n, 100]) if role == "ball" and late is None else 1
        off, fault = (spare[0] + out[0] * reach, spare[1] + out[1] * reach), f"{role}-off"
        bad = {"ball": ball(off, other), "from": move(off, spare), "to": move(spare, off)}[role]
        # A ball waits where an index that wraps round would look for one.
        extras = {"ball": [], "from": [(off[0] % n, off[1] % n)], "to": [spare]}[role]
    elif kind == "onto-line":
        near = rng.choice(taken[:-1])
        spare, fault = (near[0] - dx, near[1] - dy), "onto-ball"
        bad, extras = move(spare, near), [spare]
    elif kind == "onto-into-line":
        balls.append(ball(last.target, other))
        bad, extras, fault = last, [], "onto-ball"
    elif kind == "far-into-line":
        balls = [entry for entry in balls if entry.origin != last.origin]
        bad, extras, fault = move(spare, last.target), [spare], "too-far"
    elif role == "far":
        ways = {
            "straight": [(2, 0), (0, 2)],
            "diagonal": [(2, 2), (2, -2)],
            "knight": [(2, 1), (1, -2)],
        }
        (dx, dy), stride = rng.choice(ways[side]), rng.choice([-1, 1, -1, 1, -2, 2])
        near, fault = (spare[0] + dx * stride, spare[1] + dy * stride), "too-far"
        bad, extras = move(spare, near), [spare]
    else:
        bad, extras, fault = {
            "from-empty": (move(spare, near), [], "from-empty"),
            "doubled": (last, [], "from-empty"),
            "onto-itself": (move(spare, spare), [spare], "onto-itself"),
            "onto-other": (move(spare, near), [spare, near], "onto-ball"),
            "onto-same": (move(spare, near), [spare, near], "onto-ball"),
        }[kind]

    colours = [colour if kind in ("far-into-line", "onto-same") else other, colour]
    if kind == "onto-line" and late is None:
        colours[0] = rng.choice([colour, other])
    balls += map(ball, extras, colours)
    moves = [] if kind.endswith("into-line") else [last]
    if bad.keyword == "BALL":
        balls.insert(rng.randint(0, len(balls)), bad)
    else:
        moves.insert(rng.randint(0, 1) if late is None else late, bad)
    script = (head, *balls, *moves)
    return script if Game().play_on(script) == [fault] and not set(extras) & set(taken) else ()


FAMILIES: tuple[Family, ...] = (
    *(incorrect,) * 4,
    *(one_run, in_one_lane, over_the_edge, cluttered) * 2,
    *(at_corner, crossing, replaced, long_walk, many_lines, tiny),
)

"""Simpler games, and games that are merely a little different."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from gridjudge.core.study import spans, without
from gridjudge.puzzles.lines.generate import NEIGHBOURS, ball, move, size
from gridjudge.puzzles.lines.rules import COLOURS, Entry, Game, Point, Script


def weight(script: Script) -> tuple[int, int, int, int, Script]:
    colours = sum(COLOURS.index(entry.colour) for entry in script if entry.colour)
    spread = sum(abs(number) for entry in script for number in entry.numbers)
    return len(script), side(script), colours, spread, script


def side(script: Script) -> int:
    return script[0].numbers[0]


def _mapped(script: Script, n: int, place: Callable[[int, int], Point]) -> Script:
    def entry(old: Entry) -> Entry:
        origin, target = place(*old.origin), place(*old.target)
        return move(origin, target) if old.keyword == "MOVE" else ball(origin, old.colour)

    return (size(n), *map(entry, script[1:]))


def _recoloured(script: Script, colours: dict[str, str]) -> Script:
    return tuple(entry._replace(colour=colours.get(entry.colour, entry.colour)) for entry in script)


def _split(script: Script) -> tuple[list[Entry], list[Entry]]:
    return [e for e in script if e.keyword == "BALL"], [e for e in script if e.keyword == "MOVE"]


def _journeys(script: Script) -> list[list[int]]:
    """For each ball, where its entry and its moves stand in the script."""
    journeys: list[list[int]] = []
    at: dict[Point, list[int]] = {}
    for index, entry in enumerate(script[1:], 1):
        if entry.keyword == "BALL" or entry.origin not in at:
            journeys.append([])
            at[entry.origin] = journeys[-1]
        at[entry.target] = at.pop(entry.origin)
        at[entry.target].append(index)
    return journeys


def drop_balls(script: Script) -> Iterator[Script]:
    """Drops balls together with their moves, in patches of the board."""
    journeys = sorted(_journeys(script), key=lambda steps: script[steps[-1]].target)
    game = Game()
    game.play_on(script)
    by_place = {script[steps[-1]].target: steps for steps in journeys}
    groups = [[by_place.get(point, []) for point in line] for line in game.lines()]
    groups = [[j for j in journeys if j not in group] for group in groups[:12]] + groups[:40]
    for group in groups + [journeys[cut.start : cut.stop] for cut in spans(len(journeys), 64)]:
        gone = {index for steps in group for index in steps}
        yield tuple(entry for index, entry in enumerate(script) if index not in gone)


def start_later(script: Script) -> Iterator[Script]:
    """Puts a ball where some of its moves would have taken it."""
    for steps in _journeys(script):
        first = script[steps[0]]
        for count in {len(steps), len(steps) - 1, 2} if first.keyword == "BALL" else ():
            if 2 <= count <= len(steps):
                placed = ball(script[steps[count - 1]].target, first.colour)
                kept = (i for i in range(len(script)) if i not in steps[1:count])
                yield tuple(placed if i == steps[0] else script[i] for i in kept)


def drop_entries(script: Script) -> Iterator[Script]:
    for cut in spans(len(script) - 1, 64):
        yield (script[0], *without(script[1:], cut))


def narrow(script: Script) -> Iterator[Script]:
    """Takes rows and columns out. What lay beyond them moves in, even off the board."""

    def closed(column: int, row: int, count: int, x: int, y: int) -> Point:
        return x - count * (x >= column + count), y - count * (y >= row + count)

    n = side(script)
    points = [point for entry in script[1:] for point in (entry.origin, entry.target)]
    xs, ys = ({point[axis] for point in points} for axis in (0, 1))
    for count in sorted({n // 2, n // 4, 2, 1} - {0, n}, reverse=True):
        columns, rows = (_free_stretches(used, n, count) for used in (xs, ys))
        for column in columns:
            for row in rows:
                yield _mapped(script, n - count, partial(closed, column, row, count))


def _free_stretches(used: set[int], n: int, count: int) -> list[int]:
    free = [at for at in range(n - count + 1) if used.isdisjoint(range(at, at + count))]
    return [at for at in free if at - 1 not in free][:4]


def shift(script: Script) -> Iterator[Script]:
    """Slides the game, or one ball with its moves, towards 0,0."""

    def slid(dx: int, dy: int, x: int, y: int) -> Point:
        return x - dx, y - dy

    n = side(script)
    for step in (4, 0), (0, 4), (1, 0), (0, 1), (-1, 0), (0, -1):
        moved = _mapped(script, n, partial(slid, *step))
        yield moved
        for steps in _journeys(script) if len(script) <= 16 else ():
            yield tuple(moved[i] if i in steps else entry for i, entry in enumerate(script))


def tidy(script: Script) -> Iterator[Script]:
    for colour in COLOURS[1:]:
        yield _recoloured(script, {colour: "red"})
        yield _recoloured(script, {colour: "red", "red": colour})
    yield _recoloured(script, {"blue": "green"})
    balls, moves = _split(script)
    yield (script[0], *sorted(balls, key=lambda entry: entry.origin), *moves)


def passes(script: Script) -> Iterator[Iterator[Script]]:
    for propose in drop_balls, start_later, drop_entries, narrow, shift, tidy:
        yield propose(script)


def vary(rng: Random, script: Script) -> Script:
    n, (balls, moves) = side(script), _split(script)
    dx, dy = rng.choice(NEIGHBOURS)
    match rng.randrange(7):
        case 0:
            return _mapped(
                script, n, rng.choice([lambda x, y: (y, x), lambda x, y: (n - 1 - x, y)])
            )
        case 1:
            return _mapped(script, n + rng.choice([0, 1, 2, 7]), lambda x, y: (x + dx, y + dy))
        case 2:
            return _recoloured(script, dict(zip(COLOURS, rng.sample(COLOURS, 3), strict=True)))
        case 3:
            balls.pop(rng.randrange(len(balls)))
        case 4:
            x, y = rng.choice(balls).origin
            moves.insert(rng.randint(0, len(moves)), move((x, y), (x + dx, y + dy)))
        case _:
            (x, y), colour = rng.choice(balls).origin, rng.choice([*COLOURS, balls[0].colour])
            balls.append(ball(((x + dx) % n, (y + dy) % n), colour))
    return (script[0], *balls, *moves)

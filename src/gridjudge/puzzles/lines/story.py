"""A game in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gridjudge.core.display import listing, plural
from gridjudge.core.errors import InputError, LimitError
from gridjudge.core.source import Source, blocks
from gridjudge.core.story import Story
from gridjudge.puzzles.lines import LARGEST_FILE, LARGEST_SIZE, drawing, text
from gridjudge.puzzles.lines.drawing import Scene
from gridjudge.puzzles.lines.rules import Entry, Game, Point, Run, Script

MOST_ENTRIES = 20_000
LARGEST_SIZE_WITH_PATHS = 200


@dataclass(frozen=True, order=True)
class Line:
    """A line from its first ball to its last. Points are (x, y)."""

    start: Point
    end: Point
    length: int
    colour: str

    def __str__(self) -> str:
        return f"a {self.colour} line of {self.length} ({_at(self.start)} to {_at(self.end)})"


@dataclass(frozen=True)
class Step:
    """One move of Lines. Points are (x, y)."""

    from_: Point
    to: Point
    lines: int
    """The count so far."""
    colour: str
    made: tuple[Line, ...]
    broken: tuple[Line, ...]
    reason: str


class _Incorrect(NamedTuple):
    entry: Entry | None
    error: InputError

    def __str__(self) -> str:
        entry = f" ({text.spell(self.entry)})" if self.entry else ""
        return f"Input line {self.error.line}{entry} is incorrect: {self.error.cause}."


def explain(source: Source, strict: bool = False, **options: str) -> Story:
    game = Game(**options)
    largest = LARGEST_SIZE_WITH_PATHS if game.moves == "path" else LARGEST_SIZE
    return _Teller(game).tell(text.checked(game, blocks(source, LARGEST_FILE), largest), strict)


def tell(script: Script, rules: type[Game] = Game) -> Story:
    game = rules()
    return _Teller(game).tell(text.checked(game, [text.dump(script).encode()], LARGEST_SIZE))


def _at(point: Point) -> str:
    return f"{point[0]},{point[1]}"


class _Teller:
    """Plays the entries and keeps a record of them."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps: list[Step] = []
        self.scenes: list[Scene] = []
        self.events: list[str] = []
        self.notes: list[str] = []
        self.untold: list[str] = []
        self.lines: set[Line] = set()

    def tell(
        self, entries: Iterable[tuple[Entry | None, InputError | None]], strict: bool = False
    ) -> Story:
        game, fatal = self.game, None
        for number, (entry, error) in enumerate(entries, 1):
            if number > MOST_ENTRIES:
                raise LimitError(f"the limit for explaining is {MOST_ENTRIES:,} entries")
            if error and strict:
                raise error
            if error:
                effect = game.on_fault((entry and game.fault(entry)) or "malformed")
                if effect == "zero":
                    fatal = _Incorrect(entry, error)
                    break
                fate = "It is left out." if effect == "skip" else "The game stops there."
                self.note(f"{_Incorrect(entry, error)} {fate}")
                if effect == "stop":
                    break
            elif entry and entry.keyword == "MOVE":
                self.move(entry)
            elif entry:
                self.set_up(entry)
        return self.close(fatal)

    def note(self, note: str) -> None:
        self.notes.append(note)
        self.untold.append(note)

    def add_scene(self, scene: Scene, event: str) -> None:
        notes = self.untold[:5] + [f"({len(self.untold) - 5:,} more notes.)"] * bool(
            self.untold[5:]
        )
        self.scenes.append(scene._replace(reason=" ".join([*notes, scene.reason])))
        self.events.append(event)
        self.untold = []

    def set_up(self, entry: Entry) -> None:
        old = self.game.balls.get(entry.origin) if entry.keyword == "BALL" else None
        self.game.apply(entry)
        if old:
            fate = "replaces" if self.game.balls[entry.origin] == entry.colour else "gives way to"
            self.note(f"A later {entry.colour} ball {fate} the {old} one at {_at(entry.origin)}.")

    def open(self) -> None:
        if self.scenes:
            return
        game = self.game
        self.lines = self.named(game.lines())
        balls, lines = plural(len(game.balls), "ball"), plural(len(self.lines), "line")
        reason = f"The {game.size}×{game.size} board starts with {balls} and {lines}."
        scene = Scene("First board", reason, dict(game.balls), made=_ends(self.lines))
        self.add_scene(scene, f"the board starts with {_census(game)}")

    def named(self, runs: list[Run]) -> set[Line]:
        def line(run: Run) -> Line:
            colour = next(self.game.balls[point] for point in run if point in self.game.balls)
            return Line(min(run[0], run[-1]), max(run[0], run[-1]), len(run), colour)

        return set(map(line, runs))

    def lines_near(self, *points: Point) -> set[Line]:
        if type(self.game) is not Game:
            return self.named(self.game.lines())  # a mistake may reach across the board
        near = {(x + dx, y + dy) for x, y in points for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        balls = (point for point in near if point in self.game.balls)
        return self.named([line for ball in balls for line in self.game.lines_through(ball)])

    def move(self, entry: Entry) -> None:
        self.open()
        game, origin, target = self.game, entry.origin, entry.target
        colour, before = game.balls[origin], self.lines_near(origin, target)
        game.apply(entry)
        after = self.lines_near(origin, target)
        made, broken = tuple(sorted(after - before)), tuple(sorted(before - after))
        self.lines -= before
        self.lines |= after
        count = game.formed if game.count == "formed" else len(self.lines)

        action = f"{colour} ball moves from {_at(origin)} to {_at(target)}"
        tally = "Lines formed so far" if game.count == "formed" else "Lines on the board"
        reason = f"The {action}. {_effect(made, broken)} {tally}: {count}."
        self.steps.append(Step(origin, target, count, colour, made, broken, reason))
        heading = f"{_at(origin)} to {_at(target)}, {plural(count, 'line')}"
        changes = {origin: None, target: game.balls.get(target)}
        scene = Scene(heading, reason, changes, (origin, target), _ends(made), _ends(broken))
        self.add_scene(scene, f"the {action}, which leaves {plural(count, 'line')}")

    def close(self, fatal: _Incorrect | None) -> Story:
        self.open()
        game, answer = self.game, 0 if fatal else self.game.total()
        if fatal:
            ending = f"{fatal} Incorrect data anywhere makes the answer 0."
            blamed = _blamed(game, fatal.entry)
            self.add_scene(Scene("Incorrect data", ending, {}, wrong=blamed), ending[:-1])
        else:
            ending = f"After the last move the board has {plural(len(self.lines), 'line')}"
            ending += f": {listing(list(map(str, sorted(self.lines))))}." if self.lines else "."
            if game.count == "formed":
                ending += f" The moves formed {answer} in all."
            scene = Scene("Last board", ending, {}, made=_ends(self.lines))
            self.add_scene(scene, f"the game ends with {plural(answer, 'line')}")

        table = [("move", "ball", "from", "to", "made", "broke", "lines")]
        for number, step in enumerate(self.steps, 1):
            made, broke, lines = map(str, (len(step.made), len(step.broken), step.lines))
            table.append(
                (str(number), step.colour, _at(step.from_), _at(step.to), made, broke, lines)
            )
        film = partial(drawing.film, game.size, self.scenes)
        return Story(answer, self.steps, table, self.events, ending, film, self.notes)


def _ends(lines: Iterable[Line]) -> list[tuple[Point, Point]]:
    return [(line.start, line.end) for line in sorted(lines)]


def _census(game: Game) -> str:
    colours = list(game.balls.values())
    counts = [f"{colours.count(colour)} {colour}" for colour in sorted(set(colours))]
    return f"{listing(counts) or 'no'} balls"


def _effect(made: tuple[Line, ...], broken: tuple[Line, ...]) -> str:
    new, old = listing(list(map(str, made))), listing(list(map(str, broken)))
    if made and broken:
        return f"In place of {old} there is now {new}."
    return f"It makes {new}." if made else f"It breaks {old}." if broken else "No line changes."


def _blamed(game: Game, entry: Entry | None) -> list[Point]:
    if entry is None or entry.keyword == "SIZE" or not game.size:
        return []
    is_about_origin = game.fault(entry) in ("from-off", "from-empty")
    return [entry.origin] if is_about_origin else [entry.origin, entry.target]

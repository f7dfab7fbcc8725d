"""A game in words and frames."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from itertools import groupby, islice, pairwise

from gridjudge.core.display import listing, plural
from gridjudge.core.source import Source
from gridjudge.core.story import Film, Frame, Mark, Piece, Story, check_drawable
from gridjudge.puzzles.shark import text
from gridjudge.puzzles.shark.rules import WAY_NAMES, Board, Cell, Game, Meal

LARGEST_N = 200


@dataclass(slots=True)
class Step(Meal):
    reason: str


def explain(source: Source, strict: bool = False) -> Story:
    return tell(text.read(source, LARGEST_N, "the limit for explaining"))


def tell(board: Board, rules: type[Game] = Game) -> Story:
    game = rules(board)
    steps, table = [], [("meal", "at", "fish", "distance", "time", "size", "why this one")]
    events = [f"the shark starts at size {game.size}"]
    for number, meal in enumerate(game.meals(), 1):
        choice, at = _choice(meal, rules is Game), _place(meal.path[-1])
        values = (getattr(meal, field.name) for field in fields(meal))
        steps.append(Step(*values, reason=_reason(meal, choice)))  # type: ignore[misc]
        size = f"{meal.size - 1} > {meal.size}" if meal.grew else str(meal.size)
        why = f"{choice} of {len(meal.tied) + 1} tied" if meal.tied else choice
        table.append(
            (str(number), at, str(meal.fish), str(meal.distance), str(meal.time), size, why)
        )
        growth = "grows to" if meal.grew else "stays at"
        events.append(f"the shark swims {meal.distance} s to {at} and {growth} size {meal.size}")
    events.append("the game never ends" if game.is_endless else f"the game ends at {game.time} s")
    ending = _ending(game)
    answer = None if game.is_endless else game.time
    return Story(answer, steps, table, events, ending, partial(_film, board, rules, steps, ending))


def _place(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def _choice(meal: Meal, is_right: bool) -> str:
    if not meal.tied:
        return "nearest"
    if not is_right:
        return "first choice"
    rows = [row for row, _ in meal.tied]
    if meal.row not in rows:
        return "topmost"
    return "leftmost" if set(rows) == {meal.row} else "topmost, then leftmost"


def _reason(meal: Meal, choice: str) -> str:
    ways = (WAY_NAMES[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(meal.path))
    route = ", ".join(f"{len(list(steps))} {way}" for way, steps in groupby(ways))
    why = "No other edible fish is as near."
    if meal.tied:
        others = listing([_place(cell) for cell in meal.tied])
        verb = "are" if meal.tied[1:] else "is"
        why = f"The fish at {others} {verb} as near; this one is the {choice}."
    growth = f"That is meal {meal.eaten} of {meal.size} towards size {meal.size + 1}."
    if meal.grew:
        growth = f"The shark grows to size {meal.size}."
    return (
        f"The shark swims {route} (distance {meal.distance}) and eats the size {meal.fish} fish at "
        f"{_place(meal.path[-1])}. {why} {growth} Time so far: {meal.time} s."
    )


def _ending(game: Game) -> str:
    if game.is_endless:
        return f"At size {game.size} the game goes round for ever, with no answer."
    if stranded := game.edible_anywhere():
        places = listing([_place(cell) for cell in stranded])
        why = "bigger fish keep it out of reach" if type(game) is Game else "the game stops"
        return f"The shark, at size {game.size}, could eat the fish at {places}, but {why}."
    if left := sum(len(row) - row.count(0) for row in game.sea):
        fish = plural(left, "fish remains", "fish remain")
        return f"Nothing edible is left: {fish}, none smaller than the shark (size {game.size})."
    return "Nothing edible is left: there are no more fish."


def _film(board: Board, rules: type[Game], steps: list[Step], ending: str) -> Film:
    check_drawable(len(board), len(board))
    labels = [str(index) for index in range(len(board))]
    pieces = {
        Piece("1", "", "fish", "green"): "edible",
        Piece("2", "", "fish", "grey"): "can be passed",
        Piece("3", "", "wall", "dark"): "too big to pass",
    }
    marks: dict[Mark, str] = {
        "origin": "start",
        "target": "eaten here",
        "tied": "tied, not chosen",
        "blocker": "in the way",
        "wrong": "edible, not reached",
    }
    frames = list(_frames(rules(board), steps, ending))
    axes = "Cells are (row,column), from 0."
    return Film(labels, labels, frames, pieces, marks, axes, "seconds from the start")


def _frames(game: Game, steps: list[Step], ending: str) -> Iterator[Frame]:
    opening = f"The shark starts at {_place(game.shark)} with size {game.size}."
    yield Frame("First board", opening, _fish(game) | {game.shark: _shark(game)})
    meals, grew = game.meals(), False
    for step in steps:
        numbers, marks = _survey(game, step.distance)
        changes = (_fish(game) if grew else {}) | _fish(game, [game.shark])
        next(meals)
        changes[game.shark], grew = _shark(game), step.grew
        marks |= dict.fromkeys(step.tied, "tied")
        marks |= {step.path[0]: "origin", game.shark: "target"}
        heading = f"Eats {_place(game.shark)}, {step.time} s"
        yield Frame(heading, step.reason, changes, step.path, marks, numbers)
    stranded = game.edible_anywhere()
    marks = _survey(game, None)[1] if stranded else {}
    marks |= dict.fromkeys(stranded, "wrong")
    yield Frame("Last board", ending, _fish(game) | {game.shark: _shark(game)}, marks=marks)


def _survey(game: Game, distance: int | None) -> tuple[dict[Cell, int], dict[Cell, Mark]]:
    """How far each cell is, up to `distance`, and the fish that turn the search back."""
    rings = [[game.shark], *islice(game.rings({}), distance)]
    blockers: dict[Cell, Mark] = {}
    side = range(len(game.sea))
    for row, column in (cell for ring in rings[:distance] for cell in ring):
        for r, c in ((row + down, column + right) for down, right in WAY_NAMES):
            if r in side and c in side and not game.can_enter(game.sea[r][c]):
                blockers[r, c] = "blocker"
    return {cell: far for far, ring in enumerate(rings) if far for cell in ring}, blockers


def _shark(game: Game) -> Piece:
    return Piece("S", str(game.size), "shark", "blue")


def _fish(game: Game, cells: list[Cell] | None = None) -> dict[Cell, Piece | None]:
    """The pieces of `cells`, or of every fish, as the shark sees them at its present size."""

    def piece(fish: int) -> Piece:
        if not game.can_enter(fish):
            return Piece(str(fish), str(fish), "wall", "dark")
        return Piece(str(fish), str(fish), "fish", "green" if game.can_eat(fish) else "grey")

    sea = game.sea
    cells = cells or [(r, c) for r, row in enumerate(sea) for c, fish in enumerate(row) if fish]
    return {(r, c): piece(sea[r][c]) if sea[r][c] else None for r, c in cells}

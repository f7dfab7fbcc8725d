"""Random games that keep the statement's promises and whose answer it settles."""

from random import Random

from gridjudge.puzzles.lines.rules import COLOURS, LINE, Entry, Game, Point, Script

LARGEST_FAIR_SIZE = 30
NEIGHBOURS = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def size(n: int) -> Entry:
    return Entry("SIZE", (n,))


def ball(point: Point, colour: str) -> Entry:
    return Entry("BALL", point, colour)


def move(origin: Point, target: Point) -> Entry:
    return Entry("MOVE", (*origin, *target))


def stretch(start: Point, way: Point, length: int) -> list[Point]:
    return [(start[0] + way[0] * step, start[1] + way[1] * step) for step in range(length)]


def is_fair(script: Script) -> bool:
    """Whether a solution may be failed on this input."""
    keywords = [entry.keyword for entry in script]
    balls, moves = keywords.count("BALL"), keywords.count("MOVE")
    if not (balls and moves and keywords == ["SIZE"] + ["BALL"] * balls + ["MOVE"] * moves):
        return False
    if not 1 <= script[0].numbers[0] <= LARGEST_FAIR_SIZE:
        return False
    game, made, incorrect = Game(count="formed"), set(), 0
    for index, entry in enumerate(script):
        if index == balls + 1 and game.lines():
            return False
        if game.fault(entry):
            incorrect += 1
        elif entry in made:
            return False
        else:
            game.apply(entry)
            if entry.keyword == "MOVE":
                made.add(entry)
    # One incorrect entry shows all that two would, and keeps the cause plain.
    return incorrect <= 1 and game.formed == len(game.lines())


class Draft:
    """A game built backwards: lay out the last board, then take moves back."""

    def __init__(self, rng: Random, n: int) -> None:
        self.rng = rng
        self.n = n
        self.game = Game()
        self.game.apply(size(n))
        self.moves: list[Entry] = []

    def anywhere(self) -> Point:
        return self.rng.randrange(self.n), self.rng.randrange(self.n)

    def random_run(self, way: Point, length: int) -> list[Point]:
        def start(step: int) -> int:
            low, high = (length - 1) * (step < 0), self.n - 1 - (length - 1) * (step > 0)
            return self.rng.choice([low, high, *(self.rng.randint(low, high) for _ in range(2))])

        return stretch((start(way[0]), start(way[1])), way, length)

    def lay(self, points: list[Point], colour: str) -> None:
        self.game.balls.update((point, colour) for point in points if self.game.inside(point))

    def sprinkle(self, count: int) -> None:
        """Adds balls that belong to no line."""
        for _ in range(count):
            if (point := self.anywhere()) not in self.game.balls:
                self.game.balls[point] = self.rng.choice(COLOURS)
                if self.game.lines_through(point):
                    del self.game.balls[point]

    def take_back(self, point: Point, steps: tuple[Point, ...] = NEIGHBOURS) -> Point | None:
        """Has the ball at `point` arrive from a neighbour, if that keeps the game fair."""
        game, colour = self.game, self.game.balls[point]
        lines = game.lines_through(point)
        if any(max(line.index(point), line[::-1].index(point)) >= LINE for line in lines):
            return None
        for dx, dy in self.rng.sample(steps, len(steps)):
            origin = point[0] + dx, point[1] + dy
            if not game.inside(origin) or origin in game.balls or move(origin, point) in self.moves:
                continue
            game.balls[origin] = game.balls.pop(point)
            if not game.lines_through(origin):
                self.moves.append(move(origin, point))
                return origin
            del game.balls[origin]
            game.balls[point] = colour
        return None

    def wander(self, count: int) -> None:
        """Takes back moves of balls that are in no line."""
        balls = list(self.game.balls)
        for _ in range(count if balls else 0):
            index = self.rng.randrange(len(balls))
            if not self.game.lines_through(balls[index]):
                balls[index] = self.take_back(balls[index]) or balls[index]

    def open_lines(self, steps: tuple[Point, ...] = NEIGHBOURS) -> None:
        """Takes a ball out of each line, since the first board may have none."""
        for line in self.game.lines():
            for point in self.rng.sample(line, len(line)):
                if all(p in self.game.balls for p in line) and self.take_back(point, steps):
                    break

    def script(self) -> Script:
        balls = [ball(point, colour) for point, colour in self.game.balls.items()]
        self.rng.shuffle(balls)
        return (size(self.n), *balls, *reversed(self.moves))


def random_game(rng: Random, n: int, lines: int, clutter: int) -> Script:
    draft = Draft(rng, n)
    for _ in range(lines if n >= LINE else 0):
        length = min(n, rng.choice([4, 5, 5, 5, 6, 7, 9]))
        draft.lay(draft.random_run(rng.choice(Game.directions), length), rng.choice(COLOURS))
    draft.sprinkle(clutter)
    draft.wander(rng.randint(0, clutter // 2))
    draft.open_lines()
    draft.wander(rng.randint(not draft.moves, clutter // 2 + 1))
    return draft.script()


def generate(rng: Random, n: int | None) -> Script:
    n = n or rng.randint(LINE, LARGEST_FAIR_SIZE)
    scale = min(n, 100)
    while True:
        script = random_game(rng, n, rng.randint(1, scale // 3 + 1), rng.randint(1, 2 * scale))
        if is_fair(script) if n <= LARGEST_FAIR_SIZE else script[-1].keyword == "MOVE":
            return script

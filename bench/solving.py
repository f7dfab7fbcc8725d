"""The speed and memory of `solve`."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import gridjudge
from bench.measure import (
    GRIDJUDGE,
    Command,
    Row,
    agree,
    baseline,
    is_faster,
    medians,
    ms,
    output,
    peak_mib,
)
from gridjudge.puzzles.lines.rules import COLOURS, NEIGHBOURS
from gridjudge.puzzles.shark.generate import MIXES, scatter
from gridjudge.puzzles.shark.text import dump

EXAMPLES = Path(__file__).parent.parent / "examples"
SOLVE_LINES = [GRIDJUDGE, "solve", "lines"]


def rows(folder: Path) -> Iterator[Row]:
    yield from shark(folder)
    yield from lines(folder)
    yield sparse_lines(folder)
    yield from start_up(folder)


def shark(folder: Path) -> Iterator[Row]:
    rng = Random(1)
    program = baseline("shark", folder)
    for name, mix in ("sizes even", MIXES[0]), ("more small fish", MIXES[1]):
        boards = [dump(scatter(rng, 20, rng.uniform(0.3, 1), mix)) for _ in range(300)]

        def solve_all(boards: list[str] = boards) -> list[int]:
            return [gridjudge.solve("shark", board) for board in boards]

        ours, theirs = [], []
        for _ in range(7):
            done = subprocess.run(program, input="".join(boards), capture_output=True, text=True)
            agree(list(map(int, done.stdout.split())), solve_all())
            theirs.append(float(done.stderr))
            ours += medians(solve_all, rounds=3)
        fast, slow = statistics.median(ours) / 300, statistics.median(theirs) / 300
        work = f"Shark, 300 boards of 20×20, {name}, through the API"
        measured = f"{fast * 1e6:.1f} µs a board; C++ {slow * 1e6:,.0f} µs"
        yield is_faster(200, work, measured, slow / fast)

    texts = [dump(scatter(rng, n, 0.5, MIXES[1])) for n in (316, 1000)]
    small, large = medians(*(partial(gridjudge.solve, "shark", text) for text in texts))
    yield Row(
        "Shark, 1000×1000 against 316×316, half full",
        f"{ms(large)}; {ms(small)}",
        f"{large / small:.1f}× the time",
        "25× at most",
        large / small <= 25,
    )


def write_game(path: Path, repeats: int) -> Path:
    """500,000 balls and 1,000,000 random moves, which further repeats undo and redo."""
    rng = Random(2)
    balls = [divmod(cell, 1000) for cell in rng.sample(range(10**6), 500_000)]
    head = "SIZE 1000\n" + "".join(f"BALL {x},{y},{rng.choice(COLOURS)}\n" for x, y in balls)
    taken, moves = set(balls), []
    while len(moves) < 10**6:
        index, (dx, dy) = rng.randrange(len(balls)), rng.choice(NEIGHBOURS)
        origin = balls[index]
        target = x, y = origin[0] + dx, origin[1] + dy
        if 0 <= x < 1000 and 0 <= y < 1000 and target not in taken:
            taken ^= {origin, target}
            balls[index] = target
            moves.append(("{},{}".format(*origin), f"{x},{y}"))
    redo = "".join(f"MOVE {origin},{target}\n" for origin, target in moves)
    undo = "".join(f"MOVE {target},{origin}\n" for origin, target in reversed(moves))
    with path.open("w") as file:
        file.writelines([head, *([redo, undo] * repeats)[:repeats]])
    return path


def lines(folder: Path) -> Iterator[Row]:
    game, long_game = write_game(folder / "game", 1), write_game(folder / "long", 10)
    crlf = folder / "crlf"
    crlf.write_bytes(game.read_bytes().replace(b"\n", b"\r\n"))
    program = [baseline("lines", folder)]
    agree(output(program, game), output(SOLVE_LINES, game), output(SOLVE_LINES, crlf))
    agree(output(program, long_game), output(SOLVE_LINES, long_game))

    theirs, ours, windows, longer = medians(
        partial(output, program, game),
        *(partial(output, SOLVE_LINES, path) for path in (game, crlf, long_game)),
        rounds=11,
    )
    megabytes = game.stat().st_size / 1e6
    for work, time in (f"Lines, {megabytes:.0f} MB, whole process", ours), ("With CRLF", windows):
        measured = f"{ms(time)}; C++ {ms(theirs)}"
        yield is_faster(8, work, measured, theirs / time)
    ratio = longer / ours
    yield Row(
        "Ten times the moves", ms(longer), f"{ratio:.1f}× the time", "12× at most", ratio <= 12
    )
    peak = max(
        peak_mib(SOLVE_LINES, g, piped) for g in (game, long_game) for piped in (False, True)
    )
    work = "Peak memory of both, from a file or a pipe"
    yield Row(work, "the worst of the four", f"{peak:.0f} MiB", "under 100 MiB", peak < 100)


def sparse_lines(folder: Path) -> Row:
    rng, path = Random(3), folder / "sparse"
    starts = [(rng.randrange(10**9 - 5), rng.randrange(10**9)) for _ in range(20_000)]
    balls = "".join(f"BALL {x + step},{y},red\n" for x, y in starts for step in range(5))
    path.write_text(f"SIZE {10**9}\n{balls}")
    agree(int(output(SOLVE_LINES, path)), len(starts))
    [time], peak = medians(partial(output, SOLVE_LINES, path)), peak_mib(SOLVE_LINES, path)
    work = "Lines, SIZE 10^9 with 100,000 balls"
    return Row(work, ms(time), f"{peak:.0f} MiB", "under 100 MiB", peak < 100)


def start_up(folder: Path) -> Iterator[Row]:
    """An installer writes the command's first lines, and an older pip has them import `re`."""
    launchers = []
    for name, imports in ("plain", "sys"), ("with-re", "re, sys"):
        launchers.append(folder / name)
        launchers[-1].write_text(
            f"import {imports}\nfrom gridjudge.cli import main\nsys.exit(main())"
        )
    for puzzle in "shark", "lines":
        example = EXAMPLES / f"{puzzle}.txt"
        commands: list[Command] = [[sys.executable, each, "solve", puzzle] for each in launchers]
        commands += [[folder / puzzle], [sys.executable, "-c", "pass"]]
        agree(*(output(command, example) for command in commands[:3]))
        works = [partial(output, command, example) for command in commands]
        ours, with_re, native, bare = medians(*works, rounds=61)
        yield Row(
            f"`solve {puzzle}` on a tiny input, whole process",
            f"{ms(ours)}, {ms(with_re)} with `re`; `python -c pass` {ms(bare)}; C++ {ms(native)}",
            f"{ours / bare:.2f}× Python's start, or {with_re / bare:.2f}×",
            "2× at most",
            with_re / bare <= 2,
        )

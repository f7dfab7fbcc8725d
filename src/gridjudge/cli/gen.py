"""gridjudge gen"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random

from gridjudge import puzzles
from gridjudge.cli.parser import add_puzzle, count
from gridjudge.cli.streams import complain
from gridjudge.core.display import plural
from gridjudge.core.errors import UsageError
from gridjudge.core.puzzle import numbered_suite

MOST_INPUTS = 100_000


def configure(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add = parser.add_argument
    add("--seed", type=int, metavar="S", help="the same seed gives the same input (default: any)")
    add("--size", type=count, metavar="N", help="the board's side (default: any of the contest's)")
    add("--count", type=count, default=1, metavar="K", help="how many inputs; needs --out")
    add("--suite", action="store_true", help="the cases that `judge` uses; needs --out")
    add("--out", type=Path, metavar="DIR", help="write NAME.in and NAME.out files there")


def run(args: Namespace) -> int:
    puzzle = puzzles.load(args.puzzle)
    if args.size and args.size not in puzzle.sizes:
        raise UsageError(f"--size is from {puzzle.sizes[0]} to {puzzle.sizes[-1]:,}")
    if args.count > MOST_INPUTS:
        raise UsageError(f"--count is at most {MOST_INPUTS:,}")
    if args.out is None and (args.count > 1 or args.suite):
        raise UsageError("several inputs need a folder: add --out DIR")
    if args.suite:
        if args.seed is not None or args.size or args.count > 1:
            raise UsageError("the suite is always the same: leave out --seed, --size and --count")
        suite = numbered_suite(puzzle)
        _write(args.puzzle, args.out, {sample.name: partial(str, sample.text) for sample in suite})
        return 0

    seed = args.seed
    if seed is None:
        seed = Random().randrange(10**6)
        complain(f"gridjudge: seed {seed}")

    def draw(number: int) -> str:
        return puzzle.dump(puzzle.generate(Random(f"{seed}/{number}"), args.size))

    if args.out is None:
        sys.stdout.write(draw(1))
    else:
        width = max(3, len(str(args.count)))
        _write(
            args.puzzle,
            args.out,
            {f"{k:0{width}}": partial(draw, k) for k in range(1, args.count + 1)},
        )
    return 0


def _write(puzzle: str, folder: Path, inputs: Mapping[str, Callable[[], str]]) -> None:
    def files(name: str) -> dict[Path, bytes]:
        text = inputs[name]()
        answer = f"{puzzles.solve(puzzle, text)}\n"
        return {folder / f"{name}.in": text.encode(), folder / f"{name}.out": answer.encode()}

    for name in inputs:
        if any((folder / f"{name}{suffix}").exists() for suffix in (".in", ".out")):
            for path, content in files(name).items():
                if path.exists() and path.read_bytes() != content:
                    raise UsageError(f"{path} exists and differs; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name in inputs:
        for path, content in files(name).items():
            path.write_bytes(content)
    complain(f"gridjudge: wrote {plural(len(inputs), 'case')} to {folder}")

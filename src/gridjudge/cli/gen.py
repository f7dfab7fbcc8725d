"""`gridjudge gen`: writes random inputs, or the built-in suite, with their answers."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random

from gridjudge import puzzles
from gridjudge.cli.parser import add_puzzle, count
from gridjudge.cli.streams import complain
from gridjudge.core.display import plural
from gridjudge.core.errors import UsageError
from gridjudge.core.puzzle import numbered_suite

MOST_INPUTS = 100_000
_SEEDS = 10**6  # few enough to type one again
_FEWEST_DIGITS = 3  # in a file's name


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
    _check_arguments(args, puzzle.sizes)
    if args.suite:
        texts = {sample.name: sample.text for sample in numbered_suite(puzzle)}
        _write_cases(args.puzzle, args.out, list(texts), texts.__getitem__)
        return 0

    seed = args.seed
    if seed is None:
        seed = Random().randrange(_SEEDS)
        complain(f"gridjudge: seed {seed}")

    def draw(name: str) -> str:
        # Each input has its own generator, so a greater --count keeps the earlier ones.
        rng = Random(f"{seed}/{int(name)}")
        return puzzle.dump(puzzle.generate(rng, args.size))

    digits = max(_FEWEST_DIGITS, len(str(args.count)))
    names = [f"{number:0{digits}}" for number in range(1, args.count + 1)]
    if args.out is None:
        sys.stdout.write(draw(names[0]))
    else:
        _write_cases(args.puzzle, args.out, names, draw)
    return 0


def _check_arguments(args: Namespace, sizes: range) -> None:
    if args.size and args.size not in sizes:
        raise UsageError(f"--size is from {sizes[0]} to {sizes[-1]:,}")
    if args.count > MOST_INPUTS:
        raise UsageError(f"--count is at most {MOST_INPUTS:,}")
    if args.out is None and (args.count > 1 or args.suite):
        raise UsageError("several inputs need a folder: add --out DIR")
    if args.suite and (args.seed is not None or args.size or args.count > 1):
        raise UsageError("the suite is always the same: leave out --seed, --size and --count")


def _write_cases(
    puzzle: str, folder: Path, names: list[str], text_of: Callable[[str], str]
) -> None:
    """Makes each input only when it is needed, since together they may not fit in memory."""

    def files(name: str) -> dict[Path, bytes]:
        text = text_of(name)
        answer = f"{puzzles.solve(puzzle, text)}\n"
        return {folder / f"{name}.in": text.encode(), folder / f"{name}.out": answer.encode()}

    # All is checked before anything is written, so that a refusal leaves the folder as it was.
    for name in names:
        if (folder / f"{name}.in").exists() or (folder / f"{name}.out").exists():
            _refuse_to_overwrite(files(name))
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        for path, content in files(name).items():
            path.write_bytes(content)
    complain(f"gridjudge: wrote {plural(len(names), 'case')} to {folder}")


def _refuse_to_overwrite(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise UsageError(f"{path} exists and differs; choose another folder")

"""gridjudge hunt"""

from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from gridjudge.api.hunt import hunt
from gridjudge.cli import INTERRUPTED
from gridjudge.cli.outputs import check_target, print_json, write
from gridjudge.cli.parser import amount
from gridjudge.cli.running import PROBLEM_HELP, Console, add_running, running_options
from gridjudge.cli.streams import painter
from gridjudge.core.errors import UsageError
from gridjudge.hunting import reports
from gridjudge.hunting.results import Counterexample


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", nargs="?", metavar="PROBLEM", help=PROBLEM_HELP)
    add("solution", nargs="?", metavar="SOLUTION", help="a source file")
    add("--cmd", metavar="COMMAND", help="hunt a command line instead")
    add("--time", type=amount, default=20, metavar="SECONDS", help="for the search (default: 20)")
    add(
        "--seed", type=int, default=0, metavar="S", help="the same seed, the same hunt (default: 0)"
    )
    add("--all", action="store_true", help="go on to further, different mistakes")
    add("--save", type=Path, metavar="DIR", help="write each input and its answer there")
    add(
        "--html",
        type=Path,
        metavar="FILE",
        help="play the right and the mistaken game side by side",
    )
    add_running(parser)


def run(args: Namespace) -> int:
    if (args.reference or args.generator) and not args.solution and not args.cmd:
        args.problem, args.solution = None, args.problem
    check_target(args.html, ".html")
    if args.save and args.save.exists() and not args.save.is_dir():
        raise UsageError(f"{args.save} is not a folder")
    options = {name: getattr(args, name) for name in ("cmd", "time", "seed", "all")}
    replays: list[reports.Replay] = []
    with Console() as console:
        result = hunt(
            args.problem,
            args.solution,
            **options,
            **running_options(args),
            _listener=console,
            _replays=replays,
        )

    if args.json:
        print_json(result.to_dict())
    else:
        print(reports.text(result, replays, painter()), flush=True)
    for found in result.counterexamples if args.save else ():
        _save(args.save, found)
    if args.html:
        write(args.html, reports.html(result, replays))
    return 1 if result.counterexamples else INTERRUPTED if result.interrupted else 0


def _save(folder: Path, found: Counterexample) -> None:
    """Under a name that is free, so that the folder grows into a set of cases."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        stem = f"{'+'.join(found.mistakes) or 'counterexample'}-{number}"
        case, answer = folder / f"{stem}.in", folder / f"{stem}.out"
        if not case.exists() and not answer.exists():
            write(case, found.input)
            write(answer, found.expected + "\n")
            return

"""gridjudge judge"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gridjudge.api.judge import judge
from gridjudge.cli.outputs import check_target, print_json, write
from gridjudge.cli.parser import count
from gridjudge.cli.running import PROBLEM_HELP, Console, add_running, as_flags, running_options
from gridjudge.cli.streams import painter
from gridjudge.judging import ranking, reports
from gridjudge.judging.results import Solution


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=PROBLEM_HELP)
    add("paths", nargs="*", metavar="PATH", help="source files, or folders of them")
    add("--cmd", action="append", default=[], metavar="COMMAND", help="judge a command line")
    add("--jobs", type=count, metavar="N", help="programs at a time (default: one a processor)")
    add("--rank", choices=ranking.METHODS, default="time", help="default: time")
    add(
        "--report",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=".md, .html or JUnit .xml",
    )
    add_running(parser)


def run(args: Namespace) -> int:
    writers = {target: reports.writer_for(target) for target in args.report}
    for target in writers:
        check_target(target, target.suffix.lower())
    with Console() as console:
        options = running_options(args) | {"cmd": args.cmd, "jobs": args.jobs, "rank": args.rank}
        judgement = judge(args.problem, args.paths, **options, _listener=console)

    def hunt_command(solution: Solution) -> str:
        subject = ["--cmd", solution.path] if solution.path in args.cmd else [solution.path]
        return shlex.join(["gridjudge", "hunt", args.problem, *subject, *as_flags(args)])

    for target, writer in writers.items():
        write(target, writer(judgement))
    if args.json:
        print_json(judgement.to_dict())
    else:
        print(reports.terminal(judgement, painter(), hunt_command))
    return 0 if judgement.accepted else 1

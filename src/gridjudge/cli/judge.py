"""gridjudge judge"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gridjudge.api.judge import run_judge
from gridjudge.cli.console import Console
from gridjudge.cli.outputs import check_target, print_json, write
from gridjudge.cli.parser import add_jobs
from gridjudge.cli.running import PROBLEM_HELP, add_running, as_argument, as_flags
from gridjudge.cli.streams import painter
from gridjudge.judging import ranking
from gridjudge.judging.standing import Standing
from gridjudge.problems.options import Options
from gridjudge.reports import judging_files, judging_result, judging_text


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=PROBLEM_HELP)
    add("paths", nargs="*", metavar="PATH", help="source files, or folders of them")
    add("--cmd", action="append", default=[], metavar="COMMAND", help="judge a command line")
    add_jobs(parser)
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
    options = Options.picked_from(vars(args))
    writers = {target: judging_files.writer_for(target) for target in args.report}
    for target in writers:
        check_target(target, target.suffix.lower())
    with Console() as console:
        record = run_judge(
            args.problem, args.paths, args.cmd, options, args.jobs, args.rank, console
        )

    def hunt_command(standing: Standing) -> str:
        subject = ["--cmd", standing.name] if standing.is_command else [as_argument(standing.name)]
        problem = as_argument(args.problem)
        return shlex.join(["gridjudge", "hunt", problem, *subject, *as_flags(options)])

    for target, writer in writers.items():
        write(target, writer(record))
    judgement = judging_result.judgement(record)
    if args.json:
        print_json(judgement.to_dict())
    else:
        print(judging_text.terminal(record, painter(), hunt_command))
    return 0 if judgement.accepted else 1

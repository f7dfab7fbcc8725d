"""`gridjudge check`: judges a repository's solutions, each on its own problem."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from gridjudge import check
from gridjudge.cli import options, running
from gridjudge.cli.outputs import check_reports, report_module, write
from gridjudge.cli.parameters import Given, argument, click_command, flag, option
from gridjudge.cli.progress import Display
from gridjudge.cli.streams import BAD_USAGE, INTERRUPTED, Streams
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message
from gridjudge.model.results import Solution
from gridjudge.report import annotations, check_text
from gridjudge.storage.system import give_back_large_blocks

_WITHHELD = Message(
    "other people's files were not run, as there is no sandbox here. If you trust everyone who "
    "writes to this repository, add --trust"
)
_YES = ("y", "yes", "예", "네")


@click_command
@argument("paths", "PATH", Message("default: the current folder"), type=Path, nargs=-1)
@option(
    "--changed", "[REF]", Message("only what differs from REF"), is_flag=False, flag_value="HEAD"
)
@flag("--watch", Message("judge each file when it is saved"))
@flag("--locate", Message("hunt each rejected solution for its faulty line"))
@flag("--trust", Message("with no sandbox, run other people's files too"))
@flag("--annotate", Message("also print annotations for GitHub Actions"))
@options.REPORTS
@running.FOR_ANY_PROBLEM
@click.pass_obj
def command(streams: Streams, /, paths: Sequence[Path], watch: bool, **given: Given) -> int:
    check_reports(given["reports"])
    if given["annotate"] and given["as_json"]:
        raise UsageError("--annotate and --json both need standard output; choose one")
    streams.is_workflow_log |= given["annotate"]
    paths = paths or [Path()]
    give_back_large_blocks()
    if not watch:
        return _check(streams, paths, **given)
    if given["reports"] or given["changed"]:
        raise UsageError("--watch goes with neither --report nor --changed")

    from gridjudge.repository.watching import saved_files

    ready = Message(
        "gridjudge: watching; each solution is judged when it is saved. Ctrl-C ends this"
    )
    for saved in saved_files(list(paths), lambda: streams.tell(ready)):
        if _check(streams, saved, **given) == INTERRUPTED:
            break
    return INTERRUPTED


def _check(
    streams: Streams,
    paths: Sequence[Path],
    reports: Sequence[Path],
    annotate: bool,
    as_json: bool,
    trust: bool,
    **given: Given,
) -> int:
    def hunt(solution: Solution) -> str:
        return running.hunt_command(solution.details.problem_argument, solution, given)

    with Display(streams) as display:
        result = check(
            paths, trust=trust or partial(_ask, streams, display), on_event=display, **given
        )

    tr = streams.tr
    for target in reports:
        write(streams, target, report_module(target).check_report(result, tr, hunt))
    if as_json:
        streams.show_json(result.to_dict())
    else:
        streams.show(check_text.terminal(result, tr, streams.paint, hunt))
    if annotate:
        for line in annotations.commands(result, tr, hunt):
            streams.show_workflow_command(line)
    if result.interrupted:
        return INTERRUPTED
    if result.withheld:
        streams.complain(_WITHHELD)
        return BAD_USAGE
    return 0 if result.accepted else 1


def _ask(streams: Streams, display: Display, repository: Path) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    question = Message(
        "There is no sandbox here, so other people's solutions in {repository} could read or "
        "change any of your files. Run them, now and from now on? [y/N]",
        repository=repository,
    )
    with display.paused():
        streams.tell(question)
        return sys.stdin.readline().strip().lower() in _YES

"""`gridjudge run`: runs a file on its last counterexample, or on an input."""

import sys
from pathlib import Path

import click

from gridjudge import run
from gridjudge.cli import running
from gridjudge.cli.parameters import Given, argument, click_command, count, flag, option
from gridjudge.cli.progress import Display
from gridjudge.cli.streams import Streams
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message
from gridjudge.problem.earlier import History
from gridjudge.problem.formats.casefiles import read_case_file
from gridjudge.report import run_text

_LONGEST_LISTED = 2000


@click_command
@argument("problem", "PROBLEM", Message("default: that of the file's last hunt"), required=False)
@argument("solution", "SOLUTION", Message("a source file"), required=False)
@option("--input input_file", "FILE", Message("run it on this; - is standard input"))
@option("--earlier", "N", Message("run it on the Nth of --list"), type=count, default=1)
@flag("--trace", Message("show each step, with what it changes"))
@flag("--list is_listing", Message("list the file's counterexamples, the latest first"))
@flag("--forget", Message("forget them"))
@running.FOR_ONE_PROBLEM
@click.pass_obj
def command(
    streams: Streams,
    /,
    problem: str | None,
    solution: str | None,
    input_file: str | None,
    is_listing: bool,
    forget: bool,
    as_json: bool,
    jobs: int | None,
    **given: Given,
) -> int:
    if not solution:
        problem, solution = None, problem
    if not solution:
        raise UsageError("name one solution: a source file or a command")
    if forget:
        History(Path(solution)).forget()
        return 0
    if is_listing:
        _list(streams, History(Path(solution)), as_json)
        return 0
    data = None
    if input_file:
        data = sys.stdin.buffer.read() if input_file == "-" else read_case_file(Path(input_file))
    with Display(streams) as display:
        result = run(problem, solution, input=data, on_event=display, **given)
    if as_json:
        streams.show_json(result.to_dict())
    else:
        streams.show(run_text.terminal(result, streams.tr, streams.paint))
    return 0 if result.passed else 1


def _list(streams: Streams, history: History, as_json: bool) -> None:
    listed = []
    for entry in history.entries():
        path = history.path_of(entry)
        start = path.read_bytes()[:_LONGEST_LISTED].decode(errors="replace")
        listed.append(run_text.Listed(entry.verdict, entry.found_at, start, str(path)))
    if as_json:
        streams.show_json({"counterexamples": [each._asdict() for each in listed]})
    else:
        streams.show(run_text.history(listed, streams.tr))

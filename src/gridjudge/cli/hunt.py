"""`gridjudge hunt`: finds a small input that a solution fails, and why."""

import itertools
import os
from pathlib import Path

import click

from gridjudge import hunt
from gridjudge.cli import options, running
from gridjudge.cli.outputs import check_target, write
from gridjudge.cli.parameters import (
    Given,
    amount,
    argument,
    click_command,
    count,
    flag,
    integer,
    option,
)
from gridjudge.cli.progress import Display
from gridjudge.cli.streams import INTERRUPTED, Streams
from gridjudge.model.errors import UsageError
from gridjudge.model.events import Event, Explained, Found, Located
from gridjudge.model.messages import Message
from gridjudge.model.results import Counterexample, Hunt
from gridjudge.report import hunt_text


@click_command
@argument("problem", "PROBLEM", options.PROBLEM_HELP, required=False)
@argument("solution", "SOLUTION", Message("a source file"), required=False)
@option("--cmd", "COMMAND", Message("hunt a command line instead"))
@option("--time", "SECONDS", Message("for the search (default: 20)"), type=amount, default=20)
@option("--seed", "S", Message("chooses the inputs (default: 0)"), type=integer, default=0)
@flag("--all", Message("go on to further, different mistakes"))
@option(
    "--hint",
    "[2]",
    Message("give the input and the cause, and no line; 2 adds the line"),
    type=count,
)
@flag("--fix", Message("also look for a small edit that fixes it"))
@option("--fix-time", "SECONDS", Message("for that (default: 30)"), type=amount, default=30)
@flag("--guess-inputs", Message("with no validator, vary the samples"))
@option("--save", "DIR", Message("write each input, and any fix, there"), type=Path)
@option("--html", "FILE", Message("write the result as a page"), type=Path)
@running.FOR_ONE_PROBLEM
@click.pass_obj
def command(
    streams: Streams,
    /,
    problem: str | None,
    solution: str | None,
    save: Path | None,
    html: Path | None,
    as_json: bool,
    **given: Given,
) -> int:
    is_alone = not solution and not given["cmd"]
    if problem and is_alone and (given["reference"] or running.is_source_file(problem)):
        problem, solution = None, problem
    check_target(html, ".html")
    if save and os.path.lexists(save) and not os.path.isdir(save):
        raise UsageError("{save} is not a folder", save=save)
    with Display(streams) as display:
        bulletin = _Bulletin(streams, display)
        # With --all, the headings have to wait for the count.
        listener = display if as_json or given["all"] else bulletin
        result = hunt(problem, solution, trace=bool(html), on_event=listener, **given)

    if as_json:
        streams.show_json(result.to_dict())
    else:
        streams.show(hunt_text.terminal(result, streams.tr, streams.paint, bulletin.shown))
    if save:
        _save(streams, save, result)
    if html:
        from gridjudge.report import pages

        write(streams, html, pages.hunt_page(result, streams.tr))
    if result.counterexamples:
        return 1
    return INTERRUPTED if result.interrupted else 0


class _Bulletin:
    """A listener that prints the counterexample, its lines and its cause, each when it is known."""

    def __init__(self, streams: Streams, display: Display) -> None:
        self._streams = streams
        self._display = display
        self.shown: Counterexample | None = None

    def __call__(self, event: Event) -> None:
        self._display(event)
        if not isinstance(event, Found | Located | Explained):
            return
        found = event.counterexample
        if self.shown and self.shown.input != found.input:
            return
        text = hunt_text.news(found, self.shown, self._streams.tr, self._streams.paint)
        with self._display.paused():
            self._streams.show(text, end="")
        self.shown = found


def _save(streams: Streams, folder: Path, result: Hunt) -> None:
    for found in result.counterexamples:
        name = "+".join(found.mistakes) or "counterexample"
        contents = {".in": found.details.input, ".out": found.details.answer}
        _save_numbered(streams, folder, name, contents)
    if fix := result.fix or result.candidate:
        solution, fixed = Path(result.solution), fix.details
        contents = {solution.suffix: fixed.content, ".patch": fixed.patch}
        _save_numbered(streams, folder, f"{solution.stem}-fixed", contents)


def _save_numbered(
    streams: Streams, folder: Path, name: str, by_suffix: dict[str, bytes | None]
) -> None:
    """Under the first number that is free, so that the folder grows into a set of cases."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        files = {folder / f"{name}-{number}{suffix}": each for suffix, each in by_suffix.items()}
        if not any(map(os.path.lexists, files)):
            break
    for path, content in files.items():
        if content is not None:
            write(streams, path, content)

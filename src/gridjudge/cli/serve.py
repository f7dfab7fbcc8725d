"""`gridjudge serve`: the whole product in a local page."""

import sys
from pathlib import Path

import click

from gridjudge.cli import options
from gridjudge.cli.parameters import click_command, flag, integer, option
from gridjudge.cli.streams import Streams
from gridjudge.model.messages import Message


@click_command
@option("--port", "N", Message("default: 8642, or else any that is free; 0 is any"), type=integer)
@flag("--no-browser", Message("only print the link"))
@options.LIBRARY
@options.SANDBOX
@click.pass_obj
def command(
    streams: Streams, port: int | None, no_browser: bool, library: Path | None, sandbox: str
) -> int:
    from gridjudge.web.server import serve  # slow to import

    def on_ready(link: str) -> None:
        streams.show(link)
        sys.stdout.flush()
        streams.tell(Message("gridjudge: open that link in a browser. Ctrl-C ends this"))

    serve(port, not no_browser, {"library": library, "sandbox": sandbox}, streams.tr, on_ready)
    return 0

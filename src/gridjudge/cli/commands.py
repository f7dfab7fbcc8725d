"""The list of commands, and how the one that is named is loaded and run."""

import gc
from importlib import import_module

import click

import gridjudge
from gridjudge import puzzles
from gridjudge.cli.parameters import Choice, flag
from gridjudge.cli.streams import BAD_USAGE, Streams
from gridjudge.model.messages import Message

COMMANDS = {
    "solve": Message("print the answer to a puzzle or a problem"),
    "explain": Message("show how the answer comes about, step by step"),
    "judge": Message("run solutions on test cases, and rank the accepted ones"),
    "hunt": Message("find a tiny input that a solution fails, and name the misread rule"),
    "run": Message("run a file again on its last counterexample, or on your own input"),
    "serve": Message("do all this in a page of your browser"),
    "check": Message("judge all the solutions in a repository, each on its own problem"),
    "library": Message("get the library of problems, add a repository to it, or search it"),
    "workflow": Message("have GitHub check each pull request of this repository"),
    "new": Message("start a folder for a problem of your own"),
    "gen": Message("write valid inputs for a puzzle or a problem"),
    "languages": Message("test the compilers and interpreters of this machine"),
    "cache": Message("show or clear the builds and cases that are kept"),
}
"""Each is the `command` of the module of its name, and returns the exit status."""
_ABOUT = Message(
    "Solve, explain and judge programming puzzles, and find out why a solution is wrong."
)


def dispatch(streams: Streams, words: list[str]) -> int:
    # Click's own `main` would exit 1 on Ctrl-C and on a closed pipe, and speak only English.
    try:
        with _gridjudge.make_context("gridjudge", words, obj=streams) as context:
            status: int = _gridjudge.invoke(context)
            return status
    except click.exceptions.Exit as finished:
        return finished.exit_code
    except click.UsageError as error:
        from gridjudge.cli import usage

        streams.tell(usage.complaint(error, streams.tr), keep="\n")
        return BAD_USAGE


def _show_help(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        context.obj.show(_help(context))
        context.exit()


def _help(context: click.Context) -> str:
    from gridjudge.cli import usage

    if context.parent:
        about = context.obj.tr(COMMANDS[context.info_name or ""])
        return usage.help_page(context, f"{about[0].upper()}{about[1:]}.", {})
    return usage.help_page(context, _ABOUT, COMMANDS)


def _show_version(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        is_compiled = all(puzzles.solver(name).kernel for name in puzzles.NAMES)
        engines = Message("compiled kernels") if is_compiled else Message("readable engines")
        context.obj.show(f"gridjudge {gridjudge.__version__} ({context.obj.tr(engines)})")
        context.exit()


_AT_ONCE = {"is_eager": True, "expose_value": False}
_HELP = flag("--help -h", Message("show this help"), callback=_show_help, **_AT_ONCE)


class _LazyGroup(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        name = Choice(COMMANDS).convert(cmd_name, None, ctx)
        command: click.Command = import_module(f"gridjudge.cli.{name}").command
        gc.freeze()
        gc.enable()
        return _HELP(command)


@click.group(cls=_LazyGroup, invoke_without_command=True, add_help_option=False)
@flag("--version", Message("show the version"), callback=_show_version, **_AT_ONCE)
@_HELP
@click.pass_context
def _gridjudge(context: click.Context) -> int:
    """Runs before any command, whose status then takes the place of this one."""
    if not context.invoked_subcommand:
        context.obj.tell(_help(context), keep="\n")
    return BAD_USAGE

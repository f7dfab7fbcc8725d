"""Click's parameters, with help and objections that are messages and so can be translated."""

import math
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import click

from gridjudge.model.messages import Message

Given = Any
"""The value of a parameter, of whichever type it was declared with."""
_Decorated = TypeVar("_Decorated", bound=Callable[..., Any] | click.Command)
_MOST_DIGITS = 18


class Decorator(Protocol):
    def __call__(self, decorated: _Decorated, /) -> _Decorated: ...


class Described(click.Parameter):
    def __init__(
        self, names: list[str], about: str, section: Message | None = None, **settings: Given
    ) -> None:
        super().__init__(names, **settings)
        self.about = about
        self.section = section
        """The heading that it has in the help, if not the usual one."""


class Command(click.Command):
    allow_extra_args = True  # so that the objection to them is a message

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click would take the problem's number for the level of a bare --hint.
        following = [*args[1:], ""]
        args = [
            "--hint=1" if word == "--hint" and not _is_a_digit(after) else word
            for word, after in zip(args, following, strict=False)
        ]
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = ctx  # which Click leaves out for an option that lacks its value
            raise
        if extra:
            ctx.fail(Message("unexpected argument: {words}", words=" ".join(extra)))
        return extra


def _is_a_digit(word: str) -> bool:
    return len(word) == 1 and word.isdigit()


click_command = click.command(cls=Command, add_help_option=False)


class Argument(Described, click.Argument):
    pass


class Option(Described, click.Option):
    pass


def argument(name: str, metavar: str, about: str, **settings: Given) -> Decorator:
    return click.argument(name, cls=Argument, metavar=metavar, about=about, **settings)


def option(names: str, metavar: str | None, about: str, **settings: Given) -> Decorator:
    """`names` are parted by spaces. One with no dash names the function's parameter."""
    return click.option(*names.split(), cls=Option, metavar=metavar, about=about, **settings)


def flag(names: str, about: str, **settings: Given) -> Decorator:
    return option(names, None, about, is_flag=True, **settings)


def choice(name: str, values: Given, about: str, **settings: Given) -> Decorator:
    return option(name, "{" + ",".join(values) + "}", about, type=Choice(values), **settings)


def together(*decorators: Decorator) -> Decorator:
    """Several parameters as one decorator."""

    def decorate(function: Given) -> Given:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


class Choice(click.Choice[str]):
    def get_invalid_choice_message(self, value: object, ctx: click.Context | None) -> str:
        choices = ", ".join(self.choices)
        return Message("expected one of {choices}, not {word!r}", choices=choices, word=value)


def count(word: str | int) -> int:
    digits = str(word).lstrip("0")
    if digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS:
        return int(digits)
    raise click.BadParameter(Message("expected a whole number from 1, not {word!r}", word=word))


def integer(word: str | int) -> int:
    try:
        return int(word)
    except ValueError:
        objection = Message("expected a whole number, not {word!r}", word=word)
        raise click.BadParameter(objection) from None


def number(word: str | float) -> float:
    try:
        return float(word)
    except ValueError:
        raise click.BadParameter(Message("expected a number, not {word!r}", word=word)) from None


def amount(word: str | float) -> float:
    if 0 < number(word) < math.inf:
        return float(word)
    raise click.BadParameter(Message("expected a number above 0, not {word!r}", word=word))

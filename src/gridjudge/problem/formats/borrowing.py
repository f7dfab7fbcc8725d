"""What the added repositories give to a problem: solutions, and perhaps all that there is of it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from gridjudge.model.errors import FileError
from gridjudge.model.messages import Message
from gridjudge.problem.formats.base import Description
from gridjudge.problem.formats.stated import Stated
from gridjudge.problem.library.added import Added
from gridjudge.problem.options import Options
from gridjudge.sandbox.machine import Scope

MOST_STATEMENTS = 4


def describe_added(
    scope: Scope, added: Added, problem: str, solutions: Collection[Path]
) -> Description:
    """By its best statement. People saved theirs in different years, and the site edits them."""
    best = None
    for path in added.statements(problem)[:MOST_STATEMENTS]:
        with suppress(FileError):
            stated = Stated(path, scope.warn, solutions)
            best = stated if stated.constraints or not best else best
            if stated.constraints:
                break
    description = best or Description(Path(), scope.warn, solutions)
    description.title = added.titles[problem]
    description.may_call_a_function = not problem.startswith("boj/")
    return description


def borrowed_for(
    scope: Scope, added: Added, problem: str, options: Options, under_test: Collection[Path]
) -> list[Path]:
    """Those of its solutions that may run here."""
    found = added.solutions(problem, under_test)
    scope.hide({path.parent for path in found})
    if scope.is_sandboxed or options.sandbox == "off":
        return found
    trusted = list(filter(added.is_trusted, found))
    if found and not trusted:
        scope.warn(
            Message(
                "the solutions of an added repository are not run, as there is no sandbox here. "
                "If you trust it, add it again with --trust"
            )
        )
    return trusted

"""One proposed edit."""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import wraps
from typing import NamedTuple, ParamSpec

from tree_sitter import Node

from gridjudge.languages.syntax.text import Change, rewritten
from gridjudge.model.slips import Slip

_REST_OF_A_LINE = re.compile(rb"[ \t]*\r?\n")
_P = ParamSpec("_P")


class Fault(Enum):
    """What sort of fault an edit is for. The symptoms make some likelier."""

    LOGIC = auto()
    FLOW = auto()
    """A statement is missing, spare or misplaced."""
    OVERFLOW = auto()
    CAPACITY = auto()
    """An array, a limit or a sentinel is too small."""
    DEPTH = auto()
    SPEED = auto()
    UNSET = auto()
    LEAST_INPUT = auto()
    """It needs a case of its own. For any other fault, such a case would only hide it."""


class Edit(NamedTuple):
    changes: tuple[Change, ...]
    likelihood: float
    """Beside 1 for turning `<` into `<=`, which is the likeliest fix in ConDefects."""
    fault: Fault = Fault.LOGIC
    stand_in: tuple[Change, ...] = ()
    """Other changes to the same effect, which can be switched on at run time."""
    slip: Slip | None = None
    """What was wrong, if this edit alone is the fix."""

    def mending(self, slip: Slip | None) -> "Edit":
        return self._replace(slip=slip)

    def applied(self, data: bytes) -> bytes:
        return rewritten(data, [_with_its_line(data, change) for change in self.changes])


def mends(slip: Slip) -> Callable[[Callable[_P, Iterator[Edit]]], Callable[_P, Iterator[Edit]]]:
    """Marks all the edits that a function proposes."""

    def marking(propose: Callable[_P, Iterator[Edit]]) -> Callable[_P, Iterator[Edit]]:
        @wraps(propose)
        def marked(*args: _P.args, **kwargs: _P.kwargs) -> Iterator[Edit]:
            return (edit.mending(slip) for edit in propose(*args, **kwargs))

        return marked

    return marking


def replace(node: Node, text: str, likelihood: float, fault: Fault = Fault.LOGIC) -> Edit:
    return Edit((change(node, text),), likelihood, fault)


def change(node: Node, text: str) -> Change:
    return Change(node.start_byte, node.end_byte, text)


def inserted(offset: int, text: str) -> Change:
    return Change(offset, offset, text)


def _with_its_line(data: bytes, change: Change) -> Change:
    """A deletion that would leave a blank line takes the line too."""
    start = data.rfind(b"\n", 0, change.start) + 1
    rest = _REST_OF_A_LINE.match(data, change.end)
    if change.text or not rest or data[start : change.start].strip():
        return change
    return Change(start, rest.end(), "")

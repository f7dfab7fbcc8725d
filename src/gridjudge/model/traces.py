"""A run, statement by statement."""

from msgspec import Struct


class Container(Struct, frozen=True):
    kind: str
    """`list`, `tuple`, `set`, `queue`, `stack`, `heap`, `map` or `object`.

    The items of the last two are tuples of a key and its value. A stack has its top last.
    """
    length: int
    items: "tuple[Container | str, ...]"
    """Only the first few of a long one."""


Value = Container | str
"""A number, a string or a truth value is kept as its language would write it."""


class Frame(Struct, frozen=True):
    function: str
    """Empty outside any."""
    line: int


class Step(Struct, frozen=True):
    """The moment before a statement runs."""

    stack: tuple[Frame, ...]
    """The innermost call comes last."""
    variables: dict[str, Value]

    @property
    def line(self) -> int:
        return self.stack[-1].line


class Divergence(Struct, frozen=True):
    """The first step at which a run with the fix is not the same."""

    step: int
    """An index."""
    variables: dict[str, Value]
    """Those that differ, as that run has them. If none does, it has gone to another line."""


class Trace(Struct, frozen=True):
    source: tuple[str, ...]
    steps: tuple[Step, ...]
    is_cut: bool
    """Whether the run went on after the last step."""
    divergence: Divergence | None = None

"""What `hunt` needs of a kind of input: ways to edit it and, for a puzzle, ways to misread it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from gridjudge.core.story import Story

Input = TypeVar("Input")
Item = TypeVar("Item")
Traits = Mapping[str, Collection[int]]
"""What an input has. A phrase with `{}` maps to the values for it; a plain one to `[1]`."""


@dataclass(frozen=True)
class Editor(Generic[Input]):
    parse: Callable[[bytes], Input]
    dump: Callable[[Input], bytes]
    weight: Callable[[Input], tuple[Any, ...]]
    """The one ordering that says which input is simpler."""
    passes: Callable[[Input], Iterable[Iterable[Input]]]
    """Each lazily proposes edits, boldest first. They need not be legal, nor even simpler."""


class Variant(NamedTuple):
    """One way to make a mistake: a subclass of the readable engine that changes one rule."""

    rules: type
    detail: str = ""


@dataclass(frozen=True, eq=False)
class Mistake:
    id: str
    does: str
    """Completes "The solution ..."."""
    rule: str
    look_for: str
    subject: str = ""
    """The trait that an input must have for this mistake to matter."""
    variants: Sequence[Variant] = ()
    inferred: Callable[[Any], Iterable[Variant]] | None = None
    """Further variants, suggested by an input that a solution fails."""


@dataclass(frozen=True)
class Study(Generic[Input]):
    editor: Editor[Input]
    is_fair: Callable[[Input], bool]
    draw: Callable[[Random, int | None], Input]
    """A fair input of any family, more often small; no larger than the side given."""
    side: Callable[[Input], int]
    built: Callable[[], Iterable[Input]]
    """Inputs that cover something completely, such as every distance."""
    signature: Callable[[Input], object]
    """Cheap, and equal for inputs that exercise much the same."""
    vary: Callable[[Random, Input], Input]
    traits: Callable[[Input], Traits]
    rules: type
    predict: Callable[[type, Input], int | None]
    """The answer under these rules, or None if the game never ends."""
    tell: Callable[[Input, type], Story]
    mistakes: Sequence[Mistake]
    too_slow: Mistake | None = None
    styles: Sequence[Variant] = ()
    """Ways to be right that differ once a mistake is made."""


def variant(base: type, detail: str = "", **settings: object) -> Variant:
    """`base`, with some class attributes set."""
    return Variant(type(base.__name__, (base,), settings), detail)


def spans(count: int, most: int = 32) -> Iterator[range]:
    """Stretches of `count` items to cut: all, then halves, then quarters, down to single ones."""
    length = count
    while length:
        starts = range(count - length, -length, -length)
        for start in starts[:: max(1, len(starts) // most)]:
            yield range(max(start, 0), start + length)
        length = (length + 1) // 2 if length > 1 else 0


def without(items: Sequence[Item], cut: range) -> tuple[Item, ...]:
    return (*items[: cut.start], *items[cut.stop :])


def flags(found: Mapping[str, object]) -> dict[str, Collection[int]]:
    return {phrase: [1] for phrase, is_there in found.items() if is_there}

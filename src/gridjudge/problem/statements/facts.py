"""What the bounds of a statement say, about the parts of a function's arguments."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

EACH = -1
"""As an index, every item."""
NODES = ("root", "head", "list1", "list2", "l1", "l2")
"""LeetCode's usual names for a tree or a linked list, which may be followed by a digit."""


class NotUnderstoodError(Exception):
    pass


class Part(NamedTuple):
    """An argument, or what lies within one, or the length of either."""

    parameter: str
    indexes: tuple[int, ...] = ()
    is_length: bool = False

    def __str__(self) -> str:
        indexes = "".join("[i]" if each == EACH else f"[{each}]" for each in self.indexes)
        return self.parameter + indexes + ".length" * self.is_length

    def item(self, index: int = EACH) -> "Part":
        return Part(self.parameter, (*self.indexes, index))

    @property
    def length(self) -> "Part":
        return self._replace(is_length=True)


Term = tuple[Part | str, ...]
"""Arithmetic, as a series of parts and of text in the language of constraints."""


class Relation(NamedTuple):
    left: Term
    sign: str
    """One of `<`, `<=` and `!=`."""
    right: Term
    line: str


@dataclass
class Facts:
    examples: dict[str, list[Any]]
    """The values that each parameter has in them, which show its type."""
    names: dict[str, Part] = field(default_factory=dict)
    """Beside the parameters, such as `n` for a length."""
    relations: list[Relation] = field(default_factory=list)
    letters: dict[Part, str] = field(default_factory=dict)
    """What a string is made of, as the inside of `[...]`."""
    choices: dict[Part, list[Any]] = field(default_factory=dict)
    steps: dict[Part, str] = field(default_factory=dict)
    """Such as `even`, for a number."""
    sources: dict[Part, str] = field(default_factory=dict)
    """The list that a value is an item of."""
    permutations: set[Part] = field(default_factory=set)
    """Items that take each of their source's once."""
    words: defaultdict[Part, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Such as `distinct`, for a list."""

    @property
    def tables(self) -> list[Part]:
        """The arguments that are lists of lists."""
        return [Part(name) for name in self.examples if self.type_of(Part(name).item()) is list]

    @property
    def nodes(self) -> list[str]:
        """The arguments that are trees or linked lists, of which there must be one."""
        names = [name for name in self.examples if name in NODES or name[:-1] in NODES]
        if not names:
            raise NotUnderstoodError
        return names

    def values(self, part: Part) -> list[Any]:
        """All that it has in the examples."""
        values = self.examples[part.parameter]
        for index in part.indexes:
            values = list(_items(values, index))
        if part.is_length:
            return [len(each) for each in values if isinstance(each, list | str)]
        return [each for each in values if each is not None]

    def type_of(self, part: Part) -> type | None:
        types = set(map(type, self.values(part)))
        if types == {int, float}:
            return float
        return types.pop() if len(types) == 1 else None

    def innermost(self, part: Part) -> Part:
        while self.type_of(part) is list:
            part = part.item()
        return part

    def is_a_character(self, part: Part) -> bool:
        """Whether it lies within a string."""
        outer = part._replace(indexes=part.indexes[:-1])
        return bool(part.indexes) and self.type_of(outer) is str

    def part(self, text: str) -> Part:
        """From a text such as `grid[i].length`."""
        found = _PART.fullmatch(text.strip())
        if not found:
            raise NotUnderstoodError
        part = Part(found[1]) if found[1] in self.examples else self.names.get(found[1])
        if not part:
            raise NotUnderstoodError
        for index in re.findall(r"\w+", found[2]):
            part = part.item(int(index) if index.isdigit() else EACH)
        if found[3]:
            # `grid[0].length` is said of every row.
            part = Part(part.parameter, (EACH,) * len(part.indexes), is_length=True)
        if not self.values(part):
            raise NotUnderstoodError
        return part


PART = r"([A-Za-z_]\w*)((?:\[(?:\d|[a-z])\])*)(\.length(?:\(\))?|\.size\(\))?"
_PART = re.compile(PART, re.ASCII)


def _items(values: Sequence[Any], index: int) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list | str):
            yield from value if index == EACH else value[index : index + 1]

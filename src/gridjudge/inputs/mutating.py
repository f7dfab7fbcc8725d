"""Small random changes to any input. They need not be legal: the oracle says which are."""

import re
from collections.abc import Callable, Sequence
from random import Random

_ATOM = re.compile(rb"(?<![\w.])-?[1-9]\d{0,17}(?![\w.])|[^\s\[\],\"]")
"""A whole number, or else one character."""
_NUMBER = re.compile(rb"-?\d+")
_ITEMS = re.compile(rb"(?:-?\d+[, ]){1,2}(?=-?\d)|[A-Za-z]{1,2}")
_CHANGES_AT_ONCE = (1, 1, 1, 1, 2, 2, 3, 5)
LONGEST_RUN = 12
SHARE_OF_LENGTHENINGS = 0.1
LARGEST_FACTOR = 1000

Atoms = list[bytes]


def mutated(data: bytes, rng: Random, constants: Sequence[bytes] = ()) -> bytes:
    """`constants` are numbers and characters that the programs test for."""
    if rng.random() < SHARE_OF_LENGTHENINGS:
        return _lengthened(data, rng)
    found = list(_ATOM.finditer(data))
    atoms = [each[0] for each in found]
    for _ in range(rng.choice(_CHANGES_AT_ONCE) if atoms else 0):
        rng.choice(_CHANGES)(atoms, rng.randrange(len(atoms)), rng, constants)
    pieces, copied = [], 0
    for place, atom in zip(found, atoms, strict=True):
        pieces += [data[copied : place.start()], atom]
        copied = place.end()
    return b"".join([*pieces, data[copied:]])


def _lengthened(data: bytes, rng: Random) -> bytes:
    """With an item or two of a list or a word repeated. A count of them above is kept true."""
    found = list(_ITEMS.finditer(data))
    if not found:
        return data
    items = rng.choice(found)
    added = items[0] * rng.choice((1, 1, 2, 4))
    start = data.rfind(b"\n", 0, items.start()) + 1
    old_length = len(_ATOM.findall(data[start:].partition(b"\n")[0]))
    new_length = old_length + len(_ATOM.findall(added))
    before = re.sub(rb"\b%d\b" % old_length, b"%d" % new_length, data[:start], count=1)
    return before + data[start : items.start()] + added + data[items.start() :]


def _nudge(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    if _NUMBER.fullmatch(atoms[at]):
        value = int(atoms[at])
        near = [value - 1, value + 1, value + rng.randint(-9, 9), 2 * value, value // 2, -value, 0]
        atoms[at] = b"%d" % rng.choice(near)
    elif atoms[at].isalpha():
        atoms[at] = bytes([atoms[at][0] + rng.choice((-1, 1))])


def _redraw(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    numbers = [int(each) for each in atoms if _NUMBER.fullmatch(each)]
    if _NUMBER.fullmatch(atoms[at]):
        atoms[at] = b"%d" % rng.randint(min(numbers), max(numbers) + len(atoms))


def _copy(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    atoms[at] = rng.choice(atoms)


def _constant(atoms: Atoms, at: int, rng: Random, constants: Sequence[bytes]) -> None:
    is_number = bool(_NUMBER.fullmatch(atoms[at]))
    if alike := [each for each in constants if bool(_NUMBER.fullmatch(each)) == is_number]:
        atoms[at] = rng.choice(alike)


def _combine(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    if numbers := [int(each) for each in atoms if _NUMBER.fullmatch(each)]:
        # Related values mostly stand side by side.
        near = [int(each) for each in atoms[max(at - 2, 0) : at] if _NUMBER.fullmatch(each)]
        is_near = len(near) == 2 and rng.random() < 0.5
        one, other = near if is_near else rng.choices(numbers, k=2)
        atoms[at] = b"%d" % rng.choice([one + other, one - other, one + 1, one - 1])


def _move_together(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    """All the numbers, or all from here on, so that their order and their sums or gaps are kept."""
    amount = rng.randint(2, rng.choice((10, 100, LARGEST_FACTOR)))
    factor, gap = rng.choice([(amount, 0), (1, amount), (1, -amount)])
    for index in range(rng.choice((0, at)), len(atoms)):
        if _NUMBER.fullmatch(atoms[index]):
            atoms[index] = b"%d" % (int(atoms[index]) * factor + gap)


def _swap(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    other = rng.randrange(len(atoms))
    atoms[at], atoms[other] = atoms[other], atoms[at]


def _repeat(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    """Goes on with the one or two before."""
    period = rng.choice((1, 1, 2))
    for index in range(max(at, period), min(len(atoms), at + rng.randint(1, LONGEST_RUN))):
        atoms[index] = atoms[index - period]


def _tile(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    """Fills all but a header with the one or two here: a worst case is often one pattern."""
    pattern = atoms[at : at + rng.choice((1, 2))]
    for index in range(rng.choice((0, 0, 1, 2)), len(atoms)):
        atoms[index] = pattern[index % len(pattern)]


def _sort(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    run = slice(at, at + rng.randint(2, LONGEST_RUN))
    atoms[run] = sorted(atoms[run], key=lambda each: (len(each), each), reverse=rng.random() < 0.5)


_CHANGES: list[Callable[[Atoms, int, Random, Sequence[bytes]], None]] = [
    *[_constant] * 3,
    *[_nudge, _copy, _combine] * 2,
    *[_redraw, _move_together, _swap, _repeat, _tile, _sort],
]

"""Small random changes to any input. They need not be legal: the oracle says which are."""

import re
from collections.abc import Callable, Sequence
from random import Random

_ATOM = re.compile(rb"(?<![\w.])-?[1-9]\d{0,17}(?![\w.])|[^\s\[\],\"]")
"""A whole number, or else one character."""
_NUMBER = re.compile(rb"-?\d+")
_CHANGES_AT_ONCE = (1, 1, 1, 1, 2, 2, 3, 5)
LONGEST_RUN = 12

Atoms = list[bytes]


def mutated(data: bytes, rng: Random, constants: Sequence[bytes] = ()) -> bytes:
    """It keeps the layout. `constants` are numbers and characters that the programs test for."""
    found = list(_ATOM.finditer(data))
    atoms = [each[0] for each in found]
    for _ in range(rng.choice(_CHANGES_AT_ONCE) if atoms else 0):
        rng.choice(_CHANGES)(atoms, rng.randrange(len(atoms)), rng, constants)
    pieces, copied = [], 0
    for place, atom in zip(found, atoms, strict=True):
        pieces += [data[copied : place.start()], atom]
        copied = place.end()
    return b"".join([*pieces, data[copied:]])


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
        one, other = rng.choices(numbers, k=2)
        atoms[at] = b"%d" % rng.choice([one + other, one - other, one + 1, one - 1])


def _swap(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    other = rng.randrange(len(atoms))
    atoms[at], atoms[other] = atoms[other], atoms[at]


def _repeat(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    """Goes on with the one or two before."""
    period = rng.choice((1, 1, 2))
    for index in range(max(at, period), min(len(atoms), at + rng.randint(1, LONGEST_RUN))):
        atoms[index] = atoms[index - period]


def _sort(atoms: Atoms, at: int, rng: Random, _: Sequence[bytes]) -> None:
    run = slice(at, at + rng.randint(2, LONGEST_RUN))
    atoms[run] = sorted(atoms[run], key=lambda each: (len(each), each), reverse=rng.random() < 0.5)


_CHANGES: list[Callable[[Atoms, int, Random, Sequence[bytes]], None]] = [
    *[_constant] * 3,
    *[_nudge, _copy] * 2,
    *[_redraw, _combine, _swap, _repeat, _sort],
]

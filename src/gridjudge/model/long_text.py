"""A text that stays on disk and is read a block at a time, so that its size costs no memory."""

from collections.abc import Callable, Iterator

from gridjudge.model.units import MIB

BLOCK = MIB
"""A text that is no longer than this may as well be `bytes`."""


class LongText:
    """It has the few methods of `bytes` that comparing and quoting need. They seek single bytes."""

    def __init__(self, size: int, read_at: Callable[[int, int], bytes]) -> None:
        """`read_at` takes an offset and a size. Any thread may call it."""
        self.size = size
        self._read_at = read_at

    def read(self) -> bytes:
        return self._read_at(0, self.size)

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, part: slice) -> bytes:
        start, end, _ = part.indices(self.size)
        return self._read_at(start, max(end - start, 0))

    def count(self, byte: bytes, start: int, end: int) -> int:
        return sum(self._block(at, end).count(byte) for at in range(start, end, BLOCK))

    def find(self, byte: bytes, start: int, end: int) -> int:
        for at in range(start, end, BLOCK):
            if (place := self._block(at, end).find(byte)) >= 0:
                return at + place
        return -1

    def rfind(self, byte: bytes, start: int, end: int) -> int:
        for at in reversed(range(start, end, BLOCK)):
            if (place := self._block(at, end).rfind(byte)) >= 0:
                return at + place
        return -1

    def _block(self, start: int, end: int) -> bytes:
        return self[start : min(start + BLOCK, end)]


AnyText = bytes | LongText


def blocks(text: AnyText) -> Iterator[bytes]:
    for start in range(0, len(text), BLOCK):
        yield text[start : start + BLOCK]


def text_hash(text: AnyText) -> int:
    """Equal for equal texts, within one process."""
    return hash(tuple(map(hash, blocks(text))))

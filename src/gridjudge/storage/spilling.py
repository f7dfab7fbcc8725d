"""Moving long texts from memory to disk."""

import tempfile
import threading
import weakref
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO

from gridjudge.model.long_text import BLOCK, LongText


class TextFile:
    """An open file that holds texts. It is closed once none of them is in use."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._lock = threading.Lock()
        weakref.finalize(self, file.close)

    def text(self, offset: int, size: int) -> LongText:
        return LongText(size, partial(self._read, offset))

    def _read(self, text_offset: int, offset: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(text_offset + offset)
            return self._file.read(size)


def spilled(parts: Iterable[bytes]) -> LongText:
    """The parts as one text, in a file that has no name."""
    file = tempfile.TemporaryFile()  # noqa: SIM115
    holder = TextFile(file)
    return holder.text(0, sum(map(file.write, parts)))


def blocks_of_file(file: IO[bytes]) -> Iterator[bytes]:
    """From where it stands. No CRLF is cut in two."""
    held_back = b""
    while new := file.read(BLOCK):
        block = held_back + new
        held_back = b"\r" if block.endswith(b"\r") else b""
        yield block.removesuffix(held_back)
    yield held_back

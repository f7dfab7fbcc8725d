"""Texts in pieces, as a list of all the tokens of a text takes twenty times its size.

A piece ends where a token starts, so neither a token nor a run of blanks is ever cut in two.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridjudge.model.long_text import AnyText

PIECE = 1 << 15
_BEFORE_A_TOKEN = re.compile(rb"\s(?=\S)")


class Piece(NamedTuple):
    offset: int
    data: bytes
    is_last: bool


def pieces(text: AnyText) -> Iterator[Piece]:
    """There is at least one."""
    start, is_last = 0, False
    while not is_last:
        end = _next_token_start(text, start + PIECE)
        is_last = end == len(text)
        yield Piece(start, text[start:end], is_last)
        start = end


def tokens(text: AnyText) -> Iterator[bytes]:
    return chain.from_iterable(piece.data.split() for piece in pieces(text))


def aligned(answer: AnyText, output: AnyText) -> Iterator[tuple[Piece, Piece]]:
    """Each piece of the answer, with the piece of the output that has as many tokens.

    The last has one more, if the output has so many. Any may have fewer, if the output has ended.
    """
    start = 0
    for right in pieces(answer):
        end = start + len(right.data)
        is_copy = output[start:end] == right.data and output[end : end + 1].strip()
        if right.is_last or not is_copy:
            end = _after_tokens(output, start, len(right.data.split()) + right.is_last)
        yield right, Piece(start, output[start:end], right.is_last)
        start = end


def _next_token_start(text: AnyText, offset: int) -> int:
    for start in range(offset, len(text), PIECE):
        if found := _BEFORE_A_TOKEN.search(text[start : start + PIECE + 1]):
            return start + found.end()
    return len(text)


def _after_tokens(text: AnyText, start: int, count: int) -> int:
    """Where the token starts that follows so many others, or else the end of the text."""
    size = 2 * PIECE
    while True:
        part = text[start : start + size]
        words = part.split(maxsplit=count)
        if len(words) > count:
            return start + len(part) - len(words[-1])
        if len(part) < size:
            return len(text)
        size *= 2

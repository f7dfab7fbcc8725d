"""Comparing an output with an answer: first its tokens, then their layout."""

import io
import math
import re
from bisect import bisect_left
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from gridjudge.model.comparison import Comparison, Layout
from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message
from gridjudge.model.text import quote
from gridjudge.model.topics import Cause
from gridjudge.problem.compare.pieces import Piece, aligned, pieces
from gridjudge.problem.compare.snippets import character_start

REAL = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_TOKEN = re.compile(rb"\S+")
_QUOTED_BYTES = 100
_QUOTED_BEFORE_A_DIFFERENCE = 8
_SURELY_QUOTED = 20
"""So many characters at the start of a token are in its quote."""


class Assessment(NamedTuple):
    objection: Message | None = None
    answer_offset: int = 0
    """Where in the answer the first difference is."""
    output_offset: int = 0
    odd_line: int = 0
    """The first line that passes only because its layout is not held against it."""


def assess(comparison: Comparison, answer: AnyText, output: AnyText) -> Assessment:
    if answer == output:
        return Assessment()
    odd_layout: Assessment | None = None
    is_forgiven = True
    for right, actual in aligned(answer, output):
        if right.data == actual.data:
            continue
        if difference := _token_difference(comparison, answer, right, actual):
            return difference
        right, actual = _closed(right), _closed(actual)
        odd_layout = odd_layout or _layout_difference(comparison, answer, right, actual)
        is_forgiven = is_forgiven and _forgives_layout(comparison, right.data, actual.data)
    if not odd_layout or not odd_layout.objection:
        return Assessment()
    return Assessment(odd_line=odd_layout.objection.values["line"]) if is_forgiven else odd_layout


def _closed(piece: Piece) -> Piece:
    """With a stand-in for the next token, or its last blanks would seem to end a line."""
    return piece if piece.is_last else piece._replace(data=piece.data + b"x")


def _token_difference(
    comparison: Comparison, answer: AnyText, wanted: Piece, given: Piece
) -> Assessment | None:
    right_tokens, actual_tokens = wanted.data.split(), given.data.split()
    if right_tokens == actual_tokens:
        return None
    for index, (right, actual) in enumerate(zip_longest(right_tokens, actual_tokens)):
        if right == actual or (right and actual and _is_as_good(comparison, right, actual)):
            continue
        number = _tokens_before(answer, wanted) + index + 1
        shared = 0
        if right is None:
            objection = Cause.OUTPUT_LONG(actual=shown(actual))
        elif actual is None and number == 1:
            objection = Cause.NO_OUTPUT()
        elif actual is None:
            objection = Cause.OUTPUT_SHORT(expected=shown(right))
        else:
            shared = _shared_length(comparison, right, actual)
            objection = Cause.TOKEN(
                number=number, actual=shown(actual, shared), expected=shown(right, shared)
            )
        return Assessment(
            objection, _offset(wanted, index) + shared, _offset(given, index) + shared
        )
    return None


def _tokens_before(text: AnyText, piece: Piece) -> int:
    earlier = takewhile(lambda each: each.offset < piece.offset, pieces(text))
    return sum(len(each.data.split()) for each in earlier)


def _offset(piece: Piece, index: int) -> int:
    """Where a token of the piece starts in its text, or the piece's end if it has no such token."""
    token = next(islice(_TOKEN.finditer(piece.data), index, None), None)
    return piece.offset + (token.start() if token else len(piece.data))


def _shared_length(comparison: Comparison, right: bytes, actual: bytes) -> int:
    """Of the start that they have in common, in bytes. It ends at a whole character."""
    if comparison.ignores_case:
        right, actual = right.lower(), actual.lower()
    # Starts differ from some length on, and a comparison of two is far quicker than a loop.
    places = range(min(len(right), len(actual)))
    first = bisect_left(places, True, key=lambda last: right[: last + 1] != actual[: last + 1])
    return character_start(right, first)


def _is_as_good(comparison: Comparison, right: bytes, actual: bytes) -> bool:
    if comparison.ignores_case and right.lower() == actual.lower():
        return True
    if not comparison.has_tolerance or not (REAL.fullmatch(right) and REAL.fullmatch(actual)):
        return False
    wanted = float(right)
    return math.isfinite(wanted) and abs(wanted - float(actual)) <= comparison.slack(wanted)


def _layout_difference(
    comparison: Comparison, answer: AnyText, wanted: Piece, given: Piece
) -> Assessment | None:
    """For two pieces whose tokens agree."""
    answer_offset, output_offset = wanted.offset, given.offset
    pairs = zip_longest(io.BytesIO(wanted.data), io.BytesIO(given.data), fillvalue=b"")
    for number, (right, actual) in enumerate(pairs, 1):
        if right != actual and _outline(comparison, right) != _outline(comparison, actual):
            # Under a tolerance the first characters to differ may be those of a right number.
            shared = 0 if comparison.has_tolerance else _shared_length(comparison, right, actual)
            offsets = answer_offset + shared, output_offset + shared
            lines_before = answer.count(b"\n", 0, wanted.offset)
            return Assessment(Cause.LAYOUT(line=lines_before + number), *offsets)
        answer_offset += len(right)
        output_offset += len(actual)
    return None


def _outline(comparison: Comparison, text: bytes) -> bytes:
    """The text, less the differences that its tokens were allowed."""
    if comparison.layout is not Layout.EXACT:
        text = text.rstrip()
    if comparison.has_tolerance:
        return _TOKEN.sub(b"x", text)
    return text.lower() if comparison.ignores_case else text


def _forgives_layout(comparison: Comparison, answer: bytes, output: bytes) -> bool:
    if comparison.layout is not Layout.LINES_OR_SPACES:
        return comparison.layout is Layout.TOKENS
    in_one_line = [_outline(comparison, text).replace(b"\n", b" ") for text in (answer, output)]
    return in_one_line[0] == in_one_line[1]


def shown(token: bytes, difference: int = 0) -> str:
    """Quoted from its start, unless the byte at `difference` would then be cut off."""
    before = token[max(difference - _QUOTED_BYTES, 0) : difference].decode(errors="replace")
    after = token[difference : difference + _QUOTED_BYTES].decode(errors="replace")
    if len(before) > _SURELY_QUOTED:
        before = "..." + before[-_QUOTED_BEFORE_A_DIFFERENCE:]
    return quote(before + after)

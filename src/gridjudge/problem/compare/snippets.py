"""The few lines of a text that are worth showing: those around a place."""

from gridjudge.model.long_text import AnyText
from gridjudge.model.results import Snippet

LINES = 8
LINES_BEFORE = 3
WIDTH = 150
_SHOWN_AFTER_THE_PLACE = 30
_MOST_TRAILING_SPACES = 1000
_ELLIPSIS = "..."
_CONTINUATION_BYTES = range(0x80, 0xC0)
_LONGEST_CHARACTER = 4


def around(text: AnyText, offset: int = 0) -> Snippet:
    """From the start, if the place is near enough to it."""
    tail = text[-_MOST_TRAILING_SPACES:]
    end = len(text) - len(tail) + len(tail.rstrip())
    offset = min(offset, end)
    line_number = text.count(b"\n", 0, offset) + 1
    before = line_number - 1 if line_number <= LINES else LINES_BEFORE

    start = text.rfind(b"\n", 0, offset) + 1
    for _ in range(before):
        start = text.rfind(b"\n", 0, start - 1) + 1
    lines: list[str] = []
    mark = None
    while start < end and len(lines) < LINES:
        stop = text.find(b"\n", start, end)
        stop = end if stop < 0 else stop
        first = max(start, character_start(text, _first_shown(start, stop, offset)))
        last = stop if stop <= first + WIDTH else character_start(text, first + WIDTH)
        opening = _ELLIPSIS if first > start else ""
        closing = _ELLIPSIS if last < stop else ""
        if start <= offset <= stop:
            mark = len(lines), len(opening + text[first:offset].decode(errors="replace"))
        part = text[first:last].decode(errors="replace").removesuffix("\r")
        lines.append(opening + part + closing)
        start = stop + 1
    return Snippet(tuple(lines), line_number - before, text.count(b"\n", 0, end) + 1, mark)


def character_start(text: AnyText, offset: int) -> int:
    """Where the character of UTF-8 starts that holds this byte."""
    for start in range(offset, max(offset - _LONGEST_CHARACTER, -1), -1):
        if start >= len(text) or ord(text[start : start + 1]) not in _CONTINUATION_BYTES:
            return start
    return offset


def _first_shown(start: int, stop: int, offset: int) -> int:
    """A long line is shown from its start, unless that would leave the place out of sight."""
    is_out_of_sight = start + WIDTH - _SHOWN_AFTER_THE_PLACE < offset <= stop
    return offset - WIDTH // 2 if is_out_of_sight and stop - start > WIDTH else start

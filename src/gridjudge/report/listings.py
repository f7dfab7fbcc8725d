"""Source, diffs and outputs as numbered lines, with colours and with what differs marked."""

import os.path
import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from pygments.lexer import Lexer
from pygments.lexers import TextLexer, get_lexer_for_filename
from pygments.token import Comment, Keyword, Number, String
from pygments.util import ClassNotFound

from gridjudge.model.results import Location, RunDetails, Snippet
from gridjudge.model.topics import Cause

LINES_AROUND = 3
LONGEST_LINE = 400
"""In characters. A longer one is cut to around its mark."""
_LONGEST_TOKEN_MARKED_WHOLE = 24
_ELLIPSIS = "..."
_STYLES = {
    Comment.Preproc: "keyword",
    Comment: "comment",
    Keyword: "keyword",
    String: "string",
    Number: "literal",
}
_HUNK_HEADER = re.compile(r"@@ -(\d+)")
_TOKEN = re.compile(r"\S+")
_ITEM = re.compile(r"[^\s,\[\]]+")


class Span(NamedTuple):
    text: str
    style: str = ""
    """A class in report.css. What differs is `differs`, and may be empty where a line ends."""


class Line(NamedTuple):
    number: int | None
    """None for a line that a fix adds, and for a gap."""
    spans: Sequence[Span]
    style: str = ""
    """`located`, `removed`, `added` or `gap`."""
    notes: Sequence[str] = ()


_GAP = Line(None, [Span("⋯")], "gap")


def source(
    path: str, lines: Sequence[str], locations: Sequence[Location], most_lines: int = 0
) -> list[Line]:
    """One of more than `most_lines` is cut to around the locations."""
    if not locations or not lines:
        return []
    shown = set(range(1, len(lines) + 1))
    if len(lines) > most_lines:
        offsets = range(-LINES_AROUND, LINES_AROUND + 1)
        shown &= {location.line + offset for location in locations for offset in offsets}
    listing: list[Line] = []
    for number, spans in enumerate(_coloured(path, lines[: max(shown, default=0)]), 1):
        if number not in shown:
            continue
        if listing and number - 1 not in shown:
            listing.append(_GAP)
        notes = [location.detail for location in locations if location.line == number]
        listing.append(Line(number, _cut(spans), "located" if notes else "", notes))
    return listing


def whole(path: str, lines: Sequence[str]) -> list[Line]:
    return [Line(number, _cut(spans)) for number, spans in enumerate(_coloured(path, lines), 1)]


def diff(path: str, unified: str) -> list[Line]:
    """The numbers are those of the user's own file."""
    listing: list[Line] = []
    for first_line, rows in _hunks(unified):
        if listing:
            listing.append(_GAP)
        number = first_line
        coloured = _coloured(path, [row[1:] for row in rows])
        changes = _changes(rows)
        for index, (row, spans) in enumerate(zip(rows, coloured, strict=True)):
            shown = _marked(spans, changes[index]) if index in changes else _cut(spans)
            if row.startswith("+"):
                listing.append(Line(None, shown, "added"))
            else:
                listing.append(Line(number, shown, "removed" if row.startswith("-") else ""))
                number += 1
    return listing


def outputs(run: RunDetails) -> tuple[list[Line], list[Line]]:
    """The expected and the actual output. A checker's verdict has no place to mark."""
    expected, actual = run.expected, run.actual
    if not (run.cause and run.cause.topic in Cause.WITH_A_PLACE):
        return _output(expected), _output(actual)
    in_common = _common_length(_from_its_mark(expected), _from_its_mark(actual))
    topic = run.cause.topic
    return _output(expected, topic, in_common), _output(actual, topic, in_common)


def whole_outputs(one: str, other: str) -> tuple[list[Line], list[Line]]:
    """Each around the first token in which the two differ."""
    for ours, theirs in zip_longest(_TOKEN.finditer(one), _TOKEN.finditer(other)):
        if ours and theirs and ours[0] == theirs[0]:
            continue
        topic = Cause.TOKEN if ours and theirs else Cause.OUTPUT_SHORT
        in_common = _common_length(ours[0], theirs[0]) if ours and theirs else 0
        our_offset = ours.start() + in_common if ours else len(one)
        their_offset = theirs.start() + in_common if theirs else len(other)
        return _around(one, our_offset, topic), _around(other, their_offset, topic)
    return _around(one), _around(other)


def _around(text: str, offset: int = 0, topic: str = "") -> list[Line]:
    lines = [line.removesuffix("\r") for line in text.rstrip().split("\n")]
    before = text[: min(offset, len(text.rstrip()))].split("\n")
    row, column = len(before) - 1, len(before[-1])
    first = max(0, row - LINES_AROUND)
    shown = tuple(lines[first : row + LINES_AROUND + 1])
    return _output(Snippet(shown, first + 1, len(lines), (row - first, column)), topic)


def _from_its_mark(snippet: Snippet | None) -> str:
    if snippet is None or snippet.mark is None:
        return ""
    row, column = snippet.mark
    return snippet.lines[row][column:]


def _output(snippet: Snippet | None, topic: str = "", past_the_mark: int = 0) -> list[Line]:
    """With the `topic` of a cause, the place of the difference is marked."""
    if snippet is None:
        return []
    listing = []
    for row, text in enumerate(snippet.lines):
        spans = _cut([Span(text)])
        if topic and snippet.mark and snippet.mark[0] == row:
            column = snippet.mark[1] + past_the_mark
            spans = _marked([Span(text)], _difference(text, column, topic))
        listing.append(Line(snippet.first_line + row, spans))
    return listing


def _difference(text: str, column: int, topic: str) -> range:
    """The whole token at the column if it is short, and else one character."""
    pattern = _ITEM if topic == Cause.VALUE else _TOKEN
    for token in pattern.finditer(text) if topic != Cause.LAYOUT else ():
        # Of 12 and 123, the first differs where it ends.
        end = token.end() + 1 if topic in (Cause.TOKEN, Cause.VALUE) else token.end()
        if token.start() <= column < end and len(token[0]) <= _LONGEST_TOKEN_MARKED_WHOLE:
            return range(*token.span())
    return range(column, column + 1)


def _hunks(unified: str) -> list[tuple[int, list[str]]]:
    """The first line's number, and the rows with their signs."""
    hunks: list[tuple[int, list[str]]] = []
    for row in unified.split("\n"):
        if header := _HUNK_HEADER.match(row):
            hunks.append((int(header[1]), []))
        elif hunks and row.startswith((" ", "-", "+")):
            hunks[-1][1].append(row.removesuffix("\r"))
    return hunks


def _changes(rows: Sequence[str]) -> dict[int, range]:
    """For each removed row and the added one that takes its place, the columns that differ."""
    changes = {}
    for _, group in groupby(range(len(rows)), key=lambda index: rows[index].startswith(" ")):
        indexes = list(group)
        removed = [index for index in indexes if rows[index].startswith("-")]
        added = [index for index in indexes if rows[index].startswith("+")]
        if len(removed) != len(added):
            continue
        for old_index, new_index in zip(removed, added, strict=True):
            old, new = rows[old_index][1:], rows[new_index][1:]
            start = _common_length(old, new)
            same_end = _common_length(old[start:][::-1], new[start:][::-1])
            changes[old_index] = range(start, len(old) - same_end)
            changes[new_index] = range(start, len(new) - same_end)
    return changes


def _common_length(one: str, other: str) -> int:
    """Of the start that they share."""
    return len(os.path.commonprefix([one, other]))  # noqa: RUF071 - these are no paths


def _coloured(path: str, lines: Sequence[str]) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    lexer = _lexer(os.path.splitext(path)[1].lower())
    # Unlike `get_tokens`, this changes no character, so lines and columns stay the user's.
    for _, kind, text in lexer.get_tokens_unprocessed("\n".join([*lines, ""])):
        style = _style_of(kind)
        first, *others = text.split("\n")
        rows[-1].append(Span(first, style))
        rows += [[Span(other, style)] for other in others]
    return rows[: len(lines)]


@cache
def _style_of(kind: Any) -> str:  # noqa: ANN401 - Pygments has no public name for its type
    return next((style for parent, style in _STYLES.items() if kind in parent), "")


@cache
def _lexer(suffix: str) -> Lexer:
    try:
        lexer: Lexer = get_lexer_for_filename("solution" + suffix)
    except ClassNotFound:
        lexer = TextLexer()
    return lexer


def _marked(spans: Sequence[Span], stretch: range) -> list[Span]:
    first = max(0, stretch.start - LONGEST_LINE // 2)
    opening = [Span(_ELLIPSIS)] if first else []
    before = _between(spans, first, stretch.start)
    differs = "".join(span.text for span in _between(spans, stretch.start, stretch.stop))
    after = _between(spans, stretch.stop, _length(spans))
    return [*opening, *before, *_cut([Span(differs, "differs")]), *_cut(after)]


def _cut(spans: Sequence[Span]) -> list[Span]:
    if _length(spans) <= LONGEST_LINE:
        return list(spans)
    return [*_between(spans, 0, LONGEST_LINE), Span(_ELLIPSIS)]


def _between(spans: Sequence[Span], start: int, stop: int) -> list[Span]:
    kept = []
    column = 0
    for text, style in spans:
        if part := text[max(0, start - column) : max(0, stop - column)]:
            kept.append(Span(part, style))
        column += len(text)
    return kept


def _length(spans: Sequence[Span]) -> int:
    return sum(len(span.text) for span in spans)

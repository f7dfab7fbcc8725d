"""Finds the counts in a text input, and cuts each together with what it may count."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain, combinations, groupby, islice

from gridjudge.core.study import spans, without

Line = tuple[bytes, ...]
Text = tuple[Line, ...]
Cutter = Callable[[Text, range], Text]
LONGEST_HEADER = 5
MOST_COUNTS = 16
_NUMBER = re.compile(rb"-?\d{1,18}")


def number(token: bytes) -> int | None:
    return int(token) if _NUMBER.fullmatch(token) else None


def replaced(text: Text, tokens: Mapping[tuple[int, int], bytes]) -> Text:
    lines = list(text)
    for row, places in groupby(sorted(tokens), lambda place: place[0]):
        line = list(text[row])
        for place in places:
            line[place[1]] = tokens[place]
        lines[row] = tuple(line)
    return tuple(lines)


def blocks(text: Text) -> list[range]:
    """The runs of lines that have the same number of tokens."""
    runs = (list(rows) for _, rows in groupby(range(len(text)), lambda row: len(text[row])))
    return [range(rows[0], rows[-1] + 1) for rows in runs]


def drop_cases(text: Text) -> Iterator[Iterator[Text]]:
    """For a first line that counts whole test cases."""
    total = number(text[0][0]) if text and len(text[0]) == 1 else None

    def cuts(cases: tuple[Text, ...]) -> Iterator[Text]:
        for cut in chain([range(1, len(cases))], spans(len(cases))):
            kept = without(cases, cut)
            yield ((b"%d" % len(kept),), *chain.from_iterable(kept))

    if total and 1 < total < len(text):
        yield from map(cuts, _splits(text[1:], total))


def _splits(body: Text, total: int) -> list[tuple[Text, ...]]:
    """Ways to read `total` cases, each of some fixed lines plus as many as its header counts."""
    found: list[tuple[Text, ...]] = []
    for columns in chain.from_iterable(combinations(range(3), size) for size in range(3)):
        for fixed in range(5) if columns else [len(body) // total]:
            cases: list[Text] = []
            start = 0
            while start < len(body) and len(cases) <= total:
                counted = (number(b"".join(body[start][column : column + 1])) for column in columns)
                length = max(1, fixed + sum(value or 0 for value in counted))
                cases.append(body[start : (start := start + length)])
            if start == len(body) and len(cases) == total and tuple(cases) not in found:
                found.append(tuple(cases))
    return found


def cut_counted(text: Text) -> Iterator[Iterator[Text]]:
    def cuts(row: int, column: int, value: int, length: int, cutter: Cutter) -> Iterator[Text]:
        for cut in spans(length):
            left = value - len(cut)
            shorter = replaced(cutter(text, cut), {(row, column): b"%d" % left})
            yield shorter
            # A neighbour such as k in "n k" may not exceed the count.
            header = enumerate(map(number, shorter[row][:LONGEST_HEADER]))
            if over := [(row, at) for at, other in header if other and left < other <= value]:
                yield replaced(shorter, dict.fromkeys(over, b"%d" % left))

    runs = blocks(text)
    return (
        cuts(row, column, value, length, cutter)
        for row, column, value in islice(_counts(text, runs), MOST_COUNTS)
        for length in (value, value - 1, value + 1)
        for cutter in _cutters(text, runs, row, column, length)
    )


def _counts(text: Text, runs: list[range]) -> Iterator[tuple[int, int, int]]:
    """Numbers that stand where counts do: in a short line between runs, or before their list."""
    for row in sorted({*range(min(3, len(text))), *(r for run in runs for r in (run[0], run[-1]))}):
        line = text[row]
        for column, value in enumerate(map(number, line[:LONGEST_HEADER])):
            if value and value > 0 and (len(line) <= LONGEST_HEADER or value == len(line) - 1):
                yield row, column, value


def _cutters(text: Text, runs: list[range], row: int, column: int, length: int) -> Iterator[Cutter]:
    """Each thing after a count that has `length` parts."""
    if length < 1:
        return
    below = range(row + 1, len(text))
    if len(text[row]) - column - 1 == length:
        yield partial(_cut_own_line, row, column + 1)
    wide = [r for r in below if len(text[r]) == length]
    long = [
        r
        for r in range(row, len(text))
        if len(text[r][-1]) == length and (r, column) != (row, len(text[r]) - 1)
    ]
    starts = {*below[:3], len(text) - length, *(run[0] for run in runs[:8])}
    starts = {start for start in starts if row < start <= len(text) - length}

    for rows, cut_across in (wide, _cut_tokens), (long, _cut_characters):
        groups = [rows, rows[:2], *([r] for r in rows[:2])] if len(rows) <= 4 else [rows]
        for group in dict.fromkeys(map(tuple, groups)) if rows else ():
            yield partial(cut_across, group)
            if len(group) >= length and group[0] > row:
                yield partial(_cut_square, cut_across, group)
            elif cut_across is _cut_tokens:
                yield partial(_cut_and_renumber, row, group, length)
                yield partial(_cut_and_add, group)
    for start in sorted(starts):
        yield partial(_cut_lines, start)
        if all(len(text[start + step]) == step + 1 for step in range(length)):
            yield from (
                partial(_cut_triangle, start, length, from_left) for from_left in (True, False)
            )
    # A dimension that two matrices share: the columns of the first, the rows of the second.
    start = len(text) - length
    if start > row + 1 and (above := tuple(r for r in wide if r < start)):
        yield partial(_cut_shared, above, start)
        # The second may repeat the count in a header of its own.
        if above[-1] == start - 1 or number(text[start - 1][0]) == length:
            yield partial(_cut_shared, tuple(r for r in above if r < start - 1), start)


def _cut_own_line(row: int, first: int, text: Text, cut: range) -> Text:
    line = text[row][:first] + without(text[row][first:], cut)
    return (*text[:row], line, *text[row + 1 :])


def _cut_lines(start: int, text: Text, cut: range) -> Text:
    return text[:start] + without(text[start:], cut)


def _cut_tokens(rows: tuple[int, ...], text: Text, cut: range) -> Text:
    chosen = set(rows)
    return tuple(without(line, cut) if row in chosen else line for row, line in enumerate(text))


def _cut_characters(rows: tuple[int, ...], text: Text, cut: range) -> Text:
    ends = {(row, len(text[row]) - 1): text[row][-1] for row in rows}
    return replaced(
        text, {at: token[: cut.start] + token[cut.stop :] for at, token in ends.items()}
    )


def _cut_square(
    cut_across: Callable[[tuple[int, ...], Text, range], Text],
    rows: tuple[int, ...],
    text: Text,
    cut: range,
) -> Text:
    return _cut_lines(rows[0], cut_across(rows, text, cut), cut)


def _cut_triangle(start: int, length: int, from_left: bool, text: Text, cut: range) -> Text:
    """Takes as many rows off the top as the cut is long."""
    rows, less = text[start + len(cut) : start + length], len(cut)
    trimmed = (line[less:] if from_left else line[:-less] for line in rows)
    return (*text[:start], *trimmed, *text[start + length :])


def _cut_shared(rows: tuple[int, ...], start: int, text: Text, cut: range) -> Text:
    shorter, length = _cut_lines(start, _cut_tokens(rows, text, cut), cut), len(text) - start
    is_repeated = start - 1 not in rows and number(text[start - 1][0]) == length
    return replaced(shorter, {(start - 1, 0): b"%d" % (length - len(cut))} if is_repeated else {})


def _cut_and_add(rows: tuple[int, ...], text: Text, cut: range) -> Text:
    """Keeps each list's sum, by adding what is cut to a neighbour: overflows need that."""
    sums = {}
    for row in rows:
        heir = cut.start - 1 if cut.start else min(cut.stop, len(text[row]) - 1)
        sums[row, heir] = b"%d" % sum(number(text[row][at]) or 0 for at in {heir, *cut})
    return _cut_tokens(rows, replaced(text, sums), cut)


def _cut_and_renumber(
    header: int, rows: tuple[int, ...], length: int, text: Text, cut: range
) -> Text:
    """Also mends what refers to the list: a permutation's values, and the positions in queries."""
    lines = list(_cut_tokens(rows, text, cut))
    for row in range(header + 1, len(lines)):
        values = [number(token) or 0 for token in lines[row]]
        if row in rows and len(set(values)) == len(values) and max(values, default=0) <= length:
            ranks = {value: rank for rank, value in enumerate(sorted(values), 1)}
            lines[row] = tuple(b"%d" % ranks[value] for value in values)
        elif row not in rows and len(values) > 1:
            moved = (max(min(value, cut.start), value - len(cut), 1) for value in values)
            lines[row] = tuple(
                b"%d" % new if 0 < old <= length else token
                for token, old, new in zip(lines[row], values, moved, strict=True)
            )
    return tuple(lines)

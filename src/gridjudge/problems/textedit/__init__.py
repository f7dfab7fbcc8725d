"""Simpler versions of any text input. Each pass is a guess: the validator says what is legal."""

import re
from collections.abc import Iterator
from itertools import islice

from gridjudge.core.study import Editor, spans, without
from gridjudge.problems.textedit.counts import Text, cut_counted, drop_cases, number, replaced
from gridjudge.problems.textedit.graphs import shrink_graph

MOST_SINGLY = 300
"""With more tokens than this, they are changed only in bulk."""


def parse(data: bytes) -> Text:
    return tuple(tuple(line.split(b" ")) for line in data.removesuffix(b"\n").split(b"\n"))


def dump(text: Text) -> bytes:
    return b"\n".join(map(b" ".join, text)) + b"\n"


def weight(text: Text) -> tuple[int, int, bytes]:
    data = dump(text)
    return sum(map(len, text)), len(data), data


def _places(text: Text) -> list[tuple[int, int]]:
    return [(row, column) for row, line in enumerate(text) for column in range(len(line))]


def drop_uncounted(text: Text) -> Iterator[Iterator[Text]]:
    """For input that runs to the end of a line or of the file."""

    def tokens(row: int) -> Iterator[Text]:
        for cut in spans(len(text[row]), 16):
            yield (*text[:row], without(text[row], cut), *text[row + 1 :])

    def characters(places: list[tuple[int, int]]) -> Iterator[Text]:
        words = {(row, column): text[row][column] for row, column in places}
        for cut in spans(max(map(len, words.values())), 16):
            yield replaced(
                text, {at: word[: cut.start] + word[cut.stop :] for at, word in words.items()}
            )

    yield (without(text, cut) for cut in spans(len(text), 16))
    yield from map(tokens, range(min(8, len(text))))
    words = [(r, c) for r, c in _places(text[:8])[:64] if number(text[r][c]) is None][:8]
    yield from map(characters, [words] * (len(words) > 1) + [[place] for place in words])


def lower_together(text: Text) -> Iterator[Text]:
    """Changes that keep equal values equal, and most often their order too."""
    for first in 1, 2, 0:  # the first lines often hold counts, which must stay
        values = {
            (r, c): n
            for r, c in _places(text)
            if r >= first and (n := number(text[r][c])) is not None
        }
        distinct = sorted(set(values.values()))
        mappings = [dict.fromkeys(distinct, 1), {n: rank for rank, n in enumerate(distinct, 1)}]
        mappings += [{n: n // by for n in distinct} for by in (1000, 10, 2)]
        mappings += [{n: low} for n in distinct[::-1][:12] for low in _lower(n)] * (first < 2)
        for mapping in mappings:
            yield replaced(
                text, {at: b"%d" % mapping[n] for at, n in values.items() if n in mapping}
            )


def lower_each(text: Text) -> Iterator[Iterator[Text]]:
    def one(row: int, column: int) -> Iterator[Text]:
        return (replaced(text, {(row, column): token}) for token in _simpler(text[row][column]))

    def in_bulk() -> Iterator[Text]:
        numeric = [(r, c) for r, c in _places(text) if r and number(text[r][c]) is not None]
        for cut in islice(spans(len(numeric), 4), 24):
            yield replaced(text, dict.fromkeys(numeric[cut.start : cut.stop], b"1"))

    if sum(map(len, text)) > MOST_SINGLY:
        yield in_bulk()
    else:
        yield from (one(row, column) for row, column in _places(text))


def _lower(value: int) -> list[int]:
    """0, 1, and then a binary search from below."""
    sign = -1 if value < 0 else 1
    steps = (sign * (abs(value) >> shift) for shift in range(1, abs(value).bit_length()))
    return [low for low in (0, 1, 2, abs(value), *(value - step for step in steps)) if low != value]


def _simpler(token: bytes) -> Iterator[bytes]:
    if (value := number(token)) is not None:
        yield from (b"%d" % low for low in _lower(value))
    if real := re.fullmatch(rb"(-?\d{1,18})\.(\d+)", token):
        whole, fraction = real.groups()
        yield from (whole, whole + b"." + fraction[:1], whole + b"." + b"0" * len(fraction))
        yield from (b"%d.%s" % (low, fraction) for low in _lower(int(whole)))
    elif token and (value is None or token[0] == ord("0")):
        for cut in spans(len(token), 16):
            for least in dict.fromkeys([b"a" * token.islower(), bytes([min(token)])]):
                yield token[: cut.start] + least * len(cut) + token[cut.stop :] if least else token


def passes(text: Text) -> Iterator[Iterator[Text]]:
    text = parse(dump(text))  # so that a line or a text cut to nothing has its usual form
    for guesses in drop_cases, shrink_graph, cut_counted, drop_uncounted:
        yield from guesses(text)
    yield lower_together(text)
    yield from lower_each(text)


EDITOR = Editor(parse, dump, weight, passes)

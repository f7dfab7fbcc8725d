"""Guessing a shape from known inputs. Which guess is right is for the validator to say."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gridjudge.inputs.shape.parts import AnyLine, Count, Line, Part, Record, Repeat, Shape, fit
from gridjudge.inputs.shape.tokens import LONGEST_HEADER, number

MOST_PARTS = 8
MOST_GUESSES = 3000
LONGEST_RECORD = 6
# Beside a field, which costs 1.
_COST_OF_AN_OFFSET = 0.1
_COST_OF_A_LINE = 0.2
_COST_OF_NO_COUNT = 3
_COST_OF_ANY_LINE = LONGEST_RECORD + 0.5


def guesses(samples: Sequence[Sequence[Line]]) -> list[Shape]:
    """Simplest first. They come from the first sample, and fit as many others as any does."""
    lines = samples[0]
    found = [shape for shape, end in islice(_parses(lines, 0), MOST_GUESSES) if end == len(lines)]
    if len(lines[0]) == 1 and len(lines) > 1:  # perhaps a count of test cases
        for body, _ in islice(_parses(lines, 1, first_field=1), MOST_GUESSES):
            shape = (Record((0,)), Repeat(body, Count(0)))
            if len(body) > 1 and fit(shape, lines) is not None:
                found.append(shape)
    fits = {shape: sum(fit(shape, each) is not None for each in samples) for shape in found}
    most = max(fits.values(), default=0)
    best = [shape for shape in fits if fits[shape] == most]
    return sorted(best, key=cost)


def cost(parts: Shape) -> float:
    """A count that explains many tokens is likelier than as many separate fields."""
    total = 0.0
    for part in parts:
        if isinstance(part, Repeat):
            total += cost(part.parts) + _cost_of(part.times)
        elif isinstance(part, AnyLine):
            total += _COST_OF_ANY_LINE
        else:
            total += len(part.fields) + _COST_OF_A_LINE
            if part.list_count:
                total += 1 + _cost_of(part.list_count)
    return total


def _cost_of(count: Count | None) -> float:
    return _COST_OF_NO_COUNT if count is None else _COST_OF_AN_OFFSET * abs(count.offset)


class _Known(NamedTuple):
    """What the parts so far have read."""

    numbers: dict[int, int]
    """The fields that could be counts, with their values."""
    next_field: int


def _parses(lines: Sequence[Line], row: int, first_field: int = 0) -> Iterator[tuple[Shape, int]]:
    """Each way to read some lines from `row` on, with the row after them; fewest parts first."""
    level: list[tuple[Shape, int, _Known]] = [((), row, _Known({}, first_field))]
    for _ in range(MOST_PARTS):
        deeper = []
        for shape, start, known in level:
            for part, end, now_known in (
                _next_parts(lines, start, known) if start < len(lines) else ()
            ):
                deeper.append(((*shape, part), end, now_known))
                yield (*shape, part), end
        level = deeper


def _next_parts(
    lines: Sequence[Line], row: int, known: _Known
) -> Iterator[tuple[Part, int, _Known]]:
    counts: list[tuple[Count | None, int]] = [*_counts(known), (None, len(lines) - row)]
    for count, times in counts:
        run = lines[row : row + times]
        if 0 < times == len(run) and (count or (times > 2 and all(run))):
            for part, fields_used in _line_parts(run, known):
                after = known._replace(next_field=known.next_field + fields_used)
                yield Repeat((part,), count), row + times, after

    line = lines[row]
    for part, fields_used in _line_parts([line], known):
        numbers = dict(known.numbers)
        if isinstance(part, Record) and len(part.fields) <= LONGEST_HEADER:
            for field, token in zip(part.fields, line, strict=False):
                if (value := number(token)) is not None and value >= 0:
                    numbers[field] = value
        yield part, row + 1, _Known(numbers, known.next_field + fields_used)


def _counts(known: _Known) -> list[tuple[Count, int]]:
    pairs = [(field, offset) for offset in (0, -1, 1) for field in known.numbers]
    return [(Count(field, offset), known.numbers[field] + offset) for field, offset in pairs]


def _line_parts(run: Sequence[Line], known: _Known) -> Iterator[tuple[Record | AnyLine, int]]:
    """The parts that fit each of these lines, and how many new fields each takes."""
    field = known.next_field
    widths = set(map(len, run))
    if len(widths) == 1:
        [width] = widths
        for count, value in _counts(known):
            if value == width > 0:
                yield Record((), field, count), 1
        if width <= LONGEST_RECORD:
            yield Record(tuple(range(field, field + width))), width
    if all(line and number(line[0]) == len(line) - 1 for line in run) and widths != {1}:
        yield Record((field,), field + 1, Count(field)), 2
    elif len(widths) > 1 or min(widths) > LONGEST_RECORD:
        yield AnyLine(field), 1

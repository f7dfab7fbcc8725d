"""Large inputs for a format whose rules defeat drawing: a known input, stretched.

Its rows, columns or commands are repeated. That keeps a border of zeros, one connected shape or a
legal order of commands, if the right ones are repeated, and the validator says which those are.
A number that is the sum of a list in every known input is kept so.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import cycle, islice
from typing import TypeVar

from gridjudge.inputs.shape.guess import guesses
from gridjudge.inputs.shape.parts import (
    Line,
    Record,
    Repeat,
    Shape,
    Values,
    count_fields,
    counted,
    fit,
    lines_of,
    repeated_fields,
    written,
)
from gridjudge.inputs.shape.tokens import number, numeral
from gridjudge.model.units import MIB

LARGEST = 2 * MIB
MOST_SAMPLES = 3
MOST_SHAPES = 3
MOST_SINGLE_ROWS = 10
LEAST_GROWTH = 3

_Item = TypeVar("_Item")
IsLegal = Callable[[bytes], bool]


def stretched(samples: Sequence[bytes], is_legal: IsLegal, bounds: Collection[int]) -> list[bytes]:
    """Each is legal, and as large as one of `bounds` in each size, or as is allowed."""
    shapes = guesses(list(map(lines_of, samples))) if samples else []
    shapes.sort(key=lambda shape: not _starts_with_a_count(shape))
    for shape in filter(_is_flat, shapes[:MOST_SHAPES]):
        stretcher = _Stretcher(shape, samples, is_legal, sorted(bounds))
        pairs = [(each, stretcher.largest(each)) for each in samples[:MOST_SAMPLES]]
        if found := [large for small, large in pairs if len(large) >= LEAST_GROWTH * len(small)]:
            return list(dict.fromkeys(found))
    return []


def _starts_with_a_count(shape: Shape) -> bool:
    """Most formats do. In a tiny sample, a later number may fit as a count by chance."""
    first = shape[0]
    return isinstance(first, Record) and not count_fields(shape).isdisjoint(first.fields)


def _is_flat(shape: Shape) -> bool:
    repeats = [part for part in shape if isinstance(part, Repeat)]
    return all(each.times and len(each.parts) == 1 for each in repeats)


class _Stretcher:
    def __init__(
        self, shape: Shape, samples: Sequence[bytes], is_legal: IsLegal, bounds: list[int]
    ) -> None:
        self._shape = shape
        self._is_legal = is_legal
        self._bounds = bounds
        known = list(filter(None, (fit(shape, lines_of(each)) for each in samples)))
        lists = repeated_fields(shape)
        singles = [field for field in (known[0] if known else ()) if field not in lists]
        self._totals = {
            total: field
            for total in singles
            for field in lists
            if total not in count_fields(shape)
            and all(_is_sum(each, total, field) for each in known)
        }
        self._widths = {
            field: width
            for width in singles
            for field in lists
            if all(_is_width(each, width, field) for each in known)
        }
        self._sizes = sorted({*count_fields(shape), *self._widths.values()} - lists)

    def largest(self, data: bytes) -> bytes:
        for size in self._sizes if fit(self._shape, lines_of(data)) else ():
            data = self._along(data, size)
        return data

    def _along(self, data: bytes, size: int) -> bytes:
        values = fit(self._shape, lines_of(data))
        old = (number(values[size][0]) or 0) if values else 0
        power = 2 if self._is_the_side_of_a_square(size) else 1
        for part in _parts_to_repeat(old):
            if not self._is_legal(self._grown(data, size, part, old + len(part))):
                continue
            best, sizes = data, [each for each in self._bounds if each > old]
            while sizes:
                middle = len(sizes) // 2
                is_small = len(data) * (sizes[middle] / old) ** power <= LARGEST
                grown = self._grown(data, size, part, sizes[middle]) if is_small else b""
                if grown and self._is_legal(grown):
                    best, sizes = grown, sizes[middle + 1 :]
                else:
                    sizes = sizes[:middle]
            if best is not data:
                return best
        return data

    def _is_the_side_of_a_square(self, size: int) -> bool:
        """Whether it counts some rows, and also what is in each."""
        repeats = [each for each in self._shape if isinstance(each, Repeat)]
        rows = [each.parts[0] for each in repeats if each.times and each.times.field == size]
        return any(
            (row.list_count and row.list_count.field == size)
            or size in map(self._widths.get, row.fields)
            for row in rows
            if isinstance(row, Record)
        )

    def _grown(self, data: bytes, size: int, part: range, new: int) -> bytes:
        """With the rows or columns of `part` repeated, until `size` is `new`."""
        lines = iter(lines_of(data))
        values = fit(self._shape, lines_of(data))
        assert values
        extra = list(islice(cycle(part), new - int(values[size][0])))

        def longer(items: Sequence[_Item]) -> list[_Item]:
            added = [items[min(place, len(items) - 1)] for place in extra] if items else []
            return [*items[: part.stop], *added, *items[part.stop :]]

        def widened(record: object, line: Line) -> Line:
            if not isinstance(record, Record):
                return line
            head, rest = line[: len(record.fields)], line[len(record.fields) :]
            for place, field in enumerate(record.fields):
                head[place] = numeral(new) if field == size else head[place]
                if self._widths.get(field) == size:
                    head[place] = bytes(longer(head[place]))
            is_listed = record.list_count and record.list_count.field == size
            return head + (longer(rest) if is_listed else rest)

        grown: list[Line] = []
        for each in self._shape:
            if isinstance(each, Repeat) and each.times:
                rows = [
                    widened(each.parts[0], next(lines)) for _ in range(counted(each.times, values))
                ]
                grown += longer(rows) if each.times.field == size else rows
            else:
                grown.append(widened(each, next(lines)))
        return self._with_totals(grown)

    def _with_totals(self, lines: list[Line]) -> bytes:
        values = fit(self._shape, lines) if self._totals else None
        for total, field in self._totals.items() if values else ():
            assert values
            values[total] = [numeral(sum(map(int, values[field])))]
        if values:
            return written(self._shape, values)
        return b"".join(b" ".join(line) + b"\n" for line in lines)


def _parts_to_repeat(count: int) -> Iterator[range]:
    """All of it, all but its ends, and then each row alone, from the middle outwards."""
    singles = sorted(range(count), key=lambda place: abs(2 * place - count))[:MOST_SINGLE_ROWS]
    parts = [range(count), range(1, count - 1), *(range(each, each + 1) for each in singles)]
    return filter(None, parts)


def _is_sum(values: Values, total: int, field: int) -> bool:
    items = list(map(number, values.get(field, [])))
    return (
        len(items) > 1
        and None not in items
        and [numeral(sum(filter(None, items)))] == values[total]
    )


def _is_width(values: Values, width: int, field: int) -> bool:
    lengths = {numeral(len(word)) for word in values.get(field, [])}
    return lengths == set(values[width]) and lengths != {b"1"}

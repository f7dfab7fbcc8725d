"""What an input may have that a solution has not allowed for."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from gridjudge.inputs.habits.learned import shape_of
from gridjudge.inputs.shape.parts import AnyLine, Record, Shape, counted, fit, lines_of
from gridjudge.inputs.shape.tokens import number
from gridjudge.model.messages import Message
from gridjudge.problem.constraints.values import Unfit
from gridjudge.problem.problem import Problem

Values = list[Any]
"""An input's numbers, strings and lists of those, in order."""
WIDEST_RECORD = 4


class Feature(NamedTuple):
    id: str
    summary: Message
    is_in: Callable[[Values], bool]


def reader_for(problem: Problem, inputs: Sequence[bytes]) -> Callable[[bytes], Values | None]:
    shape = () if problem.constraints or problem.adapter.calls_a_function else shape_of(inputs)

    def read(data: bytes) -> Values | None:
        try:
            if problem.constraints:
                return problem.constraints.values(data)
            if problem.adapter.calls_a_function:
                return list(map(json.loads, data.splitlines()))
        except (Unfit, ValueError):
            return None
        lines = lines_of(data)
        return _in_shape(shape, iter(lines), {}) if shape and fit(shape, lines) else None

    return read


def _in_shape(parts: Shape, lines: Iterator[list[bytes]], last: dict[int, list[bytes]]) -> Values:
    values: Values = []
    for part in parts:
        if isinstance(part, AnyLine):
            values.append(b" ".join(next(lines)).decode(errors="replace"))
        elif isinstance(part, Record):
            line = next(lines)
            last |= {field: [token] for field, token in zip(part.fields, line, strict=False)}
            values += map(_atom, line[: len(part.fields)])
            values += [list(map(_atom, line[len(part.fields) :]))] if part.list_count else []
        else:
            blocks = [iter([each]) for each in lines] if not part.times else []
            blocks = blocks or [lines] * (counted(part.times, last) if part.times else 0)
            rows = [_in_shape(part.parts, each, last) for each in blocks]
            values.append([row[0] if len(row) == 1 else row for row in rows])
    return values


def _atom(token: bytes) -> int | str:
    value = number(token)
    return value if value is not None and b"%d" % value == token else token.decode(errors="replace")


def _lists_in(values: Values) -> Iterator[Values]:
    for each in values:
        if isinstance(each, list):
            yield each
            yield from _lists_in(each)


def numbers_in(values: Values) -> list[float]:
    every = (each for part in (values, *_lists_in(values)) for each in part)
    return [each for each in every if type(each) in (int, float)]


def atom_count(values: Values) -> int:
    every = (each for part in (values, *_lists_in(values)) for each in part)
    return sum(len(each) if isinstance(each, str) else not isinstance(each, list) for each in every)


def sizes_of(values: Values) -> list[int]:
    """The length of each list or string; with none, the numbers themselves."""
    lengths = [len(each) for each in values if isinstance(each, list | str)]
    return lengths or [each for each in values if type(each) is int]


def _tables_in(values: Values) -> Iterator[Values]:
    for each in _lists_in(values):
        are_rows = all(isinstance(row, list | str) for row in each)
        if each and are_rows and len(set(map(len, each))) == 1:
            yield each


def _has_a_repeat(values: Values) -> bool:
    sequences = [each for each in values if isinstance(each, list | str)]
    return any(len(set(map(repr, each))) < len(each) for each in sequences)


def _has_a_tie(values: Values) -> bool:
    records = [each for each in _tables_in(values) if 1 < len(each[0]) <= WIDEST_RECORD]
    columns = [column for table in records for column in zip(*table, strict=True)]
    return any(len(set(map(repr, column))) < len(column) for column in columns)


def _is_not_square(values: Values) -> bool:
    return any(len(table) != len(table[0]) for table in islice(_tables_in(values), 1))


def widths_of(values: Values) -> tuple[int, ...]:
    return tuple(len(table[0]) for table in islice(_tables_in(values), 1))


def _is_disconnected(values: Values) -> bool:
    count = next((each for each in values if type(each) is int), 0)
    if not may_be_a_graph(values):
        return False
    edges = next(each for each in values if isinstance(each, list))
    group_of: dict[int, set[int]] = {}
    for tail, head, *_ in edges:
        joined = group_of.get(tail, {tail}) | group_of.get(head, {head})
        group_of |= dict.fromkeys(joined, joined)
    return max(map(len, group_of.values()), default=1) < count


def may_be_a_graph(values: Values) -> bool:
    count = next((each for each in values if type(each) is int), 0)
    edges = next((each for each in values if isinstance(each, list)), None)
    return edges is not None and all(
        isinstance(edge, list)
        and len(edge) in (2, 3)
        and all(type(end) is int and 0 <= end <= count for end in edge[:2])
        for edge in edges
    )


FEATURES = (
    Feature(
        "disconnected", Message("It fails only when the graph is not connected."), _is_disconnected
    ),
    Feature(
        "rows-and-columns",
        Message("It fails only when the board is not square, as if it mixed up rows and columns."),
        _is_not_square,
    ),
    Feature(
        "negative",
        Message("It fails only when a value is negative."),
        lambda values: min(numbers_in(values), default=0) < 0,
    ),
    Feature("zero", Message("It fails only when a value is 0."), lambda all: 0 in numbers_in(all)),
    Feature("repeats", Message("It fails only when a value is repeated."), _has_a_repeat),
    Feature("ties", Message("It fails only when two rows tie in some column."), _has_a_tie),
)

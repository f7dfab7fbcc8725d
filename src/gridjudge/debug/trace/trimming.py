"""Arrays are declared for the largest input. A trace shows only the corner that a run uses."""

from collections.abc import Sequence
from functools import cache

from gridjudge.model.traces import Container, Step, Value

_UNTOUCHED = {"0", "0.0", "false", "False", "null", '""'}
SHORTEST_TRIMMED = 12
LEAST_SHOWN = 3


def trimmed(runs: Sequence[Sequence[Step]]) -> list[list[Step]]:
    """One variable keeps one size through all the runs."""
    extents: dict[str, tuple[int, int]] = {}
    extent_of = cache(_extent)
    for name, value in {each for run in runs for step in run for each in step.variables.items()}:
        rows, columns = extents.get(name, (LEAST_SHOWN, LEAST_SHOWN))
        its_rows, its_columns = extent_of(value)
        extents[name] = max(rows, its_rows), max(columns, its_columns)
    cut = cache(_cut)

    def trim(step: Step) -> Step:
        values = {name: cut(value, *extents[name]) for name, value in step.variables.items()}
        return Step(step.stack, values)

    return [list(map(trim, run)) for run in runs]


def _is_untouched(value: Value) -> bool:
    return value in _UNTOUCHED if isinstance(value, str) else all(map(_is_untouched, value.items))


def _used(value: Value) -> int:
    """How many of its items there are up to the last that has been touched."""
    items = () if isinstance(value, str) else value.items
    return max((place for place, each in enumerate(items, 1) if not _is_untouched(each)), default=0)


def _extent(value: Value) -> tuple[int, int]:
    inner = () if isinstance(value, str) else value.items
    return _used(value), max(map(_used, inner), default=0)


def _cut(value: Value, count: int, inner_count: int | None = None) -> Value:
    if isinstance(value, str) or value.kind != "list":
        return value
    items = value.items[:count] if value.length >= SHORTEST_TRIMMED else value.items
    if inner_count is not None:
        items = tuple(_cut(each, inner_count) for each in items)
    return Container(value.kind, value.length, items)

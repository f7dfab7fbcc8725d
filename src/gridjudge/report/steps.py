"""A trace's values in words, and the whole of it as data for the page's player."""

from collections.abc import Iterator
from typing import Any

from gridjudge.model.traces import Container, Step, Trace, Value

_BRACKETS = {"tuple": "()", "set": "{}", "map": "{}", "object": "()"}
MOST_CHANGED_ITEMS = 3


def in_words(value: Value) -> str:
    if isinstance(value, str):
        return value
    brackets = _BRACKETS.get(value.kind, "[]")
    if value.kind in ("map", "object"):
        pairs = [each.items for each in value.items if isinstance(each, Container)]
        items = [": ".join(map(in_words, pair)) for pair in pairs]
    else:
        items = list(map(in_words, value.items))
    items += ["…"] if value.length > len(value.items) else []
    return brackets[0] + ", ".join(items) + brackets[1]


def changes(trace: Trace, index: int) -> Iterator[str]:
    """As `board[1][2] = 7`, for each variable that has changed on the way to this step."""
    before = _last_seen(trace, index)
    for name, value in trace.steps[index].variables.items():
        if before.get(name) != value:
            yield from _differences(name, before.get(name), value)


def _last_seen(trace: Trace, index: int) -> dict[str, Value]:
    """After a return, the caller's variables are held against what they were at the call."""
    depth = len(trace.steps[index].stack)
    earlier = (trace.steps[each] for each in reversed(range(index)))
    last: Step | None = next((step for step in earlier if len(step.stack) <= depth), None)
    return last.variables if last else {}


def _differences(name: str, old: Value | None, new: Value) -> list[str]:
    whole = [f"{name} = {in_words(new)}"]
    if not isinstance(old, Container) or not isinstance(new, Container):
        return whole
    if new.kind != "list" or len(old.items) != len(new.items):
        return whole
    found = []
    for place, (was, now) in enumerate(zip(old.items, new.items, strict=True)):
        found += _differences(f"{name}[{place}]", was, now) if was != now else []
    return found if 0 < len(found) <= MOST_CHANGED_ITEMS else whole


def for_the_player(trace: Trace) -> dict[str, Any]:
    """Most values stay the same from step to step, so each is listed once, and then numbered."""
    numbers: dict[Value, int] = {}

    def numbered(value: Value) -> int:
        if isinstance(value, Container):
            for item in value.items:
                numbered(item)
        return numbers.setdefault(value, len(numbers))

    def all_numbered(variables: dict[str, Value]) -> list[tuple[str, int]]:
        return [(name, numbered(value)) for name, value in variables.items()]

    steps = [
        [[(each.function, each.line) for each in step.stack], all_numbered(step.variables)]
        for step in trace.steps
    ]
    apart = trace.divergence
    divergence = [apart.step, all_numbered(apart.variables)] if apart else None
    values = [
        each if isinstance(each, str) else [each.kind, each.length, [*map(numbers.get, each.items)]]
        for each in numbers
    ]
    return {"values": values, "steps": steps, "divergence": divergence}

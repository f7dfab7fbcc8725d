"""Comparing answers that are JSON values: 2 equals 2.0, but true is not 1."""

import json
import math
from bisect import bisect_left
from enum import Enum
from typing import Any

from gridjudge.model.case import Case, read
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.long_text import AnyText
from gridjudge.model.messages import Message
from gridjudge.model.topics import Cause
from gridjudge.problem.compare.tokens import Assessment
from gridjudge.storage.text import decode

USUAL_ABSOLUTE = 1e-5
"""LeetCode's tolerance, to which its examples are rounded."""
USUAL_RELATIVE = 1e-12
"""Only for what rounding loses: 100000.5 must not pass for 100000."""
_LONGEST_SHOWN = 60


class Order(Enum):
    GIVEN = "given"
    ANY = "any"
    """The items of the answer may come in any order."""
    ANY_NESTED = "any-nested"
    """So may those of every list in it."""


class ByValue:
    """With no tolerance, two integers must be equal, and other numbers nearly so."""

    def __init__(self, order: Order = Order.GIVEN, tolerance: float | None = None) -> None:
        self._order = order
        self._tolerance = tolerance

    def assess(self, case: Case, output: AnyText) -> Assessment:
        answer, output = case.answer, read(output)
        if answer.strip() == output.strip():
            return Assessment()
        try:
            expected = json.loads(decode(answer))
        except (ValueError, RecursionError):
            raise CannotJudgeError(
                "the answer of {case} is not one JSON value", case=case.name
            ) from None
        if not output.strip():
            return Assessment(Message("the program ended before the function returned"))
        try:
            actual = json.loads(output)
        except (ValueError, RecursionError):
            return Assessment(Message("the result is not one JSON value"))
        if not (objection := self.difference(expected, actual)):
            return Assessment()
        alike = _common_length(answer, output) if self._order is Order.GIVEN else 0
        return Assessment(objection, alike, alike)

    def difference(self, expected: object, actual: object) -> Message | None:
        """The first one."""
        if self._order is Order.GIVEN or not (type(expected) is type(actual) is list):
            return self._first_difference(expected, actual, "")
        is_nested = self._order is Order.ANY_NESTED
        wanted, given = _in_order(expected, is_nested), _in_order(actual, is_nested)
        for right, other in zip(wanted, given, strict=False):
            if self._first_difference(right, other, ""):
                return _lacks(right) if _rank(right) < _rank(other) else _has_too(other)
        if len(wanted) == len(given):
            return None
        return _lacks(wanted[len(given)]) if len(wanted) > len(given) else _has_too(given[-1])

    def _first_difference(self, expected: Any, actual: Any, path: str) -> Message | None:  # noqa: ANN401
        if type(expected) is type(actual) is list:
            for index, (right, other) in enumerate(zip(expected, actual, strict=False)):
                if type(right) is type(other) is int and right == other:
                    continue
                if found := self._first_difference(right, other, f"{path}[{index}]"):
                    return found
            if len(expected) == len(actual):
                return None
            return Message(
                "result{path} has length {actual:,}, but should have length {expected:,}",
                path=path,
                actual=len(actual),
                expected=len(expected),
            )
        if type(expected) is type(actual) is dict and expected.keys() == actual.keys():
            places = ((key, f"{path}[{_shown(key)}]") for key in expected)
            differences = (
                self._first_difference(expected[key], actual[key], at) for key, at in places
            )
            return next(filter(None, differences), None)
        if self._are_equal(expected, actual):
            return None
        return Cause.VALUE(path=path, actual=_shown(actual), expected=_shown(expected))

    def _are_equal(self, expected: Any, actual: Any) -> bool:  # noqa: ANN401
        kinds = {type(expected), type(actual)}
        if not kinds <= {int, float}:
            return len(kinds) == 1 and expected == actual
        if expected == actual or (kinds == {int} and not self._tolerance):
            return bool(expected == actual)
        absolute, relative = USUAL_ABSOLUTE, USUAL_RELATIVE
        if self._tolerance is not None:
            absolute = relative = self._tolerance
        try:
            slack = max(absolute, relative * abs(expected))
            return bool(math.isfinite(expected) and abs(expected - actual) <= slack)
        except OverflowError:  # an integer that no float can hold
            return False


def _common_length(one: bytes, other: bytes) -> int:
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])


def _in_order(items: Any, is_nested: bool) -> Any:  # noqa: ANN401
    if not isinstance(items, list):
        return items
    return sorted([_in_order(item, True) for item in items] if is_nested else items, key=_rank)


def _rank(value: object) -> tuple[str, Any]:
    """An order among values of all kinds."""
    if isinstance(value, list):
        return "list", list(map(_rank, value))
    if type(value) in (int, float):
        return "number", value
    return "other", json.dumps(value, sort_keys=True)


def _lacks(item: object) -> Message:
    return Message("the result, in any order, lacks {item}", item=_shown(item))


def _has_too(item: object) -> Message:
    return Message("the result, in any order, has an extra {item}", item=_shown(item))


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    text = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:200])
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."

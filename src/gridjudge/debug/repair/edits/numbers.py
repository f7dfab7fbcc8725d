"""Another number, a larger array or sentinel, and the other truth value."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, change, replace
from gridjudge.languages.syntax.nodes import (
    condition_of,
    enclosing,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.text import Change
from gridjudge.model.slips import Slip

LARGEST_INT = 2**31 - 1
MOST_COMMON_VALUES = 6
# From what value a number may be each of these:
LEAST_SHARED = 5
LEAST_CAPACITY = 8
LEAST_SENTINEL = 9
LEAST_FROM_THE_STATEMENT = 100
LEAST_MODULUS = 1000

_MODULI = (10_007, 1_000_000, 1_000_000_000, 1_000_000_007, 1_000_000_009, 998_244_353)
_LARGER_BY = {2: 0.3, 10: 0.45, 100: 0.2, 1000: 0.1}
_SENTINELS = {10**6: 0.3, 10**9: 0.28, 2 * 10**9: 0.26, 10**18: 0.24}
_STARTS_OF_AN_EXTREME = (-(10**9), -(10**18), 10**9)
_NUMBER = re.compile(r"(?i)-?(?:0x[\da-f]{1,28}|\d[\d_']{0,28}(?:\.0*)?(?:e\d\d?)?)(?=u?l*$)")
_OPPOSITE = {"True": "False", "False": "True", "true": "false", "false": "true"}
_DIMENSIONS = {"array_declarator", "dimensions_expr"}


class Guess(NamedTuple):
    value: int
    likelihood: float
    fault: Fault = Fault.LOGIC


def edits(analysis: Analysis) -> Iterator[Edit]:
    yield from _numbers(analysis)
    for node in analysis.all({"identifier", "field_access"}):
        if wider := analysis.dialect.wider_extremes.get(text(node)):
            yield replace(node, wider, 0.3, Fault.OVERFLOW)
            yield replace(node, f"{text(node)} / 2", 0.3, Fault.OVERFLOW)
    for node in analysis.all({"true", "false"}):
        loop = enclosing(node, kinds.LOOPS)
        if text(node) in _OPPOSITE and not (loop and condition_of(loop) == node):
            slip = Slip.FIRST_VALUE if _is_a_first_value(node) else None
            yield replace(node, _OPPOSITE[text(node)], 0.3).mending(slip)


def _numbers(analysis: Analysis) -> Iterator[Edit]:
    written = analysis.all(kinds.NUMBERS | kinds.BINARY | {"preproc_arg"})
    values = {node: value for node in written if (value := _value_of(node)) is not None}
    counts = Counter(value for value in values.values() if value > 2)
    common = [value for value, _ in counts.most_common(MOST_COMMON_VALUES)]
    suffix = analysis.dialect.long_suffix
    alike = defaultdict(list)
    for node, value in values.items():
        is_a_modulus = value >= LEAST_SHARED and _is_a_modulus(analysis, node)
        for guess in _guesses(analysis, node, value, common):
            new = _spelled(guess.value, node, suffix)
            stand_in = _at_each_use(analysis, node, new)
            edit = Edit((change(node, new),), guess.likelihood, guess.fault, stand_in)
            edit = edit.mending(None if is_a_modulus else _slip_of(node, value, guess))
            yield edit
            if value >= LEAST_SHARED:
                alike[value, new, guess.fault].append(edit)
        if value in (0, 1) and suffix and parent_type(node) in kinds.BINARY:
            yield replace(node, f"{value}{suffix}", 0.02, Fault.OVERFLOW)
    # The same number in several places is likely to be the same thing.
    for group in alike.values():
        changes = tuple(dict.fromkeys(edit.changes[0] for edit in group))
        if len(changes) > 1:
            likelihood = 0.9 * max(edit.likelihood for edit in group)
            yield Edit(changes, likelihood, group[0].fault, slip=group[0].slip)


def _slip_of(node: Node, value: int, guess: Guess) -> Slip | None:
    is_far_larger = value >= LEAST_MODULUS and guess.value >= 10 * value
    if guess.fault is Fault.CAPACITY or is_far_larger:
        return Slip.TOO_SMALL
    is_a_step = abs(guess.value - value) == 1
    if _is_a_first_value(node) and abs(value) < LEAST_SHARED:
        declaration = node.parent and node.parent.parent
        is_a_counter = parent_type(declaration or node) == "for_statement"
        return Slip.OFF_BY_ONE if is_a_counter and is_a_step else Slip.FIRST_VALUE
    is_a_place = enclosing(node, kinds.SUBSCRIPTS) or parent_type(node) in kinds.BINARY
    return Slip.OFF_BY_ONE if is_a_step and is_a_place else None


def _is_a_modulus(analysis: Analysis, node: Node) -> bool:
    name = text(parts(node.parent)[0])
    is_divided_by = analysis.code.has(rb"%=? *" + re.escape(name.encode()) + rb"\b")
    return is_divided_by or (node.parent is not None and operator(node.parent).startswith("%"))


def _is_a_first_value(node: Node) -> bool:
    """Whether it is given to a variable where that is declared, or else in no loop or branch."""
    if node.parent and node.parent.type == "expression_list":
        node = node.parent
    holder = node.parent
    if not holder or operator(holder) != "=" or parts(holder)[-1] != node:
        return False
    is_plain = parts(holder)[0].type in ("identifier", "pattern_list")
    is_once = not enclosing(holder, kinds.LOOPS | kinds.BRANCHES)
    return holder.type in kinds.DECLARATORS or (is_plain and is_once)


def _value_of(node: Node) -> int | None:
    """Of a whole number, however it is written."""
    if node.type in kinds.BINARY:
        power = re.fullmatch(r"10 ?\*\* ?(\d\d?)", text(node))
        return int(10 ** int(power[1])) if power else None
    without_comment = text(node).partition("//")[0].strip()
    if not (number := _NUMBER.match(without_comment)):
        return None
    digits = re.sub("[_']", "", number[0].lower())
    if "x" in digits:
        return int(digits, 16)
    return int(digits) if digits.lstrip("-").isdigit() else int(float(digits))


def _spelled(value: int, node: Node, long_suffix: str) -> str:
    digits = f"{value}{long_suffix}" if abs(value) > LARGEST_INT else str(value)
    is_after_a_sign = text(node.prev_sibling) in ("-", "+")
    return f"({digits})" if value < 0 and is_after_a_sign else digits


def _guesses(analysis: Analysis, node: Node, value: int, common: list[int]) -> Iterator[Guess]:
    if value > 1 and _is_a_size(analysis, node):
        yield from _larger_sizes(value)
        if parent_type(node) in _DIMENSIONS:
            yield Guess(value - 1, 0.02)
            return
    yield from _neighbours(node, value)
    yield from _of_another_magnitude(node, value)
    yield from _seen_elsewhere(analysis, node, value, common)


def _larger_sizes(value: int) -> Iterator[Guess]:
    yield Guess(value + 1, 0.5, Fault.CAPACITY)
    if value >= LEAST_CAPACITY:
        for factor, likelihood in _LARGER_BY.items():
            yield Guess(_times(value, factor), likelihood, Fault.CAPACITY)


def _neighbours(node: Node, value: int) -> Iterator[Guess]:
    yield Guess(value + 1, 0.5)
    yield Guess(value - 1, 0.4)
    yield from (Guess(small, 0.12) for small in (0, 1, -1))
    if value in (1, 2) and node.parent and operator(node.parent) == "+":
        yield Guess(value + 4, 0.03, Fault.CAPACITY)  # room for the first few, however small n is


def _of_another_magnitude(node: Node, value: int) -> Iterator[Guess]:
    if value > 2:
        yield Guess(value * 2, 0.08)
        yield Guess(value // 2, 0.04)
    if value >= LEAST_SENTINEL:
        yield Guess(_times(value, 10), 0.3, Fault.CAPACITY)
        yield Guess(value // 10, 0.08)
        for sentinel, likelihood in _SENTINELS.items():
            if sentinel > value:
                yield Guess(sentinel, likelihood, Fault.CAPACITY)
    if value in (0, -1) and parent_type(node) in kinds.ASSIGNMENTS | kinds.DECLARATORS:
        yield from (Guess(start, 0.1) for start in _STARTS_OF_AN_EXTREME)


def _seen_elsewhere(
    analysis: Analysis, node: Node, value: int, common: list[int]
) -> Iterator[Guess]:
    """In the program, the right answer, the reference, or other problems."""
    if value > 1:
        yield from (Guess(each, 0.06) for each in common)
    answers = [word for word in analysis.answer_words if re.fullmatch(r"-?\d{1,18}", word)]
    if answers:
        yield Guess(int(answers[0]), 0.01)
    if value >= LEAST_FROM_THE_STATEMENT:
        yield from (Guess(each, 0.3) for each in analysis.constants)
    if value >= LEAST_MODULUS:
        is_modulus = node.parent and operator(node.parent).startswith("%")
        yield from (Guess(each, 0.3 if is_modulus else 0.1) for each in _MODULI)


def _times(value: int, factor: int) -> int:
    """Ten times 1,001 is 10,001: the last digit of a size is spare room."""
    last_digit = value % 10
    if value > 100:
        return (value - last_digit) * factor + last_digit
    return value * factor + min(last_digit, 1)


def _is_a_size(analysis: Analysis, node: Node) -> bool:
    if enclosing(node, _DIMENSIONS) or analysis.dialect.constant_named(node):
        return True
    parent = node.parent
    return parent is not None and operator(parent) == "*" and parts(parent)[0].type == "list"


def _at_each_use(analysis: Analysis, node: Node, value: str) -> tuple[Change, ...]:
    """A constant cannot be switched at run time, but each of its uses can."""
    if not (name := analysis.dialect.constant_named(node)):
        return ()
    declaration = enclosing(node, kinds.DECLARATIONS)
    cast = f"({text(declaration.child_by_field_name('type'))})" if declaration else ""
    uses = analysis.code.uses.get(text(name), [])
    return tuple(change(use, f"({cast}{value})") for use in uses if use != name)

"""The edits that only Python has."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault, change, inserted, mends, replace
from gridjudge.languages.syntax.nodes import (
    arguments,
    base_name,
    below,
    beside,
    callee,
    is_field,
    operand,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.text import Change
from gridjudge.model.slips import Slip

_SEVERAL = {"pattern_list", "expression_list", "assignment"}
_GIVE_NONE = {"sort", "reverse", "append", "extend", "insert", "remove", "add", "update"}
_GIVE_A_NEW_STRING = {"replace", "strip", "lstrip", "rstrip", "upper", "lower"}


def edits(analysis: Analysis) -> Iterator[Edit]:
    code = analysis.code
    for call in analysis.all(kinds.CALLS):
        yield from _of_a_range(call)
        yield from _of_a_call(code, call)
        yield from _in_place_or_not(call)
    for loop in analysis.all({"for_statement", "for_in_clause"}):
        yield from _other_iterables(loop)
    for test in analysis.all({"comparison_operator"}):
        yield from _by_an_item(test)
    for subscript in analysis.all(kinds.SUBSCRIPTS):
        method, index = parts(subscript)[0], parts(subscript)[-1]
        if text(method).endswith((".pop", ".append", ".remove", ".index", ".count")):
            yield replace(subscript, f"{text(method)}({text(index)})", 3)
    for empty in analysis.all({"list", "tuple"}):
        if not parts(empty):
            yield replace(empty, "[]" if empty.type == "tuple" else "()", 0.1)
    for addition in analysis.all({"augmented_assignment"}):
        value = parts(addition)[-1]
        if operator(addition) == "+=" and value.type in {"identifier", *kinds.SUBSCRIPTS}:
            yield replace(value, f"[{text(value)}]", 0.1)
    for statement in analysis.all({"return_statement"}):
        yield from _other_forms_of_a_result(analysis, statement)
    for name in analysis.all({"identifier"}):
        variable = analysis.variables.of(name)
        is_passed_on = is_field(name, "right") or parent_type(name) in kinds.ARGUMENTS
        if variable and variable.sort and is_passed_on:
            yield replace(name, f"{text(name)}[:]", 0.1)
            yield replace(name, f"{text(name)}[::-1]", 0.05)
            yield replace(name, f"sorted({text(name)})", 0.1)
    for node in analysis.all({"keyword_argument"}):
        if before := node.prev_named_sibling:
            yield Edit((Change(before.end_byte, node.end_byte, ""),), 0.2)
    for product in analysis.all({"binary_operator"}):
        yield from _separate_rows(product)
    for key in analysis.all({"lambda"}):
        yield from _a_tie_break(key)
    for assignment in analysis.all({"assignment"}):
        yield from _a_quicker_container(code, assignment)
        yield from _at_the_same_time(assignment)
    if parts(code.root):
        yield from deeper_recursion(analysis.code)
    yield from quicker_streams(analysis.code)


def _of_a_range(call: Node) -> Iterator[Edit]:
    if text(callee(call)) != "range":
        return
    given = arguments(call)
    if len(given) == 1:
        [stop] = given
        yield replace(stop, f"len({text(stop)})", 0.05)
        yield replace(stop, f"1, {text(stop)}", 0.2).mending(Slip.OFF_BY_ONE)
        yield replace(stop, f"1, {text(stop)} + 1", 0.3).mending(Slip.OFF_BY_ONE)
        yield replace(stop, f"{text(stop)} - 1, -1, -1", 0.15)
    elif given:
        yield replace(call, f"range({text(given[1])})", 0.2)
    yield replace(call, f"reversed({text(call)})", 0.2)


def _of_a_call(code: Code, call: Node) -> Iterator[Edit]:
    name, whole, given = text(callee(call)), text(call), arguments(call)
    if name == "pop":
        head = code.between(call.start_byte, callee(call).end_byte)
        yield replace(call, f"{head}()" if given else f"{head}(0)", 0.3)
    if name in ("input", "readline") and not is_field(call, "object"):
        yield replace(call, f"{whole}.strip()", 0.5)
        yield replace(call, f"int({whole})", 0.1)
    if name == "set" and len(given) == 1:  # which loses the order
        yield replace(call, f"list(dict.fromkeys({text(given[0])}))", 0.2)
    if name == "split":
        yield replace(call, f"list(map(int, {whole}))", 0.1)
    if name in ("sort", "sorted") and "reverse" not in whole:
        comma = ", " if given else ""
        yield replace(call, f"{whole[:-1]}{comma}reverse=True)", 0.3)
    if name == "list" and is_field(call, "right"):
        yield replace(callee(call), "sorted", 0.4)
    if name == "print" and len(given) == 1:
        [shown] = given
        yield replace(shown, f"*{operand(shown)}", 0.15)
        yield replace(shown, f"int({text(shown)})", 0.15)


def _in_place_or_not(call: Node) -> Iterator[Edit]:
    """`sort` changes a list and gives None; `sorted` gives a new one and changes nothing."""
    name, user, function = text(callee(call)), call.parent, parts(call)[0]
    given = [text(each) for each in arguments(call)]
    owner = text(function.child_by_field_name("object"))
    if not user:
        return
    if user.type == "expression_statement":
        if name == "sorted" and given:
            yield replace(call, f"{given[0]} = {text(call)}", 2)
        if name in _GIVE_A_NEW_STRING and owner:
            yield replace(call, f"{owner} = {text(call)}", 2)
    elif owner and name in _GIVE_NONE:
        if name == "sort":
            yield replace(call, f"sorted({', '.join([owner, *given])})", 3)
        if name == "reverse":
            yield replace(call, f"{owner}[::-1]", 3)
        if user.type == "assignment":
            yield replace(user, text(call), 3)


def _other_iterables(loop: Node) -> Iterator[Edit]:
    iterable = loop.child_by_field_name("right")
    if iterable and text(iterable).startswith("len("):
        yield replace(iterable, f"range({text(iterable)})", 3)
    elif iterable and iterable.type == "identifier":
        for form in "range(len({}))", "range({})", "enumerate({})", "{}[:]", "{}[::-1]":
            yield replace(iterable, form.format(text(iterable)), 0.1)


def _by_an_item(test: Node) -> Iterator[Edit]:
    """Records that are compared whole."""
    names = [each for each in parts(test) if each.type == "identifier"]
    for index in "[0]", "[1]":
        changes = tuple(inserted(name.end_byte, index) for name in names)
        yield from (Edit((each,), 0.02) for each in changes)
        if len(changes) > 1:
            yield Edit(changes, 0.04)


def _other_forms_of_a_result(analysis: Analysis, statement: Node) -> Iterator[Edit]:
    for value in parts(statement):
        for form in "list({})", "int({})", "str({})", "sorted({})", "len({})", '"".join({})':
            yield replace(value, form.format(text(value)), 0.05)
        if analysis.answer.startswith("["):
            yield replace(value, f"[{text(value)}]", 0.05)
            yield replace(value, f"{operand(value)}[::-1]", 0.2)
            for count in analysis.numbers_near(value):
                yield replace(value, f"{operand(value)}[:{count}]", 0.05)


@mends(Slip.SHARED_ROWS)
def _separate_rows(product: Node) -> Iterator[Edit]:
    """All the rows of `[[0] * m] * n` are one list."""
    rows, count = parts(product)[0], parts(product)[-1]
    if operator(product) == "*" and rows.type == "list" and text(rows).startswith("[["):
        count = parts(count)[0] if count.type in kinds.PARENTHESES else count
        yield replace(product, f"[{text(rows)[1:-1]} for _ in range({text(count)})]", 2)


@mends(Slip.OVERWRITTEN)
def _at_the_same_time(first: Node) -> Iterator[Edit]:
    """`a = b` and then `b = a` were meant as `a, b = b, a`."""
    following = beside(first.parent)[1] if first.parent else None
    second = next(iter(parts(following)), None)
    if not second or second.type != "assignment":
        return
    sides = [*parts(first), *parts(second)]
    if len(sides) != 4 or any(each.type in _SEVERAL for each in sides):
        return
    one, one_value, other, other_value = map(text, sides)
    if one != other and one in map(text, below(sides[-1])):
        both = f"{one}, {other} = {one_value}, {other_value}"
        yield Edit((Change(first.start_byte, second.end_byte, both),), 0.4)


def _a_tie_break(key: Node) -> Iterator[Edit]:
    body = parts(key)[-1]
    if is_field(key, "value") and body.type in kinds.SUBSCRIPTS:
        for index in 0, 1:
            yield replace(body, f"({text(body)}, {base_name(body)}[{index}])", 0.4)


def _a_quicker_container(code: Code, assignment: Node) -> Iterator[Edit]:
    """A set for a list that is searched, and a deque for one that is taken from the front."""
    name, value = text(parts(assignment)[0]), parts(assignment)[-1]
    is_converted = text(value).startswith("list(")
    if value.type not in ("list", "list_comprehension") and not is_converted:
        return
    uses = code.uses.get(name, [])
    members = [use.parent for use in uses if use.parent and is_field(use, "object")]
    calls = [each.parent for each in members if each.parent and is_field(each, "function")]
    if any(text(use.prev_sibling) in ("in", "not in") for use in uses):
        items = text(value).removeprefix("list") if is_converted else f"({text(value)})"
        made = change(value, "set()" if items == "([])" else f"set{items}")
        adds = [change(callee(each), "add") for each in calls if text(callee(each)) == "append"]
        yield Edit((made, *adds), 1, Fault.SPEED)
    if pops := [each for each in calls if text(each) == f"{name}.pop(0)"]:
        changes = [change(each, f"{name}.popleft()") for each in pops]
        changes.append(change(value, f"deque({text(value)})"))
        if not code.has(rb"import .*deque"):
            changes.append(_at_the_top(code, "from collections import deque"))
        yield Edit(tuple(sorted(changes)), 1, Fault.SPEED)


def deeper_recursion(code: Code) -> Iterator[Edit]:
    if not code.has(b"setrecursionlimit"):
        yield Edit((_at_the_top(code, "sys.setrecursionlimit(10**6)"),), 1, Fault.DEPTH)


def quicker_streams(code: Code) -> Iterator[Edit]:
    if code.has(rb"input\(\)") and not code.has(b"readline"):
        for reader in "sys.stdin.readline", "lambda: sys.stdin.readline().rstrip()":
            yield Edit((_at_the_top(code, f"input = {reader}"),), 0.5, Fault.SPEED)


def _at_the_top(code: Code, line: str) -> Change:
    """After the imports, with one more if `sys` is needed."""
    statements = parts(code.root)
    first = next((each for each in statements if "import" not in each.type), statements[-1])
    has_sys = re.search(rb"(?m)^import sys\b", code.data[: first.start_byte])
    lines = ["import sys", line] if "sys." in line and not has_sys else [line]
    return inserted(first.start_byte, "".join(each + code.newline for each in lines))

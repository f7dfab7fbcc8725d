"""What a driver reads, and what it writes.

It reads a `Mode`, the constructor's arguments, and the calls. For each call it writes one line of
JSON; for a method that compacts a list, it writes the count and then the list. The arguments have
been checked, so a driver checks nothing. A class is made once. A lone method gets a new object for
each call, and only the last call's answer counts.

An untyped driver reads JSON: `[mode, arguments, [[name, arguments, answer], ...]]`. There `answer`
is "result", "nothing", "count and list", the index of the argument that is changed in place, or the
name of a function that makes the answer from the result. `arguments` is null for a lone method.

A typed driver reads tokens, each followed by a comma. The calls are a count, and then for each the
function's index and its arguments:

    a boolean or a character    a number
    a string                    its length in bytes, and its UTF-8
    a list                      its length, and its items
    a ListNode                  a list of values, and the index at which it loops, or -1
    a TreeNode                  a count, the root's value, and each other node's value and place;
                                or, for node i of the last tree, -1 - i
"""

import json
from enum import IntEnum
from typing import Any

import msgspec

from gridjudge.languages.functions.calls import Calls, Linked, Tree, TreeMember
from gridjudge.languages.functions.signature import NODES, Function, Kind, Signature, Type

_LARGEST_EXACT = 2**53


class Mode(IntEnum):
    START = 0
    """End before reading any argument."""
    READ = 1
    """Read the arguments but call nothing, to show what the reading costs."""
    CALL = 2


def request(calls: Calls, signature: Signature, is_typed: bool) -> bytes:
    """All that follows the mode."""
    if not is_typed:
        named = [
            (each.name, given, _answer_of(each, given, signature)) for each, given in calls.calls
        ]
        construction = calls.construction if signature.is_class else None
        return b",%b,%b]" % (msgspec.json.encode(construction), msgspec.json.encode(named))
    indices = {id(function): index for index, function in enumerate(signature.callable)}
    tokens: list[bytes] = [b""]
    for value in calls.construction:
        _add_tokens(value, tokens)
    _add_tokens(len(calls.calls), tokens)
    for function, arguments in calls.calls:
        for value in indices[id(function)], *arguments:
            _add_tokens(value, tokens)
    return b",".join([*tokens, b""])


def with_mode(mode: Mode, rest: bytes, is_typed: bool) -> bytes:
    if mode is Mode.START:
        rest = b"," if is_typed else b",[],[]]"
    return (b"%d" if is_typed else b"[%d") % mode + rest


def _answer_of(function: Function, arguments: list[Any], signature: Signature) -> str | int:
    if signature.changed_argument is not None:  # with no types, only the values show which it is
        can_change = [not isinstance(each, int | float | str) for each in arguments]
        return can_change.index(True) if any(can_change) else "nothing"
    if _compacts(signature, arguments):
        return "count and list"
    if signature.inverse:
        return signature.inverse.name
    return "nothing" if function.result.kind is Kind.VOID else "result"


def _compacts(signature: Signature, arguments: list[Any]) -> bool:
    return signature.may_compact and isinstance(arguments[0], list)


def _add_tokens(value: object, tokens: list[bytes]) -> None:
    match value:
        case int():
            tokens.append(b"%d" % value)
        case float():
            tokens.append(b"%r" % value)
        case str():
            text = value.encode()
            tokens += [b"%d" % len(text), text]
        case list() if value and type(value[0]) in (int, float):
            tokens += [b"%d" % len(value), msgspec.json.encode(value)[1:-1]]
        case list():
            tokens.append(b"%d" % len(value))
            for item in value:
                _add_tokens(item, tokens)
        case Linked():
            _add_tokens(value.values, tokens)
            _add_tokens(value.loops_to, tokens)
        case Tree():
            tokens += [b"%d" % each for each in (len(value.values), *value.values[:1])]
            tokens += [b"%d,%d" % each for each in zip(value.values[1:], value.places, strict=True)]
        case TreeMember():
            _add_tokens(-1 - value.index, tokens)


def answer(written: bytes, calls: Calls, signature: Signature) -> bytes:
    """One line, which is the same for equal values whatever their language.

    It is empty if the program ended before the last call had returned.
    """
    lines = written.decode(errors="replace").split("\n")[:-1]
    compacts = any(_compacts(signature, arguments) for _, arguments in calls.calls[:1])
    lines_for_a_call = 2 if compacts else 1
    if len(lines) != len(calls.calls) * lines_for_a_call:
        return b""
    if not signature.is_class:
        lines = lines[-lines_for_a_call:]
    try:
        values = json.loads(f"[{','.join(lines)}]", parse_float=_number)
    except (ValueError, RecursionError):  # such as an integer with many thousands of digits
        return written
    if compacts:
        return canonical(_kept(signature.name.lower(), *values))
    if signature.is_class:
        results = [function.result for function, _ in calls.calls]
        return canonical([None, *map(_as_declared, results, values)])
    [value], (_, arguments) = values, calls.calls[-1]
    result = signature.result
    if result.kind is Kind.ANY and any(map(signature.uses, NODES)) and value is None:
        value = []
    names_nodes_by_value = any(isinstance(each, TreeMember) for each in arguments)
    if names_nodes_by_value and result.kind in (Kind.TREE_NODE, Kind.ANY):
        return canonical(value[0] if value and isinstance(value, list) else value or None)
    return canonical(_as_declared(result, value))


def _kept(method: str, count: object, items: list[Any]) -> object:
    """The items that it counts. A result that is no such count is the answer itself."""
    if type(count) is not int or not 0 <= count <= len(items):
        return count
    kept = items[:count]
    may_be_in_any_order = method == "removeelement" and all(type(item) is int for item in kept)
    return sorted(kept) if may_be_in_any_order else kept


def canonical(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return text.encode(errors="backslashreplace") + b"\n"


def _number(text: str) -> float:
    """JavaScript cannot tell 2.0 from 2, so no answer does."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= _LARGEST_EXACT else number


def _as_declared(meant: Type, value: Any) -> object:  # noqa: ANN401
    """As LeetCode writes it: no node is an empty list, and a declared boolean is one."""
    if meant.kind in NODES and value is None:
        return []
    if meant.kind is Kind.BOOLEAN and value in (0, 1):
        return bool(value)
    if meant.item and meant.innermost.kind in (Kind.BOOLEAN, *NODES) and isinstance(value, list):
        return [_as_declared(meant.item, item) for item in value]
    return value

"""Records the steps of a traced copy. See languages/syntax/stepping.py."""

import json
import os
import sys
from collections import deque
from itertools import islice
from types import FrameType

MOST_STEPS, MOST_ITEMS, MOST_INNER_ITEMS, DEEPEST, LONGEST_TEXT = 2000, 40, 20, 3, 80
KINDS = {list: "list", tuple: "tuple", deque: "queue", set: "set", frozenset: "set"}

file = os.open("gridjudge-trace", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
steps = 0


def step(number: int) -> None:
    global steps
    frame = sys._getframe(1)
    module = frame.f_globals.get("__name__")
    variables = {
        name: shown(value, module, 0)
        for name, value in {**frame.f_globals, **frame.f_locals}.items()
        if not name.startswith("_") and (name in frame.f_locals or is_named(name, frame))
    }
    os.write(file, json.dumps([number, depth_of(frame), variables]).encode() + b"\n")
    steps += 1
    if steps > MOST_STEPS:
        os._exit(0)


def is_named(name: str, frame: FrameType) -> bool:
    """A global is shown only in the functions that use it."""
    codes = [frame.f_code, *(each for each in frame.f_code.co_consts if hasattr(each, "co_names"))]
    return any(name in code.co_names for code in codes)


def depth_of(innermost: FrameType) -> int:
    depth = 0
    frame: FrameType | None = innermost
    while frame:
        depth += frame.f_code.co_filename == innermost.f_code.co_filename
        frame = frame.f_back
    return depth


def shown(value: object, module: object, depth: int) -> object:
    """It calls none of the program's own code, and uses up no iterator."""
    if type(value) is int and value.bit_length() > 3 * LONGEST_TEXT:
        return "…"
    if value is None or type(value) in (bool, int, float, str):
        text = repr(value[:LONGEST_TEXT] if isinstance(value, str) else value)
        return text + "…" if isinstance(value, str) and len(value) > LONGEST_TEXT else text
    if depth > DEEPEST:
        return "…"
    most = MOST_INNER_ITEMS if depth else MOST_ITEMS
    for kind, name in KINDS.items():
        if isinstance(value, kind):
            items = islice(kind.__iter__(value), most)
            length = kind.__len__(value)
            return [name, length, *(shown(each, module, depth + 1) for each in items)]
    is_own = type(value).__module__ == module or type(value).__name__.endswith("Node")
    fields = getattr(value, "__dict__", None) if is_own else None
    if not isinstance(value, dict) and not fields:
        return None
    entries = value if isinstance(value, dict) else fields or {}
    pairs = [
        [
            "tuple",
            2,
            key if fields else shown(key, module, depth + 1),
            shown(each, module, depth + 1),
        ]
        for key, each in islice(dict.items(entries), most)
    ]
    return ["object" if fields else "map", len(entries), *pairs]

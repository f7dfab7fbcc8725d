"""Runs alone, on any Python from 3.8: loads a solution and calls it. See functions/wire.py."""

# ruff: noqa: ANN401
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

START, READ, CALL = range(3)
MOST_TREE_NODES = 1_000_000
OWN_FRAMES = 5
"""Ours, which must not count against the solution's limit on recursion."""


class ListNode:
    def __init__(self, val: object = 0, next: object = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object = 0, left: object = None, right: object = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Nodes:
    """Makes nodes of the solution's own classes, if it has any."""

    def __init__(self, names: "dict[str, Any]") -> None:
        self._names = names
        self._tree: list[Any] = []

    def make(self, given: "dict[str, Any]") -> object:
        kind = given.get("$node")
        if kind is None:
            return given
        if kind == "member":
            return self._tree[given["index"]]
        nodes = list(map(self._names[kind], given["values"]))
        if kind == "TreeNode":
            self._tree = nodes
            for index, place in enumerate(given["places"], 1):
                setattr(nodes[place // 2], "right" if place % 2 else "left", nodes[index])
        elif nodes:
            for index in range(1, len(nodes)):
                nodes[index - 1].next = nodes[index]
            nodes[-1].next = nodes[given["loops_to"]] if given["loops_to"] >= 0 else None
        return nodes[0] if nodes else None


def plain(value: "Any") -> object:
    """What JSON can hold, for a value that it cannot."""
    if hasattr(value, "val") and hasattr(value, "left"):
        return tree_values(value)
    if hasattr(value, "val") and hasattr(value, "next"):
        return list_values(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    if hasattr(value, "__iter__"):
        return list(value)
    return float(value) if hasattr(value, "__float__") else f"<{type(value).__name__}>"


def list_values(node: "Any") -> "list[object]":
    values, seen = [], set()
    while node is not None and id(node) not in seen:
        seen.add(id(node))
        values.append(node.val)
        node = node.next
    return values if node is None else [*values, "cycle"]


def tree_values(root: "Any") -> object:
    nodes = [root]
    for node in nodes:
        if len(nodes) > 2 * MOST_TREE_NODES:
            return "cycle"
        if node is not None:
            nodes += node.left, node.right
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def answers(request: bytes, names: "dict[str, Any]", owner: str) -> "list[str]":
    mode, construction, calls = json.loads(request, object_hook=Nodes(names).make)
    if mode != CALL:
        return []
    target = None if construction is None else names[owner](*construction)
    lines = []
    for name, arguments, answer in calls:
        if owner and construction is None:
            target = names[owner]()
        find = target.__getattribute__ if owner else names.__getitem__
        result = find(name)(*arguments)
        if isinstance(answer, int):
            result = arguments[answer]
        elif answer == "count and list":
            lines.append(json.dumps(result, default=plain) + "\n")
            result = arguments[0]
        elif answer != "result":
            result = None if answer == "nothing" else find(answer)(result)
        lines.append(json.dumps(result, default=plain, skipkeys=True) + "\n")
    return lines


def main(code: str, owner: str, implied: "dict[str, object]") -> None:
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    names.update(implied, ListNode=ListNode, TreeNode=TreeNode)
    # An instrumented copy calls these.
    names.update((name, each) for name, each in globals().items() if name.startswith("_gridjudge"))
    is_for_leetcode = owner != ""
    sys.setrecursionlimit(550_000 if is_for_leetcode else sys.getrecursionlimit() + OWN_FRAMES)
    if hasattr(sys, "set_int_max_str_digits"):  # Programmers accepts `int` of 100,000 digits
        sys.set_int_max_str_digits(0)
    request = sys.stdin.buffer.read()
    real_output = os.dup(1)
    os.dup2(2, 1)
    prints = sys.stdout
    try:
        exec(compile(code, SOLUTION, "exec", dont_inherit=True), names)
        lines = answers(request, names, owner)
    finally:
        prints.flush()
        os.dup2(real_output, 1)
        os.close(real_output)
        del sys.modules["solution"]
    prints.write("".join(lines))
    prints.flush()


SOLUTION = os.path.join(os.path.dirname(__file__), "main.py") if "__file__" in dir() else "solution"

if __name__ == "__main__":
    try:
        main("", "", {})
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != SOLUTION:
            trace = trace.tb_next  # only the solution's own frames are of use to its author
        error.__traceback__ = trace
        raise

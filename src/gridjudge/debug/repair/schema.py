"""Hundreds of edits in one build, each switched on at run time ("mutant schemata").

Each edit is confined to the smallest statement, condition or initial value around it: its unit. The
unit becomes a choice among its own text and every edited form, by a cell that the run is given.
Some forms will not compile. Each has lines of its own, between `/*@7*/` with its edit's number and
`/*@*/`, so the errors say which to leave out.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.cells import FIRST_FREE
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault
from gridjudge.languages.syntax.nodes import above, condition_of, is_field, parent_type, text
from gridjudge.languages.syntax.text import Change, Wrap, rewritten

_MARK = re.compile(r"/\*@([\d ]*)\*/")
_END_MARK = "/*@*/"
_BYTES_OF_A_BRANCH = 20
_CONDITIONAL = {"if_statement", "while_statement", "for_statement", "do_statement"}


def size_in_a_schema(code: Code, edit: Edit) -> int:
    """In bytes. It is 0 for an edit that needs a copy of its own."""
    changes_types = edit.fault is Fault.OVERFLOW and len(edit.changes) > 1
    if not code.dialect.is_compiled or changes_types or edit.fault is Fault.SPEED:
        return 0
    return sum(_BYTES_OF_A_BRANCH + unit.end_byte - unit.start_byte for unit in _units(code, edit))


def _units(code: Code, edit: Edit) -> dict[Node, list[Change]]:
    """Empty if a change is in none, as one to a type or to the size of a C array is."""
    found = defaultdict(list)
    for change in edit.stand_in or edit.changes:
        node = code.root.descendant_for_byte_range(change.start, change.end)
        around = [node, *above(node)] if node else []
        unit = next((each for each in around if _is_a_unit(code, each)), None)
        # A local array takes its room even in a form that is not chosen.
        if unit is None or any(each.type == "array_declarator" for each in around):
            return {}
        # Parted from its `if`, it would upset the compiler, which then blames all that follows.
        if change.start == unit.start_byte and change.text.startswith("else "):
            return {}
        found[unit].append(change)
    for inner in list(found):
        if outer := [each for each in above(inner) if each in found]:
            found[outer[-1]] += found.pop(inner)
    return found


def _is_a_unit(code: Code, node: Node) -> bool:
    return code.dialect.is_statement(node) or _is_a_condition(node) or _is_a_value(code, node)


def _is_a_condition(node: Node) -> bool:
    owner = node.parent
    if owner and owner.type in kinds.PARENTHESES:
        owner = owner.parent
    if not owner or owner.type not in _CONDITIONAL or condition_of(owner) != node:
        return False
    return node.type not in ("declaration", "true") and not owner.has_error


def _is_a_value(code: Code, node: Node) -> bool:
    """Whether it is what a variable starts as, or one item of that, and need not be constant."""
    if not node.is_named or node.type in kinds.SEQUENCES | kinds.STRINGS | kinds.COMMENTS:
        return False
    whole = node
    while whole.parent and whole.parent.type in kinds.SEQUENCES:
        whole = whole.parent
    if parent_type(whole) not in kinds.DECLARATORS or not is_field(whole, "value"):
        return False
    declaration = whole.parent and whole.parent.parent
    return declaration is not None and code.dialect.may_vary(declaration)


class Schema:
    def __init__(self, code: Code, edits: Sequence[Edit]) -> None:
        self._code = code
        self._edits = edits
        self._numbers = {edit: number for number, edit in enumerate(edits, 1)}
        self._guards = sorted(code.dialect.guards(code.root))
        self._changes: dict[Node, dict[int, list[Change]]] = defaultdict(dict)
        """For each unit, the changes of each edit there, by its number."""
        for edit, number in self._numbers.items():
            for unit, changes in _units(code, edit).items():
                self._changes[unit][number] = changes

    def cells_for(self, edit: Edit) -> list[int]:
        """From the first free one on: for each unit, the number of the form to take, or 0."""
        number = self._numbers[edit]
        return [number if number in changes else 0 for changes in self._changes.values()]

    def text(self) -> bytes:
        choices = []
        for index, (unit, changes) in enumerate(self._changes.items(), FIRST_FREE):
            cell = f"{self._code.dialect.cells}[{index}]"
            forms = {number: self._form(unit, each) for number, each in changes.items()}
            choice = _statements if self._code.dialect.is_statement(unit) else _expressions
            before, after = choice(unit, cell, forms)
            before, after = _mark(*forms) + before, f"{after}{_END_MARK}\n"
            choices.append(Wrap(unit.start_byte, unit.end_byte, before, after))
        return rewritten(self._code.data, wraps=[*self._guards, *choices])

    def _form(self, unit: Node, changes: list[Change]) -> str:
        """The unit's text with these changes, and with the guards that fall inside it."""
        start, end = unit.start_byte, unit.end_byte
        first, last = (bisect_right(self._guards, at, key=_start_of) for at in (start, end))
        inside = [guard for guard in self._guards[first:last] if guard.end <= end]
        guards = [each._replace(start=each.start - start, end=each.end - start) for each in inside]
        moved = [each._replace(start=each.start - start, end=each.end - start) for each in changes]
        return rewritten(self._code.data[start:end], moved, guards).decode()

    def blamed(self, built: bytes, lines: set[int]) -> set[Edit]:
        """The edits of the innermost form or unit around each of these lines of the built text."""
        numbers: list[str] = []
        open_marks: list[str] = []
        for line, content in enumerate(re.split(r"\r\n?|\n", built.decode()), 1):
            marks = _MARK.findall(content)
            open_marks += filter(None, marks)  # they open only at the start of a line
            if line in lines and open_marks:
                numbers += open_marks[-1].split()
            del open_marks[max(len(open_marks) - marks.count(""), 0) :]
        return {self._edits[int(number) - 1] for number in numbers}


def _start_of(guard: Wrap) -> int:
    return guard.start


def _mark(*numbers: int) -> str:
    return f"\n/*@{' '.join(map(str, numbers))}*/"


def _marked(branches: Iterable[tuple[int, str]]) -> str:
    return "".join(_mark(number) + branch + _END_MARK for number, branch in branches)


def _statements(unit: Node, cell: str, forms: dict[int, str]) -> tuple[str, str]:
    """Around a statement: `{if (cell != 0) {if (cell == 1) {FORM} else {FORM}} else OWN}`."""
    branches = {n: f"if ({cell} == {n}) {{{form}\n}} else" for n, form in forms.items()}
    last = max(forms)
    branches[last] = f"{{{forms[last]}\n}}"  # so that a compiler sees that one of them runs
    return f"{{if ({cell} != 0) {{{_marked(branches.items())}\n}} else ", "}"


def _expressions(unit: Node, cell: str, forms: dict[int, str]) -> tuple[str, str]:
    """Around an expression: `(cell == 0 ? (OWN) : cell == 1 ? (FORM) : (OWN))`."""
    as_truth = "!!" if _is_a_condition(unit) else ""
    branches = {n: f"{cell} == {n} ? {as_truth}({form}) :" for n, form in forms.items()}
    otherwise = f"{as_truth}({text(unit)})"
    return f"({cell} == 0 ? {as_truth}(", f") :{_marked(branches.items())}\n{otherwise})"

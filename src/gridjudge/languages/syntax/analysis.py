"""What is known of a source and its failure when edits are proposed.

Edits are proposed for one region at a time, which for all but a very long source is the whole of
it. Nothing here looks through the whole source for each node, so the cost stays linear.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import chain, islice, zip_longest

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import change
from gridjudge.languages.syntax.nodes import (
    enclosing,
    is_field,
    is_stream,
    operator,
    parent_type,
    parts,
    text,
)
from gridjudge.languages.syntax.text import Change
from gridjudge.languages.syntax.variables import Variable

ARITHMETIC = {"+", "-", "*", "/", "//", "%", "**", "<<", ">>"}
COMPARISONS = {"<", "<=", ">", ">=", "==", "!=", "===", "!=="}
READS = re.compile(r"input|read|next|scanf|cin\b")
"""Matches code that takes input."""

_NAMES_EITHER_SIDE = 400
_MOST_VARIABLES = 30
_LONGEST_EXPRESSION = 1000
_BYTES_OF_THE_ANSWER = 200
_WORDS_OF_THE_ANSWER = 4
_EXPRESSIONS = kinds.BINARY | kinds.CALLS | kinds.SUBSCRIPTS | kinds.MEMBERS | kinds.SEQUENCES
_HOLDS_VALUES = {"subscript_argument_list", "slice", "dimensions_expr", "return_statement"}
_HOLDS_VALUES |= {"conditional_expression", "ternary_expression", "pair", "list_comprehension"}
_HOLDS_VALUES |= {"template_substitution"}
_HOLDS_VALUES |= kinds.SEQUENCES - kinds.PATTERNS
_IS_NOT_RUN = re.compile(r"comment|^import|^package|^class_|^function_")
_PARSERS = {"scanf", "map", "input", "StringTokenizer", "parseInt", "parseLong", "int"}


class Analysis:
    def __init__(
        self, code: Code, region: Sequence[Node], answer: bytes = b"", constants: Sequence[int] = ()
    ) -> None:
        """`answer` is the right output for an input that fails. `constants` are the problem's."""
        self.code = code
        self.dialect = code.dialect
        self.variables = code.variables
        self.constants = constants
        self.input = b""
        self.output = b""
        """The start of what the solution gives for that input."""
        self.right_code: Code | None = None
        """A right solution's, in any language."""
        self.answer = answer[:_BYTES_OF_THE_ANSWER].decode(errors="replace").strip()
        words = [word.strip('"') for word in self.answer.split()]  # a function's is in quotes
        self.answer_words = list(dict.fromkeys(words))[:_WORDS_OF_THE_ANSWER]
        # Each edit of an expression holds its text.
        self._region = [node for node in region if not _is_a_long_expression(node)]
        self._names = self.all({"identifier"})
        self._words = list(map(text, self._names))

    def all(self, types: Collection[str]) -> list[Node]:
        """Those in the region, in the order of the text."""
        return [node for node in self._region if node.type in types]

    @cached_property
    def statements(self) -> list[Node]:
        """Those that stand in a block."""
        in_blocks = [node for node in self._region if parent_type(node) in kinds.BLOCKS]
        return [node for node in in_blocks if not _IS_NOT_RUN.search(node.type)]

    @cached_property
    def amounts(self) -> dict[Node, None]:
        """The expressions that may well be numbers, where any other number could stand."""
        return dict.fromkeys(filter(self._is_amount, self._region))

    def _is_amount(self, node: Node) -> bool:
        if node.type in kinds.BINARY:
            is_number = operator(node) in ARITHMETIC and not is_stream(node)
        elif node.type == "identifier":
            variable = self.variables.of(node)
            is_number = variable is not None and not variable.sort
        else:
            is_number = node.type in kinds.CALLS | kinds.SUBSCRIPTS | kinds.MEMBERS
        return is_number and _is_a_value(node) and not _is_being_parsed(node)

    def variables_near(self, node: Node) -> list[Variable]:
        """Those in scope there that are named not far off, nearest first."""
        index = bisect_left(self._names, node.start_byte, key=lambda name: name.start_byte)
        before = self._words[max(index - _NAMES_EITHER_SIDE, 0) : index]
        after = self._words[index : index + _NAMES_EITHER_SIDE]
        names = dict.fromkeys(chain.from_iterable(zip_longest(before[::-1], after, fillvalue="")))
        found = filter(None, (self.variables.find(name, node) for name in names))
        return list(islice(found, _MOST_VARIABLES))

    def numbers_near(self, node: Node) -> list[str]:
        return [each.name for each in self.variables_near(node) if not each.sort]

    def is_in_scope(self, statement: str, node: Node) -> bool:
        """Whether all the variables of a statement are known there."""
        names = [word for word in re.findall(r"\w+", statement) if word in self.variables.by_name]
        return all(self.variables.find(name, node) for name in names)

    def after(self, statement: Node, added: str) -> Change:
        return change(statement, self.joined(text(statement), added, statement))

    def before(self, statement: Node, added: str) -> Change:
        return change(statement, self.joined(added, text(statement), statement))

    def joined(self, first: str, second: str, at: Node) -> str:
        """Two statements, laid out to stand where one stands."""
        indent = self.code.indent(at)
        if indent is not None:
            return first + self.code.newline + indent + second
        is_ended = self.dialect.terminator and first.endswith((";", "}"))
        return f"{first} {second}" if is_ended else f"{first}; {second}"

    def ended(self, statement: str) -> str:
        return statement + self.dialect.terminator

    def maths(self, name: str) -> str | None:
        return self.dialect.maths(name, self.code.has)


def _is_a_long_expression(node: Node) -> bool:
    return node.end_byte - node.start_byte > _LONGEST_EXPRESSION and node.type in _EXPRESSIONS


def _is_being_parsed(node: Node) -> bool:
    call = enclosing(node, kinds.CALLS | {"object_creation_expression"})
    names = [each for each in parts(call)[:2] if not is_field(each, "object")]  # a `map` in Java
    return any(text(each) in _PARSERS for each in names)


def _is_a_value(node: Node) -> bool:
    parent = node.parent
    if not parent:
        return False
    if parent.type in kinds.BINARY:
        if is_stream(parent):
            return operator(parent) == "<<" and is_field(node, "right")
        return operator(parent) in ARITHMETIC | COMPARISONS
    if parent.type in kinds.SUBSCRIPTS:
        return parts(parent)[0] != node
    if parent.type in kinds.ASSIGNMENTS | kinds.DECLARATORS | {"array_declarator"}:
        is_unpacked = parts(parent)[0].type in kinds.SEQUENCES
        return is_field(node, "right", "value", "size") and not is_unpacked
    if parent.type == "arrow_function":
        return is_field(node, "body")
    return parent.type in _HOLDS_VALUES

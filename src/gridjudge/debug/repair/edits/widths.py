"""A wider type for a product, or for a variable and all that its value flows to."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import ARITHMETIC, Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, change, inserted, mends, replace
from gridjudge.languages.syntax.nodes import (
    above,
    arguments,
    base_name,
    below,
    callee,
    declared_name,
    enclosing,
    function_name,
    operand,
    operator,
    parameters_of,
    parts,
    text,
)
from gridjudge.languages.syntax.text import Change
from gridjudge.model.slips import Slip

MOST_WIDENED = 40
_GIVEN = "Given"
_CONVERSION = re.compile(r"%(?!%)[-+ #\d.]*([a-zA-Z]+)")
_MAY_GROW = re.compile(r"[+*]|\d{9}")
_TYPES = {"primitive_type", "integral_type", "floating_point_type", "type_identifier"}


class Flow(NamedTuple):
    """An expression whose size follows that of some name, and who gets its value."""

    value: Node
    receiver: str
    """A variable, a parameter, or the function that returns it. Empty for an unknown parameter."""


def edits(analysis: Analysis) -> Iterator[Edit]:
    wider = analysis.dialect.wider
    if not wider:
        return
    for node in analysis.all(kinds.BINARY):
        left, sign = parts(node)[0], operator(node)
        is_first = left.type not in kinds.BINARY or sign == "*"
        if is_first and sign in ("*", "+", "<<") and node in analysis.amounts:
            likelihood = 0.4 if sign == "*" else 0.15
            cast = f"({wider['int']}) {operand(left)}"
            yield replace(left, cast, likelihood, Fault.OVERFLOW).mending(Slip.NARROW_TYPE)
        if sign == "/":
            yield replace(left, f"({wider['float']}) {operand(left)}", 0.1)
    for call in analysis.all(kinds.CALLS):
        if text(callee(call)) in wider:
            yield replace(callee(call), wider[text(callee(call))], 0.2, Fault.OVERFLOW)
    yield from _of_variables(analysis)


@mends(Slip.NARROW_TYPE)
def _of_variables(analysis: Analysis) -> Iterator[Edit]:
    widening = _Widening(analysis)
    growing = {
        base_name(parts(node)[0])
        for node in analysis.all(kinds.ASSIGNMENTS | kinds.DECLARATORS)
        if _MAY_GROW.search(text(node)) and len(parts(node)) > 1
    }
    for name in dict.fromkeys(map(text, analysis.all(kinds.NAMES))):
        if name not in analysis.variables.by_name:
            continue
        likelihood = 0.5 if name in growing else 0.1
        for names, share in ({name}, 0.8), (widening.reached_from(name), 1):
            if changes := widening.changes(names):
                for_its_size = len(changes) ** -0.1
                yield Edit(changes, likelihood * share * for_its_size, Fault.OVERFLOW)


class _Widening:
    """Names are followed by their spelling alone, whatever their scope."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._code = analysis.code
        self._wider = analysis.dialect.wider
        self._flows = cache(self._flows_from)

    def reached_from(self, name: str) -> set[str]:
        reached, waiting = {name}, [name]
        while waiting and len(reached) < MOST_WIDENED:
            receivers = {flow.receiver for flow in self._flows(waiting.pop())}
            receivers -= {"", "main", *self._code.called, *reached}
            reached |= receivers
            waiting += sorted(receivers)
        return reached

    def changes(self, names: set[str]) -> tuple[Change, ...]:
        holders = {holder for name in names for holder in self._declarations_of(name)}
        given = {holder for holder in holders if self._is_given_by_the_site(holder)}
        types = [token for holder in holders - given for token in self._narrow_types(holder)]
        copies = [each for holder in given for each in self._wide_copy(holder)]
        if not types and not copies:
            return ()
        # One declaration may be of several names.
        declared = [each for one in holders for each in one.children_by_field_name("declarator")]
        names = names | {text(declared_name(each)) for each in declared}
        tokens = types + [token for name in names for token in self._makers_of(name)]
        changes = {change(each, self._wider[text(each)]) for each in tokens}
        changes.update(copies)
        values = {flow for name in names for flow in self._flows(name)}
        changes.update(_formats({flow.value for flow in values}))
        if not self._code.dialect.narrows_silently:
            changes.update(self._casts([flow for flow in values if flow.receiver not in names]))
        return tuple(sorted(changes))

    def _is_given_by_the_site(self, declaration: Node) -> bool:
        function = enclosing(declaration, kinds.FUNCTIONS)
        return "parameter" in declaration.type and function_name(function) in self._code.called

    def _wide_copy(self, parameter: Node) -> Iterator[Change]:
        """Its type must stay, so it gets another name, and its own goes to a wider variable."""
        written, name = parts(parameter)[0], parts(parameter)[-1]
        function = enclosing(parameter, kinds.FUNCTIONS)
        body = parts(function and function.child_by_field_name("body"))
        if text(written) in self._wider and name.type == "identifier" and body:
            copy = f"{self._wider[text(written)]} {text(name)} = {text(name)}{_GIVEN};"
            yield inserted(name.end_byte, _GIVEN)
            yield inserted(body[0].start_byte, self._analysis.joined(copy, "", body[0]))

    def _declarations_of(self, name: str) -> list[Node]:
        variables = self._code.variables.by_name.get(name, [])
        declarations = [each.declaration for each in variables if each.declaration]
        return declarations + self._code.functions.get(name, [])

    def _narrow_types(self, declaration: Node) -> list[Node]:
        written = declaration.child_by_field_name("type")
        if not written or "long" in text(written):
            return []
        return [token for token in below(written, _TYPES) if text(token) in self._wider]

    def _makers_of(self, name: str) -> Iterator[Node]:
        """What makes its values must make wide ones too: `new int[n]`, `parseInt`."""
        for use in self._code.uses.get(name, []):
            giving = enclosing(use, kinds.ASSIGNMENTS | kinds.DECLARATORS)
            if not giving or len(parts(giving)) < 2 or declared_name(parts(giving)[0]) != use:
                continue
            for token in below(parts(giving)[-1], _TYPES | {"identifier"}):
                is_a_length = enclosing(token, {"dimensions_expr"} | kinds.SUBSCRIPTS)
                if text(token) in self._wider and text(token) != "abs" and not is_a_length:
                    yield token

    def _casts(self, flows: list[Flow]) -> Iterator[Change]:
        """Back to `int`, for the receivers that stay narrow."""
        for value, receiver in flows:
            is_compound = value.parent and operator(value.parent) in ("+=", "-=", "*=")
            written = [each.child_by_field_name("type") for each in self._declarations_of(receiver)]
            if is_compound or not any(text(each).rstrip("[]") == "int" for each in written):
                continue
            if value.type in kinds.ATOMS:
                yield inserted(value.start_byte, "(int) ")
            else:
                yield inserted(value.start_byte, "(int) (")
                yield inserted(value.end_byte, ")")

    def _flows_from(self, name: str) -> list[Flow]:
        flows = []
        for use in self._code.uses.get(name, []):
            value = use
            for parent in above(use):
                if (receiver := self._receiver(value, parent)) is not None:
                    flows.append(Flow(value, receiver))
                if not _is_as_large_as(parent, value):
                    break
                value = parent
        return flows

    def _receiver(self, value: Node, parent: Node) -> str | None:
        if parent.type in kinds.ASSIGNMENTS | kinds.DECLARATORS and parts(parent)[0] != value:
            target = parts(parent)[0]
            is_a_field = target.type in kinds.MEMBERS
            return text(parts(target)[-1] if is_a_field else declared_name(target))
        if parent.type == "return_statement":
            return function_name(enclosing(parent, kinds.FUNCTIONS))
        if parent.type not in kinds.ARGUMENTS or not (call := parent.parent):
            return None
        called = text(call.child_by_field_name("type") or callee(call))
        for function in self._code.functions.get(called, []):
            passed = dict(zip(arguments(call), parameters_of(function), strict=False))
            return text(passed.get(value))
        return ""


def _is_as_large_as(whole: Node, part: Node) -> bool:
    if whole.type in kinds.SUBSCRIPTS:
        return parts(whole)[0] == part
    if whole.type in kinds.BINARY:
        return operator(whole) in ARITHMETIC - {"%"}
    return not whole.type.endswith(("_statement", "declaration"))


def _formats(widened: set[Node]) -> Iterator[Change]:
    """`%lld` for each of these values that `printf` or `scanf` is given."""
    calls = {value.parent.parent for value in widened if value.parent}
    for call in calls:
        if (
            not call
            or call.type not in kinds.CALLS
            or text(callee(call)) not in ("printf", "scanf")
        ):
            continue
        pattern, *values = arguments(call)
        new = text(pattern)
        conversions = zip(_CONVERSION.finditer(new), values, strict=False)
        for conversion, value in reversed(list(conversions)):
            if conversion[1].startswith("d") and value in widened:
                new = f"{new[: conversion.start(1)]}ll{new[conversion.start(1) :]}"
        if new != text(pattern):
            yield change(pattern, new)

"""The edits that only C++ has, which are those of its streams."""

import re
from collections.abc import Iterator

from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit, Fault, change, inserted, replace
from gridjudge.languages.syntax.nodes import declared_name, parent_type, parts, text

_NEWLINE = r"'\n'"


def edits(analysis: Analysis) -> Iterator[Edit]:
    for statement in analysis.all({"expression_statement"}):
        whole = text(statement).removesuffix(";")
        if re.match(r"(?:std::)?cout", whole) and not re.search(r"\\n|endl", whole):
            yield replace(statement, f"{whole} << {_NEWLINE};", 0.3)
    yield from quicker_streams(analysis.code)


def quicker_streams(code: Code) -> Iterator[Edit]:
    flushes = [
        each.parent if parent_type(each) == "qualified_identifier" else each
        for each in code.uses.get("endl", [])
    ]
    newlines = tuple(change(each, _NEWLINE) for each in flushes if each)
    if newlines:
        yield Edit(newlines, 1, Fault.SPEED)
    if not code.has(b"cin") or code.has(b"sync_with_stdio"):
        return
    for function in code.all({"function_definition"}):
        body = parts(function.child_by_field_name("body"))
        if text(declared_name(function)) == "main" and body:
            gap = code.newline + (code.indent(body[0]) or "")
            untied = f"std::ios::sync_with_stdio(false);{gap}std::cin.tie(nullptr);{gap}"
            start = inserted(body[0].start_byte, untied)
            yield Edit((start,), 0.9, Fault.SPEED)
            yield Edit((start, *newlines), 0.8, Fault.SPEED)

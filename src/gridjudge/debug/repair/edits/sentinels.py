"""A program's own mark for "no result", given out where the statement asks for 0 or -1."""

from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.debug.marks import mark_shown
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, mends, replace
from gridjudge.languages.syntax.nodes import callee, is_stream, parent_type, parts, text
from gridjudge.model.slips import Slip

_SHOWS = {"print", "println", "printf", "append", "write", "log", "str"}
_NAMES_OF_A_MARK = ("INF", "inf", "MAX")


@mends(Slip.SPECIAL_ANSWER)
def edits(analysis: Analysis) -> Iterator[Edit]:
    if not (shown := mark_shown(analysis.answer.encode(), analysis.output)):
        return
    right, mark = (each.decode() for each in shown)
    literal = "float('inf')" if mark == "inf" else mark
    named = [name for name in _NAMES_OF_A_MARK if name in analysis.variables.by_name]
    for node in filter(_is_given_out, analysis.amounts):
        is_an_operand = parent_type(node) in kinds.BINARY
        for spelling in *named, literal:
            chosen = analysis.dialect.choice(f"{text(node)} >= {spelling}", right, text(node))
            likelihood = 1 if spelling in named else 0.8
            yield replace(node, f"({chosen})" if is_an_operand else chosen, likelihood)


def _is_given_out(node: Node) -> bool:
    user = node.parent
    if not user:
        return False
    if user.type == "return_statement":
        return True
    if user.type in kinds.BINARY:
        return is_stream(user) or '"' in text(parts(user)[-1])
    call = user.parent if user.type in kinds.ARGUMENTS else None
    return call is not None and call.type in kinds.CALLS and text(callee(call)) in _SHOWS

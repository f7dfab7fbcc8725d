"""Of edits that do the same, the one that a person would write adds the least."""

import re
from collections.abc import Sequence

from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit

MOST_RIVALS = 25
_TOKEN = re.compile(r"\w+|[<>=!+\-*/%&|]+|\S")


def plainer_than(code: Code, found: Edit, proposed: Sequence[Edit]) -> list[Edit]:
    """Those on the same lines that add fewer tokens, and take none away. The likeliest first."""
    lines, added = _lines(code, found), _added(code, found)
    if added <= 0:
        return []
    near = [edit for edit in proposed if _lines(code, edit) == lines]
    plainer = [edit for edit in near if 0 <= _added(code, edit) < added]
    return sorted(plainer, key=lambda edit: (_added(code, edit), -edit.likelihood))[:MOST_RIVALS]


def _lines(code: Code, edit: Edit) -> set[int]:
    return {code.line_at(change.start) for change in edit.changes}


def _added(code: Code, edit: Edit) -> int:
    return sum(
        len(_TOKEN.findall(new)) - len(_TOKEN.findall(code.between(start, end)))
        for start, end, new in edit.changes
    )

"""Where a wrong run and a mended one first part."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from gridjudge.model.traces import Divergence, Step, Trace


def divergence(wrong: Trace, mended_steps: Sequence[Step], mended: bytes) -> Divergence | None:
    """None if they are the same as far as they were recorded."""
    lines = _lines_before_the_fix(wrong.source, re.split(r"\r\n?|\n", mended.decode().rstrip()))
    # A statement that the fix adds or drops shows only by what it does.
    others = [step for step in mended_steps if step.line in lines]
    shared = set(lines.values())
    ours = [(index, step) for index, step in enumerate(wrong.steps) if step.line in shared]
    for (index, step), other in zip(ours, others, strict=False):
        if step.line != lines[other.line]:
            return Divergence(index, {})
        names = [name for name in step.variables if name in other.variables]
        if differing := [name for name in names if step.variables[name] != other.variables[name]]:
            return Divergence(index, {name: other.variables[name] for name in differing})
    if wrong.is_cut:
        return None
    # One has ended sooner, or the fix is in the last statement.
    index = ours[len(others)][0] if len(others) < len(ours) else len(wrong.steps) - 1
    return Divergence(index, {})


def _lines_before_the_fix(before: Sequence[str], after: Sequence[str]) -> dict[int, int]:
    """For each line of the mended source that the wrong one has too, if only in another form."""
    lines: dict[int, int] = {}
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        lines |= dict(
            zip(range(new_start + 1, new_end + 1), range(start + 1, end + 1), strict=False)
        )
    return lines

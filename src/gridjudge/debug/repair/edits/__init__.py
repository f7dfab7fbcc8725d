"""The edits that are tried. Each file proposes one family, for every language.

The number beside an edit is its likelihood. Those follow how often each was the author's own fix in
ConDefects and in the histories of study groups, divided by how many such edits a program offers.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import takewhile

from gridjudge.debug.repair.edits import (
    borrowed,
    calls,
    conditions,
    counters,
    least,
    loops,
    modulus,
    names,
    numbers,
    omissions,
    operators,
    resets,
    returns,
    sentinels,
    shifts,
    starts,
    statements,
    texts,
    widths,
)
from gridjudge.languages.syntax import kinds, repair_modules
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.edit import Edit
from gridjudge.languages.syntax.nodes import above, enclosing, operator, parameters_of, parts, text
from gridjudge.languages.syntax.text import Change

FAMILIES = (
    operators,
    numbers,
    texts,
    calls,
    statements,
    returns,
    names,
    modulus,
    resets,
    omissions,
    conditions,
    loops,
    widths,
    starts,
    least,
    borrowed,
    shifts,
    counters,
    sentinels,
)
MOST_REPEATS = 6
LONGEST_TOKEN = 8
LEAST_LIKELY_REPEATED = 0.05
SHARE_OF_REPEATS = 0.4


def propose(analysis: Analysis, has_time: Callable[[], bool] = lambda: True) -> list[Edit]:
    """Likeliest first. No two have the same changes."""
    code = analysis.code
    families = *FAMILIES, *repair_modules(code.dialect)
    proposed = (edit for family in families for edit in family.edits(analysis))
    found = list(takewhile(lambda _: has_time(), proposed))
    if not has_time():
        return []
    found += list(_repeated(code, found))
    signatures = _Signatures(code)
    best: dict[object, Edit] = {}
    for edit in sorted(found, key=lambda edit: -edit.likelihood):
        is_a_change = any(code.between(start, end) != new for start, end, new in edit.changes)
        if is_a_change and not any(map(signatures.is_altered_by, edit.changes)):
            best.setdefault(edit.changes, edit)
    return list(best.values())


class _Signatures:
    """Those of the functions that a site calls, which it would refuse in any other form."""

    def __init__(self, code: Code) -> None:
        functions = [each for name in code.called for each in code.functions.get(name, [])]
        bodies = {each: each.child_by_field_name("body") for each in functions}
        self._spans = [(each.start_byte, body.start_byte) for each, body in bodies.items() if body]
        self._ends_of_names = {name.end_byte for each in functions for name in parameters_of(each)}

    def is_altered_by(self, change: Change) -> bool:
        only_lengthens_a_name = change.start == change.end and change.end in self._ends_of_names
        overlaps = any(change.start < end and change.end > start for start, end in self._spans)
        return overlaps and not only_lengthens_a_name


def _repeated(code: Code, edits: Iterable[Edit]) -> Iterator[Edit]:
    """A slip is often copied, so the same edit is also made wherever the text is the same.

    That is the text around it, or else its own in like statements that follow one another.
    """
    alike: dict[Hashable, list[Edit]] = defaultdict(list)
    for edit in edits:
        if len(edit.changes) == 1 and edit.likelihood >= LEAST_LIKELY_REPEATED:
            start, end, new = edit.changes[0]
            node = code.root.descendant_for_byte_range(start, end)
            if node and (around := node.parent) and around != code.root:
                alike[hash(text(around)), start - around.start_byte, end - start, new].append(edit)
                block = next((each for each in above(node) if each.type in kinds.BLOCKS), around)
                outer = enclosing(block, kinds.BLOCKS) if len(parts(block)) == 1 else block
                if end > start and len(new) <= LONGEST_TOKEN:
                    place = around.type, operator(around), around.children.index(node)
                    alike[outer, place, code.between(start, end), new].append(edit)
    for group in alike.values():
        changes = tuple(sorted({edit.changes[0] for edit in group}))
        if 1 < len(changes) <= MOST_REPEATS:
            likelihood = SHARE_OF_REPEATS * min(edit.likelihood for edit in group)
            yield Edit(changes, likelihood, group[0].fault, slip=group[0].slip)

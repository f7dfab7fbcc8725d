"""The one place where a proposed edit is accepted."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from gridjudge.core.study import Editor

Input = TypeVar("Input")
PATIENCE = 10
"""At first, a pass is given up after so many illegal proposals with no legal one."""


def shrink(
    editor: Editor[Input],
    start: Input,
    still_fails: Callable[[Input], bool | None],
    is_spent: Callable[[], bool],
) -> Iterator[Input]:
    """Yields ever simpler inputs that fail, until no pass finds one or the budget is spent.

    `still_fails` gives None for an input that is not legal.
    """
    best, least = start, editor.weight(start)
    known: dict[int, bool | None] = {}

    def first_success(
        proposals: Iterable[Input], skip: int, patience: float
    ) -> tuple[int, Input] | None:
        for position, candidate in islice(enumerate(proposals), skip, None):
            if patience <= 0 or is_spent():
                break
            if editor.weight(candidate) < least:
                if (key := hash(editor.dump(candidate))) not in known:
                    known[key] = still_fails(candidate)
                if known[key]:
                    return position, candidate
                patience = patience - 1 if known[key] is None else math.inf
        return None

    patience: float = PATIENCE
    while not is_spent():
        before, passes, index, position = best, list(editor.passes(best)), 0, 0
        while index < len(passes):
            if found := first_success(passes[index], position, patience):
                # The pass goes on from the same place, since what came before has failed.
                position, best = found
                least, passes = editor.weight(best), list(editor.passes(best))
                yield best
            else:
                index, position = index + 1, 0
        if best is before and patience == math.inf:
            return
        patience = math.inf if best is before else PATIENCE

"""The one place where a proposed edit is accepted."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from gridjudge.core.study import Editor

Input = TypeVar("Input")


def shrink(
    editor: Editor[Input],
    start: Input,
    still_fails: Callable[[Input], bool],
    is_spent: Callable[[], bool],
) -> Iterator[Input]:
    """Yields ever simpler inputs that fail, until no pass finds one or the budget is spent."""
    best, least = start, editor.weight(start)
    tried = {hash(editor.dump(start))}
    round_began_with = None
    while best is not round_began_with:
        round_began_with = best
        for propose in editor.passes:
            # After a success the pass goes on from the same place: what came before has failed.
            position, proposals = 0, iter(propose(best))
            while (candidate := next(proposals, None)) is not None:
                if is_spent():
                    return
                if (key := hash(editor.dump(candidate))) not in tried:
                    tried.add(key)
                    if (weight := editor.weight(candidate)) < least and still_fails(candidate):
                        best, least = candidate, weight
                        yield best
                        proposals = islice(propose(best), position, None)
                        continue
                position += 1

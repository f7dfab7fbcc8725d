"""Shrinking: the one place where a proposed edit is accepted.

An editor's passes only guess. Each proposes edits of the best input so far, boldest first, and an
edit is taken if it is simpler by the editor's one ordering and still fails. So every step is a real
failure, and the process must end. The passes are swept again and again until none finds anything.
Early sweeps drop a pass whose proposals are all illegal; the last sweep hears every pass out.
"""

import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from enum import Enum, auto
from itertools import islice, tee
from typing import Generic, TypeVar

from gridjudge.inputs.editor import Editor

Input = TypeVar("Input")
MOST_ILLEGAL_PROPOSALS = 10


class Reply(Enum):
    """What became of a proposed input."""

    FAILS = auto()
    PASSES = auto()
    ILLEGAL = auto()


Replies = Generator[Reply, None, None]


class Shrinker(Generic[Input]):
    def __init__(
        self,
        editor: Editor[Input],
        start: Input,
        try_inputs: Callable[[Iterator[Input]], Replies],
        is_spent: Callable[[], bool],
    ) -> None:
        """`try_inputs` replies to each input in turn, and may read ahead."""
        self.is_finished = False
        """Whether it stopped because no edit was left, and not because the budget was spent."""
        self._editor = editor
        self._best = start
        self._try_inputs = try_inputs
        self._is_spent = is_spent
        self._known: dict[int, Reply] = {}

    def __iter__(self) -> Iterator[Input]:
        """Ever simpler inputs that fail."""
        is_thorough = False
        while not self._is_spent():
            before = self._best
            yield from self._sweep(math.inf if is_thorough else MOST_ILLEGAL_PROPOSALS)
            has_improved = self._best is not before
            if is_thorough and not has_improved:
                self.is_finished = not self._is_spent()
                return
            is_thorough = not has_improved

    def _sweep(self, most_illegal: float) -> Iterator[Input]:
        passes = list(self._editor.passes(self._best))
        index = position = 0
        while index < len(passes):
            found = self._first_failure(passes[index], position, most_illegal)
            if found is None:
                index, position = index + 1, 0
                continue
            # The pass goes on from the same place, since what came before it did not work.
            position, self._best = found
            passes = list(self._editor.passes(self._best))
            yield self._best

    def _first_failure(
        self, proposals: Iterable[Input], skip: int, most_illegal: float
    ) -> tuple[int, Input] | None:
        ours, to_try = tee(self._keyed(islice(proposals, skip, None)))
        new = _first_of_each(to_try, but=set(self._known))
        illegal, has_seen_legal = 0, False
        with closing(self._try_inputs(new)) as replies:
            for position, (key, candidate) in enumerate(ours, skip):
                if self._is_spent() or (illegal >= most_illegal and not has_seen_legal):
                    break
                if key is None:
                    continue
                if key not in self._known:
                    self._known[key] = next(replies)
                if self._known[key] is Reply.FAILS:
                    return position, candidate
                if self._known[key] is Reply.ILLEGAL:
                    illegal += 1
                else:
                    has_seen_legal = True
        return None

    def _keyed(self, proposals: Iterable[Input]) -> Iterator[tuple[int | None, Input]]:
        """One that is no simpler than the best gets no key."""
        least = self._editor.weight(self._best)
        for candidate in proposals:
            is_simpler = self._editor.weight(candidate) < least
            yield hash(self._editor.dump(candidate)) if is_simpler else None, candidate


def _first_of_each(keyed: Iterable[tuple[int | None, Input]], but: set[int]) -> Iterator[Input]:
    for key, candidate in keyed:
        if key is not None and key not in but:
            but.add(key)
            yield candidate


def shrunk(
    editor: Editor[Input], data: bytes, reply_to: Callable[[bytes], Reply], seconds: float
) -> bytes:
    """The simplest input that still fails, for a caller with no hunt around it."""
    deadline = time.monotonic() + seconds

    def try_inputs(candidates: Iterator[Input]) -> Replies:
        for candidate in candidates:
            yield reply_to(editor.dump(candidate))

    for best in Shrinker(
        editor, editor.parse(data), try_inputs, lambda: time.monotonic() > deadline
    ):
        data = editor.dump(best)
    return data

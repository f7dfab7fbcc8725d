"""What preparing a problem has made, kept in the cache under the content that it came from."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridjudge import __version__
from gridjudge.model.case import Content, as_text
from gridjudge.model.long_text import blocks
from gridjudge.model.messages import Topic
from gridjudge.sandbox.machine import Scope
from gridjudge.storage import codec
from gridjudge.storage.cache import key_of
from gridjudge.storage.spilling import TextFile

FORMAT = 3
"""Raise it whenever the same programs and cases would be prepared differently."""


CUT_SHORT = Topic(
    "making inputs ran out of time, so they may be fewer or smaller than usual. Nothing of that is "
    "kept: the next run tries again"
)


class Remembered(NamedTuple):
    facts: Any
    """Anything that `storage.codec` can hold."""
    texts: Sequence[Content] = ()
    """Inputs and answers."""
    is_complete: bool = True
    """False if the making ran out of time. Then it is used, but not kept."""


def remembered(
    scope: Scope, depends_on: Sequence[object], make: Callable[[], Remembered]
) -> Remembered:
    """What `make` gives, from the cache if it was ever made from the same things."""
    key = key_of(__version__, FORMAT, *depends_on)
    entry = scope.cache.find("cases", key)
    if entry is None:
        made = make()
        if not made.is_complete:
            scope.warn(CUT_SHORT())
            return made
        folder = scope.new_folder()
        with open(folder / "texts", "wb") as texts_file:
            sizes = [sum(map(texts_file.write, blocks(as_text(text)))) for text in made.texts]
        (folder / "index").write_bytes(codec.dumps([made.facts, sizes]))
        entry = scope.cache.store("cases", key, folder)

    facts, sizes = codec.loads((entry / "index").read_bytes(), tuple[Any, list[int]])
    # An open file stays whole, even if the cache is deleted meanwhile.
    file = scope.resources.enter_context(open(entry / "texts", "rb", buffering=0))  # noqa: SIM115
    holder = TextFile(file)
    texts, offset = [], 0
    for size in sizes:
        texts.append(holder.text(offset, size))
        offset += size
    return Remembered(facts, texts)

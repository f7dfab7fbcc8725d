"""What would get a skipped file judged."""

import os
from collections.abc import Sequence

from gridjudge.model.messages import Message
from gridjudge.model.results import Skipped
from gridjudge.model.topics import Skip

_SETTLED_BY_A_COMMENT = (Skip.NO_CLUE, Skip.NOT_BORNE_OUT, Skip.DOES_NOT_BUILD, Skip.NO_SAMPLES)
_UNKNOWN_FUNCTION = (Skip.ONLY_A_FUNCTION, Skip.NOT_IN_CATALOGUE, Skip.NO_SUCH_TITLE)
_COMMENT_SIGNS = {".py": "#", ".rb": "#"}
"""Every other language has `//`."""


def for_skipped(files: Sequence[Skipped]) -> list[Message]:
    """Each sentence once. A file that nothing would help, as one for another site, adds none."""
    return list(dict.fromkeys(filter(None, map(_next_step, files))))


def _next_step(file: Skipped) -> Message | None:
    reason = file.why.topic if isinstance(file.why, Message) else None
    if reason in _SETTLED_BY_A_COMMENT:
        suffix = os.path.splitext(file.path)[1]
        return Message(
            "To name the problem of a {suffix} file, put a line in it: {sign} gridjudge: NUMBER",
            suffix=suffix,
            sign=_COMMENT_SIGNS.get(suffix.lower(), "//"),
        )
    if reason == Skip.NOT_IN_LIBRARY:
        return Message(
            "For a problem that the library lacks, save its samples in a folder as 1.in, 1.out "
            "and so on, and name that folder under [problems] in gridjudge.toml."
        )
    if reason == Skip.NO_SAMPLE_BESIDE:
        return Message(
            "To compare the solutions of such a problem, save the site's sample input in their "
            "folder as input.txt. In a folder of several problems, put its number or title in "
            "that name."
        )
    if reason in _UNKNOWN_FUNCTION:
        return Message(
            "To test a function against a right one: "
            "gridjudge hunt --reference RIGHT --constraints TEXT FILE"
        )
    return None

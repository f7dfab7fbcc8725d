"""A program's mark for "no result", such as 1000000000, that has found its way into its output."""

import re

_NO_RESULT = (b"0", b"-1")
_MARK = re.compile(rb"inf|[1-9]\d{4,18}")


def mark_shown(answer: bytes, output: bytes) -> tuple[bytes, bytes] | None:
    """The right word and the mark, if the mark stands for that word wherever the texts differ."""
    pairs = zip(answer.split(), output.split(), strict=False)
    differing = {(right, given) for right, given in pairs if right != given}
    if len(differing) != 1:
        return None
    [(right, given)] = differing
    return (right, given) if right in _NO_RESULT and _MARK.fullmatch(given) else None

"""Comparing an output with an answer, token by token."""

import math
import re
from itertools import zip_longest
from typing import NamedTuple

from gridjudge.core.text import quote

FIRST_TOKEN = "token 1 is"
"""An objection that starts so says no more than the two outputs do side by side."""
_REAL = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")


class Comparison(NamedTuple):
    absolute: float | None = None
    relative: float | None = None
    ignores_case: bool = False
    minds_spaces: bool = False

    def objection(self, answer: bytes, output: bytes) -> str | None:
        if answer == output:
            return None
        wanted, given = self._tokens(answer), self._tokens(output)
        if wanted == given:
            return None
        for number, (right, actual) in enumerate(zip_longest(wanted, given), 1):
            if right is None:
                return f"the output goes on after the answer, with {_shown(actual)}"
            if actual is None:
                return f"the output ends before {_shown(right)}" if given else "there is no output"
            if right != actual and not self._is_close(right, actual):
                return f"token {number:,} is {_shown(actual)}, not {_shown(right)}"
        return None

    def _tokens(self, text: bytes) -> list[bytes]:
        text = text.lower() if self.ignores_case else text
        return re.findall(rb"\s+|\S+", text) if self.minds_spaces else text.split()

    def _is_close(self, right: bytes, actual: bytes) -> bool:
        if self.absolute is None and self.relative is None:
            return False
        if not (_REAL.fullmatch(right) and _REAL.fullmatch(actual)):
            return False
        wanted, given = float(right), float(actual)
        allowed = max(self.absolute or 0, (self.relative or 0) * abs(wanted))
        return math.isfinite(wanted) and abs(wanted - given) <= allowed


def _shown(token: bytes) -> str:
    return quote(token[:100].decode(errors="replace"))

"""All that is read from one statement."""

import json
import re
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridjudge.model.comparison import Comparison, Layout
from gridjudge.model.errors import FileError
from gridjudge.model.units import MIB
from gridjudge.problem.statements import examples, page
from gridjudge.storage import reads
from gridjudge.storage.reading import read_file
from gridjudge.storage.text import decode

if TYPE_CHECKING:
    from gridjudge.problem.statements.reading import Reading

LARGEST_FILE = 1 * MIB
MOST_LINES = 5000
LONGEST_TITLE = 100
TOLERANCE = 1e-5
"""LeetCode's, for an answer with a decimal point."""

_AROUND_A_TITLE = re.compile(r"^\[(?i:level|unrated)[^]]*\] |^\[?\d+\. | - \d+\s*$|\]\(.*")
_NO_TITLE = re.compile(r"\W*(?:문제|제한|입출력|Constraints|Example)")
_ANY_ORDER = re.compile(r"(?i)any order|order (?:of \w+ \w+ )?does(?: not|n't) matter|순서는 상관")
_ASKS_FOR_ANY = re.compile(
    r"(?i)return(?: the \w+ (?:to|of))? (?:any|either)\b(?! order| true)"
    r"|아무거나|아무 (?:것|\w+이나)|중 아무|스페셜 저지|오차는"
)
_HINTS_AT_SEVERAL = re.compile(
    r"(?i)any (?:of them|one of|valid|such|answer which|\w+ that (?:fulfil|satisf))"
    r"|(?:also|both) (?:be |considered )?(?:an? )?(?:valid|accept|correct)|one possible answer"
    r"|(?:multiple|several|many|another) (?:\w+ )?(?:answer|solution)"
    r"|uniformly|randomly|random (?:element|index|node|point|integer)"
)


class Statement:
    def __init__(self, path: Path) -> None:
        """Raises `FileError` unless it has an example."""
        if reads.is_file(path) and reads.size(path) > LARGEST_FILE:
            raise FileError(path, "it is too large for a statement: the limit is 1 MiB")
        lines = page.lines_of(decode(read_file(path)))[:MOST_LINES]
        self._lines = list(takewhile(_is_before_the_solutions, lines))
        self._calls = examples.calls_in(self._lines)
        self.parameters = self._calls[0].parameters if self._calls else None
        """None if a solution reads standard input."""
        self.examples = [(call.input, call.output) for call in self._calls]
        self.examples = self.examples or examples.streams_in(self._lines)
        if not self.examples:
            raise FileError(
                path,
                "no example could be read. A statement has a table under 입출력 예, lines that "
                "begin with Input: and Output:, or preformatted text under 예제 입력 1",
            )
        self._prose = " ".join(line.text for line in self._lines)

    @property
    def title(self) -> str:
        heading = next((line.text for line in self._lines if line.is_heading), "")
        return "" if _NO_TITLE.match(heading) else _AROUND_A_TITLE.sub("", heading)[:LONGEST_TITLE]

    @property
    def takes_several_answers(self) -> bool:
        """Beside a count or a maximum, "also valid" is said of the way to it."""
        is_a_number = {type(call.answer) for call in self._calls} in ({int}, {bool})
        is_hinted = not is_a_number and _HINTS_AT_SEVERAL.search(self._prose)
        return bool(is_hinted or _ASKS_FOR_ANY.search(self._prose))

    @property
    def comparison(self) -> Comparison:
        answers = [call.answer for call in self._calls]
        layout = Layout.TOKENS
        if _ANY_ORDER.search(self._prose) and {type(each) for each in answers} == {list}:
            layout = Layout.ANY_ORDER_NESTED if _hold_sets(answers) else Layout.ANY_ORDER
        has_decimals = re.search(r"\d\.\d", re.sub(r'"[^"]*"', "", json.dumps(answers)))
        tolerance = TOLERANCE if has_decimals else None
        return Comparison(layout, absolute=tolerance, relative=tolerance)

    @cached_property
    def bounds(self) -> "Reading":
        from gridjudge.problem.statements.reading import read_bounds  # slow to import

        return read_bounds(self._lines, self._calls)


def _is_before_the_solutions(line: page.Line) -> bool:
    return not (line.is_heading and line.text in ("Solution", "Solutions"))


def _hold_sets(answers: list[list[Any]]) -> bool:
    """As opposed to permutations, which differ only in their order."""
    for answer in answers:
        inner = [tuple(sorted(map(json.dumps, each))) for each in answer if isinstance(each, list)]
        if len(set(inner)) < len(answer):
            return False
    return True

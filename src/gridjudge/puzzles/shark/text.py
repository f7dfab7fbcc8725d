"""Text to board and back. Whatever could be read in two ways is an error."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice
from math import isqrt
from typing import NamedTuple

from gridjudge.core.display import plural
from gridjudge.core.errors import InputError, LimitError
from gridjudge.core.source import Source, blocks
from gridjudge.core.text import Line, lines, quote
from gridjudge.puzzles.shark import LARGEST_FILE, LARGEST_N
from gridjudge.puzzles.shark.rules import SHARK, Board

_TOKEN = re.compile(r"[^\s,;]+")
_EMPTY_CELL = re.compile(r"[^\s,;]\s*[,;]\s*([,;])[\s,;]*+[^\s,;]")
_NOT_A_CELL = re.compile(r"[^0-69]")
_TO_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))
_TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class _Row(NamedTuple):
    """A run of a line's tokens: one for each cell, or a single one that packs them all."""

    line: Line
    tokens: list[str]
    first: int = 0

    @property
    def packed(self) -> bool:
        return len(self.tokens) == 1

    @property
    def cells(self) -> str | list[str]:
        return self.tokens[0] if self.packed else self.tokens

    def error(self, cell: int, cause: str) -> InputError:
        token, offset = (0, cell) if self.packed else (cell, 0)
        found = next(islice(_TOKEN.finditer(self.line.text), self.first + token, None), None)
        return self.line.error(found.start() + offset if found else len(self.line.text), cause)


def dump(board: Board) -> str:
    rows = (" ".join(row.translate(_TO_DIGITS).decode()) for row in board)
    return "\n".join([str(len(board)), *rows, ""])


def read(source: Source, largest: int = LARGEST_N, limit: str = "the limit") -> Board:
    data = dropwhile(Line.reads_as_title, lines(blocks(source, LARGEST_FILE)))
    found = list(islice(data, largest + 2))
    if not found:
        raise InputError("no board found: expected N, then N rows of N numbers")
    n, rows = _layout(_split(found[0]), found[1:])
    if n > largest:
        raise LimitError(f"N is {n:,}; {limit} is {largest:,}", found[0].number)

    board: list[bytes] = []
    shark: _Row | None = None
    for row in rows:
        if len(board) == n:
            raise row.error(0, f"a row too many: the board has {plural(n, 'row')}")
        board.append(cells := _values(row, n))
        column = -1
        while (column := cells.find(SHARK, column + 1)) >= 0:
            if shark:
                raise row.error(column, f"a second shark; the first is on line {shark.line.number}")
            shark = row
    if len(board) < n:
        last = found[-1]
        raise last.error(len(last.text), f"the board ends after {len(board)} of its {n} rows")
    if not shark:
        raise found[0].error(0, "the board has no shark (9)")
    return tuple(board)


def _split(line: Line) -> _Row:
    if gap := _EMPTY_CELL.search(line.text):
        raise line.error(gap.start(1), "an empty cell between two separators; water is 0")
    return _Row(line, line.text.replace(",", " ").replace(";", " ").split())


def _layout(head: _Row, rest: list[Line]) -> tuple[int, Iterator[_Row]]:
    """Tells the forms apart, and returns N with the rows."""
    if not rest and not head.packed:
        return _one_line(head)
    rows = map(_split, rest)
    width = len(head.cells)
    if not head.packed or _is_top_row(head.tokens[0], rest):
        return width, (row for group in ([head], rows) for row in group)
    n = _read_n(head)
    if len(rest) == 1 and n > 1:
        only = _split(rest[0])
        if len(only.tokens) > n or (len(only.tokens) == n and len(only.tokens[0]) == n):
            return n, _cut(only, n, 0)
    return n, rows


def _is_top_row(token: str, rest: list[Line]) -> bool:
    """Whether a lone first token is a packed row, as opposed to N."""
    if not rest or len(token) < 2:
        return False
    second = _split(rest[0])
    return second.packed and len(second.cells) == len(token)


def _one_line(line: _Row) -> tuple[int, Iterator[_Row]]:
    tokens, side = line.tokens, isqrt(len(line.tokens))
    if all(len(token) == len(tokens) for token in tokens):
        return len(tokens), _cut(line, len(tokens), 0)
    # Any other first digit could as well be the N of a board with the wrong number of cells.
    if side * side == len(tokens) and tokens[0] in ("0", str(SHARK)) and side < SHARK - 1:
        return side, _cut(line, side, 0)
    n = _read_n(line)
    return n, _cut(line, n, 1)


def _cut(line: _Row, n: int, start: int) -> Iterator[_Row]:
    step = 1 if len(line.tokens[start]) == n else n
    for first in range(start, len(line.tokens), step):
        yield _Row(line.line, line.tokens[first : first + step], first)


def _read_n(head: _Row) -> int:
    token = head.tokens[0]
    digits = token.lstrip("0")
    if not (digits.isascii() and digits.isdigit()):
        raise head.error(0, f"N must be a whole number from 1, not {quote(token)}")
    if len(digits) > 9:
        raise LimitError(f"N is {quote(token)}; the limit is {LARGEST_N:,}", head.line.number)
    return int(digits)


def _values(row: _Row, n: int) -> bytes:
    cells, digits = row.cells, "".join(row.tokens)
    if len(digits) != len(cells) or _NOT_A_CELL.search(digits):
        index = next(i for i, c in enumerate(cells) if len(c) > 1 or _NOT_A_CELL.match(c))
        allowed = "0 (water), 1 to 6 (a fish) or 9 (the shark)"
        raise row.error(index, f"a cell is {allowed}, not {quote(cells[index])}")
    if len(cells) != n:
        cause = f"this row has {plural(len(cells), 'cell')}, but the board is {n} wide"
        raise row.error(min(len(cells), n), cause)
    return digits.encode().translate(_TO_VALUES)

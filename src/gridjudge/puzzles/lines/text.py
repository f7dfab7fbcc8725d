"""Text to entries and back."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from itertools import dropwhile
from typing import NamedTuple

from gridjudge.core.errors import InputError, LimitError
from gridjudge.core.source import blocks
from gridjudge.core.text import Line, lines, quote
from gridjudge.puzzles.lines import LARGEST_FILE, LARGEST_SIZE, faults
from gridjudge.puzzles.lines.rules import COLOURS, Entry, Game, Script

_FIELDS = {"SIZE": ("n",), "BALL": ("x", "y", "colour"), "MOVE": ("x1", "y1", "x2", "y2")}
_TOKEN = re.compile(r"[^\s,]+|,")
_NUMBER = re.compile(r"(-?)0*([0-9]+)")
_WORD_AND_REST = re.compile(r"\W*([^\W\d_]*)(.*)", re.DOTALL)
_FIELDS_ONLY = re.compile(r"(?:[-\s\d,:=]|red|green|blue)*", re.IGNORECASE)
_ENTRY_SHAPE = re.compile(r"(\s*-?\d+\s*,){2}\s*([A-Za-z]|-?\d+\s*,)")
_MOST_DIGITS = 18  # what the kernel can hold


class Written(NamedTuple):
    """An entry, and where its keyword and each of its fields stand."""

    entry: Entry
    line: int
    columns: tuple[int, ...]


def dump(script: Script) -> str:
    return "".join(spell(entry) + "\n" for entry in script)


def spell(entry: Entry) -> str:
    return f"{entry.keyword} {','.join(map(str, entry.numbers))},{entry.colour}".rstrip(",")


def parse(data: bytes) -> Script:
    """The entries, correct or not. A malformed line is an error."""
    found = dropwhile(_is_title, lines(blocks(data, LARGEST_FILE)))
    return tuple(_entry(line).entry for line in found)


def read_line(line: Line, data_has_begun: bool) -> Written | InputError | None:
    """The line's entry, or why it is malformed, or None if it holds no data."""
    if not line.text or (not data_has_begun and _is_title(line)):
        return None
    try:
        return _entry(line)
    except LimitError:
        raise
    except InputError as error:
        return error


def checked(
    game: Game, blocks: Iterable[bytes], largest: int
) -> Iterator[tuple[Entry | None, InputError | None]]:
    """Each entry with what is wrong with it. The caller applies one before asking for the next."""
    begun = False
    for line in lines(blocks):
        if (found := read_line(line, begun)) is None:
            continue
        begun = True
        if isinstance(found, InputError):
            yield None, found
            continue
        entry, number, columns = found
        if fault := game.fault(entry):
            yield entry, faults.incorrect(fault, entry.numbers, game.size, number, columns)
        elif entry.keyword == "SIZE" and entry.numbers[0] > largest:
            raise faults.too_large(entry.numbers[0], largest, game.moves, number, columns[1])
        else:
            yield entry, None
    if not begun:
        yield None, faults.nothing_given()


def answer(
    blocks: Iterable[bytes],
    moves: str,
    count: str,
    largest: int,
    skip: Callable[[InputError], None] | None,
) -> int:
    """The readable twin of the kernel's `answer`."""
    game = Game(moves, count)
    for entry, error in checked(game, blocks, largest):
        if error and skip:
            skip(error)
        elif error:
            raise error
        elif entry:
            game.apply(entry)
    return game.total()


def _is_title(line: Line) -> bool:
    match = _WORD_AND_REST.match(line.text[:200])
    word, rest = match.groups() if match else ("", "")
    is_near_keyword = len(word) <= 5 and get_close_matches(word.upper(), _FIELDS, cutoff=0.75)
    has_only_fields = _FIELDS_ONLY.fullmatch(rest) or (
        word.upper() == "SIZE" and not rest.split()[1:]
    )
    is_data = (is_near_keyword and has_only_fields) or _ENTRY_SHAPE.match(rest)
    return line.reads_as_title() and not is_data


def _entry(line: Line) -> Written:
    tokens = _tokens(line)
    keyword = tokens[0][0].upper() if tokens[0][0].isascii() else ""
    if keyword not in _FIELDS:
        cause = f"unknown keyword {quote(tokens[0][0])}: expected SIZE, BALL or MOVE"
        raise line.error(tokens[0].start(), cause)
    names = _FIELDS[keyword]
    if len(tokens) != len(names) + 1:
        index = tokens[len(names) + 1].start() if len(tokens) > len(names) else len(line.text)
        raise line.error(index, f"malformed line: expected {keyword} {','.join(names)}")

    numbers, colour = [], ""
    for name, token in zip(names, tokens[1:], strict=True):
        if name != "colour":
            numbers.append(_number(line, name, token))
        elif (colour := token[0].lower()) not in COLOURS:
            cause = f"unknown colour {quote(token[0])}: expected red, green or blue"
            raise line.error(token.start(), cause)
    columns = tuple(line.column(token.start()) for token in tokens)
    return Written(Entry(keyword, tuple(numbers), colour), line.number, columns)


def _tokens(line: Line) -> list[re.Match[str]]:
    """The keyword and the fields. A comma may stand only between two fields."""
    tokens: list[re.Match[str]] = []
    comma = None
    for token in _TOKEN.finditer(line.text):
        if token[0] != ",":
            tokens.append(token)
            comma = None
        elif comma or len(tokens) < 2:
            raise line.error(token.start(), "malformed line: no value before this comma")
        else:
            comma = token
        if len(tokens) > 6:
            break
    if comma:
        raise line.error(comma.start(), "malformed line: no value after this comma")
    return tokens


def _number(line: Line, name: str, token: re.Match[str]) -> int:
    shown = quote(token[0])
    if not (match := _NUMBER.fullmatch(token[0][:100])):
        raise line.error(token.start(), f"{name} must be a whole number, not {shown}")
    sign, digits = match.groups()
    if len(digits) <= _MOST_DIGITS and len(token[0]) <= 100:
        return int(sign + digits)
    if name == "n" and not sign:
        raise faults.too_large(shown, LARGEST_SIZE, "", line.number, line.column(token.start()))
    raise line.error(token.start(), f"{name} is {shown}, which is off any board")

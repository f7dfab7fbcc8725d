"""Text for people to read. Users' text passes through here so that it stays text."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Sequence

WIDTH = 80
Paint = Callable[[str, str], str]
"""`paint` or `plain`."""
_STYLES = {"bold": 1, "grey": 2, "red": 31, "green": 32, "yellow": 33, "blue": 94, "dark": 35}
_NUMERIC = re.compile(r"[-=\d,./]*")


def printable(text: str, keep: str = "") -> str:
    """Spells out control characters, which a terminal would obey and XML would refuse."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else repr(c)[1:-1] for c in text)


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listing(items: Sequence[str], most: int = 6) -> str:
    """`a, b and c`."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def wrap(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines of aligned columns, numbers to the right. The first row is the header."""
    columns = []
    for cells in zip(*rows, strict=True):
        widths = [_width(cell) for cell in cells]
        widest, is_numeric = max(widths), all(map(_NUMERIC.fullmatch, cells[1:]))
        pads = (" " * (widest - width) for width in widths)
        columns.append([p + c if is_numeric else c + p for c, p in zip(cells, pads, strict=True)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    composed = unicodedata.normalize("NFC", text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in composed)


def paint(text: str, style: str) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def plain(text: str, style: str) -> str:
    return text


def json_fields(fields: list[tuple[str, object]]) -> dict[str, object]:
    """For `dataclasses.asdict`. A trailing underscore only keeps a name from being a keyword."""

    def listed(value: object) -> object:
        return list(map(listed, value)) if isinstance(value, tuple) else value

    return {name.rstrip("_"): listed(value) for name, value in fields}


def excerpt(text: str, lines: int = 25, from_end: bool = False) -> str:
    """A program's text, cut to a readable size and safe to print."""
    rows = text.replace("\r\n", "\n").rstrip().split("\n")
    kept = rows[-lines:] if from_end else rows[:lines]
    kept = [printable(row[:160].expandtabs()) + "..." * (len(row) > 160) for row in kept]
    gap = [f"({plural(len(rows) - lines, 'more line')})"] * (len(rows) > lines)
    return "\n".join(gap + kept if from_end else kept + gap)


def labelled(label: str, text: str) -> str:
    """One line if the text is one; else the label, then the text as a block."""
    if "\n" not in text:
        return f"  {label + ':':9} {text or '(nothing)'}"
    return f"  {label}:\n{textwrap.indent(text, '    ')}"

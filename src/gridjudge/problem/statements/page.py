"""A statement as plain lines, whether it was saved as HTML or Markdown, or pasted as text.

A row of a table is one line with tabs between its cells, which is also how a browser copies it.
"""

import re
import unicodedata
from html.parser import HTMLParser
from itertools import count
from typing import NamedTuple

_CLOSING_TAG = re.compile(r"</(?:p|li|pre|table|div|h\d)>", re.IGNORECASE)
_BLOCKS = {"p", "div", "li", "ul", "ol", "br", "hr", "table", "tr", "pre", "section", "title"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_HIDDEN = {"script", "style", "button"}
_MARKS = {"sup": "^", "sub": "_"}
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SUBSCRIPT = re.compile("[ᵢⱼ]")
_INVISIBLE = str.maketrans("\xa0\u2005", "  ", "\u200b\ufeff\b")
_MARKDOWN_HEADING = re.compile(r"#{1,6} +")
_MARKDOWN_BULLET = re.compile(r"\s*[-*•] +")
_MARKDOWN_RULER = re.compile(r"[-_|: ]+")
_MARKDOWN_EMPHASIS = re.compile(r"\*\*(?=\w)([^*\"]+)\*\*|`([^`]+)`")


class Line(NamedTuple):
    text: str
    is_heading: bool = False
    block: int = 0
    """Above 0 in preformatted text, and the same for each line of one block."""


def lines_of(text: str) -> list[Line]:
    text = unicodedata.normalize("NFC", "\n".join(text.splitlines())).translate(_INVISIBLE)
    if not _CLOSING_TAG.search(text):
        return _from_markdown(text)
    parser = _Html()
    parser.feed(text)
    parser.close()
    return parser.lines


def _from_markdown(text: str) -> list[Line]:
    """Plain text is Markdown too."""
    lines = []
    blocks, block = count(1), 0
    for written in text.split("\n"):
        if written.startswith("```"):
            block = 0 if block else next(blocks)
        elif block:
            lines.append(Line(written, block=block))
        elif written.strip() and not _MARKDOWN_RULER.fullmatch(written):
            plain = _MARKDOWN_EMPHASIS.sub(lambda found: found[1] or found[2], written)
            plain = plain.strip().replace("\\_", "_")
            if plain.startswith("|"):
                plain = "\t".join(cell.strip() for cell in plain.strip("|").split("|"))
            bullet = _MARKDOWN_BULLET.match(plain)
            lines.append(_prose(plain[bullet.end() :] if bullet else plain))
    return lines


def _prose(text: str, is_heading: bool = False) -> Line:
    text = _SUPERSCRIPT.sub(lambda found: "^" + unicodedata.normalize("NFKC", found[0]), text)
    text = _SUBSCRIPT.sub(lambda found: "_" + unicodedata.normalize("NFKC", found[0]), text)
    if hashes := _MARKDOWN_HEADING.match(text):  # a README has Markdown around its HTML
        return Line(text[hashes.end() :], is_heading=True)
    return Line(text, is_heading)


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._text = ""
        self._blocks = count(1)
        self._block = 0
        self._is_hidden = self._is_in_a_cell = self._is_heading = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS | _HEADINGS:
            self._end_line()
        self._text += _MARKS.get(tag, "")
        self._is_hidden |= tag in _HIDDEN
        self._is_in_a_cell |= tag in ("td", "th")
        self._is_heading |= tag in _HEADINGS
        if tag == "pre":
            self._block = next(self._blocks)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th"):
            self._text = self._text.rstrip(" ") + "\t"
        self._is_in_a_cell &= tag not in ("td", "th", "tr", "table")
        if tag in _BLOCKS | _HEADINGS:
            self._end_line()
        self._is_hidden &= tag not in _HIDDEN
        self._is_heading &= tag not in _HEADINGS
        if tag == "pre":
            self._block = 0

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        data = data.translate(_INVISIBLE)
        if self._is_in_a_cell or self._text.endswith("\t"):
            self._text += data.replace("\n", "").replace("\t", " ")
            return
        first, *others = data.split("\n")
        self._text += first
        for each in others:
            self._end_line(keeps_an_empty_one=bool(self._block))
            self._text = each

    def close(self) -> None:
        super().close()
        self._end_line()

    def _end_line(self, keeps_an_empty_one: bool = False) -> None:
        if self._is_in_a_cell:
            return
        text, self._text = self._text, ""
        if self._block and (text or keeps_an_empty_one):
            self.lines.append(Line(text, block=self._block))
        elif text.strip() and not _MARKDOWN_RULER.fullmatch(text):
            self.lines.append(_prose(text.strip(), self._is_heading))

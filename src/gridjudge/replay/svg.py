"""Frames as SVG. Each piece and mark is drawn once, as a stamp that the page uses too."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from gridjudge.core.display import printable
from gridjudge.core.story import Cell, Film, Frame, Mark, Piece

CELL = 40
Stamp = Piece | Mark | int

_SHAPES = {
    "fish": '<path d="M9 20L3 13V27ZM7 20C13 7 31 7 37 20C31 33 13 33 7 20Z"/>',
    "shark": '<path d="M8 22L1 11L3 22L1 31ZM6 22Q10 15 16 13L15 3Q22 5 26 12Q35 14 40 22'
    'Q34 31 22 32L17 38L16 31Q9 29 6 22Z"/><circle class="eye" cx="33" cy="20" r="1.6"/>',
    "wall": '<rect x="5" y="5" width="30" height="30" rx="6"/>',
    "circle": '<circle cx="20" cy="20" r="14"/>',
    "square": '<rect x="7" y="7" width="26" height="26" rx="7"/>',
    "diamond": '<path d="M20 3L37 20L20 37L3 20Z"/>',
}
_LABEL_AT = {"fish": (22, 20), "shark": (21, 22)}
_FRAMED = '<rect x="2" y="2" width="36" height="36" rx="8"/>'
_MARKS: dict[Mark, str] = {
    "origin": '<circle cx="20" cy="20" r="6"/>',
    "target": _FRAMED,
    "tied": '<circle cx="20" cy="20" r="18"/>',
    "blocker": '<path d="M2 12V2H12M28 2H38V12M38 28V38H28M12 38H2V28M5 14L14 5M26 35L35 26"/>',
    "lit": '<circle cx="20" cy="20" r="18"/>',
    "broken": _FRAMED,
    "wrong": _FRAMED + '<path d="M4 4L12 12M36 4L28 12M4 36L12 28M36 36L28 28"/>',
}


def asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def stamp(what: Stamp) -> str:
    if isinstance(what, int):
        return f'<g class="number"><circle cx="8" cy="8" r="7"/><text x="8" y="8">{what}</text></g>'
    if not isinstance(what, Piece):
        return f'<g class="mark {what}">{_MARKS[what]}</g>'
    x, y = _LABEL_AT.get(what.shape, (20, 20))
    label = f'<text x="{x}" y="{y}">{escape(what.label)}</text>'
    return f'<g class="piece {what.tone}">{_SHAPES[what.shape]}{label}</g>'


def overlays(frame: Frame) -> list[tuple[Cell, Stamp]]:
    return [*frame.marks.items(), *frame.numbers.items()]


def legend(film: Film, frames: Iterable[Frame]) -> list[tuple[Stamp, str]]:
    marks = {mark for frame in frames for mark in frame.marks.values()}
    shown = ((mark, words) for mark, words in film.mark_key.items() if mark in marks)
    return [*film.piece_key.items(), *shown]


def bounds(film: Film) -> tuple[int, int, int, int]:
    """The board with its labels, as a view box."""
    left = 12 + 7 * max(map(len, film.rows))
    top = 12 + 7 * max(map(len, film.columns)) if _labels_are_upright(film) else 22
    return -left, -top, left + len(film.columns) * CELL + 4, top + len(film.rows) * CELL + 4


def backdrop(film: Film) -> str:
    width, height = len(film.columns) * CELL, len(film.rows) * CELL
    parts = [f'<rect class="sea" width="{width}" height="{height}"/>']
    for row, column in sorted(film.void):
        parts.append(
            f'<path class="void" d="M{column * CELL} {row * CELL}h{CELL}v{CELL}h-{CELL}z"/>'
        )
    across = "".join(f"M0 {y}H{width}" for y in range(0, height + 1, CELL))
    down = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, CELL))
    parts.append(f'<path class="rules" d="{across}{down}"/><g class="labels">')
    for index, label in enumerate(film.rows):
        parts.append(f'<text x="-7" y="{_centre(index)}" text-anchor="end">{label}</text>')
    for index, label in enumerate(film.columns):
        place = f'x="{_centre(index)}" y="-11" text-anchor="middle"'
        if _labels_are_upright(film):
            place = f'transform="translate({_centre(index)} -7) rotate(-90)"'
        parts.append(f"<text {place}>{label}</text>")
    return "".join(parts) + "</g>"


def step(film: Film, index: int, title: str) -> str:
    frame = film.frames[index]
    return _picture(film, film.board(index), frame, [frame.path], title, film.number_key)


def route(film: Film, title: str) -> str:
    """Every step on the first board, numbered."""
    last = film.frames[-1]
    order = {frame.path[-1]: number for number, frame in enumerate(film.frames) if frame.path}
    whole = Frame("", last.reason, marks=last.marks, numbers=order, strokes=last.strokes)
    paths = [frame.path for frame in film.frames]
    return _picture(film, film.board(0), whole, paths, title, "order of the steps")


def _picture(
    film: Film,
    board: Mapping[Cell, Piece],
    frame: Frame,
    paths: Sequence[Sequence[Cell]],
    title: str,
    number_key: str,
) -> str:
    left, top, width, height = bounds(film)
    parts = [backdrop(film), *(_polyline("stroke", ends) for ends in frame.strokes)]
    parts += [_polyline("path", path) for path in paths if path]
    for (row, column), what in [*board.items(), *overlays(frame)]:
        parts.append(f'<g transform="translate({column * CELL} {row * CELL})">{stamp(what)}</g>')

    key = legend(film, [frame]) + [(1, number_key)] * bool(frame.numbers)
    x, y = left + width + 20, 0
    for line in textwrap.wrap(printable(title), 36):
        parts.append(f'<text class="title" x="{x}" y="{y + 10}">{escape(line)}</text>')
        y += 22
    for line in textwrap.wrap(frame.reason, 44):
        parts.append(f'<text class="caption" x="{x}" y="{y + 14}">{escape(line)}</text>')
        y += 19
    for what, words in key:
        y += 26
        inset, scale = (3, 1.1) if isinstance(what, int) else (0, 0.6)
        place = f"translate({x + inset} {y - 10 + inset}) scale({scale})"
        parts.append(f'<g transform="{place}">{stamp(what)}</g>')
        parts.append(f'<text class="caption" x="{x + 32}" y="{y + 2}">{words}</text>')

    left, top, width, height = left - 10, top - 10, width + 380, max(height, y + 16 - top) + 24
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" width="{width}" '
        f'height="{height}" viewBox="{left} {top} {width} {height}">'
        f"<title>{escape(printable(title))}</title><style>{_light_style()}</style>"
        f'<rect class="paper" x="{left}" y="{top}" width="{width}" height="{height}" rx="10"/>'
        + "\n".join(parts)
        + "</svg>\n"
    )


def _light_style() -> str:
    """Many picture viewers know no CSS variables, so the light values are written in."""
    light = dict(reversed(re.findall(r"(--[\w-]+): ([^;]+);", asset("palette.css"))))
    return re.sub(r"var\((--[\w-]+)\)", lambda use: light[use[1]], asset("board.css"))


def _labels_are_upright(film: Film) -> bool:
    return max(map(len, film.columns)) > 4


def _centre(index: int) -> int:
    return index * CELL + CELL // 2


def _polyline(kind: str, cells: Sequence[Cell]) -> str:
    points = " ".join(f"{_centre(column)},{_centre(row)}" for row, column in cells)
    return f'<polyline class="{kind}" points="{points}"/>'

"""Frames as text that needs no colour: three columns a cell, with marks as brackets."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from gridjudge.core.display import Paint, printable, table, wrap
from gridjudge.core.errors import LimitError
from gridjudge.core.story import Cell, Film, Frame, Mark, Piece, Story

_BRACKETS: dict[Mark, str] = {
    "origin": "{}",
    "target": "[]",
    "tied": "()",
    "blocker": "##",
    "lit": "**",
    "broken": "--",
    "wrong": "!!",
}
_ARROWS = {(-1, 0): "^", (1, 0): "v", (0, -1): "<", (0, 1): ">"}


def grid(film: Film, frame: Frame, board: Mapping[Cell, Piece], paint: Paint) -> list[str]:
    arrows = {a: _ARROWS.get((b[0] - a[0], b[1] - a[1]), " ") for a, b in pairwise(frame.path[1:])}

    def draw(cell: Cell) -> str:
        piece, mark, arrow = board.get(cell), frame.marks.get(cell), arrows.get(cell)
        if arrow and not piece:
            return f" {paint(arrow, 'yellow')} "
        glyph = paint(piece.glyph, piece.tone) if piece else " " if cell in film.void else "."
        if mark or arrow:
            sides = _BRACKETS[mark] if mark else (arrow or "") * 2
            return paint(sides[0], "yellow") + glyph + paint(sides[1], "yellow")
        return f" {glyph} "

    margin, digits = max(map(len, film.rows)), max(map(len, film.columns))
    if digits <= 2:
        header = ["".join(f"{label:>2} " for label in film.columns)]
    else:  # long numbers are written downwards
        header = ["".join(f" {c.rjust(digits)[i]} " for c in film.columns) for i in range(digits)]
    lines = [paint(f"{'':{margin}} {line}".rstrip(), "grey") for line in header]
    for row, label in enumerate(film.rows):
        cells = "".join(draw((row, column)) for column in range(len(film.columns)))
        lines.append(f"{paint(label.rjust(margin), 'grey')} {cells}".rstrip())
    return lines


def key(film: Film, frame: Frame) -> list[str]:
    shown = set(frame.marks.values())
    marks = [
        f"{' '.join(_BRACKETS[m])} {words}" for m, words in film.mark_key.items() if m in shown
    ]
    return ["  ".join(marks)] if marks else []


def frame_text(film: Film, index: int, board: Mapping[Cell, Piece], paint: Paint) -> str:
    frame, steps = film.frames[index], len(film.frames) - 2
    heading = f"Step {index} of {steps}: {frame.heading}" if 0 < index <= steps else frame.heading
    legend = (paint(line, "grey") for line in key(film, frame))
    return "\n".join(
        [paint(heading, "bold"), *grid(film, frame, board, paint), *legend, wrap(frame.reason)]
    )


def every_frame(film: Film, paint: Paint) -> Iterator[str]:
    for index, board in enumerate(film.boards()):
        yield frame_text(film, index, board, paint)


def summary(story: Story, title: str, paint: Paint) -> str:
    header, *rows = table(story.table)
    steps = "\n".join([paint(header, "bold"), *rows]) if rows else "There are no steps."
    notes = [wrap(note) for note in story.notes]
    try:
        film = story.film()
    except LimitError as error:
        parts = [wrap(f"Not drawn: {error.cause}."), *notes, steps, wrap(story.ending)]
    else:
        first, last = (frame_text(film, i, film.board(i), paint) for i in (0, len(film.frames) - 1))
        told = film.frames[0].reason + film.frames[-1].reason
        notes = [wrap(note) for note in story.notes if note not in told]
        parts = [f"{first}\n{film.axes}", steps, *notes, last]
    return "\n\n".join([paint(printable(title), "bold"), *parts, answer_line(story, paint)])


def answer_line(story: Story, paint: Paint) -> str:
    return paint(f"Answer: {story.answer}", "bold")

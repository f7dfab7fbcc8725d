"""Scenes in board coordinates to frames, leaving out what is empty on a large board."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridjudge.core.story import LARGEST_DRAWING, Cell, Film, Frame, Mark, Piece, check_drawable
from gridjudge.puzzles.lines.rules import Point

WHOLE_BOARD_UP_TO = 12
_PIECES = {
    "red": Piece("R", "R", "circle", "red"),
    "green": Piece("G", "G", "square", "green"),
    "blue": Piece("B", "B", "diamond", "blue"),
}


class Scene(NamedTuple):
    heading: str
    reason: str
    changes: Mapping[Point, str | None]
    path: Sequence[Point] = ()
    made: Sequence[tuple[Point, Point]] = ()
    broken: Sequence[tuple[Point, Point]] = ()
    wrong: Sequence[Point] = ()


def film(size: int, scenes: Sequence[Scene]) -> Film:
    used = {point for scene in scenes for point in (*scene.changes, *scene.wrong)}
    # Under a mistake, a line may end off the board.
    used |= {point for scene in scenes for ends in scene.made for point in ends}
    xs, ys = (_axis(size, {point[axis] for point in used}) for axis in (0, 1))
    check_drawable(len(ys), len(xs))
    rows, columns = ({value: index for index, value in enumerate(axis)} for axis in (ys, xs))

    def cell(point: Point) -> Cell:
        return rows[point[1]], columns[point[0]]

    def cells(ends: tuple[Point, Point]) -> list[Cell]:
        (top, left), (bottom, right) = cell(ends[0]), cell(ends[1])
        steps = max(abs(bottom - top), abs(right - left))
        down, across = (bottom - top) // steps, (right - left) // steps
        return [(top + down * step, left + across * step) for step in range(steps + 1)]

    def frame(scene: Scene) -> Frame:
        marks: dict[Cell, Mark] = {c: "broken" for ends in scene.broken for c in cells(ends)}
        if scene.path:
            marks |= {cell(scene.path[0]): "origin", cell(scene.path[1]): "target"}
        marks |= {c: "lit" for ends in scene.made for c in cells(ends)}
        marks |= {cell(point): "wrong" for point in scene.wrong}
        changes = {
            cell(p): _PIECES[colour] if colour else None for p, colour in scene.changes.items()
        }
        strokes = [(cell(start), cell(end)) for start, end in scene.made]
        path = list(map(cell, scene.path))
        return Frame(scene.heading, scene.reason, changes, path, marks, strokes=strokes)

    void = frozenset(
        (row, column)
        for row, y in enumerate(ys)
        for column, x in enumerate(xs)
        if x is None or y is None or not (0 <= x < size and 0 <= y < size)
    )
    mark_key: dict[Mark, str] = {
        "origin": "moved from",
        "target": "moved to",
        "lit": "in a line",
        "broken": "was in a line",
        "wrong": "incorrect",
    }
    return Film(
        rows=["…" if y is None else str(y) for y in ys],
        columns=["…" if x is None else str(x) for x in xs],
        frames=list(map(frame, scenes)),
        piece_key={piece: colour for colour, piece in _PIECES.items()},
        mark_key=mark_key,
        axes="Points are x,y: x runs right and y runs down.",
        void=void,
    )


def _axis(size: int, used: set[int]) -> list[int | None]:
    """The coordinates to draw, with None where a stretch is left out."""
    roomy = used | {near for at in used or {0} for near in (at - 1, at, at + 1) if 0 <= near < size}
    if size <= WHOLE_BOARD_UP_TO:
        roomy |= {0, *range(size)}
    axis = _with_gaps(sorted(roomy))
    return axis if len(axis) <= LARGEST_DRAWING else _with_gaps(sorted(used))


def _with_gaps(values: list[int]) -> list[int | None]:
    axis: list[int | None] = [values[0]]
    for last, value in pairwise(values):
        if value - last > 1:
            axis.append(last + 1 if value - last == 2 else None)
        axis.append(value)
    return axis

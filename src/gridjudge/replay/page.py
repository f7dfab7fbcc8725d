"""Films as one HTML file that loads nothing. Several play side by side."""

import json
from collections.abc import Mapping
from html import escape
from itertools import chain
from string import Template

from gridjudge.core.display import printable
from gridjudge.core.story import Cell, Film, Frame
from gridjudge.replay import svg

_NO_STAMP = -1  # tells the player to empty the cell


def document(title: str, body: str, script: str = "") -> str:
    """The shell that every page shares."""
    style = "".join(map(svg.asset, ["palette.css", "board.css", "page.css", "report.css"]))
    return Template(svg.asset("page.html")).substitute(
        title=escape(printable(title)), style=style, body=body, script=svg.asset("page.js") + script
    )


def page(title: str, lead: str, films: Mapping[str, Film], start: int = 0, extra: str = "") -> str:
    """`films` are keyed by caption. `extra` is markup to put under them."""
    stamps = _Stamps()
    encoded_films = []
    for film in films.values():
        encoded_films.append([_encoded(frame, stamps) for frame in film.frames])
    data = {"cell": svg.CELL, "start": start, "films": encoded_films}
    body = Template(svg.asset("player.html")).substitute(
        lead=escape(printable(lead)),
        stamps=stamps.definitions(),
        figures="".join(_figure(caption, film) for caption, film in films.items()),
        legend=_legend(list(films.values())),
        extra=extra,
        # With no "<" in it, no text in the data can close the script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return document(title, body, svg.asset("player.js"))


def embedded(page: str) -> str:
    """A page inside another, such as a notebook, with nothing shared between the two."""
    attributes = 'sandbox="allow-scripts" style="width:100%;height:46rem;border:0"'
    return f'<iframe {attributes} srcdoc="{escape(page)}"></iframe>'


class _Stamps:
    """Numbers the stamps, so that the page holds each once however many frames use it."""

    def __init__(self) -> None:
        self._numbers: dict[svg.Stamp, int] = {}

    def placed(self, cell: Cell, stamp: svg.Stamp | None) -> tuple[int, int, int]:
        row, column = cell
        if stamp is None:
            return row, column, _NO_STAMP
        return row, column, self._numbers.setdefault(stamp, len(self._numbers))

    def definitions(self) -> str:
        groups = []
        for stamp, number in self._numbers.items():
            groups.append(f'<g id="s{number}">{svg.markup(stamp)}</g>')
        return "".join(groups)


def _encoded(frame: Frame, stamps: _Stamps) -> list[object]:
    """A frame as player.js unpacks it. Names for the fields would swell a long game's page."""
    changes = [stamps.placed(cell, piece) for cell, piece in frame.changes.items()]
    overlays = [stamps.placed(cell, stamp) for cell, stamp in svg.overlays(frame)]
    return [frame.heading, frame.reason, changes, overlays, frame.path, frame.strokes]


def _figure(caption: str, film: Film) -> str:
    heading = f"<h2>{escape(printable(caption))}</h2>" if caption else ""
    box = " ".join(map(str, svg.bounds(film)))
    return (
        f'<figure>{heading}<svg class="board" role="img" viewBox="{box}">{svg.backdrop(film)}'
        '<g class="scene"></g></svg><figcaption></figcaption></figure>'
    )


def _legend(films: list[Film]) -> str:
    """One for all the films, which are of the same puzzle."""
    first = films[0]
    frames = chain.from_iterable(film.frames for film in films)
    items = []
    for stamp, words in svg.legend(first, frames, first.number_key):
        # A number fills only a corner of its cell, so its icon is enlarged.
        box = "-4 -4 24 24" if isinstance(stamp, int) else f"0 0 {svg.CELL} {svg.CELL}"
        icon = f'<svg class="board" aria-hidden="true" viewBox="{box}">{svg.markup(stamp)}</svg>'
        items.append(f"<li>{icon}{words}</li>")
    items.append(f"<li>{first.axes}</li>")
    return "".join(items)

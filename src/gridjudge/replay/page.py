"""Films as one HTML file that loads nothing. Several play side by side."""

import json
from collections.abc import Mapping
from html import escape
from string import Template

from gridjudge.core.display import printable
from gridjudge.core.story import Cell, Film
from gridjudge.replay import svg


def document(title: str, body: str, script: str = "") -> str:
    """The shell that every page shares."""
    style = "".join(map(svg.asset, ["palette.css", "board.css", "page.css"]))
    return Template(svg.asset("page.html")).substitute(
        title=escape(printable(title)), style=style, body=body, script=script
    )


def page(title: str, lead: str, films: Mapping[str, Film], start: int = 0, extra: str = "") -> str:
    """`films` are keyed by caption. `extra` is markup to put under them."""
    stamps: dict[svg.Stamp, int] = {}

    def placed(cell: Cell, what: svg.Stamp | None) -> list[int]:
        return [*cell, -1 if what is None else stamps.setdefault(what, len(stamps))]

    frames = [
        [
            [
                frame.heading,
                frame.reason,
                [placed(cell, piece) for cell, piece in frame.changes.items()],
                [placed(cell, what) for cell, what in svg.overlays(frame)],
                frame.path,
                frame.strokes,
            ]
            for frame in film.frames
        ]
        for film in films.values()
    ]
    data = {"cell": svg.CELL, "start": start, "films": frames}
    body = Template(svg.asset("player.html")).substitute(
        lead=escape(printable(lead)),
        stamps="".join(f'<g id="s{index}">{svg.stamp(what)}</g>' for what, index in stamps.items()),
        figures="".join(_figure(caption, film) for caption, film in films.items()),
        legend=_legend(films),
        extra=extra,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    return document(title, body, svg.asset("player.js"))


def embedded(page: str) -> str:
    """A page inside another, such as a notebook, with nothing shared between the two."""
    attributes = 'sandbox="allow-scripts" style="width:100%;height:46rem;border:0"'
    return f'<iframe {attributes} srcdoc="{escape(page)}"></iframe>'


def _figure(caption: str, film: Film) -> str:
    heading = f"<h2>{escape(printable(caption))}</h2>" if caption else ""
    box = " ".join(map(str, svg.bounds(film)))
    return (
        f'<figure>{heading}<svg class="board" role="img" viewBox="{box}">{svg.backdrop(film)}'
        '<g class="scene"></g></svg><figcaption></figcaption></figure>'
    )


def _legend(films: Mapping[str, Film]) -> str:
    film = next(iter(films.values()))
    key = svg.legend(film, (frame for each in films.values() for frame in each.frames))
    items = []
    for what, words in key + [(1, film.number_key)] * bool(film.number_key):
        box = "-4 -4 24 24" if isinstance(what, int) else "0 0 40 40"
        icon = f'<svg class="board" aria-hidden="true" viewBox="{box}">{svg.stamp(what)}</svg>'
        items.append(f"<li>{icon}{words}</li>")
    return "".join(items) + f"<li>{film.axes}</li>"

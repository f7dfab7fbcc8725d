"""Cuts for a text that holds a graph: a count of vertices, then a run of edges, one a line."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gridjudge.core.study import spans
from gridjudge.problems.textedit.counts import LONGEST_HEADER, Text, blocks, number

Edge = tuple[int, int]


class _Graph(NamedTuple):
    text: Text
    header: int
    rows: range
    edges: list[Edge]
    vertices: range


def shrink_graph(text: Text) -> Iterator[Iterator[Text]]:
    return (cuts(graph) for graph in _graphs(text) for cuts in (_deleted, _contracted))


def _graphs(text: Text) -> Iterator[_Graph]:
    header = int(len(text) > 2 and text[0] == (b"1",))  # below a count of one test case
    counts = [number(token) or 0 for token in text[header][:LONGEST_HEADER]] if text else [0]
    n = counts[0]
    for run in blocks(text)[:6] if 1 < n <= 10**6 else ():
        start = max(run.start, header + 1)
        for length in dict.fromkeys([*counts[1:], n - 1]):
            rows = range(start, start + length)
            if length > 0 and rows.stop <= run.stop and 2 <= len(text[start]) <= 4:
                ends = [(number(text[row][0]), number(text[row][1])) for row in rows]
                edges = [(a, b) for a, b in ends if a is not None and b is not None]
                lowest = min(1, *(min(edge) for edge in edges)) if edges else -1
                if len(edges) == length and lowest >= 0 and max(map(max, edges)) < n + lowest:
                    yield _Graph(text, header, rows, edges, range(lowest, n + lowest))


def _deleted(graph: _Graph) -> Iterator[Text]:
    used = {end for edge in graph.edges for end in edge}
    ends = {graph.vertices[0], graph.vertices[-1]}  # these often have a meaning of their own
    for kept in used, used | ends:
        yield _rebuilt(graph, {vertex: vertex for vertex in kept})
    for cut in spans(len(graph.vertices)):
        gone = graph.vertices[cut.start : cut.stop]
        yield _rebuilt(graph, {vertex: vertex for vertex in graph.vertices if vertex not in gone})


def _contracted(graph: _Graph) -> Iterator[Text]:
    """Merges the ends of edges, which keeps a tree a tree and a connected graph connected."""
    for cut in spans(len(graph.edges)):
        parents = {vertex: vertex for vertex in graph.vertices}
        for edge in graph.edges[cut.start : cut.stop]:
            low, high = sorted(_root(parents, end) for end in edge)
            parents[high] = low
        yield _rebuilt(graph, {vertex: _root(parents, vertex) for vertex in graph.vertices})


def _root(parents: dict[int, int], vertex: int) -> int:
    while parents[vertex] != vertex:
        parents[vertex] = vertex = parents[parents[vertex]]
    return vertex


def _rebuilt(graph: _Graph, fate: Mapping[int, int]) -> Text:
    """`fate` maps each vertex that stays to itself, or to the one that it is merged into."""
    text, header, rows, edges, vertices = graph
    kept = sorted(set(fate.values()))
    names = {vertex: name for name, vertex in enumerate(kept, vertices[0])}
    lines: dict[Edge, tuple[bytes, ...]] = {}
    for row, (a, b) in zip(rows, edges, strict=True):
        if a in fate and b in fate and (fate[a] != fate[b] or a == b):
            a, b = names[fate[a]], names[fate[b]]
            lines.setdefault((min(a, b), max(a, b)), (b"%d" % a, b"%d" % b, *text[row][2:]))

    def renamed(token: bytes) -> bytes:
        vertex = number(token)
        if vertex is None or vertex not in vertices:
            return token
        return b"%d" % (names[fate[vertex]] if vertex in fate else vertices[0])

    def other(line: tuple[bytes, ...]) -> tuple[bytes, ...]:
        if len(line) == len(vertices):  # a value for each vertex
            return tuple(line[vertex - vertices[0]] for vertex in kept)
        return tuple(map(renamed, line)) if len(line) > 1 else line

    rest = list(map(renamed, text[header][1:]))
    if b"%d" % len(edges) in text[header][1:]:
        rest[text[header][1:].index(b"%d" % len(edges))] = b"%d" % len(lines)
    return (
        *text[:header],
        (b"%d" % len(kept), *rest),
        *map(other, text[header + 1 : rows.start]),
        *lines.values(),
        *map(other, text[rows.stop :]),
    )

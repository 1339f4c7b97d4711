"""Graphs, as a list of edges or in graph6. A press flips a vertex and its neighbours."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import compress
from types import SimpleNamespace

from solver.model.circuit import Circuit
from solver.model.errors import BoardError, Note
from solver.model.graphs import graph_fields
from solver.reading.formats.positions import read_ends, stated_among, states_stated, written
from solver.reading.values import Line, Passage, Reading, Settings, quoted

Vertex = int | str
Row = tuple[Line, list[Vertex]]  # A line, with a lone vertex or the ends of its edges.

_MOST_LONE = 10_000  # So that a short text cannot make many large graphs.
_HEADER = ">>graph6<<"
_GRAPH6 = re.compile(r"(?:~([?-~]{3})|([?-}]))([?-~]*+)")
# Code around a list, the letters of a DIMACS file, and the empty attributes that networkx writes.
_WRAPPING = re.compile(r"""^\w++ *+[=:] *+(?=[\[({])|^(?:e|p \w++) (?=\d++ \d++$)|\{\}$|["']""")
_VERTEX = re.compile(r"(\w++)")
_SHORT_NAME = re.compile(r"[^\W\d]?\d*+")
_BETWEEN_ENDS = re.compile(r"[,;|]?|-{1,2}|[–—]|<->")
_BETWEEN_EDGES = re.compile(r"[\s,;.\[\](){}]*+")
_COLUMN_TITLES = re.compile(r"(?:source|from|src|node ?_?1)\W++(?:target|to|dst|node ?_?2)", re.IGNORECASE)


def find_graph6(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    """A graph a line: under the format's header, or if the caller says that the text is one."""
    if not (settings.graph or any(line.raw.lstrip("\ufeff ").startswith(_HEADER) for line in lines)):
        return
    if settings.graph and any(len(vertices) > 1 and _are_short(vertices) for _, vertices in edge_rows(lines)):
        return
    for line in lines:
        text = line.raw.lstrip("\ufeff").strip() if line.text.strip() else ""  # A code fence is blank.
        code = text.removeprefix(_HEADER)
        is_title = code == text and code.isalpha() and code.istitle() and not is_graph6(code)
        if code and (code != text or _GRAPH6.fullmatch(code)) and not is_title:
            yield Passage([line], partial(_read_graph6, code, settings))


def is_graph6(code: str) -> bool:
    """Whether it has just the bits that its number of vertices needs, and then only zeros."""
    if not (found := _GRAPH6.fullmatch(code)):
        return False
    vertices = int(_bits(found[1] or found[2]), 2)
    spare = 6 * len(found[3]) - vertices * (vertices - 1) // 2
    return 0 <= spare < 6 and (ord(code[-1]) - 63) % 2**spare == 0


def find_edges(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    stated = stated_among(lines)
    rows = edge_rows([line for line in lines if line not in stated.values()])
    # Two words are an edge only where most edges have such long names. Elsewhere they are a title.
    edges = [row for row in rows if len(row[1]) > 1]
    short = 2 * sum(_are_short(vertices) for _, vertices in edges) >= len(edges)
    rows = [row for row in rows if _are_short(row[1])] if short else edges
    for line in lines:
        _check_edge(line, is_first=not rows or line.number <= rows[0][0].number)
    if edges:
        yield from counted_graphs(rows, stated, settings) or [_passage(None, rows, stated, settings)]


def _check_edge(line: Line, *, is_first: bool) -> None:
    """Numbers that make no edge are no remark. One number is a vertex or a count, unless its pair is lost."""
    words = _VERTEX.findall(text := line.text.partition("#")[0])
    if not words or not all(map(str.isdecimal, words)):
        return
    if not _vertices(text) or (len(words) == 1 and "," in text and not is_first):
        raise BoardError(f"Line {line.number}, {quoted(line.text)}, is no edge. Write its two ends.")
    if re.fullmatch("[01]{3,}", text.strip()) and not is_first:
        raise BoardError(f'Line {line.number} may be a vertex or the start. Write "Start: {words[0]:.40}".')


def counted_graphs(rows: list[Row], stated: dict[str, Line], settings: Settings) -> list[Passage]:
    """The graphs, if each has a line of counts that fit it. A contest's file may count the graphs too."""
    (top, first), end = rows[0], len(rows) - (rows[-1][1] == [0, 0])
    if len(first) == 1 and len(graphs := _counted(rows[1:end], stated, settings)) == first[0] != 0:
        graphs[0].lines.append(top)
        return graphs
    return _counted(rows[:end], stated, settings)


def _counted(rows: list[Row], stated: dict[str, Line], settings: Settings) -> list[Passage]:
    """The line gives the number of vertices, the number of edges, or both."""
    passages, at, lone = [], 0, 0
    while at < len(rows):
        line, counts = rows[at]
        vertices, count = counts[0], counts[1] if len(counts) == 2 else len(rows) - at - 1
        if len(counts) > 2 or isinstance(vertices, str) or isinstance(count, str):
            return []
        edges = rows[at + 1 : at + 1 + count]
        ends = {end for _, pair in edges for end in pair}
        first = int(0 not in ends)
        numbered = range(first, first + vertices)
        fits = counts != [count] and all(isinstance(end, int) and end in numbered for end in ends)
        are_named = vertices == len(ends) and all(isinstance(end, str) for end in ends)
        are_edges = 0 < count == sum(len(pair) == 2 for _, pair in edges)
        if not (are_edges and (fits or are_named or counts == [count])):
            return []
        lone += min(vertices - len(ends), settings.limits.circuit) * fits
        if lone > _MOST_LONE:
            raise BoardError(f"The graphs of one text may have {_MOST_LONE:,} vertices with no edge in all.")
        passages.append(_passage(numbered if fits else None, edges, stated, settings, line))
        at += 1 + count
    return passages


def _passage(
    vertices: range | None, rows: list[Row], stated: dict[str, Line], settings: Settings, *count: Line
) -> Passage:
    def read() -> Reading:
        named = list(dict.fromkeys(end for _, ends in rows for end in ends))
        nodes = vertices or (sorted(named) if all(isinstance(end, int) for end in named) else named)
        edges = [edge for _, ends in rows for edge in zip(ends[::2], ends[1::2], strict=False)]
        reading = _read(nodes, edges, stated, settings)
        counts = f"line {count[0].number} as its counts" if count else "no line of counts"
        note = Note(
            f"This was read as a graph of {len(nodes):,} vertices and {len(edges):,} edges, with {counts}."
        )
        return reading._replace(notes=(note, *reading.notes))

    return Passage([*count, *(line for line, _ in rows), *stated.values()], read)


def _read_graph6(code: str, settings: Settings) -> Reading:
    if not (found := _GRAPH6.fullmatch(code)) or not is_graph6(code):
        raise BoardError(f"{quoted(code)} is not graph6, or is cut short.")
    vertices = range(1, int(_bits(found[1] or found[2]), 2) + 1)
    pairs = ((one, other) for other in vertices for one in range(1, other))
    return _read(vertices, compress(pairs, map(int, _bits(found[3]))), {}, settings)


def _read(
    vertices: Sequence[Vertex],
    edges: Iterable[tuple[Vertex, Vertex]],
    stated: dict[str, Line],
    settings: Settings,
) -> Reading:
    settings.limits.check_circuit(len(vertices), len(vertices))
    states, rules = states_stated(stated, settings), settings.rules
    start, goal = written(stated, "start", "on"), written(stated, "goal", "off")
    ends, notes, first = read_ends(start, goal, len(vertices), states, settings)
    if len(ends.start) != len(vertices):
        raise BoardError(
            f"The graph has {len(vertices):,} vertices, and its start or goal {len(ends.start):,}."
        )
    graph = graph_fields(SimpleNamespace(nodes=vertices, edges=edges), ends.start)
    circuit = Circuit(**graph, goal=ends.goal, states=states, two_way=rules.two_way, only=rules.only)
    return Reading(circuit, notes, counts_from=first)


def edge_rows(lines: list[Line]) -> list[Row]:
    """The lines that hold edges or a vertex, each with its comment set aside."""
    cut = ((line, *line.text.partition("#")) for line in lines)
    return [(line._replace(aside=aside), ends) for line, text, _, aside in cut if (ends := _vertices(text))]


def _vertices(text: str) -> list[Vertex]:
    """One vertex, or the ends of edges such as `1 2`, `a-b, b-c` or `[(1, 2), (2, 3)]`."""
    pieces = _VERTEX.split(_WRAPPING.sub("", text.strip()))
    names, gaps = pieces[1::2], [gap.strip() for gap in pieces[::2]]
    inner, outer = gaps[1:-1:2], [*gaps[:-1:2], gaps[-1]]
    if (len(names) % 2 and len(names) > 1) or _COLUMN_TITLES.fullmatch(text.strip().replace('"', "")):
        return []
    if not all(map(_BETWEEN_ENDS.fullmatch, inner)) or not all(map(_BETWEEN_EDGES.fullmatch, outer)):
        return []
    if not set(inner).isdisjoint(outer[1:-1]):  # 1 2 3 4 is no pair of edges.
        return []
    return [int(name) if name.isdecimal() and len(name) < 19 else name for name in names]


def _are_short(vertices: list[Vertex]) -> bool:
    return all(_SHORT_NAME.fullmatch(str(vertex)) for vertex in vertices)


def _bits(characters: str) -> str:
    return "".join(f"{ord(each) - 63:06b}" for each in characters)

"""Graphs, as a list of edges or in graph6. A press flips a vertex and its neighbours."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import compress
from typing import NamedTuple

from solver.model.errors import BoardError, Note
from solver.model.graphs import Edge, vertices_of, wiring_fields
from solver.reading.formats.setup import Setup, read_setup, setup_among, written
from solver.reading.text.lines import with_cells
from solver.reading.values import Line, Passage, Reading, Settings, quoted

Vertex = int | str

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


class _Row(NamedTuple):
    line: Line
    ends: list[Vertex]  # Those of its edges, or a lone vertex, or counts.


class _Maker:
    """Makes a text's graphs into circuits. They share its start, goal and rules, which are read once."""

    def __init__(self, setup: Setup, settings: Settings) -> None:
        start = written(setup, "start") if "start" in setup else "on"
        self.lines, self.limits = list(setup.values()), settings.limits
        self._unwired = cache(lambda lights: read_setup(setup, start, lights, settings))

    def read(self, vertices: Sequence[Vertex], edges: Iterable[Edge]) -> Reading:
        count = len(vertices)
        self.limits.check_circuit(count, count)
        circuit = self._unwired(count)
        if circuit.lights != count:
            raise BoardError(f"The graph has {count:,} vertices, and its start or goal {circuit.lights:,}.")
        return circuit.wired(**wiring_fields(vertices, edges))


def find_graph6(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    """A graph a line: under the format's header, or if the caller says that the text is one."""
    if not (settings.graph or any(line.raw.lstrip("\ufeff ").startswith(_HEADER) for line in lines)):
        return
    if settings.graph and any(len(row.ends) > 1 and _are_short(row.ends) for row in _rows(lines)):
        return
    maker = _Maker({}, settings)
    for line in lines:
        text = line.raw.lstrip("\ufeff").strip() if line.text.strip() else ""  # A code fence is blank.
        code = text.removeprefix(_HEADER)
        is_title = code.isalpha() and code.istitle() and not decode_graph6(code)
        if code and (code != text or (_GRAPH6.fullmatch(code) and not is_title)):
            yield Passage([line], partial(_read_graph6, code, maker))


def decode_graph6(code: str) -> tuple[int, str] | None:
    """The number of vertices and a bit for each pair, if there are just those bits and then only zeros."""
    if not (found := _GRAPH6.fullmatch(code)):
        return None
    vertices, bits = int(_bits(found[1] or found[2]), 2), _bits(found[3])
    pairs = vertices * (vertices - 1) // 2
    return (vertices, bits) if 0 <= len(bits) - pairs < 6 and "1" not in bits[pairs:] else None


def _bits(characters: str) -> str:
    return "".join([f"{ord(each) - 63:06b}" for each in characters])


def _read_graph6(code: str, maker: _Maker) -> Reading:
    if not (decoded := decode_graph6(code)):
        raise BoardError(f"{quoted(code)} is not graph6, or is cut short.")
    count, bits = decoded
    vertices = range(1, count + 1)
    pairs = ((one, other) for other in vertices for one in range(1, other))
    return maker.read(vertices, compress(pairs, map(int, bits)))


def find_edges(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    maker = _Maker(setup_among(lines), settings)
    rows = _rows([line for line in lines if line not in maker.lines])
    # Two words are an edge only where most edges have such long names. Elsewhere they are a title.
    edges = [row for row in rows if len(row.ends) > 1]
    short = 2 * sum(_are_short(row.ends) for row in edges) >= len(edges)
    rows = [row for row in rows if _are_short(row.ends)] if short else edges
    for line in lines:
        _check_edge(line, is_first=not rows or line.number <= rows[0].line.number)
    if edges:
        yield from _contest(rows, maker) or [_passage(None, rows, None, maker)]


def read_unflagged(lines: list[Line], settings: Settings) -> list[Reading]:
    """Edges under both of their counts, with none repeated, are a graph even if the caller did not say so."""
    cells = with_cells(lines)
    if settings.size or len(cells) < 3 or len(_ends(cells[0].text.partition("#")[0])) != 2:
        return []
    rows = _rows(cells)
    pairs = {frozenset(row.ends) for row in rows[1:]}
    if len(pairs) < len(cells) - 1 or any(len(pair) != 2 for pair in pairs):
        return []
    maker = _Maker(setup_among([line for line in lines if line.role != "cells"]), settings)
    return [passage.read()._replace(lines=passage.lines) for passage in _contest(rows, maker)]


def may_be_edges(lines: list[Line]) -> bool:
    """Whether all that looks like cells could be edges, or most lines join names, such as `Ann Bob`."""
    cells = with_cells(lines)
    rows = _rows(cells)
    ends = [end for row in rows for end in row.ends]
    if len(rows) == len(cells) and len(ends) > 4 and len(set(ends)) > 2 and len(rows[-1].ends) > 1:
        return True
    if not any(line.role == "prose" for line in lines):
        return False
    named = [row.ends for row in _rows(lines) if len(row.ends) > 1 and not _are_short(row.ends)]
    names = [name for ends in named for name in ends]
    are_most = 2 * len(named) > sum(line.role != "blank" for line in lines)
    return are_most and 2 < len(set(names)) < len(names)


def _check_edge(line: Line, *, is_first: bool) -> None:
    """Numbers that make no edge are no remark. One number is a vertex or a count, unless its pair is lost."""
    words = _VERTEX.findall(text := line.text.partition("#")[0])
    if not words or not all(map(str.isdecimal, words)):
        return
    if not _ends(text) or (len(words) == 1 and "," in text and not is_first):
        raise BoardError(f"Line {line}, is no edge. Write its two ends.")
    if re.fullmatch("[01]{3,}", text.strip()) and not is_first:
        raise BoardError(f'Line {line.number} may be a vertex or the start. Write "Start: {words[0]:.40}".')


def _contest(rows: list[_Row], maker: _Maker) -> list[Passage]:
    """The graphs, if each has a line of counts. The file may count the graphs too, and close with `0 0`."""
    top = rows[0]
    if rows[-1].ends == [0, 0]:
        rows = rows[:-1]
    if len(top.ends) == 1 and (graphs := _counted(rows[1:], maker)) and top.ends == [len(graphs)]:
        graphs[0].lines.append(top.line)
        return graphs
    return _counted(rows, maker)


def _counted(rows: list[_Row], maker: _Maker) -> list[Passage]:
    """A line of counts gives the number of vertices, the number of edges, or both. It must fit the edges."""
    graphs, at, lone = [], 0, 0
    while at < len(rows):
        line, counts = rows[at]
        vertices = counts[0]
        count = counts[1] if len(counts) == 2 else len(rows) - at - 1
        if len(counts) > 2 or isinstance(vertices, str) or isinstance(count, str):
            return []
        edges = rows[at + 1 : at + 1 + count]
        if count == 0 or sum(len(row.ends) == 2 for row in edges) != count:
            return []
        ends = {end for row in edges for end in row.ends}
        numbered = range(vertices) if 0 in ends else range(1, vertices + 1)
        are_named = vertices == len(ends) and all(isinstance(end, str) for end in ends)
        if counts == [count] or are_named:
            graphs.append(_passage(line, edges, None, maker))
        elif all(isinstance(end, int) and end in numbered for end in ends):
            graphs.append(_passage(line, edges, numbered, maker))
            lone += min(vertices - len(ends), maker.limits.circuit)
        else:
            return []
        if lone > _MOST_LONE:
            raise BoardError(f"The graphs of one text may have {_MOST_LONE:,} vertices with no edge in all.")
        at += 1 + count
    return graphs


def _passage(counts: Line | None, rows: list[_Row], numbered: range | None, maker: _Maker) -> Passage:
    def read() -> Reading:
        vertices = numbered or vertices_of(row.ends for row in rows)
        edges = [edge for _, ends in rows for edge in zip(ends[::2], ends[1::2], strict=False)]
        size = f"{len(vertices):,} vertices and {len(edges):,} edges"
        how = f"line {counts.number} as its counts" if counts else "no line of counts"
        note = Note(f"This was read as a graph of {size}, with {how}.")
        return maker.read(vertices, edges).noting(note)

    return Passage([*filter(None, [counts]), *(row.line for row in rows), *maker.lines], read)


def _rows(lines: list[Line]) -> list[_Row]:
    """The lines that hold edges or a vertex, each with its comment set aside."""
    rows = []
    for line in lines:
        text, _, comment = line.text.partition("#")
        if ends := _ends(text):
            rows.append(_Row(line._replace(aside=comment), ends))
    return rows


def _ends(text: str) -> list[Vertex]:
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

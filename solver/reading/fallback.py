"""What a text may be if it is no board: a graph, the numbers of cells, or a circuit that is hard to read.

These come after the board, since many a board would pass for one of them.
"""

import re

from solver.model.board import Board
from solver.model.errors import BoardError, Correction
from solver.reading.formats.graphs import decode_graph6, may_be_edges, read_unflagged
from solver.reading.formats.numbers import MASKS, likely_size, lists_in, read_lists
from solver.reading.formats.setup import START
from solver.reading.formats.switches import EXAMPLE, VERB, speaks_of_wiring, unreadable
from solver.reading.text import read_boards
from solver.reading.text.lines import with_cells
from solver.reading.values import Line, Reading, Settings, as_size

_AS_GRAPH = Correction("graph", "", "Read as a graph")
_SIGNED = re.compile(r"(?:^|[\s,;\[({])[-−][1-9]\b")
_LISTED = re.compile(r"\s*+(?:\w++: *+\d++[, ]++|(?:\w++ )?[A-Z]: *+)\d")  # Red: 1 2, or A: 1
_AS_FILE = (
    "Steps that go backwards need a circuit's file, with lines such as "
    '"states = 4", "start = [3, 0]" and "buttons = [[1], { 1 = 1, 2 = -1 }]".'
)


def boards_or_else(lines: list[Line], settings: Settings, *, one: bool) -> list[Reading]:
    try:
        readings = read_boards(lines, settings, one=one)
    except BoardError as refusal:
        readings = read_unflagged(lines, settings) or read_lists(lines, settings)
        if not readings:
            raise _with_hint(refusal, lines, settings) from None
    # A single row among sentences on what moves which lights is a circuit's start, and no board.
    last = readings[-1].puzzle
    if isinstance(last, Board) and last.height == 1 and (line := next(filter(speaks_of_wiring, lines), None)):
        raise unreadable(line)
    return readings


def _with_hint(refusal: BoardError, lines: list[Line], settings: Settings) -> BoardError:
    """The refusal, with what else the text may be."""
    cause, corrections = refusal.cause, refusal.corrections
    if may_be_edges(lines):
        return BoardError(f"{cause} This may be a list of edges.", _AS_GRAPH, *corrections)
    words = [line.raw.strip() for line in lines]
    if any(len(word) > 2 and not word.istitle() and decode_graph6(word) for word in words):
        return BoardError(f"{cause} This may be graph6.", _AS_GRAPH, *corrections)
    rows, lists = lists_in(lines, settings)
    if settings.size and len(lists) == 1 and len(lists[0]) > 1 and not corrections:
        return BoardError(f"{cause} At that size the numbers are neither the lit cells nor {MASKS}.")
    if not settings.size and lists and (size := likely_size(lists[0], len(rows))):
        maybe = f"These numbers may be those of the lit cells, or {MASKS}."
        return BoardError(f"{cause} {maybe}" if corrections else maybe, *corrections, as_size(size))
    if any(_SIGNED.search(row.text) for row in with_cells(lines)):
        return BoardError(f"{cause} {_AS_FILE}", *corrections)
    if any(VERB.search(line.text) or START.match(line.text) or _LISTED.match(line.text) for line in lines):
        return BoardError(f"{cause} {EXAMPLE}", *corrections)
    return refusal

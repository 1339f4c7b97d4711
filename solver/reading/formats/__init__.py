"""Puzzles in a format of their own, among whatever else a text holds.

A format is a function that gets the lines that no earlier one took, and finds a `Passage` for each puzzle.
"""

from solver.model.errors import BoardError
from solver.reading.formats.advent import find_machines
from solver.reading.formats.circuits import find_circuits
from solver.reading.formats.flip import find_ids, find_saves
from solver.reading.formats.graphs import find_edges, find_graph6
from solver.reading.formats.positions import find_position
from solver.reading.formats.switches import find_switches
from solver.reading.values import Line, Passage, Reading, Settings

FORMATS = (find_saves, find_circuits, find_ids, find_machines, find_graph6, find_switches, find_position)
GRAPH_FORMATS = (find_graph6, find_edges)


def read_formats(lines: list[Line], settings: Settings) -> tuple[list[Reading], list[Line]]:
    """The puzzles, and the lines that are left."""
    passages: list[Passage] = []
    for find in GRAPH_FORMATS if settings.graph else FORMATS:
        if found := list(find(lines, settings)):
            passages += found
            taken = {line.number for passage in found for line in passage.lines}
            lines = [line for line in lines if line.number not in taken]
    if settings.graph and not passages:
        raise BoardError("There is no graph here: write an edge a line, such as 1 2, or give graph6.")
    passages.sort(key=lambda passage: passage.lines[0].number)
    return [_read(passage, alone=len(passages) == 1) for passage in passages], lines


def _read(passage: Passage, *, alone: bool) -> Reading:
    try:
        return passage.read()._replace(lines=passage.lines)
    except BoardError as error:
        if alone:
            raise
        first = next(line for line in passage.lines if line.text.strip())
        raise BoardError(f"The puzzle from line {first.number}: {error.cause}") from error

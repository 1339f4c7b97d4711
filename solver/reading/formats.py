"""Puzzles in the formats of programs, among whatever else a text holds."""

from solver.model.errors import BoardError, Note
from solver.model.rules import Rules
from solver.reading.advent import find_machines
from solver.reading.circuit_text import find_circuits
from solver.reading.flip import find_ids, find_saves
from solver.reading.text import read_boards
from solver.reading.text.lines import classified, with_cells
from solver.reading.values import Passage, Reading, Settings, quoted

FORMATS = (find_saves, find_circuits, find_ids, find_machines)


def find_passages(lines: list[str], rules: Rules) -> list[Passage]:
    """In order, without any that lies within another, as a seed may in a save file."""
    found = sorted((each for find in FORMATS for each in find(lines, rules)), key=lambda each: each.start)
    passages: list[Passage] = []
    for passage in found:
        if not passages or passage.stop > passages[-1].stop:
            passages.append(passage)
    return passages


def read_around(passages: list[Passage], lines: list[str], settings: Settings) -> list[Reading]:
    """The passages' puzzles, and any boards that are written between them."""
    readings: list[Reading] = []
    strays, start = [], 0
    for passage in [*passages, None]:
        between = classified(lines[start : passage.start if passage else None], start + 1)
        rows = with_cells(between)
        if len(rows) > 1 or (rows and "/" in rows[0].text):
            readings += read_boards(between, settings)
        else:
            strays += rows
        if passage:
            readings.append(_read(passage, lines, alone=len(passages) == 1))
            start = passage.stop
    notes = tuple(Note(f"Left out line {line.number}, {quoted(line.text)}.") for line in strays)
    return [readings[0]._replace(notes=readings[0].notes + notes), *readings[1:]]


def _read(passage: Passage, lines: list[str], *, alone: bool) -> Reading:
    try:
        return Reading(passage.read())
    except BoardError as error:
        if alone:
            raise
        first = next(at for at in range(passage.start, passage.stop) if lines[at].strip())
        raise BoardError(f"The puzzle from line {first + 1}: {error.cause}") from error

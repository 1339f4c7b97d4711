"""A state for each of a circuit's lights. Unlike a board's cells, they may pass 8 and have any shape."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solver.model.circuit import Circuit
from solver.model.circuit_fields import checked_position
from solver.model.errors import BoardError, Note
from solver.model.rules import MAX_STATES, Rules
from solver.reading.text.lines import classified, with_cells
from solver.reading.text.symbols import read_symbols
from solver.reading.text.table import table_on_one_line
from solver.reading.values import Line, Passage, Reading, Settings, quoted

_NUMBERS = re.compile(r"[0-9\s,;|/\[\](){}]*+")
_PARTED = re.compile(r"[0-9][\s,;|]++[0-9]")
_WORDS = {"lit": "on", "dark": "off", "unlit": "off"}


class Positions(NamedTuple):
    states: list[list[int]]
    notes: tuple[Note, ...] = ()
    counts_from: int = 0


def find_position(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    """Numbers alone, for the circuit that the caller shows."""
    if not (onto := settings.onto):
        return
    lines = classified(lines)
    rows = with_cells(lines)
    if all(line.role in ("blank", "prose") or _NUMBERS.fullmatch(line.text) for line in lines):
        numbers = _numbers("/".join(row.text for row in rows), len(onto.start))
        if len(numbers) == len(onto.start) and (max(numbers) <= onto.states or onto.states > MAX_STATES):
            yield Passage(rows, partial(_read_position, numbers, onto))


def read_positions(texts: list[str], states: int, on: str) -> Positions:
    """Each text is written as a board on one line is, with one meaning for each symbol."""
    if states > MAX_STATES and all(map(_NUMBERS.fullmatch, texts)):
        return _counted(list(map(_numbers, texts)), states)
    settings = Settings(Rules(states=max(2, min(states, MAX_STATES))), on)
    tables = []
    for text in texts:
        if re.search("[1-9][0-9]", text) and _PARTED.search(text):
            cause = f"{quoted(text)} has a number of several digits"
            raise BoardError(f"{cause}, and the states end at {states - 1}.")
        cells = re.sub("[A-Za-z]+", lambda word: _WORDS.get(word[0].lower(), word[0]), text)
        tables.append(table_on_one_line(cells, settings).rows)
    symbols = read_symbols(tables, settings)
    return Positions(list(map(list, symbols.states)), tuple(symbols.notes), symbols.counts_from)


def _read_position(numbers: list[int], onto: Circuit) -> Reading:
    [states], notes, first = _counted([numbers], onto.states)
    start = checked_position(states, "start", onto.states, first=1)
    return Reading(replace(onto, start=start), notes, counts_from=first, is_position=True)


def _numbers(text: str, lights: int = 0) -> list[int]:
    """Each digit is one, unless something parts the numbers within a row, or each row is a light."""
    parted = _PARTED.search(text) or (lights > 1 and text.count("/") + 1 == lights)
    return [int(number) for number in re.findall("[0-9]{1,9}" if parted else "[0-9]", text)]


def _counted(positions: list[list[int]], states: int) -> Positions:
    """As on a board, they count from 1 if they have no 0 and have the number of states."""
    numbers = {number for position in positions for number in position}
    if 0 in numbers or states not in numbers or states == 2:
        return Positions(positions)
    note = Note(f"The numbers 1 to {states} were read as the states 0 to {states - 1}.")
    return Positions([[number - 1 for number in position] for position in positions], (note,), 1)

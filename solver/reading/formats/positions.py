"""A state for each of a circuit's lights: alone, or in lines such as `Start: 1 0 1` and `Goal: all on`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solver.model.circuit import Circuit
from solver.model.circuit_fields import checked_fields
from solver.model.errors import BoardError, Note
from solver.model.rules import MAX_STATES, Rules
from solver.reading.text.lines import classified, with_cells
from solver.reading.text.rows import rows_of
from solver.reading.text.stated import goal_named
from solver.reading.text.symbols import read_symbols
from solver.reading.text.table import table_of
from solver.reading.values import Line, Passage, Reading, Settings, quoted

START = re.compile(
    r"\W*+(?:the )?(?:start(?:s|ing)?|initial(?:ly)?|current(?:ly)?|now|lights|lamps|state|position)"
    r"(?: (?:state|position|lights))?(?:\W{0,3}?[:=]| (?=[0-9][0-9 ,]++$))",
    re.IGNORECASE,
)
_GOAL = re.compile(
    r"\W*+(?:the )?(?:goal|target|end|final|want(?:ed)?|desired)(?: (?:state|position))?\W{0,3}?[:=]",
    re.IGNORECASE,
)
_KEYS = {
    "states": re.compile(r"\s*+states *+[:=](?= *+[0-9]{1,3}\W*+$)", re.IGNORECASE),
    "start": START,
    "goal": _GOAL,
}
_NUMBERS = re.compile(r"[0-9\s,;|/\[\](){}]*+")
_WORDS = {"lit": "on", "dark": "off", "unlit": "off"}


class Ends(NamedTuple):
    """A circuit with its start and its goal, but no wiring yet."""

    circuit: Circuit
    notes: tuple[Note, ...]
    counts_from: int


def find_position(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    """Numbers, for the circuit that the caller shows. They may pass 8, and have any shape."""
    if not (onto := settings.onto):
        return
    lines = classified(lines)
    rows = with_cells(lines)
    if all(line.role in ("blank", "prose") or _NUMBERS.fullmatch(line.text) for line in lines):
        text = "/".join(row.text for row in rows)
        numbers = _numbers(text, len(onto.start))
        if len(numbers) == len(onto.start) and (max(numbers) <= onto.states or onto.states > MAX_STATES):
            yield Passage(rows, partial(_read_position, numbers, onto))


def stated_among(lines: list[Line]) -> dict[str, Line]:
    """The first lines that give a circuit's start, goal and number of states."""
    return {key: line for line in lines[::-1] for key, pattern in _KEYS.items() if pattern.match(line.text)}


def states_stated(stated: dict[str, Line], settings: Settings) -> int:
    if "states" in stated:
        return int(re.findall("[0-9]+", stated["states"].text)[0])
    shows_more = settings.onto and settings.onto.states > settings.rules.states == MAX_STATES
    return settings.onto.states if shows_more and settings.onto else settings.rules.states


def read_ends(start: str, goal: str, lights: int, states: int, settings: Settings) -> Ends:
    """`lights` counts only where neither says how many there are, as in `all on` and `all off`."""
    texts = [text for text in (start, goal) if not goal_named(text)]
    positions, notes, first = _states_in(texts, states, settings)
    if (name := goal_named(start)) == "either":
        raise BoardError(f"The start needs a state for each light, not {quoted(start)}.")
    lights = len(positions[0]) if positions else lights
    settings.limits.check_circuit(lights, 1)
    begin, end = [int(name == "on")] * lights if name else positions[0], goal_named(goal) or positions[-1]
    return Ends(Circuit(**checked_fields(begin, [[]], states, end, first=1)), notes, first)


def _read_position(numbers: list[int], onto: Circuit) -> Reading:
    [start], notes, first = _counted([numbers], onto.states)
    checked_fields(start, [[]], onto.states, first=1)  # Its errors count the lights from 1.
    return Reading(replace(onto, start=tuple(start)), notes, counts_from=first, is_position=True)


def _states_in(
    texts: list[str], states: int, settings: Settings
) -> tuple[list[list[int]], tuple[Note, ...], int]:
    if states > MAX_STATES and all(map(_NUMBERS.fullmatch, texts)):
        return _counted(list(map(_numbers, texts)), states)
    settings = Settings(Rules(states=max(2, min(states, MAX_STATES))), settings.on)
    tables = []
    for text in texts:
        cells = re.sub("[a-z]+", lambda word: _WORDS.get(word[0].lower(), word[0]), text, flags=re.IGNORECASE)
        if re.search(r"[1-9][0-9]", cells) and re.search(r"[0-9][\s,;|]++[0-9]", cells):
            raise BoardError(
                f"{quoted(text)} has a number of several digits, and the states end at {states - 1}."
            )
        tables.append(table_of(rows_of([Line(0, cells, role="cells")]), settings).rows)
    symbols = read_symbols(tables, settings)
    return list(map(list, symbols.states)), tuple(symbols.notes), symbols.counts_from


def _numbers(text: str, lights: int = 0) -> list[int]:
    """Each digit is one, unless something parts the numbers within a row, or each row is a light."""
    parted = re.search(r"[0-9][\s,;|]++[0-9]", text) or text.count("/") + 1 == lights > 1
    return [int(number) for number in re.findall("[0-9]{1,9}" if parted else "[0-9]", text)]


def _counted(positions: list[list[int]], states: int) -> tuple[list[list[int]], tuple[Note, ...], int]:
    """As on a board, they count from 1 if they have no 0 and have the number of states."""
    numbers = {number for position in positions for number in position}
    if 0 in numbers or states not in numbers or states == 2:
        return positions, (), 0
    note = Note(f"The numbers 1 to {states} were read as the states 0 to {states - 1}.")
    return [[number - 1 for number in position] for position in positions], (note,), 1


def written(stated: dict[str, Line], key: str, default: str) -> str:
    return _KEYS[key].sub("", stated[key].text, count=1).strip("*_ \t,;\"'") if key in stated else default

"""Wiring as people write it down: a start, and a line for each switch.

Start: 1 0 1 1 0
A: 1 3 4
Switch B flips 2 and 3
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from solver.model.board import Board
from solver.model.errors import BoardError, Note
from solver.model.layout import letter
from solver.model.names import MAX_NAME
from solver.reading.formats.positions import START, read_ends, stated_among, states_stated, written
from solver.reading.text.lines import classified, with_cells
from solver.reading.values import Line, Passage, Reading, Settings, quoted

EXAMPLE = (
    'Write a circuit as its start and then a line a switch, such as "Start: 1 0 1", "A: 1 2" and "B: 2 3".'
)
VERB = re.compile(
    r"\b(?:(?:toggle|flip|change|affect|control|rotate|invert)s?|switches|moves|turns)\b", re.IGNORECASE
)

_LIGHTS = r"lights?|lamps?|bulbs?|torch(?:es)?|cells?|dials?|tiles?"
_SWITCH = re.compile(
    r"\s*+(?:(?:[-*•]|\d{1,3}[.)]) ++)?\**+(?:(?:pressing|pulling|the|(?:press|pull)(?!.*:)) ){0,2}"
    r"(\w[\w #]{0,39}?)\**+"
    rf"(?: *+(?::|-++>|=>?|→|[-–—.)] )\**+ *+({VERB.pattern})?|(?: to| will)? ++({VERB.pattern}):?)\s*+(.*)",
    re.IGNORECASE,
)
_NO_SWITCH = re.compile(r"row|line|size|level|moves|par\b|time|score|best|solution|answer", re.IGNORECASE)
_PLAIN_NAME = re.compile(
    rf"(?:(?:switch|button|lever|plate|key|valve|{_LIGHTS})(?: ?#| |(?=[0-9])))?"
    r"([a-z]|[a-z]{0,2}[0-9]{1,3})",
    re.IGNORECASE,
)
_FILLER = re.compile(rf"\b(?:the|and|{_LIGHTS}|nothing|none)\b|^-$|\.$|[,;&+#\[\](){{}}]", re.IGNORECASE)
_SOME_LIGHT = re.compile(r"[0-9]|\b(?:all|every)", re.IGNORECASE)
_ITEM = re.compile(r"l?([0-9]++)|([a-z]|itself)", re.IGNORECASE)


class _Switch(NamedTuple):
    line: Line
    name: str
    items: list[str] | None  # What it moves, unless that cannot be read.
    sure: bool  # It has a verb, or a name such as B or Lever 2. `Moves: 7` has neither.


def find_switches(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    starts = [at for at, line in enumerate(lines) if START.match(line.text)]
    for first, after in pairwise([0, *starts[1:], len(lines)]):
        stated = stated_among(section := lines[first:after])
        found = [each for line in section if line not in stated.values() and (each := _switch(line))]
        # Names of any kind, such as Red and Blue, are switches only beside a start.
        switches = [each for each in found if each.sure or ("start" in stated and each.items)]
        listing = [each for each in switches if each.items]
        # `Tries: 3` and `Each press flips 5 lights` are remarks, unless others beside them list more.
        telling = [
            each for each in listing if _PLAIN_NAME.fullmatch(each.name) or len("".join(each.items or "")) > 1
        ]
        if not telling or len(listing) < 2 - ("start" in stated and telling[0].sure):
            continue
        own = {*stated.values(), *(each.line for each in switches)}
        others = [] if written(stated, "start", "") else [line for line in section if line not in own]
        rows = with_cells(classified(others))
        if rows or "start" in stated or any(VERB.search(each.line.text) for each in switches):
            yield Passage(sorted([*own, *rows]), partial(_read, switches, stated, rows, settings))


def check_no_wiring(lines: list[Line], reading: Reading) -> None:
    """A single row among sentences on what moves which lights is a circuit's start, and no board."""
    wiring = (
        line
        for line in lines
        if (verb := VERB.search(line.text)) and _SOME_LIGHT.search(line.text, verb.end())
    )
    if isinstance(reading.puzzle, Board) and reading.puzzle.height == 1 and (line := next(wiring, None)):
        raise _unlisted(line)


def _switch(line: Line) -> _Switch | None:
    if not (found := _SWITCH.fullmatch(line.text.rstrip())) or _NO_SWITCH.match(found[1]):
        return None
    items = [_ITEM.fullmatch(word) for word in _FILLER.sub(" ", found[4]).split()]
    moved = [item[1] or item[2].lower() for item in items if item]
    has_verb, is_plain = found[2] or found[3], _PLAIN_NAME.fullmatch(found[1])
    sure = (
        (is_plain or (has_verb and items))
        if all(items)
        else is_plain and (has_verb or _SOME_LIGHT.search(found[4]))
    )
    return _Switch(line, found[1], moved if all(items) else None, bool(sure))


def _read(switches: list[_Switch], stated: dict[str, Line], rows: list[Line], settings: Settings) -> Reading:
    if not (start := written(stated, "start", "") or "/".join(row.text for row in rows)):
        raise BoardError(f"These switches have no start. {EXAMPLE}")
    lists, names = list(map(_items, switches)), [switch.name for switch in switches]
    if len(set(map(str.lower, names))) < len(names):
        twice = next(
            each for last, each in pairwise(sorted(names, key=str.lower)) if last.lower() == each.lower()
        )
        raise BoardError(f"Two lines give the switch {twice}. Put all that it moves on one.")
    states = states_stated(stated, settings)
    highest = max((_number(item) for items in lists for item in items), default=1)
    digits = {len("".join(items)) for items in lists}
    in_rows = len(digits) == 1 and all(item.strip("01") == "" for items in lists for item in items)
    lights = digits.pop() if in_rows else highest + any("0" in items for items in lists)
    ends, on_ends, first = read_ends(start, written(stated, "goal", "off"), lights, states, settings)
    settings.limits.check_circuit(len(ends.start), len(switches))
    buttons, notes = _buttons(switches, lists, len(ends.start), states)
    if rows or not all(switch.sure for switch in switches):
        notes += (Note(f"This was read as a circuit with the switches {quoted(', '.join(names), 200)}."),)
    lettered = [name.upper() for name in names] == list(map(letter, range(len(names))))
    circuit = replace(
        ends,
        buttons=buttons,
        separate=True,
        two_way=settings.rules.two_way,
        button_names=None if lettered else tuple(_shown(name) for name in names),
    )
    return Reading(circuit, on_ends + notes, counts_from=first)


def _items(switch: _Switch) -> list[str]:
    """The numbers and letters of what it moves."""
    own = _PLAIN_NAME.fullmatch(switch.name)
    if switch.items is None or ("itself" in switch.items and not (own and _ITEM.fullmatch(own[1]))):
        raise _unlisted(switch.line)
    return [
        own[1].lower().removeprefix("l") or "l" if own and item == "itself" else item for item in switch.items
    ]


def _unlisted(line: Line) -> BoardError:
    return BoardError(f"Line {line.number}, {quoted(line.text)}, cannot be read as wiring. {EXAMPLE}")


def _buttons(
    switches: list[_Switch], lists: list[list[str]], lights: int, states: int
) -> tuple[Any, tuple[Note, ...]]:
    """Each line lists its lights, or each has a step for every light."""
    rows = [
        items if len(items) == lights else list("".join(items[:1]) * (len(items) == 1)) for items in lists
    ]
    if all(
        len(row) == lights and all(step.isdecimal() and _number(step) < states for step in row)
        for row in rows
    ):
        note = Note("Each switch's numbers were read as a step for each light, not as a list of lights.")
        return [dict(enumerate(map(int, row))) for row in rows], (note,) * (states > 2)
    numbers = {_number(item) for items in lists for item in items}
    first = 0 if 0 in numbers and lights not in numbers else 1
    for switch, items in zip(switches, lists, strict=True):
        strays = [
            each for each in items if not first <= _number(each) < first + lights or re.match("0.", each)
        ]
        if strays or len(set(map(_number, items))) < len(items):
            fault = f"there is no light {strays[0]:.20}" if strays else "a light is listed twice"
            place = f"In line {switch.line.number}, {quoted(switch.line.text)}"
            raise BoardError(f"{place}, {fault}. The start has {lights:,} lights.")
    note = Note(f"The lights were taken to count from {first}.")
    return [[_number(item) - first for item in items] for items in lists], (note,) * (lights not in numbers)


def _number(item: str) -> int:
    return int(item[:9]) if item.isdecimal() else ord(item[0]) - ord("a") + 1


def _shown(name: str) -> str:
    return (name if " " in name or len(name) > 3 else f"button {name}")[:MAX_NAME]

"""Wiring as people write it down: a start, and a line for each switch.

Start: 1 0 1 1 0
A: 1 3 4
Switch B flips 2 and 3
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from solver.model.errors import BoardError, Note
from solver.model.layout import letter
from solver.model.names import MAX_NAME
from solver.reading.formats.setup import START, Setup, key_of, read_setup, setup_among, written
from solver.reading.text.lines import classified, has_rows, with_cells
from solver.reading.values import Line, Passage, Reading, Settings, quoted

EXAMPLE = (
    'Write a circuit as its start and then a line a switch, such as "Start: 1 0 1", "A: 1 2" and "B: 2 3".'
)
VERB = re.compile(
    r"\b(?:(?:toggle|flip|change|affect|control|rotate|invert)s?|switches|moves|turns)\b", re.IGNORECASE
)

_LIGHTS = r"lights?|lamps?|bulbs?|torch(?:es)?|cells?|dials?|tiles?"
_SWITCH = re.compile(
    r"\s*+(?:(?:[-*•]|\d{1,3}[.)]) ++)?\**+"  # A bullet, or bold type.
    r"(?:(?:pressing|pulling|the|(?:press|pull)(?!.*:)) ){0,2}"
    r"(?P<name>\w[\w #]{0,39}?)\**+"
    rf"(?P<link> *+(?::|-++>|=>?|→|[-–—.)] )\**+ *+(?:{VERB.pattern})?|(?: to| will)? ++{VERB.pattern}:?)"
    r"\s*+(?P<moved>.*)",
    re.IGNORECASE,
)
_NO_SWITCH = re.compile(r"row|line|size|level|moves|par\b|time|score|best|solution|answer", re.IGNORECASE)
_PLAIN_NAME = re.compile(
    rf"(?:(?:switch|button|lever|plate|key|valve|{_LIGHTS})(?: ?#| |(?=[0-9])))?"
    r"([a-z]|[a-z]{0,2}[0-9]{1,3})",
    re.IGNORECASE,
)
# In `A also flips 2` or `A and B flip 2`, the words before the verb are more than a name.
_CLAUSE = re.compile(
    r" (?:also|too|never|not|and|or|then|sometimes|twice|again|additionally)\b", re.IGNORECASE
)
_FILLER = re.compile(rf"\b(?:the|and|{_LIGHTS}|nothing|none)\b|^-$|\.$|[,;&+#\[\](){{}}]", re.IGNORECASE)
_SOME_LIGHT = re.compile(r"[0-9]|\b(?:all|every)", re.IGNORECASE)
_ITEM = re.compile(r"l?([0-9]++)|([a-z]|itself)", re.IGNORECASE)

_Wiring = tuple[list[dict[int, int]], list[Note]]  # Each button's step for each light.


class _Switch(NamedTuple):
    line: Line
    name: str
    items: list[str] | None  # What it moves, unless that cannot be read.
    sure: bool  # It has a verb, or a name such as B or Lever 2. `Moves: 7` has neither.


def find_switches(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    if not any(map(_switch, lines)):
        return
    for section in _sections(lines):
        setup = setup_among(section)
        others = [line for line in section if line not in setup.values()]
        if not (switches := _switches_among(others, beside_start="start" in setup)):
            continue
        wiring = {switch.line for switch in switches}
        rows = with_cells(classified([line for line in others if line not in wiring]))
        if written(setup, "start"):  # Then any rows are a board's, and so are the statements above them.
            above = _statements_above(rows, section) if has_rows(rows) else set()
            setup, rows = setup_among([line for line in section if line.number not in above]), []
        if rows or "start" in setup or any(VERB.search(line.text) for line in wiring):
            own = sorted([*setup.values(), *wiring, *rows])
            yield Passage(own, partial(_read, switches, setup, rows, settings))


def speaks_of_wiring(line: Line) -> bool:
    verb = VERB.search(line.text)
    return bool(verb and _SOME_LIGHT.search(line.text, verb.end()))


def unreadable(line: Line) -> BoardError:
    return BoardError(f"Line {line}, cannot be read as wiring. {EXAMPLE}")


def _sections(lines: list[Line]) -> list[list[Line]]:
    """The lines of each circuit, from the statements above its start, unless those end the last circuit."""
    cuts = []
    for start in [at for at, line in enumerate(lines) if START.match(line.text)][1:]:
        above = start - 1
        while key_of(lines[above]) not in (None, "start"):
            above -= 1
        end_the_last = key_of(lines[above]) or ((switch := _switch(lines[above])) and switch.items)
        cuts.append(start if end_the_last else above + 1)
    return [lines[first:after] for first, after in pairwise([0, *cuts, len(lines)])]


def _statements_above(rows: list[Line], lines: list[Line]) -> set[int]:
    numbers = {row.number for row in rows}
    for line in reversed(lines):
        if line.number + 1 in numbers and key_of(line) not in (None, "start"):
            numbers.add(line.number)
    return numbers


def _switches_among(lines: list[Line], *, beside_start: bool) -> list[_Switch]:
    """The switches, if they are enough to make a circuit."""
    # Names of any kind, such as Red and Blue, are switches only beside a start.
    found = filter(None, map(_switch, lines))
    switches = [each for each in found if each.sure or (beside_start and each.items)]
    listing = [each for each in switches if each.items]
    # `Tries: 3` and `Each press flips 5 lights` are remarks, unless others beside them list more.
    telling = [each for each in listing if _is_plain(each.name) or len("".join(each.items or "")) > 1]
    are_enough = telling and (len(listing) > 1 or (beside_start and telling[0].sure))
    return switches if are_enough else []


def _switch(line: Line) -> _Switch | None:
    if not (found := _SWITCH.fullmatch(line.text.rstrip())) or _NO_SWITCH.match(name := found["name"]):
        return None
    has_verb = bool(VERB.search(found["link"]))
    words = _FILLER.sub(" ", found["moved"]).split()
    items = [item[1] or item[2].lower() for item in map(_ITEM.fullmatch, words) if item]
    if len(items) == len(words):
        return _Switch(line, name, items, sure=_is_plain(name) or (has_verb and bool(items)))
    is_wiring = has_verb or bool(_SOME_LIGHT.search(found["moved"]))
    return _Switch(line, name, None, sure=_is_plain(name) and is_wiring)


def _read(switches: list[_Switch], setup: Setup, rows: list[Line], settings: Settings) -> Reading:
    if not (start := written(setup, "start") or "/".join(row.text for row in rows)):
        raise BoardError(f"These switches have no start. {EXAMPLE}")
    lists = {switch.line: _items(switch) for switch in switches}
    names = [switch.name for switch in switches]
    uses = Counter(map(str.lower, names))
    if twice := next((name for name in names if uses[name.lower()] > 1), None):
        raise BoardError(f"Two lines give the switch {twice}. Put all that it moves on one.")
    # No switch is a light, so the caller's `only lit` cannot apply. The text's own is refused.
    settings = settings._replace(rules=replace(settings.rules, only=None))
    circuit = read_setup(setup, start, _lights_moved(list(lists.values())), settings)
    settings.limits.check_circuit(circuit.lights, len(switches))
    lights, states = circuit.lights, circuit.fields["states"]
    buttons, notes = _as_steps(list(lists.values()), lights, states) or _as_lights(lists, lights)
    if rows or not all(map(_is_plain, names)):
        notes.append(Note(f"This was read as a circuit with the switches {quoted(', '.join(names), 200)}."))
    is_lettered = all(name.upper() == letter(at) for at, name in enumerate(names))
    shown = None if is_lettered else list(map(_shown, names))
    return circuit.wired(buttons=buttons, separate=True, button_names=shown).noting(*notes)


def _items(switch: _Switch) -> list[str]:
    """The numbers and letters of what it moves. `itself` is the light with the switch's own."""
    if switch.items is None or _CLAUSE.search(switch.name):
        raise unreadable(switch.line)
    if "itself" not in switch.items:
        return switch.items
    if not (plain := _PLAIN_NAME.fullmatch(switch.name)) or not (own := _ITEM.fullmatch(plain[1])):
        raise unreadable(switch.line)
    return [own[1] or own[2].lower() if item == "itself" else item for item in switch.items]


def _lights_moved(lists: list[list[str]]) -> int:
    """How many lights there are, to go by the wiring alone."""
    rows = ["".join(items) for items in lists]
    if len(set(map(len, rows))) == 1 and not "".join(rows).strip("01"):
        return len(rows[0])
    items = [item for items in lists for item in items]
    return max(map(_number, items)) + ("0" in items)


def _as_steps(lists: list[list[str]], lights: int, states: int) -> _Wiring | None:
    """The buttons, if each line has a step for every light, as `0 1 1` or `011`."""
    rows = [list(items[0]) if len(items) == 1 and lights > 1 else items for items in lists]
    are_steps = all(step.isdecimal() and _number(step) < states for row in rows for step in row)
    if not are_steps or set(map(len, rows)) != {lights}:
        return None
    note = Note("Each switch's numbers were read as a step for each light, not as a list of lights.")
    return [dict(enumerate(map(_number, row))) for row in rows], [note] if states > 2 else []


def _as_lights(lists: dict[Line, list[str]], lights: int) -> _Wiring:
    """The buttons, where each line lists its lights."""
    numbers = {_number(item) for items in lists.values() for item in items}
    first = 0 if 0 in numbers and lights not in numbers else 1
    buttons = []
    for line, items in lists.items():
        strays = [each for each in items if not 0 <= _number(each) - first < lights or re.match("0.", each)]
        buttons.append({_number(item) - first: 1 for item in items})
        if strays or len(buttons[-1]) < len(items):
            fault = f"there is no light {strays[0]:.20}" if strays else "a light is listed twice"
            raise BoardError(f"In line {line}, {fault}. The start has {lights:,} lights.")
    return buttons, [] if lights in numbers else [Note(f"The lights were taken to count from {first}.")]


def _is_plain(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(name))


def _number(item: str) -> int:
    return int(item[:9]) if item.isdecimal() else ord(item[0]) - ord("a") + 1


def _shown(name: str) -> str:
    return (name if " " in name or len(name) > 3 else f"button {name}")[:MAX_NAME]

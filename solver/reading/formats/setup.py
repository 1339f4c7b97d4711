"""The lines beside a circuit's wiring: `Start: 1 0 1`, `Goal: all on`, `States: 3` and `Rules: two-way`."""

import re
from typing import Any, NamedTuple

from solver.model.circuit import Circuit
from solver.model.circuit_fields import checked_position, checked_states, checked_target
from solver.model.errors import BoardError, Note
from solver.model.rules import MAX_STATES
from solver.reading.formats.positions import Positions, read_positions
from solver.reading.text.stated import circuit_rules, goal_named, role_of
from solver.reading.values import Line, Reading, Settings, quoted

START = re.compile(
    r"\W*+(?:the )?(?:start(?:s|ing)?|initial(?:ly)?|current(?:ly)?|now|lights|lamps|state|position)"
    r"(?: (?:state|position|lights))?(?:\W{0,3}?[:=]| (?=[0-9][0-9 ,]++$))",
    re.IGNORECASE,
)
_GOAL = re.compile(
    r"\W*+(?:the )?(?:goal|target|end|final|want(?:ed)?|desired)(?: (?:state|position))?\W{0,3}?[:=]",
    re.IGNORECASE,
)
_STATES = re.compile(r"\s*+states *+[:=](?= *+[0-9]{1,3}\W*+$)", re.IGNORECASE)
_LABELS = {"states": _STATES, "start": START, "goal": _GOAL}

Setup = dict[str, Line]  # By key: start, goal, states or rules.


class Unwired(NamedTuple):
    """All of a circuit but its wiring."""

    lights: int
    fields: dict[str, Any]
    notes: tuple[Note, ...]
    counts_from: int

    def wired(self, **wiring: Any) -> Reading:
        return Reading(Circuit(**self.fields, **wiring), self.notes, counts_from=self.counts_from)


def key_of(line: Line) -> str | None:
    key = next((key for key, label in _LABELS.items() if label.match(line.text)), None)
    return key or ("rules" if role_of(line.text) == "rules" else None)


def setup_among(lines: list[Line]) -> Setup:
    """The first line with each key."""
    return {key: line for line in reversed(lines) if (key := key_of(line))}


def written(setup: Setup, key: str) -> str:
    """What follows the key's label."""
    return _LABELS[key].sub("", setup[key].text, count=1).strip("*_ \t,;\"'") if key in setup else ""


def read_setup(setup: Setup, start: str, lights: int, settings: Settings) -> Unwired:
    """`lights` counts only where the start and the goal do not say how many, as with `all on`."""
    fields, notes = _rules(setup, settings)
    states, goal = fields["states"], written(setup, "goal") if "goal" in setup else "off"
    for key, text in [("start", start), ("goal", goal)]:
        if not text:
            raise BoardError(f"Line {setup[key]}, needs its {key} on the same line.")
    start_name, goal_name = goal_named(start), goal_named(goal)
    if start_name == "either":
        raise BoardError(f"The start needs a state for each light, not {quoted(start)}.")
    texts = [text for text, name in [(start, start_name), (goal, goal_name)] if not name]
    given = read_positions(texts, states, settings.on) if texts else Positions([])
    lights = len(given.states[0]) if texts else lights
    settings.limits.check_circuit(lights, 1)
    checked_states(states)
    if start_name:
        fields["start"] = [int(start_name == "on")] * lights
    else:
        fields["start"] = checked_position(given.states[0], "start", states, first=1)
    fields["goal"] = goal_name or checked_target(given.states[-1], lights, states, first=1)
    return Unwired(lights, fields, given.notes + notes, given.counts_from)


def _rules(setup: Setup, settings: Settings) -> tuple[dict[str, Any], tuple[Note, ...]]:
    """The caller's rules under the text's own, as a circuit's fields."""
    rules, onto = settings.rules, settings.onto
    fields: dict[str, Any] = {"states": rules.states, "two_way": rules.two_way, "only": rules.only}
    if onto and rules.states == MAX_STATES:  # A circuit may have more states than `Rules` can hold.
        fields["states"] = max(onto.states, MAX_STATES)
    if line := setup.get("rules"):
        fields |= circuit_rules(line)
    if "states" in setup:
        fields["states"] = int(re.findall("[0-9]+", setup["states"].text)[0])
    return fields, (Note(f"Took the rules from line {line}."),) if line else ()

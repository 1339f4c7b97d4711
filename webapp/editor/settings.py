"""The settings that a person may choose, over those of a gallery entry. Each is kept as its field's text."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import isqrt
from typing import Any, NamedTuple

from solver.model.goal import GOALS
from solver.model.layout import FIGURES, light_counts
from solver.model.rules import PATTERNS
from webapp.catalogue.gallery import NOT_LISTED, Entry
from webapp.catalogue.wirings import FIXED, VARYING
from webapp.fields import read_choice, read_number, read_switch
from webapp.play.limits import MAX_CIRCUIT

Chosen = Mapping[str, str]


class Choice(NamedTuple):
    label: str
    read: Callable[[str], Any]
    options: Mapping[str, str] = {}  # Each value with its label. A number has none.


def _number(label: str) -> Choice:
    return Choice(label, lambda text: read_number(label.lower(), text))


def _switch(label: str, off: str, on: str) -> Choice:
    return Choice(label, lambda text: read_switch(label.lower(), text), {"0": off, "1": on})


def _choice(label: str, options: dict[str, str]) -> Choice:
    return Choice(
        label, lambda text: read_choice(label.lower(), text, {key: key for key in options}), options
    )


SETTINGS = {
    "layout": _choice("Shape", {kind: kind.capitalize() for kind in ("grid", *FIGURES)}),
    "width": _number("Width"),
    "height": _number("Height"),
    "states": _number("States"),
    "separate": _switch("What is pressed", "The lights", "Separate buttons"),
    "buttons": _number("Buttons"),
    "goal": _choice(
        "Goal", dict(zip((*GOALS, "target"), ("All off", "All on", "All alike", "A target"), strict=True))
    ),
    "wiring": _choice(
        "A press moves",
        {
            "rules": "A pattern",
            "touching": "Those it touches",
            "own": "What I show",
            "game": "As in the game",
        },
    ),
    "pattern": Choice("Pattern", str, {name: name.capitalize() for name in PATTERNS}),
    "wrap": _switch("Edges", "Stop", "Wrap round"),
    "two_way": _switch("Presses go", "One way", "Both ways"),
    "stops": _switch("Lights", "Wrap round", "Stop at the ends"),
    "only": _choice(
        "May be pressed", {"any": "Any light", "lit": "Lit only", "toggle": "Lit, unlit in turn"}
    ),
    "turn": _choice("Next press", {"lit": "Lit next", "unlit": "Unlit next"}),
    "dials": _switch("Drawn as", "Numbers", "Dials"),
}


def usual_values(entry: Entry) -> dict[str, str]:
    values = {name: getattr(entry, name, "") for name in SETTINGS} | {
        "buttons": entry.usual.wiring.buttons,
        "goal": "target" if entry.asks_target or entry.goal not in GOALS else entry.goal,
        "wiring": "own" if entry.varies else {"": "rules", "touching": "touching"}.get(entry.wiring, "game"),
        "only": entry.only or "any",
        "turn": "lit",
    }
    return {name: str(int(value) if isinstance(value, bool) else value) for name, value in values.items()}


def kind_of(entry: Entry, values: Chosen) -> Entry:
    """The entry under these settings. Its rule is applied to the new size, and is never stretched to it."""
    read = {name: SETTINGS[name].read(text) for name, text in values.items()}
    own = entry.wiring if entry.varies else NOT_LISTED.wiring
    by_rules = "" if read["layout"] == "grid" else "touching"
    read["wiring"] = {"rules": by_rules, "touching": "touching", "own": own, "game": entry.wiring}[
        read["wiring"]
    ]
    if read["goal"] == "target":  # The target that is drawn goes over the entry's own.
        read["goal"] = "off" if entry.goal == "either" else entry.goal
    read["only"] = None if read["only"] == "any" else read["only"]
    del read["buttons"], read["turn"]
    return replace(entry, **read)


def applicable(kind: Entry, values: Chosen) -> list[str]:
    """The settings that have a meaning for this kind of puzzle."""
    is_listed = kind.wiring not in ("", *FIXED, *VARYING)
    conditions = {
        "layout": values["wiring"] != "game",
        "width": not is_listed,
        "height": kind.layout == "grid" and not is_listed,
        "separate": kind.varies or kind.separate,
        "buttons": kind.varies and kind.separate,
        "pattern": not kind.wiring,
        "wrap": not kind.wiring,
        "two_way": kind.states > 2 or kind.stops or kind.two_way,
        "stops": kind.states > 2 or kind.stops,
        "only": (kind.states == 2 and not kind.separate) or bool(kind.only),
        "turn": kind.only == "toggle",
        "dials": kind.states > 2 and not (kind.look or kind.stops),
    }
    return [name for name in SETTINGS if conditions.get(name, True)]


def size_in(layout: str, lights: int) -> dict[str, str]:
    """The size at which a layout has room for so many lights, or for as many as it can have."""
    if layout == "grid":
        side = isqrt(lights - 1) + 1
        return {"width": str(side), "height": str(-(-lights // side))}
    counts = light_counts(layout, MAX_CIRCUIT)
    return {"width": str(next((count for count in counts if count >= lights), counts[-1])), "height": "1"}

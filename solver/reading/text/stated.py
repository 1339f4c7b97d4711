"""Lines that say how a puzzle is played: `Rules: classic but wrap, 3 states`, `States: 3` and `Goal: on`."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from solver.model.errors import BoardError, Note
from solver.model.goal import GOALS, GoalName
from solver.model.rules import CLASSIC, ONLY, PATTERNS, Rules
from solver.reading.values import Line, Role, Settings

_MOST_KEYS = 10
_STATEMENT = re.compile(r"\s*+(rules?|states|goal|target) *+[:=]\s*+(.+)", re.IGNORECASE)
_RULES: dict[str, dict[str, Any]] = {
    "classic": vars(CLASSIC),
    "wrap": {"wrap": True},
    "two-way": {"two_way": True},
    **{f"only {only}": {"only": only} for only in ONLY},
    **{pattern: {"pattern": pattern} for pattern in PATTERNS},
}
_GOALS: dict[str, GoalName] = {"lit": "on", "dark": "off", "alike": "either"}
_GOALS.update({goal: goal for goal in GOALS})


def role_of(text: str) -> Role | None:
    """Whether the line gives the rules or the goal. Rules count only if every word is understood."""
    if not (found := _STATEMENT.match(text)):
        return None
    if found[1].lower() in ("goal", "target"):
        return "goal"
    return "rules" if _changes(text) else None


def value_of(text: str) -> str:
    """What follows the colon or the equals sign."""
    return re.split("[:=]", text, maxsplit=1)[-1].strip(" \t,;\"'")


def goal_named(text: str) -> GoalName | None:
    return _GOALS.get(re.sub(r"^all (?:lights |lamps )?", "", text.lower()).rstrip("."))


def with_stated(lines: list[Line], settings: Settings) -> Settings:
    """The settings under what these lines state. What they say nothing of stays as it was."""
    if not (own := [line for line in lines if line.role in ("key", "rules", "goal")]):
        return settings
    stated: list[Line] = []
    for role, most in [("key", _MOST_KEYS), ("rules", 1), ("goal", 1)]:
        stated += [line for line in own if line.role == role][:most] or lines_of(settings, role)
    settings = settings._replace(stated=tuple(stated))
    for line in lines_of(settings, "rules"):
        try:
            settings = settings._replace(rules=replace(settings.rules, **_changes(line.text)))
        except BoardError as error:
            raise BoardError(f"Line {line.number}: {error.cause}") from error
    return settings


def lines_of(settings: Settings, *roles: str) -> list[Line]:
    return [line for line in settings.stated if line.role in roles]


def stated_notes(settings: Settings) -> list[Note]:
    """On rules and a goal that are not the usual ones, since the caller may have given others."""
    return [
        Note(f"Took the {line.role} from line {line}.")
        for line in lines_of(settings, "rules", "goal")
        if (settings.rules != CLASSIC if line.role == "rules" else goal_named(value_of(line.text)) != "off")
    ]


def circuit_rules(line: Line) -> dict[str, Any]:
    """What a line of rules changes in a circuit, whose wiring leaves no room for a pattern or for wrap."""
    changes = dict(_changes(line.text))
    if changes.pop("pattern", CLASSIC.pattern) != CLASSIC.pattern or changes.pop("wrap", False):
        raise BoardError(f"Line {line}, has rules for a grid, but this puzzle has its own wiring.")
    return changes


def rules_in_words(rules: Rules) -> str:
    """All of them, since the word classic sets whatever is not named."""
    words = [rules.pattern] if rules.pattern != CLASSIC.pattern else []
    words += ["wrap"] if rules.wrap else []
    words += [f"{rules.states} states"] if rules.states != CLASSIC.states else []
    words += ["two-way"] if rules.two_way else []
    words += [f"only {rules.only}"] if rules.only else []
    return f"classic but {', '.join(words)}" if words else "classic"


@lru_cache(maxsize=4)  # Once for all the puzzles under the line.
def _changes(text: str) -> dict[str, Any]:
    value = value_of(text).lower().rstrip(".")
    if text.lstrip().lower().startswith("states"):
        value += " states"
    changes: dict[str, Any] = {}
    for words in map(str.strip, re.split(r",|\bbut\b|\band\b", value)):
        if states := re.fullmatch("([0-9]{1,3}) states", words):
            changes["states"] = int(states[1])
        elif re.fullmatch("[01]{3,}|[01]+/[01/]+|1", words):
            changes["pattern"] = words
        elif words in _RULES:
            changes |= _RULES[words]
        elif words:
            return {}
    return changes

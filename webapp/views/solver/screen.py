"""What every screen of the solver page has."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.model.layout import light_counts
from webapp.editor.draft import Draft, Step
from webapp.editor.moving import backward, steps_of
from webapp.editor.notices import Control
from webapp.editor.records import How, Picture
from webapp.editor.settings import SETTINGS, applicable, usual_values
from webapp.play.limits import MAX_CIRCUIT
from webapp.views.board import BoardView
from webapp.wording import capitalised, listing


class Field(NamedTuple):
    name: str
    label: str
    value: str
    options: dict[str, str]  # A number has none.


MOVED_ON = Control("My game looks different", "do", "now")


class Screen(NamedTuple):
    board: BoardView
    heading: str
    text: str
    primary: Control | None = None  # Without one, the way on is to another puzzle.
    back: Control | None = None
    over: str = ""  # A line above the heading.
    style: str = ""  # Its card's class.
    summary: str = ""  # Of the answer, beside the game's name.
    options: Sequence[Sequence[Control]] = ()  # Rows of buttons, of which one in each row is chosen.
    links: Sequence[Control] = ()
    fields: Sequence[Field] = ()
    lines: Sequence[str] = ()  # The whole answer.
    menu: Sequence[Control] = ()  # What it adds to More.
    picture: Picture | None = None


def back_of(draft: Draft) -> Control | None:
    action = backward(draft)
    return action and Control("Back", *action)


def title_of(draft: Draft) -> str:
    """An entry keeps its name only while it is that game."""
    entry, usual = draft.entry, usual_values(draft.entry)
    free = {"goal", "dials", "turn", *entry.choices}
    if entry.preset or "size" in entry.choices:
        free |= {"width", "height"}
    is_rewired = draft.latest and not entry.varies
    is_changed = any(name not in free and value != usual[name] for name, value in draft.chosen.items())
    return f"Like {entry.name}" if (is_changed or is_rewired) and entry.game else entry.name


def tabs_of(draft: Draft) -> list[Control]:
    names = {step: step.capitalize() for step in Step} | {Step.WIRING: draft.entry.wiring_step}
    return [Control(names[step], "go", step, chosen=step is draft.step) for step in steps_of(draft)]


def fields_of(draft: Draft) -> list[Field]:
    fields, entry = [], draft.entry
    for name in applicable(draft.kind, draft.values):
        label, value, options = SETTINGS[name].label, draft.values[name], dict(SETTINGS[name].options)
        if name == "width" and not draft.layout.is_grid:
            label = capitalised(f"{draft.look.light}s")
            options = {str(count): str(count) for count in light_counts(draft.layout.kind, MAX_CIRCUIT)}
        if name == "wiring" and usual_values(entry)["wiring"] != "game":
            del options["game"]
        if options and value not in options:
            options[value] = "My own"
        fields.append(Field(name, label, value, options))
    return fields


def again_field(label: str, wires: dict[str, str]) -> Field:
    """A list of what to check again, by the id of its button."""
    return Field("again", label, "", {"": "Check again…"} | wires)


def own_wiring_how(draft: Draft) -> Control:
    is_told = draft.record.how is How.TOLD
    return (
        Control("Copy my game", "how", How.SEEN) if is_told else Control("Say what it moves", "how", How.TOLD)
    )


def some(names: Sequence[str], most: int = 4, last: str = "and") -> str:
    """A list that stays short."""
    return listing(
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"], last
    )

"""What each of the solver page's controls does to a draft."""

from collections.abc import Callable
from dataclasses import replace

from solver import BoardError
from solver.reading import as_text
from solver.repair import changed_lights, repair
from webapp.editor import pictures
from webapp.editor.address import read_draft, read_picture_text
from webapp.editor.draft import Draft, Step
from webapp.editor.following import Following
from webapp.editor.moving import catching_up, going, onward, picking, trying, trying_again
from webapp.editor.notices import Control, Notice, Outcome
from webapp.editor.records import SEEN, How, Record
from webapp.editor.settings import SETTINGS, applicable, size_in
from webapp.editor.tapping import showing, tapped
from webapp.fields import read_choice, read_number, read_size
from webapp.play.ids import cell_id
from webapp.wording import changes, state_name


def act(draft: Draft, name: str, value: str) -> Outcome:
    if name in ("cell", "go", "pick", "record") and pictures.fits(draft):  # Going on accepts a picture.
        draft = pictures.accepting(draft)
    if name in SETTINGS or name == "size":
        return _choosing(draft, name, value), []
    if name == "do" and value in _COMMANDS:
        return _COMMANDS[value](draft)
    if name in ("seen", "unsure"):
        return pictures.with_reading(draft, read_picture_text(value), sure=name == "seen"), []
    if name == "cell":
        after = tapped(draft, value)
        return after, _carried_on(draft, after)
    if name not in _ACTIONS:
        raise BoardError(f"This page has no action {name[:20]}={value[:20]}.")
    return _ACTIONS[name](draft, value), []


def _carried_on(before: Draft, after: Draft) -> list[Notice]:
    """A light that is mended stays so until it was next set. Only the person knows whether that is right."""
    records = enumerate(after.records) if after.step in (Step.POSITION, Step.WIRING) else ()
    for at, record in records:
        was, now = before.positions[at + 1], after.positions[at + 1]
        if at > after.open_at and record.how in SEEN and not record.is_empty and was != now:
            light = next(light for light, state in enumerate(was) if state != now[light])
            puzzle, place = after.puzzle, f"{at} {cell_id(*after.layout.cell_of(light))}"
            text = f"That changes {puzzle.light_name(light)} in your later tries too. Is that right?"
            label = f"No, after the next try it was {state_name(puzzle, was[light])}"
            return [Notice(text, choices=(Control(label, "keep", f"{place}s{was[light]}"),))]
    return []


def _keeping(draft: Draft, value: str) -> Draft:
    """A tap on a record that is not the open one."""
    at, _, tap = value.partition(" ")
    mended = tapped(_opening_record(draft, at), tap)
    return replace(draft, records=mended.records)


def _choosing(draft: Draft, name: str, value: str) -> Draft:
    if name == "size":
        return draft.choosing(dict(zip(("width", "height"), map(str, read_size(value)), strict=True)))
    if name not in applicable(draft.kind, draft.values) or (value == "game" and draft.entry.varies):
        raise BoardError("This puzzle has no such setting.")
    read = SETTINGS[name].read(value[:100])
    values = {name: str(int(read) if isinstance(read, bool) else read)}
    if name == "layout" and read != draft.kind.layout:
        usual = {"width": str(draft.entry.width), "height": str(draft.entry.height)}
        values |= usual if read == draft.entry.layout else size_in(read, draft.layout.lights)
    after = draft.choosing(values)
    return going(after, Step.TARGET) if values == {"goal": "target"} else after


def _opening_record(draft: Draft, value: str) -> Draft:
    at = read_number("step", value)
    return going(replace(draft, at=min(at, len(draft.records) - 1)), Step.WIRING)


def _changing_how(draft: Draft, value: str) -> Draft:
    how = read_choice("way", value, {how.value: how for how in How if how is not How.SET})
    record = draft.record
    if not record.button:
        raise BoardError("No button is being wired.")
    if how in SEEN and record.how in SEEN:
        return draft.with_record(record._replace(how=how))
    return trying(draft, record.button, how)


def _moving_nothing(draft: Draft, button: str) -> Draft:
    if draft.record.button != button:  # This is the second half of a double tap.
        return draft
    draft = draft.with_record(Record(How.NOTHING, button))
    return act(draft, *onward(draft))[0]


def _changing_all(change: Callable[[int, int], int], said: str) -> Callable[[Draft], Outcome]:
    """`change` gives a light's new state from its old one and the last state."""

    def command(draft: Draft) -> Outcome:
        position = bytes(change(state, draft.kind.states - 1) for state in draft.shown)
        return showing(draft, position), [Notice(said, draft)]

    return command


def _repairing(draft: Draft) -> Outcome:
    repaired = repair(draft.puzzle)
    said = changes(draft.puzzle, changed_lights(draft.puzzle, repaired))
    after = going(showing(catching_up(draft), repaired.position), Step.ANSWER)
    text = f"{said} This is a new puzzle, so its answer will not solve the old one."
    return after, [Notice(text, draft)] if said else []


_ACTIONS: dict[str, Callable[[Draft, str], Draft]] = {
    "go": lambda draft, value: going(
        replace(draft, offered=None), read_choice("step", value, {step.value: step for step in Step})
    ),
    "record": _opening_record,
    "keep": _keeping,
    "pick": picking,
    "again": trying_again,
    "how": _changing_how,
    "nothing": _moving_nothing,
    "brush": lambda draft, value: replace(draft, brush=read_number("state", value)),
    "order": pictures.ordering,
    "tick": lambda draft, value: Following(draft).ticking(read_number("step", value), True),
    "untick": lambda draft, value: Following(draft).ticking(read_number("step", value), False),
    "solution": lambda draft, value: (
        draft if draft.done else replace(draft, solution=read_number("solution", value))
    ),
    "undo": lambda _, token: read_draft(token),
}
_COMMANDS: dict[str, Callable[[Draft], Outcome]] = {
    "now": lambda draft: (catching_up(draft), []),
    "check": lambda draft: (replace(catching_up(draft), why=True), []),
    "why": lambda draft: (replace(draft, why=True), []),
    "accept": lambda draft: (pictures.accepting(draft), []),
    "put-away": lambda draft: (pictures.putting_away(draft), []),
    "clear": _changing_all(lambda state, last: 0, "Cleared."),
    "fill": _changing_all(lambda state, last: last, "Filled."),
    "invert": _changing_all(lambda state, last: last - state, "Inverted."),
    "afresh": lambda draft: (Draft.blank(draft.key), [Notice("Started again.", draft)]),
    "repair": _repairing,
    "text": lambda draft: (
        draft,
        [Notice("The puzzle as text:", to_copy=as_text(draft.puzzle, draft.unwired))],
    ),
}

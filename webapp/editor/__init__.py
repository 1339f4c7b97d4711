"""The solver page's editor: each action on a draft gives the next draft, and its notices."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from solver import BoardError
from solver.reading import as_text
from solver.repair import changed_lights, repair
from webapp.editor import pictures
from webapp.editor.address import read_draft, read_picture_text, write_draft
from webapp.editor.draft import Draft, Step
from webapp.editor.following import Following
from webapp.editor.moving import Action, catching_up, going, onward, picking, trying, trying_again
from webapp.editor.notices import Control, Notice, Outcome
from webapp.editor.pasting import paste
from webapp.editor.records import SEEN, How, Record
from webapp.editor.settings import SETTINGS, offered, size_in
from webapp.editor.tapping import showing, tapped
from webapp.fields import read_choice, read_number, read_size
from webapp.wording import changes, counted, listing


class Edited(NamedTuple):
    draft: Draft
    notices: list[Notice]
    passed: list[Draft]  # The drafts on the way, for Undo.


def edit(draft: Draft, actions: Iterable[Action], text: str = "") -> Edited:
    """An action that is refused leaves the draft as it was, and the others still count."""
    notices, passed = [], []
    for name, value in actions:
        try:
            after, said = paste(draft, text, value) if name == "read" else _act(draft, name, value)
            after, losses = (after, []) if name == "undo" else _accounted_for(draft, after)
            write_draft(after)
        except BoardError as error:
            notices.append(Notice(error.cause, is_refusal=True))
            continue
        notices += said + losses
        passed += [draft] * (after != draft)
        draft = after
    return Edited(draft, list({notice.text: notice for notice in notices}.values()), passed)


def _accounted_for(before: Draft, after: Draft) -> Outcome:
    """Whatever an action leaves out of the puzzle is said here, whichever action it was."""
    notices = []
    if things := [counted(count, thing) for thing, count in (after.unused() - before.unused()).items()]:
        notices.append(
            Notice(f"Set aside {listing(things)}. They come back if you change this back.", before)
        )
    if after.puzzle != before.puzzle:
        if after.done:
            text = (
                "The answer has changed, so it begins again. If you have already made some of it, "
                "undo this and choose “My game looks different”."
            )
            notices.append(Notice(text, before))
        after = replace(after, done=frozenset(), solution=0)
    if after.step is Step.TARGET and after.values["goal"] != "target":
        after = replace(after, step=Step.POSITION)
    try:
        return replace(going(after, after.step), why=after.why), notices
    except BoardError:  # A setting has done away with this step.
        return going(after, Step.POSITION), notices


def _act(draft: Draft, name: str, value: str) -> Outcome:
    if name in ("cell", "go", "pick", "record") and pictures.fits(draft):  # Going on accepts a picture.
        draft = pictures.accepting(draft)
    if name in SETTINGS or name == "size":
        return _choosing(draft, name, value), []
    if name == "do" and value in _COMMANDS:
        return _COMMANDS[value](draft)
    if name in ("seen", "unsure"):
        after = pictures.with_reading(draft, read_picture_text(value), sure=name == "seen")
        replaces = not (after.offered or draft.record.is_empty or after.record.cells)
        is_new = not (draft.record.picture and value.startswith(f"{draft.record.picture.name}:"))
        return after, [Notice("The picture took the place of what you had entered.", draft)] * (
            replaces and is_new
        )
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
            changed = (light for light, state in enumerate(was) if state != now[light])
            kept = record.setting(after.layout.cell_of(light := next(changed)), was[light])
            later = write_draft(after.with_record(kept, at))
            text = "The later tries now show that too, as if they had not moved it."
            return [Notice(text, choices=(Control("They were right as they stood", "undo", later),))]
    return []


def _choosing(draft: Draft, name: str, value: str) -> Draft:
    if name == "size":
        return draft.choosing(dict(zip(("width", "height"), map(str, read_size(value)), strict=True)))
    if name not in offered(draft.kind, draft.values) or (value == "game" and draft.entry.varies):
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
    how, record = (
        read_choice("way", value, {how.value: how for how in How if how is not How.SET}),
        draft.record,
    )
    if not record.button:
        raise BoardError("No button is being wired.")
    if how in SEEN and record.how in SEEN:
        return draft.with_record(record._replace(how=how))
    return trying(draft, record.button, how)


def _moving_nothing(draft: Draft, button: str) -> Draft:
    if draft.record.button != button:  # This is the second half of a double tap.
        return draft
    draft = draft.with_record(Record(How.NOTHING, button))
    return _act(draft, *onward(draft))[0]


def _filling(change: Callable[[int, int], int], said: str) -> Callable[[Draft], Outcome]:
    """`change` gives a light's new state from its old one and the last state."""

    def command(draft: Draft) -> Outcome:
        position = bytes(change(state, draft.kind.states - 1) for state in draft.shown)
        return showing(draft, position), [Notice(said, draft)]

    return command


def _repairing(draft: Draft) -> Outcome:
    repaired = repair(draft.puzzle)
    said = changes(draft.puzzle, changed_lights(draft.puzzle, repaired))
    after = going(showing(catching_up(draft), repaired.position), Step.ANSWER)
    return after, [
        Notice(f"{said} This is a new puzzle, so its answer will not solve the old one.", draft)
    ] * bool(said)


_ACTIONS: dict[str, Callable[[Draft, str], Draft]] = {
    "go": lambda draft, value: going(
        replace(draft, offered=None), read_choice("step", value, {step.value: step for step in Step})
    ),
    "record": _opening_record,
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
    "why": lambda draft: (replace(draft, why=True), []),
    "accept": lambda draft: (pictures.accepting(draft), []),
    "put-away": lambda draft: (pictures.putting_away(draft), []),
    "clear": _filling(lambda state, last: 0, "Cleared."),
    "fill": _filling(lambda state, last: last, "Filled."),
    "invert": _filling(lambda state, last: last - state, "Inverted."),
    "afresh": lambda draft: (Draft.blank(draft.key), [Notice("Started again.", draft)]),
    "repair": _repairing,
    "text": lambda draft: (
        draft,
        [Notice("The puzzle as text:", to_copy=as_text(draft.puzzle, draft.unwired))],
    ),
}

"""Going between a draft's screens. Each action names where it leads, so a second tap is harmless."""

from dataclasses import replace

from solver import BoardError
from webapp.editor.draft import FILLING, Draft, Step
from webapp.editor.following import Following
from webapp.editor.records import How, Record, cells_of, told
from webapp.play.ids import button_id, find_button
from webapp.play.limits import check_circuit

Action = tuple[str, str]

MAX_RECORDS = 200


def steps_of(draft: Draft) -> list[Step]:
    """The steps that this puzzle needs."""
    needed = {
        Step.SHAPE: draft.key == "own",
        Step.POSITION: True,
        Step.TARGET: draft.entry.asks_target or not draft.target.is_empty or draft.step is Step.TARGET,
        Step.WIRING: draft.kind.varies or bool(draft.latest) or draft.step is Step.WIRING,
        Step.ANSWER: True,
    }
    return [step for step, is_needed in needed.items() if is_needed]


def going(draft: Draft, step: Step) -> Draft:
    if step is Step.TARGET:
        draft = draft.choosing({"goal": "target"})
    if step is Step.WIRING and draft.button_of(draft.records[draft.at]) is None:
        return picking(draft, button_id(draft.layout, (draft.untried or [0])[0]))
    if (step is Step.HOLES and not draft.layout.is_grid) or (step is Step.STAMP and draft.kind.wiring):
        raise BoardError("Only a grid under a pattern has that.")
    return replace(draft, step=step, why=False)


def picking(draft: Draft, button: str) -> Draft:
    """To what was entered for this button, or to a first try of it."""
    at = draft.latest.get(_numbered(draft, button))
    return trying(draft, button) if at is None else replace(draft, step=Step.WIRING, at=at)


def trying(draft: Draft, button: str, how: How | None = None) -> Draft:
    """To a new record for this button. Earlier ones stay, as they say where the game has got to."""
    check_circuit(draft.layout.lights, draft.buttons)
    last = next(
        (record.how for record in reversed(draft.records) if record.how in (How.SEEN, How.TOLD)), None
    )
    has_links = draft.kind.stops and not draft.layout.separate
    how = how or (How.TOLD if last is How.TOLD or (has_links and not last) else How.SEEN)
    steps = draft.puzzle.wiring.reach(_numbered(draft, button))
    record = told(button, steps, draft.layout) if how is How.TOLD else Record(how, button)
    records = _checked((*_filled(draft), record))
    return replace(draft, records=records, step=Step.WIRING, at=len(records) - 1)


def trying_again(draft: Draft, button: str) -> Draft:
    """A slip may have left the position wrong too, and a press is only measured rightly from a true one."""
    draft = trying(draft, button)
    return catching_up(draft) if draft.record.how is How.SEEN else draft


def catching_up(draft: Draft) -> Draft:
    """To the position as the game shows it now, with the steps that were ticked off already made."""
    now = Following(draft).now if draft.done else draft.puzzle
    record = Record(cells=cells_of(now.position, draft.layout) if draft.done else {})
    filled = _filled(draft)
    if not draft.latest:  # Nothing was worked out from the earlier positions.
        filled, record = (), Record(cells=cells_of(now.position, draft.layout))
    waiting = tuple(last for last in draft.records[len(_filled(draft)) :] if last.button)
    records = _checked((*filled, record, *waiting))
    draft = draft.choosing({"turn": ("lit", "unlit")[now.turn]})
    return replace(
        draft, records=records, step=Step.POSITION, at=len(records) - 1, done=frozenset(), solution=0
    )


def filling(draft: Draft) -> Draft:
    """To the record that a paste or a picture goes into. On the answer, it shows the game as it is now."""
    if draft.step is Step.ANSWER:
        return catching_up(draft)
    return draft if draft.step in FILLING else replace(draft, step=Step.POSITION)


def onward(draft: Draft) -> Action:
    """Where Next leads."""
    steps, step = steps_of(draft), draft.step
    if step not in steps:
        return "go", Step.POSITION
    if step is Step.WIRING:
        later = [
            at
            for at, record in enumerate(draft.records)
            if at > draft.at and draft.button_of(record) is not None
        ]
        if later:
            return "record", str(later[0])
    elif steps[steps.index(step) + 1] is not Step.WIRING or draft.at > draft.set_at:
        return "go", steps[steps.index(step) + 1]
    current = draft.button_of(draft.record)
    waiting = [button for button in draft.untried + draft.unwired if button != current]
    return ("pick", button_id(draft.layout, waiting[0])) if waiting else ("go", Step.ANSWER)


def backward(draft: Draft) -> Action | None:
    """Where Back leads."""
    steps = steps_of(draft)
    earlier = [
        at for at, record in enumerate(draft.records[: draft.at]) if draft.button_of(record) is not None
    ]
    if draft.step is Step.WIRING and earlier:
        return "record", str(earlier[-1])
    return ("go", steps[steps.index(draft.step) - 1]) if draft.step in steps[1:] else None


def _numbered(draft: Draft, button: str) -> int:
    if (number := find_button(draft.layout, draft.buttons, button)) is None:
        raise BoardError("This puzzle has no such button.")
    return number


def _filled(draft: Draft) -> tuple[Record, ...]:
    """Without a last record that was opened and left empty."""
    return draft.records[:-1] if len(draft.records) > 1 and draft.records[-1].is_empty else draft.records


def _checked(records: tuple[Record, ...]) -> tuple[Record, ...]:
    if len(records) > MAX_RECORDS:
        raise BoardError("That is too many tries to keep. Copy the puzzle as text, and paste it to carry on.")
    return records

"""Pictures in a draft. A new reading of one changes neither the order of its colours nor the corrections."""

from dataclasses import replace

from solver import BoardError
from webapp.editor.draft import FILLING, Draft, Step
from webapp.editor.moving import filling
from webapp.editor.records import How, Picture


def with_reading(draft: Draft, picture: Picture, sure: bool) -> Draft:
    """An unsure reading of a new picture is only offered, until the person accepts it."""
    earlier, draft = picture_of(draft), filling(draft)
    is_again = earlier and earlier.name == picture.name
    if earlier and is_again and len(earlier.order) == len(picture.order):
        picture = picture._replace(order=earlier.order)
    elif draft.puzzle.has_pieces and picture.order == "01":  # A picture's 1 is the brighter look.
        picture = picture._replace(order="10")
    offered = replace(draft, offered=picture)
    return accepting(offered) if (sure or (is_again and not draft.offered)) and fits(offered) else offered


def picture_of(draft: Draft) -> Picture | None:
    """The one to show."""
    return (draft.offered or draft.record.picture) if draft.step in (*FILLING, Step.ANSWER) else None


def fits(draft: Draft) -> bool:
    """Whether accepting what is offered, if anything is, gives a puzzle."""
    try:
        return bool(accepting(draft).puzzle)
    except BoardError:
        return False


def accepting(draft: Draft) -> Draft:
    if not (picture := draft.offered):
        return draft
    if not picture.rows:
        raise BoardError("No board was found in this picture yet.")
    record, earlier = draft.record, draft.record.picture
    is_again = earlier and earlier.name == picture.name
    how = How.SEEN if record.how in (How.TOLD, How.NOTHING) else record.how
    record = record._replace(how=how, cells=record.cells if is_again else {}, picture=picture)
    # A position need not show every state, but a picture that is read again may correct their number.
    is_recounted = earlier and is_again and len(picture.order) != len(earlier.order)
    least = draft.entry.states if is_recounted else draft.kind.states
    return _fitted(replace(draft, offered=None).with_record(record), picture, least)


def _fitted(draft: Draft, picture: Picture, least_states: int) -> Draft:
    """A plain board takes the size of what is read into it. Any other puzzle must have that size already."""
    layout, (width, height), states = draft.layout, picture.size, len(picture.order)
    if (
        draft.step is Step.POSITION
        and layout.is_grid
        and not draft.latest
        and draft.values["wiring"] != "game"
    ):
        return draft.choosing(
            {"width": str(width), "height": str(height), "states": str(max(states, least_states))}
        )
    is_same = (
        (width, height) == (layout.width, layout.height)
        if layout.is_grid
        else width * height == layout.lights
    )
    if not is_same or states > draft.kind.states:
        raise BoardError(f"This {width}x{height} board, with {states} states, does not fit your puzzle.")
    return draft


def ordering(draft: Draft, order: str) -> Draft:
    picture = picture_of(draft)
    if not picture or sorted(order) != sorted(picture.order):
        raise BoardError("That is no order for this picture's colours.")
    picture = picture._replace(order=order)
    return (
        replace(draft, offered=picture)
        if draft.offered
        else draft.with_record(draft.record._replace(picture=picture))
    )


def putting_away(draft: Draft) -> Draft:
    """An offer is turned down. What was read from an accepted picture stays."""
    if draft.offered:
        return replace(draft, offered=None)
    return draft.with_record(draft.record._replace(cells=draft.record.values(draft.layout), picture=None))

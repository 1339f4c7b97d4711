"""The solver page's editor: each action on a draft gives the next draft, and its notices."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from solver import BoardError
from webapp.editor.actions import act
from webapp.editor.address import write_draft
from webapp.editor.draft import Draft, Step
from webapp.editor.moving import Action, going
from webapp.editor.notices import Notice, Outcome
from webapp.editor.pasting import paste
from webapp.wording import counted, listing


class Edited(NamedTuple):
    draft: Draft
    notices: list[Notice]
    passed: list[Draft]  # The drafts on the way, for Undo.


def edit(draft: Draft, actions: Iterable[Action], text: str = "") -> Edited:
    """An action that is refused leaves the draft as it was, and the others still count."""
    notices, passed = [], []
    for name, value in actions:
        try:
            after, said = paste(draft, text, value) if name == "read" else act(draft, name, value)
            after, losses = (after, []) if name == "undo" else _accounted_for(draft, after)
            write_draft(after)
        except BoardError as error:
            notices.append(Notice(error.cause, is_refusal=True))
            continue
        notices += said + losses
        if after != draft:
            passed.append(draft)
        draft = after
    return Edited(draft, list({notice.text: notice for notice in notices}.values()), passed)


def _accounted_for(before: Draft, after: Draft) -> Outcome:
    """Whatever an action leaves out of the puzzle is said here, whichever action it was."""
    notices = []
    if things := [counted(count, thing) for thing, count in (after.unused() - before.unused()).items()]:
        notices.append(Notice(f"Set aside {listing(things)}, until you change this back.", before))
    if after.pictures - before.pictures and not before.record.is_empty:
        notices.append(
            Notice("The picture took the place of what you had entered.", replace(before, offered=None))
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

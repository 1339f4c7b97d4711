"""What an edit has to tell or ask. There may be several, and none replaces another."""

from typing import NamedTuple

from solver.model.puzzle import Puzzle
from webapp.editor.draft import Draft


class Control(NamedTuple):
    """A button, and the action that it sends."""

    label: str
    name: str
    value: str
    preview: Puzzle | None = None
    chosen: bool | None = None  # If it is one of several options.


class Notice(NamedTuple):
    text: str
    undo: Draft | None = None  # The draft before whatever was set aside.
    choices: tuple[Control, ...] = ()
    is_refusal: bool = False
    is_about_text: bool = False  # So it leads back to the paste box.
    to_copy: str = ""


Outcome = tuple[Draft, list[Notice]]

"""The solver page's editor: a draft with its history, and the actions that make the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from solver import BoardError
from solver.repair import changed_lights
from webapp.editor.commands import COMMANDS
from webapp.editor.draft import Draft, Tool
from webapp.editor.history import History
from webapp.editor.pasting import Remark, paste, with_seen
from webapp.editor.settings import SETTINGS, losses, with_setting
from webapp.fields import read_choice, read_number
from webapp.wording import changes


@dataclass(frozen=True)
class Editor:
    draft: Draft
    history: History = field(default_factory=History)
    # What the last batch has to tell.
    notice: str = ""
    beside: str = ""  # The field that the notice is about.
    repaired: tuple[int, ...] = ()
    remarks: list[Remark] | None = None  # On the pasted text, if that was read.


def edit(editor: Editor, actions: Iterable[tuple[str, str]], text: str = "") -> Editor:
    """The editor after a batch. An action that is refused changes nothing, and the rest still count."""
    for name, value in actions:
        try:
            editor = _after(editor, name, value, text)
        except BoardError as error:
            editor = replace(
                editor, notice=f"Not changed. {error.cause}", beside=value if name == "do" else name
            )
    return editor


def _after(editor: Editor, name: str, value: str, text: str) -> Editor:
    before, history = editor.draft, editor.history
    match name, value:
        case "do", "undo":
            return Editor(*history.undo(before))
        case "do", "redo":
            return Editor(*history.redo(before))
        case "do", _:
            draft = read_choice("action", value, COMMANDS)(before)
            if value == "repair" and (lights := changed_lights(before.puzzle, draft.puzzle)):
                editor = replace(
                    editor, notice=changes(draft.puzzle, lights), beside="", repaired=tuple(lights)
                )
        case "cell", _:
            draft = before.tapped(value)
        case "tool", _:
            draft = before.with_tool(read_choice(name, value, {tool.value: tool for tool in Tool}))
            if before.game.moves and not draft.game.moves:
                editor = replace(editor, notice="Back at the start. Undo brings your ticks back.", beside="")
        case "button", _:
            draft = before.picking(read_number(name, value) - 1)
        case "read", _:
            draft, remarks = paste(before, text, value)
            editor = replace(editor, remarks=remarks)
        case "seen", _:
            draft = with_seen(before, value)
        case _:
            base = history.before_run(name) or before
            draft = with_setting(before, name, value, base)
            if name in SETTINGS:
                editor = replace(editor, notice=losses(base.puzzle, draft.puzzle), beside=name)
            return _recorded(editor, draft, name)
    return _recorded(editor, draft)


def _recorded(editor: Editor, draft: Draft, field: str = "") -> Editor:
    """Choosing a tool or a button is no step to undo."""
    before = editor.draft
    ticks_changed = draft.game.net != before.game.net
    if (draft.puzzle, draft.unwired) == (before.puzzle, before.unwired) and not ticks_changed:
        return replace(editor, draft=draft)
    repaired = editor.repaired if draft.puzzle.layout == before.puzzle.layout else ()
    return replace(editor, draft=draft, history=editor.history.after(before, field), repaired=repaired)

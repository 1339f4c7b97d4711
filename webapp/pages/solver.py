"""The solver page: enter, paste or wire a puzzle, and follow its answer."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver.model.layout import light_counts
from solver.model.rules import PATTERNS
from webapp import link
from webapp.catalogue.gallery import GALLERY
from webapp.editor import Editor, edit
from webapp.editor.commands import unwired_draft
from webapp.editor.draft import Draft
from webapp.editor.history import History, opened_draft, read_draft, write_draft
from webapp.editor.settings import LAYOUTS, values_of
from webapp.fields import read_choice
from webapp.hosting import wants_fragment
from webapp.pages.common import from_last_opened, last_cell, read_actions, within_limits
from webapp.pages.share import share_of
from webapp.play.game import Game
from webapp.play.help import is_solvable, with_checked_plan, with_fresh_plan
from webapp.play.limits import MAX_CIRCUIT
from webapp.views.draft import DraftView

blueprint = Blueprint("solver", __name__)

_CONTEXT = ("history", "text")  # Fields that come with the actions.


@blueprint.get("/solver")
def blank() -> str:
    """An empty puzzle of a kind from the gallery."""
    entry = read_choice("kind", request.args.get("kind", "lights-out"), GALLERY)
    draft = Draft(Game.start(entry.usual, dials=entry.dials), entering=True)
    draft = unwired_draft(entry.usual, entry.dials) if entry.varies else draft
    return _page(Editor(replace(draft, kind="" if entry.preset else entry.key)))


@blueprint.get("/solver/<token>")
def show(token: str) -> str:
    draft = read_draft(token, request.args)
    draft = replace(draft, game=with_fresh_plan(with_checked_plan(draft.game)))
    return _page(Editor(draft, History.unpacked(request.args.get("history", ""))))


@blueprint.post("/solver/<token>")
def update(token: str) -> ResponseReturnValue:
    fields, before = read_actions(besides=len(_CONTEXT)), read_draft(token, request.args)
    history, text = (dict(fields).get(name, "") for name in _CONTEXT)
    opened, actions = from_last_opened([field for field in fields if field[0] not in _CONTEXT])
    draft = opened_draft(opened.removeprefix(f"{url_for('.blank')}/")) if opened else before
    if not wants_fragment():  # A plain form sends its unchanged fields too.
        actions = [action for action in actions if action not in values_of(before).items()]
    actions, notice = within_limits(actions)
    editor = edit(Editor(draft, History.unpacked(history)), actions, text)
    editor = replace(editor, notice=notice or editor.notice)
    if wants_fragment():
        return render_template("solver/update.html", before=DraftView(before), **_context(editor))
    return show_again(editor, text, last_cell(actions))


def show_again(
    editor: Editor, text: str = "", cell: str | None = None, code: int = 200
) -> ResponseReturnValue:
    """The reply to a plain form: a redirect, unless that would lose something."""
    address, history = _address(editor.draft), editor.history.packed()
    if history:
        address += f"{'&' if '?' in address else '?'}history={history}"
    if editor.notice or editor.remarks or len(address) > link.MAX_LENGTH:
        return _page(editor, text), code
    return redirect(address + f"#{cell}" * bool(cell and cell.isascii() and cell.isalnum()), 303)


def _page(editor: Editor, text: str = "") -> str:
    return render_template("solver/page.html", text=text, **_context(editor))


def _address(draft: Draft) -> str:
    """It says that the lights are being entered only where that makes a difference."""
    draft = replace(draft, entering=draft.entering and not draft.unwired and not is_solvable(draft.puzzle))
    return f"{url_for('solver.blank')}/{write_draft(draft)}"


def _context(editor: Editor) -> dict[str, object]:
    view, layout = DraftView(editor.draft), editor.draft.puzzle.layout
    here = _address(editor.draft)
    return {
        "editor": editor,
        "view": view,
        "shown": view.board.tagged(editor.repaired, "repaired"),
        "here": here,
        "answer": {"history": editor.history.packed()},
        "token": link.encode(editor.draft.game.fresh),
        "share": share_of(view.game, position=view.following, solution=True),
        "options": {
            "goal": view.goal_names,
            "layout": {kind: kind.capitalize() for kind in LAYOUTS},
            "lights": [] if layout.is_grid else light_counts(layout.kind, MAX_CIRCUIT),
            "pattern": PATTERNS,
        },
    }

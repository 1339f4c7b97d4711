"""The solver page: enter, paste or wire a puzzle, and follow its answer."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver.model.names import Names
from webapp import link
from webapp.editor import Edited, edit
from webapp.editor.address import VERSION, read_draft, write_draft
from webapp.editor.draft import ENTRIES, Draft
from webapp.editor.notices import Notice
from webapp.editor.opening import released_draft
from webapp.fields import read_choice
from webapp.hosting import wants_fragment
from webapp.pages.common import from_last_opened, last_cell, open_game, read_actions, within_limits
from webapp.play.game import Game, Origin, Source
from webapp.views.solver import screen_of
from webapp.views.solver.screen import fields_of, tabs_of, title_of

blueprint = Blueprint("solver", __name__)
blueprint.add_app_template_global(write_draft)


@blueprint.get("/solver")
def blank() -> str:
    """An empty puzzle of a kind from the gallery."""
    return _page(Edited(draft_at(""), [], []))


@blueprint.get("/solver/<token>")
def show(token: str) -> str:
    return _page(Edited(draft_at(token), [], []))


@blueprint.post("/solver")
@blueprint.post("/solver/<token>")
def update(token: str = "") -> ResponseReturnValue:
    fields, before = read_actions(besides=1), draft_at(token)
    opened, actions = from_last_opened([field for field in fields if field[0] != "text"])
    if not wants_fragment():  # A plain form sends its unchanged fields too.
        actions = [
            action
            for action in actions
            if action not in [*before.values.items(), ("pick", before.record.button), ("again", "")]
        ]
    actions, too_much = within_limits(actions)
    text = dict(fields).get("text", "")
    edited = edit(read_draft(opened.rpartition("/")[2]) if opened else before, actions, text)
    if too_much:
        edited.notices.append(Notice(too_much, is_refusal=True))
    if wants_fragment():
        return render_template("solver/update.html", before=screen_of(before).board, **_context(edited))
    return show_again(edited, text, last_cell(actions))


@blueprint.get("/solver/<token>/play")
def play(token: str) -> ResponseReturnValue:
    """As a game. One of a kind that varies is known for that kind by having been dealt at a par."""
    draft = draft_at(token)
    puzzle = draft.puzzle
    origin = Origin(Source.PAR if draft.entry.varies and draft.entry.game else Source.CUSTOM)
    names = Names(*(shown if own else () for shown, own in zip(puzzle.names, draft.names, strict=True)))
    game = Game.start(replace(puzzle, names=names), origin, draft.kind.dials)
    return redirect(url_for("play.show", token=link.encode(game)), 303)


def draft_at(token: str) -> Draft:
    """The draft in an address. Earlier releases put a game's link there, and the rest in the query."""
    if not token:
        return Draft.blank(read_choice("kind", request.args.get("kind", "lights-out"), ENTRIES).key)
    return read_draft(token) if token.startswith(VERSION) else released_draft(open_game(token), request.args)


def show_again(
    edited: Edited, text: str = "", cell: str | None = None, code: int = 200
) -> ResponseReturnValue:
    """The reply to a plain form: a redirect, unless that would lose a notice."""
    if edited.notices:
        return _page(edited, text), code
    anchor = f"#{cell}" if cell and cell.isascii() and cell.isalnum() else ""
    return redirect(_address(edited.draft) + anchor, 303)


def _page(edited: Edited, text: str = "") -> str:
    return render_template("solver/page.html", text=text, **_context(edited))


def _address(draft: Draft) -> str:
    return url_for("solver.show", token=write_draft(draft))


def _context(edited: Edited) -> dict[str, object]:
    draft, screen = edited.draft, screen_of(edited.draft)
    # Any other puzzle knows how many colours to look for in a picture.
    is_plain = draft.key == "lights-out" and draft.kind.states == 2
    return {
        "draft": draft,
        "screen": screen,
        "notices": edited.notices,
        "title": title_of(draft),
        "tabs": tabs_of(draft),
        "fields": [field for field in fields_of(draft) if field not in screen.fields],
        "token": write_draft(draft),
        "answer": {
            "passed": [_address(each) for each in edited.passed],
            "title": title_of(draft),
            "screen": f"{draft.step} {draft.open_at}",
            "colours": "" if is_plain else str(draft.kind.states),
            "picture": screen.picture and screen.picture._asdict(),
        },
    }

"""The solver page: enter or paste a board, and see its answer."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver import BoardError
from webapp import link
from webapp.catalogue.presets import PRESETS
from webapp.fields import read_board, read_choice, read_number
from webapp.pages.common import last_cell, read_actions, wants_fragment
from webapp.play import help as advice
from webapp.play.editor import TOOLS, Editor, edit
from webapp.play.puzzle import Puzzle
from webapp.views.narration import editor_scene

blueprint = Blueprint("solver", __name__)


@blueprint.get("/solver")
def blank() -> str:
    return _render("solver/page.html", Editor(Puzzle(PRESETS["lights-out"].shape(5, 5))))


@blueprint.get("/solver/<token>")
def show(token: str) -> str:
    return _render("solver/page.html", _editor(token))


@blueprint.post("/solver/<token>")
def update(token: str) -> ResponseReturnValue:
    actions, before = read_actions(), _editor(token)
    if not wants_fragment():  # A plain form sends its unchanged fields too, which must not undo a preset.
        actions.sort(key=lambda action: action[0] == "preset")
    editor = edit(before, actions)
    if wants_fragment():
        return _render("solver/update.html", editor, before=before.puzzle)
    if editor.notice:  # A redirect would lose it.
        return _render("solver/page.html", editor)
    return redirect(_address(editor, last_cell(actions)), 303)


@blueprint.post("/solver")
def paste() -> ResponseReturnValue:
    """The pasted board in place of the editor's; or the page again, with the text and what to do about it."""
    editor, text = _editor(request.form.get("like", "")), request.form.get("text", "")
    rules, goal = editor.puzzle.board.rules, editor.puzzle.goal
    if "states" in request.form:
        rules = replace(rules, states=read_number("number of states", request.form["states"]))

    page = partial(_render, "solver/page.html", editor, text=text)
    try:
        try:
            puzzle = Puzzle(read_board(text, rules, request.form.get("on")), goal)
        except BoardError as error:  # A reading may be refused in its turn, as too large.
            if not (symbols := [each.value for each in error.corrections if each.setting == "on"]):
                raise
            readings = {symbol: Puzzle(read_board(text, rules, symbol), goal) for symbol in symbols}
            return page(cause=error.cause, readings=readings)
    except BoardError as error:
        needed = next((each.value for each in error.corrections if each.setting == "states"), None)
        return page(cause=error.cause, needed=needed), 200 if needed else 400
    return redirect(_address(Editor(puzzle)), 303)


def _editor(token: str) -> Editor:
    puzzle = link.decode(token).puzzle
    return Editor(
        Puzzle(puzzle.board, puzzle.goal), read_choice("tool", request.args.get("tool", "lights"), TOOLS)
    )


def _address(editor: Editor, cell: str | None = None) -> str:
    tool = "holes" if editor.making_holes else None
    return url_for("solver.show", token=link.encode_puzzle(editor.puzzle), tool=tool, _anchor=cell)


def _render(template: str, editor: Editor, before: Puzzle | None = None, **context: object) -> str:
    puzzle, scene = editor.puzzle, editor_scene(editor.puzzle).with_notice(editor.notice)
    if before and _look(before) == _look(puzzle):
        context["cells"] = scene.changed_since(before.board, editor_scene(before).marks)
    return render_template(
        template,
        editor=editor,
        scene=scene,
        here=_address(editor),
        token=link.encode_puzzle(puzzle),
        solvable=advice.par(puzzle) is not None,
        **context,
    )


def _look(puzzle: Puzzle) -> tuple[object, ...]:
    """What must stay the same for a grid to be updated cell by cell."""
    return puzzle.board.grid.shape, puzzle.board.rules, puzzle.has_pieces

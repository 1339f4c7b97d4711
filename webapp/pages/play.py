"""The game page, and the links that lead to it."""

from urllib.parse import quote

from flask import Blueprint, get_template_attribute, redirect, request, url_for
from flask.typing import ResponseReturnValue

from solver import BoardError
from solver.model.errors import Correction, advise
from solver.repair import repair
from webapp import link
from webapp.fields import read_board, read_goal, read_rules
from webapp.pages.common import last_cell, read_actions, redirect_to_play, wants_fragment
from webapp.pages.game_page import Panel, controls_state, render_game
from webapp.play.actions import act
from webapp.play.puzzle import Puzzle
from webapp.views import wording
from webapp.views.narration import game_marks, game_scene

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def typed() -> ResponseReturnValue:
    fields = request.args
    if "board" not in fields:
        return redirect(url_for("new.fresh"))
    goal = read_goal(fields.get("goal", "off"))
    try:
        board = read_board(fields["board"], read_rules(fields), fields.get("on"))
    except BoardError as error:
        raise BoardError(advise(error, _in_link)) from error
    return redirect_to_play(Puzzle(board, goal))


def _in_link(correction: Correction) -> str:
    if correction.setting not in ("on", "states"):
        return ""
    return f"&{correction.setting}={quote(correction.value, safe='')}"


@blueprint.get("/p/<token>")
def show(token: str) -> str:
    game = link.decode(token)
    notice = ""
    if "was" in request.args:  # The impossible puzzle that this one is the repair of.
        before, board = link.decode(request.args["was"]).puzzle.board, game.puzzle.board
        notice = wording.changes(before, board) if before.grid.shape == board.grid.shape else ""
    return render_game(game, notice)


@blueprint.post("/p/<token>")
def update(token: str) -> ResponseReturnValue:
    actions, before = read_actions(), link.decode(token)
    game = act(before, actions)
    if not wants_fragment():
        return redirect(url_for(".show", token=link.encode(game), _anchor=last_cell(actions)), 303)
    scene = game_scene(game)
    cells = scene.changed_since(before.position, game_marks(before))
    last = actions[-1:] if game != before else []
    with_controls = controls_state(game) != controls_state(before)
    return str(
        get_template_attribute("play/parts.html", "update")(Panel(game, scene), cells, last, with_controls)
    )


@blueprint.get("/repair/<token>")
def repaired(token: str) -> ResponseReturnValue:
    puzzle = link.decode(token).puzzle
    mended = Puzzle(repair(puzzle.board, puzzle.goal), puzzle.goal)
    return redirect(url_for(".show", token=link.encode_puzzle(mended), was=link.encode_puzzle(puzzle)), 303)

"""The Learn page."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from solver import BoardError
from solver.hand import needing_the_table
from webapp.catalogue.gallery import PRESETS
from webapp.catalogue.new_boards import new_game
from webapp.fields import read_size
from webapp.pages.game_page import GameView
from webapp.play.game import Game, Source
from webapp.play.help import chasing
from webapp.views.lesson import Lesson, pressing_in_turn

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def article() -> ResponseReturnValue:
    size = request.args.get("size") or "5x5"
    try:
        blank = PRESETS["lights-out"].blank(*read_size(size))
    except BoardError as error:
        return render_template("learn/refusal.html", size=size[:20], cause=str(error)), 400
    practice = Game.start(needing_the_table(new_game(blank, Source.MEDIUM).puzzle))
    return render_template(
        "learn/page.html",
        lesson=Lesson(blank.layout.width, blank.layout.height),
        pressing_in_turn=pressing_in_turn,
        view=GameView(chasing(practice)),
    )

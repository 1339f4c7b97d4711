"""The Learn page."""

from flask import Blueprint, render_template, request

from webapp.catalogue.gallery import PRESETS
from webapp.catalogue.new_boards import new_game
from webapp.fields import read_size
from webapp.pages.game_page import GameView
from webapp.play.game import Source
from webapp.play.help import chasing
from webapp.views.lesson import Lesson, pressing_in_turn

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def article() -> str:
    width, height = read_size(request.args.get("size") or "5x5")
    game = chasing(new_game(PRESETS["lights-out"].blank(width, height), Source.MEDIUM))
    return render_template(
        "learn/page.html",
        lesson=Lesson(width, height),
        pressing_in_turn=pressing_in_turn,
        view=GameView(game),
    )

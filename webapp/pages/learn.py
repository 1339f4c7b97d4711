"""The Learn page."""

from flask import Blueprint, render_template, request

from webapp.catalogue.new_boards import new_puzzle
from webapp.catalogue.presets import PRESETS
from webapp.fields import read_size
from webapp.pages.game_page import Panel
from webapp.play import help as advice
from webapp.play.game import Game
from webapp.play.puzzle import Source
from webapp.views.lesson import Lesson, pressing_in_turn
from webapp.views.narration import game_scene

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def article() -> str:
    width, height = read_size(request.args.get("size") or "5x5")
    puzzle = new_puzzle(PRESETS["lights-out"].shape(width, height), "off", Source.MEDIUM)
    game = advice.chasing(Game.start(puzzle))
    return render_template(
        "learn/page.html",
        lesson=Lesson(width, height),
        pressing_in_turn=pressing_in_turn,
        panel=Panel(game, game_scene(game)),
    )

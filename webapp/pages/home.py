"""The home page: a board ready to play."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from webapp.catalogue.new_boards import game_from
from webapp.pages.common import redirect_to_play

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def fresh() -> ResponseReturnValue:
    return redirect_to_play(game_from({"difficulty": "easy"}))

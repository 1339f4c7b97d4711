"""The list of levels."""

from itertools import groupby

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from webapp.catalogue.levels import LEVELS
from webapp.pages.common import redirect_to_play

blueprint = Blueprint("levels", __name__)


@blueprint.get("/levels")
def index() -> str:
    chapters = {
        chapter: list(levels) for chapter, levels in groupby(LEVELS.values(), lambda level: level.chapter)
    }
    return render_template("levels.html", chapters=chapters, count=len(LEVELS))


@blueprint.get("/levels/<int:number>")
def level(number: int) -> ResponseReturnValue:
    if number not in LEVELS:
        abort(404)
    return redirect_to_play(LEVELS[number].game)

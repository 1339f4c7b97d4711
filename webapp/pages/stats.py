"""The player's record. The server knows none of it: a script fills the page in."""

from flask import Blueprint, render_template

from webapp.catalogue.levels import CHAPTERS

blueprint = Blueprint("stats", __name__)


@blueprint.get("/stats")
def record() -> str:
    return render_template("stats.html", chapters=CHAPTERS)

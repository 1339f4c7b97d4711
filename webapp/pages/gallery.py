"""The gallery of named games."""

from flask import Blueprint, render_template

from webapp.catalogue.gallery import GALLERY

blueprint = Blueprint("gallery", __name__)


@blueprint.get("/puzzles")
def index() -> str:
    return render_template("gallery.html", entries=GALLERY.values())

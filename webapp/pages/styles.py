"""The addresses of the computed stylesheets. Like those of static files, they change with their content."""

from functools import cache
from hashlib import sha256

from flask import Blueprint, Response, abort, request, url_for

from solver.model.layout import FIGURES, Layout, light_counts
from webapp.play.limits import MAX_CIRCUIT
from webapp.views import stylesheets

blueprint = Blueprint("styles", __name__)
blueprint.add_app_template_global(stylesheets.figure_name)

_LAYOUTS = (Layout(kind, lights) for kind in FIGURES for lights in light_counts(kind, MAX_CIRCUIT))
_FIGURES = {stylesheets.figure_name(layout): layout for layout in _LAYOUTS}


@blueprint.get("/styles/<name>.css")
def sheet(name: str) -> Response:
    if name != "numbers" and name not in _FIGURES:
        abort(404)
    text, version = _sheet(name)
    caching = "public, max-age=31536000, immutable" if request.args.get("v") == version else "no-cache"
    return Response(text, mimetype="text/css", headers={"Cache-Control": caching})


@blueprint.app_template_global()
def stylesheet_address(layout: Layout | None = None) -> str:
    """That of a figure, or the one that every page has."""
    name = stylesheets.figure_name(layout) if layout else "numbers"
    return url_for("styles.sheet", name=name, v=_sheet(name)[1])


@cache
def _sheet(name: str) -> tuple[str, str]:
    text = stylesheets.figure(_FIGURES[name]) if name in _FIGURES else stylesheets.numbers()
    return text, sha256(text.encode()).hexdigest()[:10]

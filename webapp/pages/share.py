"""Links to pass on, and their pictures."""

from dataclasses import replace

from flask import Blueprint, Response, render_template, request

from webapp import link
from webapp.pages.common import wants_fragment
from webapp.pages.game_page import share_of
from webapp.play import help as advice
from webapp.play.game import Overlay
from webapp.views import wording
from webapp.views.narration import game_scene
from webapp.views.preview import draw_png

blueprint = Blueprint("share", __name__)


@blueprint.get("/share")
def options() -> str:
    game = link.decode(request.args.get("game", ""))
    share = share_of(game, position="position" in request.args, solution="solution" in request.args)
    template = "share/update.html" if wants_fragment() else "share/page.html"
    return render_template(
        template, share=share, token=link.encode(game), solvable=advice.is_solvable(game.puzzle)
    )


@blueprint.get("/picture/<token>.png")
def picture(token: str) -> Response:
    game = advice.advised(link.decode(token))
    scene, par = game_scene(game), advice.par(game.puzzle)
    if par and game.overlay is not Overlay.SOLUTION:
        scene = replace(scene, marks={})
    lines = [wording.subtitle(game.puzzle), wording.challenge(par)]
    png = draw_png(scene, wording.title(game.puzzle), lines)
    return Response(png, mimetype="image/png", headers={"Cache-Control": "public, max-age=604800"})

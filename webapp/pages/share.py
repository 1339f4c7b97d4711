"""Links to pass on, and their pictures."""

from typing import NamedTuple

from flask import Blueprint, Response, render_template, request, url_for

from webapp import link
from webapp.hosting import public_url, wants_fragment
from webapp.pages.common import open_game
from webapp.play.game import Game, Overlay
from webapp.play.help import is_solvable, par_of, with_fresh_plan
from webapp.views import titles
from webapp.views.board import BoardView
from webapp.views.marks import board_view
from webapp.views.preview import draw_png

blueprint = Blueprint("share", __name__)


class Share(NamedTuple):
    address: str
    picture: str
    position: bool
    solution: bool


def share_of(game: Game, *, position: bool = False, solution: bool = False) -> Share:
    token = link.encode(game.shared(position=position, solution=solution and is_solvable(game.puzzle)))
    address = public_url(url_for("play.show", token=token))
    return Share(address, url_for("share.picture", token=token), position, solution)


@blueprint.get("/share")
def options() -> str:
    game = open_game(request.args.get("game", ""))
    share = share_of(game, position="position" in request.args, solution="solution" in request.args)
    template = "share/update.html" if wants_fragment() else "share/page.html"
    return render_template(template, share=share, token=link.encode(game), solvable=is_solvable(game.puzzle))


@blueprint.get("/picture/<token>.png")
def picture(token: str) -> Response:
    game = with_fresh_plan(open_game(token))
    par = par_of(game.puzzle)
    board = BoardView(game.now) if par and game.overlay is not Overlay.SOLUTION else board_view(game)
    png = draw_png(board, titles.title(game), [titles.subtitle(game), titles.challenge(par)])
    return Response(png, mimetype="image/png", headers={"Cache-Control": "public, max-age=604800"})

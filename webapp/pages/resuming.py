"""Going on with a level or a daily puzzle."""

from flask import request

from solver import BoardError
from webapp import link
from webapp.play.game import Game


def resumed(fresh: Game) -> Game:
    """The game that the browser saved of this puzzle. A damaged one must not lock the puzzle."""
    try:
        saved = link.decode(request.args.get("saved", ""))
    except BoardError:
        return fresh
    return saved if (saved.puzzle, saved.origin) == (fresh.puzzle, fresh.origin) else fresh

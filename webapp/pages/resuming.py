"""What the addresses of levels and daily puzzles share."""

from flask import request

from solver import BoardError
from webapp import link
from webapp.play.game import Game


def trimmed(name: str) -> str:
    """Without what a sentence or a chat app may have put after it."""
    return name.rstrip(".,;:!?)]>'\"’”…*/ ")


def resumed(fresh: Game) -> Game:
    """The game that the browser saved of this puzzle. A damaged one must not lock the puzzle."""
    try:
        saved = link.decode(request.args.get("saved", ""))
    except BoardError:
        return fresh
    return saved if (saved.puzzle, saved.origin) == (fresh.puzzle, fresh.origin) else fresh

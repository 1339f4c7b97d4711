"""What a win is worth."""

from webapp.play.game import Game
from webapp.play.help import par_of


def stars_of(game: Game) -> int:
    """Three for par without help, two for more moves, and one with help. None until something is won."""
    if not game.won or game.puzzle.solved or not (par := par_of(game.puzzle)):
        return 0
    return 1 if game.helped else 3 if game.moves <= par.count else 2

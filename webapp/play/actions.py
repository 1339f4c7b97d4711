"""The actions that the play page sends, applied to a game in order."""

from collections.abc import Callable, Iterable

from solver import BoardError
from solver.model.board import has_cell
from webapp.fields import read_cell
from webapp.play import help as advice
from webapp.play.game import Game, Overlay


def act(game: Game, actions: Iterable[tuple[str, str]]) -> Game:
    """The game after a batch. However many presses stray from the plan, it is searched for once."""
    board = game.puzzle.board
    for name, value in actions:
        if name == "cell" and has_cell(board, *(cell := read_cell(value))):
            game = game.press(cell[0] * board.width + cell[1])
        elif name == "do" and value in _COMMANDS:
            game = _COMMANDS[value](game)
        else:
            raise BoardError(f"This game has no action {name[:20]}={value[:20]}.")
    return advice.advised(game)


def _hint(game: Game) -> Game:
    return game.showing(Overlay.HINT) if _can_be_helped(game) else game


def _solution(game: Game) -> Game:
    if not _can_be_helped(game):
        return game
    return game.showing(Overlay.NONE if game.overlay is Overlay.SOLUTION else Overlay.SOLUTION)


def _chase(game: Game) -> Game:
    if game.won or not game.puzzle.board.classic:
        return game
    return game.showing(Overlay.NONE) if game.overlay is Overlay.CHASE else advice.chasing(game)


def _can_be_helped(game: Game) -> bool:
    return not game.won and advice.is_solvable(game.puzzle)


_COMMANDS: dict[str, Callable[[Game], Game]] = {
    "undo": Game.undo,
    "redo": Game.redo,
    "restart": Game.restart,
    "hint": _hint,
    "solution": _solution,
    "chase": _chase,
    "next": lambda game: advice.other_solution(game, 1),
    "previous": lambda game: advice.other_solution(game, -1),
}

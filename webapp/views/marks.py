"""The board of a game, with the marks of its overlay. They follow from its link, with no search."""

from solver import Impossible
from solver.hand import Stage
from webapp.play.game import Game, Overlay
from webapp.play.help import any_answer
from webapp.views.board import BoardView, Mark, Marks, marks_of


def board_view(game: Game) -> BoardView:
    on_buttons, on_lights = ({}, {}) if game.won else _marks(game)
    return BoardView(game.now, on_buttons, on_lights, game.dials)


def _marks(game: Game) -> tuple[Marks, Marks]:
    if game.overlay is Overlay.CHASE and (step := game.chase.step(game.now)).stage is not Stage.STUCK:
        return dict.fromkeys(step.buttons, Mark("press", 1)), {}
    if isinstance(answer := any_answer(game.puzzle), Impossible):
        return {}, marks_of("witness", answer.by_light)
    if game.plan and game.overlay is Overlay.SOLUTION:
        return marks_of("press", game.plan.presses), {}
    if game.plan and game.overlay is Overlay.HINT:
        return {game.plan.hint: Mark("hint", game.plan.presses[game.plan.hint])}, {}
    return {}, {}

"""What the templates need to draw the parts of a game that change."""

from datetime import date
from functools import cached_property

from flask import url_for

from webapp import advice, link
from webapp.game import Game
from webapp.levels import LEVELS
from webapp.pages.common import public_url
from webapp.puzzle import Source
from webapp.scene import Scene
from webapp.wording import counted


def controls_state(game: Game) -> tuple[object, ...]:
    """All that the controls, the count to go and the stars show of a game."""
    return (
        game.won,
        game.overlay,
        game.plan,
        game.helped,
        bool(game.done),
        bool(game.undone),
        bool(game.moves),
    )


class Panel:
    def __init__(self, game: Game, scene: Scene) -> None:
        self.game, self.scene, self.puzzle = game, scene, game.puzzle
        self.token = link.encode(game)
        self.here = url_for("play.show", token=self.token)
        self.solvable = advice.is_solvable(game.puzzle)
        self.overlay = "" if game.won else game.overlay.name.lower()
        self.to_go = game.plan.count if game.plan and self.overlay in ("hint", "solution") else None
        self.level = self.puzzle.number if self.puzzle.source is Source.LEVEL else None
        self.day = date.fromordinal(self.puzzle.number) if self.puzzle.source is Source.DAILY else None

    @cached_property
    def puzzle_token(self) -> str:
        return link.encode_puzzle(self.puzzle)

    @property
    def onward(self) -> tuple[str, str]:
        """The name and address of what to play after a win."""
        if self.level == len(LEVELS):
            return "All levels", url_for("levels.index")
        if self.level:
            return "Next level", url_for("levels.level", number=self.level + 1)
        return "Next board", url_for("new.board", like=self.puzzle_token)

    @property
    def daily_result(self) -> str:
        """A line to pass on, which spoils nothing."""
        par = advice.par(self.puzzle)
        score = f"{counted(self.game.moves, 'move')}, par {par.count if par else '-'}"
        stars = "★" * self.scene.stars + "☆" * (3 - self.scene.stars)
        address = public_url(url_for("daily.dated", day=self.day))
        return f"Lightchase {self.day}: {score}{', with help' * self.game.helped} {stars} {address}"

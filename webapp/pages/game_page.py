"""What the templates need to draw a game. Several pages show one."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from flask import render_template, url_for

from webapp import link
from webapp.catalogue.levels import LEVELS
from webapp.catalogue.new_boards import choices_like
from webapp.pages.common import public_url
from webapp.play import help as advice
from webapp.play.game import Game
from webapp.play.puzzle import Source
from webapp.views.narration import game_scene
from webapp.views.scene import Scene
from webapp.views.wording import counted


def controls_state(game: Game) -> tuple[object, ...]:
    """All that the controls, the count to go and the stars show of a game."""
    moves = game.moves if game.won else bool(game.moves)
    return game.won, game.overlay, game.plan, game.helped, bool(game.done), bool(game.undone), moves


class Share(NamedTuple):
    address: str
    picture: str
    position: bool
    solution: bool


def share_of(game: Game, *, position: bool = False, solution: bool = False) -> Share:
    token = link.encode(game.shared(position=position, solution=solution and advice.is_solvable(game.puzzle)))
    address = public_url(url_for("play.show", token=token))
    return Share(address, url_for("share.picture", token=token), position, solution)


def render_game(game: Game, notice: str = "", today: str = "") -> str:
    """The whole page. `today` is the date that a daily puzzle was chosen for."""
    game = advice.advised(advice.audited(game))
    return render_template(
        "play/page.html",
        par=advice.par(game.puzzle),
        choices=choices_like(game.puzzle),
        share=share_of(game),
        today=today,
        panel=Panel(game, game_scene(game).with_notice(notice)),
    )


class Panel:
    """The parts of the page that a press can change."""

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

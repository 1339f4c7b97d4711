"""What the templates need to draw a game. Several pages show one."""

from datetime import date
from functools import cached_property
from typing import NamedTuple

from flask import render_template, url_for

from webapp import link
from webapp.catalogue.levels import LEVELS
from webapp.catalogue.new_boards import choices_like
from webapp.hosting import public_url
from webapp.pages.share import share_of
from webapp.play.game import Game, Overlay, Source
from webapp.play.help import is_solvable, par_of, with_checked_plan, with_fresh_plan
from webapp.play.scoring import stars_of
from webapp.views import wording
from webapp.views.marks import board_view
from webapp.views.messages import game_message
from webapp.views.wording import counted


class Controls(NamedTuple):
    """All that the controls' template is given of a game in play, so they are redrawn when it changes."""

    won: bool
    stars: int
    overlay: str
    to_go: int | None
    can_undo: bool
    can_redo: bool
    can_restart: bool
    dials: bool

    @classmethod
    def of(cls, game: Game) -> "Controls":
        won = game.won
        shows_plan = not won and game.overlay in (Overlay.HINT, Overlay.SOLUTION)
        return cls(
            won=won,
            stars=stars_of(game),
            overlay="" if won else game.overlay.name.lower(),
            to_go=game.plan.count if game.plan and shows_plan else None,
            can_undo=bool(game.done),
            can_redo=bool(game.undone),
            can_restart=bool(game.moves),
            dials=game.dials,
        )


class Setting:
    """What no press changes about a game."""

    def __init__(self, game: Game) -> None:
        self._game, (source, number) = game, game.origin
        self.puzzle, self.solvable = game.puzzle, is_solvable(game.puzzle)
        self.level = number if source is Source.LEVEL else None
        self.day = date.fromordinal(number) if source is Source.DAILY else None

    @cached_property
    def token(self) -> str:
        return link.encode(self._game.fresh)

    @property
    def onward(self) -> tuple[str, str]:
        """The name and address of what to play after a win."""
        if self.level == len(LEVELS):
            return "All levels", url_for("levels.index")
        if self.level:
            return "Next level", url_for("levels.level", number=self.level + 1)
        return "Next board", url_for("new.board", like=self.token)


class GameView:
    """A game, as its page shows it."""

    def __init__(self, game: Game, notice: str = "") -> None:
        self.game, self.setting, self.controls = game, Setting(game), Controls.of(game)
        self.board, self.message = board_view(game), game_message(game).with_notice(notice)
        self.token = link.encode(game)
        self.here = url_for("play.show", token=self.token)

    @property
    def daily_result(self) -> str:
        """A line to pass on, which spoils nothing."""
        par, day, stars = par_of(self.game.puzzle), self.setting.day, self.controls.stars
        score = f"{counted(self.game.moves, 'move')}, par {par.count if par else '-'}"
        address = public_url(url_for("daily.dated", day=day))
        return f"Lightchase {day}: {score}{', with help' * self.game.helped} {'★' * stars:☆<3} {address}"


def render_game(game: Game, repaired: list[int] | None = None, today: str = "") -> str:
    """The whole page. `repaired` are lights to point out, and `today` the date a daily was chosen for."""
    game = with_fresh_plan(with_checked_plan(game))
    view = GameView(game, wording.changes(game.puzzle, repaired or []))
    view.board = view.board.tagged(repaired or [], "repaired")
    return render_template(
        "play/page.html",
        view=view,
        par=par_of(game.puzzle),
        choices=choices_like(game),
        share=share_of(game),
        today=today,
    )

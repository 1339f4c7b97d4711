"""The daily puzzle's addresses."""

from datetime import UTC, date, datetime

from flask import Blueprint
from flask.typing import ResponseReturnValue

from solver import BoardError
from webapp.catalogue.daily import daily_game
from webapp.pages.common import redirect_to_play
from webapp.pages.game_page import render_game

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def today() -> str:
    """The board for the date in UTC. Where the visitor's own date differs, the page moves on to that."""
    day = datetime.now(UTC).date()
    return render_game(daily_game(day), today=day.isoformat())


@blueprint.get("/daily/<day>")
def dated(day: str) -> ResponseReturnValue:
    try:
        parsed = date.fromisoformat(day)
    except ValueError as error:
        raise BoardError(f"There is no day {day[:20]!r}. A day is written like 2026-01-31.") from error
    return redirect_to_play(daily_game(parsed))

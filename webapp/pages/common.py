"""Reading requests and writing addresses, as every page does."""

from urllib.parse import parse_qsl

from flask import redirect, request, url_for
from werkzeug import Response

from solver import BoardError
from webapp import link
from webapp.catalogue.origins import with_checked_origin
from webapp.play.game import Game

MAX_BATCH = 100
MAX_COSTLY = 8  # Actions in one batch that may each list solutions, repair a puzzle or read a text.


def open_game(token: str) -> Game:
    return with_checked_origin(link.decode(token))


def read_actions(besides: int = 0) -> list[tuple[str, str]]:
    """The form's fields in the order sent, which `request.form` would lose. `besides` are no actions."""
    body = request.get_data(as_text=True)
    if body.count("&") >= MAX_BATCH + besides:
        raise BoardError(f"One request can carry at most {MAX_BATCH} actions.")
    return parse_qsl(body, keep_blank_values=True)


def from_last_opened(actions: list[tuple[str, str]]) -> tuple[str, list[tuple[str, str]]]:
    """The last address that a batch opens, as Back does, and the actions after it. Those before are moot."""
    for at, (name, address) in reversed(list(enumerate(actions))):
        if name == "open":
            return address, actions[at + 1 :]
    return "", actions


def within_limits(actions: list[tuple[str, str]]) -> tuple[list[tuple[str, str]], str]:
    """The batch without its costly actions past the limit, and a notice if there were any."""
    costly = [
        at
        for at, (name, value) in enumerate(actions)
        if name == "read" or value in ("next", "previous", "repair")
    ]
    kept = [action for at, action in enumerate(actions) if at not in costly[MAX_COSTLY:]]
    return kept, "" if kept == actions else "That was too much at once, so some of it was left out."


def last_cell(actions: list[tuple[str, str]]) -> str | None:
    """The cell that a page without JavaScript should come back to."""
    return dict(actions).get("cell")


def redirect_to_play(game: Game) -> Response:
    return redirect(url_for("play.show", token=link.encode(game)), 303)

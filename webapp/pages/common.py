"""Reading requests and writing addresses, as every page does."""

from typing import cast
from urllib.parse import parse_qsl

from flask import current_app, redirect, request, url_for
from htmx_flask.requests import HtmxAwareRequest
from werkzeug import Response

from solver import BoardError
from webapp import link
from webapp.play.puzzle import Puzzle

MAX_BATCH = 100


def wants_fragment() -> bool:
    htmx = cast(HtmxAwareRequest, request).htmx
    return bool(htmx) and not htmx.history_restore_request


def read_actions() -> list[tuple[str, str]]:
    """The form's fields in the order sent, which `request.form` would lose."""
    body = request.get_data(as_text=True)
    if body.count("&") >= MAX_BATCH:
        raise BoardError(f"One request can carry at most {MAX_BATCH} actions.")
    return parse_qsl(body, keep_blank_values=True)


def last_cell(actions: list[tuple[str, str]]) -> str | None:
    """The cell that a page without JavaScript should come back to."""
    return dict(actions).get("cell")


def redirect_to_play(puzzle: Puzzle) -> Response:
    return redirect(url_for("play.show", token=link.encode_puzzle(puzzle)), 303)


def public_url(path: str) -> str:
    """The address that other people can open."""
    return str(current_app.config.get("PUBLIC_URL") or request.host_url).rstrip("/") + path

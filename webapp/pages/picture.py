"""Reading a board from an uploaded picture. Nothing of the picture is kept."""

from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver import BoardError
from solver.reading.picture import NoBoardError, Seen, read_picture
from solver.reading.picture.hints import MAX_LOOKS, Corners
from webapp.editor import Editor, edit
from webapp.editor.history import History, read_draft
from webapp.fields import read_number, read_size
from webapp.hosting import MAX_UPLOAD_BYTES, wants_fragment
from webapp.pages.solver import show_again
from webapp.turns import start_job

blueprint = Blueprint("picture", __name__)

_NO_BOARD = "No board was found in this picture, so the board here is unchanged."
_UNSURE = "The reader is not sure of this board. Compare it with your picture, and tap any wrong cell."


@blueprint.post("/picture")
def upload() -> ResponseReturnValue:
    """A script gets what was read, to draw and to send on as an edit. A plain form gets the solver page."""
    request.max_content_length = MAX_UPLOAD_BYTES
    if wants_fragment():
        try:
            reading = _read()
        except NoBoardError:
            return {"cause": _NO_BOARD}
        board = reading.board
        size = {"columns": board.width, "rows": board.height}
        return {"seen": _as_edit(reading), "corners": reading.corners, "sure": reading.sure, **size}
    draft = read_draft(request.args.get("like", ""), request.args)
    editor = Editor(draft, History.unpacked(request.form.get("history", "")))
    try:
        reading = _read()
    except BoardError as error:
        cause = _NO_BOARD if isinstance(error, NoBoardError) else error.cause
        return show_again(replace(editor, notice=cause, beside="picture"), code=400)
    editor = edit(editor, [("seen", _as_edit(reading))])
    if notice := editor.notice or _UNSURE * (not reading.sure):
        editor = replace(editor, notice=notice, beside="picture")
    return show_again(editor)


def _read() -> Seen:
    form = request.form
    if not (file := request.files.get("picture")):
        raise BoardError("Choose a picture first.")
    start_job(heavy=True)
    size = read_size(form["size"]) if form.get("size") else None
    corners = _read_corners(form["corners"]) if form.get("corners") else None
    states = min(read_number("number of colours", form.get("colours", "2")), MAX_LOOKS)
    return read_picture(file.stream, size=size, box=corners, states=states)


def _read_corners(text: str) -> Corners:
    try:
        numbers = [float(number) for number in text[:200].split(",")]
        return tuple(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError as error:
        raise BoardError("The corners must be four pairs of numbers.") from error


def _as_edit(reading: Seen) -> str:
    return f"{reading.board.rules.states}:{reading.board}"

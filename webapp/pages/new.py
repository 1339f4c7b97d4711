"""New boards."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from solver import BoardError
from solver.board import Goal
from webapp import advice, link
from webapp.fields import read_choice, read_number
from webapp.pages.common import redirect_to_play
from webapp.presets import DIFFICULTIES, PRESETS, new_puzzle, preset_of, resized
from webapp.puzzle import Puzzle, Source

blueprint = Blueprint("new", __name__)

_SAME_RULES = "same"
_SOURCES = {source.name.lower(): source for source in (*DIFFICULTIES, Source.PAR)}


@blueprint.get("/")
def fresh() -> ResponseReturnValue:
    return redirect_to_play(_puzzle({}))


@blueprint.get("/new")
def board() -> ResponseReturnValue:
    """The form's choices; or, given only `like`, those that made that puzzle."""
    choices = request.args.to_dict()
    if "like" in choices and "game" not in choices:
        choices = choices_like(link.decode(choices["like"]).puzzle)
    try:
        return redirect_to_play(_puzzle(choices))
    except BoardError as error:
        return render_template("new.html", choices=choices, cause=str(error)), 400


def choices_like(puzzle: Puzzle) -> dict[str, str]:
    """The form's values for another board of the same kind."""
    source = puzzle.source if puzzle.source in _SOURCES.values() else Source.MEDIUM
    par = advice.par(puzzle) if source is Source.PAR else None
    preset = preset_of(puzzle)
    return {
        "game": preset or _SAME_RULES,
        "like": "" if preset else link.encode_puzzle(puzzle),
        "width": str(puzzle.board.width),
        "height": str(puzzle.board.height),
        "difficulty": source.name.lower(),
        "par": str(par.count) if par else "",
        "goal": "on" if puzzle.goal == "on" else "",
    }


def _puzzle(choices: Mapping[str, str]) -> Puzzle:
    def size(width: int, height: int) -> tuple[int, int]:
        return (
            read_number("width", choices.get("width") or str(width)),
            read_number("height", choices.get("height") or str(height)),
        )

    source = read_choice(
        "difficulty", choices.get("difficulty", "par" if choices.get("par") else "medium"), _SOURCES
    )
    par = read_number("par", choices.get("par", "")) if source is Source.PAR else 0
    if choices.get("game") == _SAME_RULES:
        like = link.decode(choices.get("like", "")).puzzle
        shape, usual_goal = resized(like.board, *size(like.board.width, like.board.height)), like.goal
    else:
        preset = read_choice("game", choices.get("game", "lights-out"), PRESETS)
        shape, usual_goal = preset.shape(*size(preset.side, preset.side)), preset.goal
    goal: Goal = "either" if usual_goal == "either" else "on" if choices.get("goal") == "on" else "off"
    return new_puzzle(shape, goal, source, par)

"""New puzzles, from the choices of the New board form."""

from collections.abc import Mapping
from random import Random

from solver import Board
from solver.generate import board_with_par, graded_board
from solver.model.board import Goal
from webapp import link
from webapp.catalogue.presets import PRESETS, preset_of
from webapp.fields import read_choice, read_number
from webapp.play import help as advice
from webapp.play.puzzle import Puzzle, Source, resized

# Par, as a share of the highest that the size allows.
DIFFICULTIES = {Source.EASY: 0.25, Source.MEDIUM: 0.5, Source.HARD: 0.75}

_SAME_RULES = "same"
_SOURCES = {source.name.lower(): source for source in (*DIFFICULTIES, Source.PAR)}


def new_puzzle(shape: Board, goal: Goal, source: Source, par: int = 0) -> Puzzle:
    """A fresh board of one of the difficulties, or with `Source.PAR`, of exactly this par."""
    if source is Source.PAR:
        return Puzzle(board_with_par(shape, goal, par, Random()), goal, source)
    return Puzzle(graded_board(shape, goal, DIFFICULTIES[source], Random()), goal, source)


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


def deal(choices: Mapping[str, str]) -> Puzzle:
    """The puzzle that the form asks for. What it leaves out is as on a medium 5x5 Lights Out."""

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

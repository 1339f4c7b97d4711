"""A goal as the command and the typed link take it: a name, or a target."""

import re
from functools import lru_cache

from solver.model.board import Board
from solver.model.circuit import AnyGoal, Circuit
from solver.model.errors import BoardError, Note
from solver.model.goal import GOALS, GoalName
from solver.model.rules import MAX_STATES, Rules
from solver.reading import read_one
from solver.reading.values import Reading, Size, quoted

Notes = tuple[Note, ...]


def read_goal(text: str | None, reading: Reading, on: str | None = None) -> tuple[AnyGoal | None, Notes]:
    """The goal that is given, or else the one that came with the puzzle.

    A target counts from 1 if its board did. A circuit's may be a flat list, such as 003 or 0,0,11.
    """
    if text is None:
        return reading.goal, ()
    puzzle = reading.puzzle
    states = puzzle.rules.states if isinstance(puzzle, Board) else puzzle.states
    if reading.counts_from and re.fullmatch(rf"[1-{min(states, MAX_STATES)}\W_]+", text):
        text = text.translate(str.maketrans("123456789", "012345678"))
    if isinstance(puzzle, Board):
        return read_board_goal(text, states, (puzzle.width, puzzle.height), on)
    if re.fullmatch(r"\[?(\d{1,2}[, ]+)+\d{1,2}\]?", text):
        return [int(state) for state in re.findall(r"\d+", text)], ()
    if re.fullmatch(r"\d+", text) or (puzzle.layout == "hexagon" and re.fullmatch(r"[\d/]+", text)):
        return [int(state) for state in text.replace("/", "")], ()
    return read_board_goal(text, min(states, MAX_STATES), None, on)


@lru_cache(maxsize=4)  # Once for all the puzzles of a file.
def read_board_goal(
    text: str, states: int, size: Size | None, on: str | None = None
) -> tuple[GoalName | Board, Notes]:
    """A goal's name, or a target written as a board. Digits need no lit symbol, and rows no size."""
    if (name := text.strip().lower()) in GOALS:
        return GOALS[GOALS.index(name)], ()
    if on and not on.isdecimal() and re.fullmatch(r"[\d\s,/_]+", text):
        on = None
    try:
        target, notes, *_ = read_one(text, Rules(states=states), on, size if text.isdecimal() else None)
    except BoardError as error:
        forms = f"The goal must be {', '.join(GOALS)} or rows such as 111/101/111, not {quoted(text)}."
        raise BoardError(f"{forms} {error.cause}", *error.corrections) from error
    if isinstance(target, Circuit):
        raise BoardError("The goal must be the states of the lights, not a circuit.")
    return target, notes

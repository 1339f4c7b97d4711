"""The flags that `solve` and `generate` share."""

import re
from functools import lru_cache

import click

from solver import Board, BoardError, Circuit, Rules
from solver.model.circuit import AnyGoal
from solver.model.goal import GOALS, GoalName
from solver.model.rules import MAX_STATES, PATTERNS
from solver.reading import Size, read_one
from solver.reading.values import quoted
from webapp.command.streams import tell

GOAL_METAVAR = f"[{'|'.join(GOALS)}|ROWS]"

pattern = click.option(
    "--pattern", default="plus", type=click.Choice(list(PATTERNS)), help="What a press flips."
)
wrap = click.option("--wrap", is_flag=True, help="Presses reach round the edges.")
states = click.option(
    "--states", default=2, type=click.IntRange(2, MAX_STATES), help="How many states a cell has."
)


def read_size(text: str) -> Size:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", text)):
        raise ValueError(f"Give a width and a height such as 5x5, not {quoted(text)}.")
    return int(found[1]), int(found[2] or found[1])


def read_goal(text: str, puzzle: Board | Circuit, on: str | None) -> AnyGoal:
    """As for a board. A circuit's target may also be a flat list of states, such as 003 or 0,0,11."""
    if isinstance(puzzle, Board):
        return board_goal(text, puzzle.rules.states, (puzzle.width, puzzle.height), on)
    if re.fullmatch(r"\[?(\d{1,2}[, ]+)+\d{1,2}\]?", text):
        return [int(state) for state in re.findall(r"\d+", text)]
    if text.isdecimal():
        return [int(state) for state in text]
    return board_goal(text, min(puzzle.states, MAX_STATES), None, on)


@lru_cache  # Read and remarked on once for all the puzzles of a file.
def board_goal(text: str, states: int, size: Size | None, on: str | None = None) -> GoalName | Board:
    """A goal's name, or a target written as a board. Digits need no lit symbol, and rows no size."""
    if text.lower() in GOALS:
        return GOALS[GOALS.index(text.lower())]
    if on and not on.isdecimal() and re.fullmatch(r"[\d\s,/_]+", text):
        on = None
    try:
        target, notes = read_one(text, Rules(states=states), on, size if text.isdecimal() else None)
    except BoardError as error:
        forms = f"--goal takes {', '.join(GOALS)} or rows such as 111/101/111, not {quoted(text)}."
        raise BoardError(f"{forms} {error.cause}", *error.corrections) from error
    if isinstance(target, Circuit):
        raise BoardError("--goal takes the states of the lights, not a circuit.")
    for note in notes:
        tell(f"--goal: {note.cause}")
    return target

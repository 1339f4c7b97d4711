"""The flags that `solve` and `generate` share."""

import re
from functools import lru_cache

import click

from solver import Board, BoardError, Circuit, Rules
from solver.model.circuit import AnyGoal
from solver.model.goal import GOALS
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


def read_goal(text: str, puzzle: Board | Circuit, on: str | None = None) -> AnyGoal:
    """A goal's name, a target written as a board, or for a circuit a list of states such as 0,0,11."""
    if text.lower() in GOALS:
        return GOALS[GOALS.index(text.lower())]
    if isinstance(puzzle, Board):
        return _target(text, puzzle.rules.states, on, (puzzle.width, puzzle.height))
    if re.fullmatch(r"\[?(\d{1,2}[, ]+)+\d{1,2}\]?", text):
        return [int(state) for state in re.findall(r"\d+", text)]
    if text.isdecimal():
        return [int(state) for state in text]
    return _target(text, min(puzzle.states, MAX_STATES), on, None)


@lru_cache
def _target(text: str, states: int, on: str | None, size: Size | None) -> Board:
    """Read once for all the puzzles of a file. Digits need no lit symbol, and only a flat run a size."""
    if re.search(r"\d", text) and not (on and on in text):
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

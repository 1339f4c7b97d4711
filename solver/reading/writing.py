"""A puzzle as text that reads back as the same puzzle, whatever rules the reader is given."""

from collections.abc import Iterable

from solver.model.board import Board, board_of
from solver.model.circuit import Circuit
from solver.model.convert import description_of
from solver.model.puzzle import Puzzle
from solver.reading.text.stated import rules_in_words
from solver.reading.values import on_one_line


def as_text(puzzle: Puzzle, unwired: Iterable[int] = ()) -> str:
    """A circuit's file, or a board under its rules and its goal. `unwired` has buttons, from 0."""
    described = description_of(puzzle)
    if isinstance(described, Circuit):
        numbers = sorted(button + 1 for button in unwired)
        return f"{described}\nunwired = {numbers}" if numbers else str(described)
    goal: object = puzzle.goal.written
    if isinstance(goal, bytes):
        goal = one_line(board_of(puzzle.layout, goal, described.rules))
    # A single row looks like a flat run, and the top of a tall, narrow board like a count of boards.
    in_rows = 1 < described.height <= 2 * described.width
    rows = described if in_rows else one_line(described)
    return f"Rules: {rules_in_words(described.rules)}\nGoal: {goal}\n{rows}"


def one_line(board: Board | Circuit) -> str:
    return on_one_line(str(board).split())

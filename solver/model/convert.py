"""Between the two public ways to describe a puzzle and the one kind inside."""

from solver.model.board import Board, board_of, board_puzzle
from solver.model.circuit import AnyGoal, Circuit, circuit_of, circuit_puzzle
from solver.model.errors import BoardError
from solver.model.puzzle import Puzzle


def puzzle_of(described: Board | Circuit, goal: AnyGoal | None = None) -> Puzzle:
    """With no goal, a circuit keeps its own and a board's is `off`."""
    if isinstance(described, Circuit):
        return circuit_puzzle(described, goal)
    if not isinstance(described, Board):
        raise BoardError(f"Expected a Board or a Circuit, not {described!r:.40}. To read text, use parse.")
    if not isinstance(goal, str | Board | None):
        raise BoardError(f"A board's target must be a board, as parse gives, not {goal!r:.40}.")
    return board_puzzle(described, "off" if goal is None else goal)


def description_of(puzzle: Puzzle) -> Board | Circuit:
    """A board if rules give its wiring. A board leaves out the goal."""
    rules = puzzle.wiring.rules
    return board_of(puzzle.layout, puzzle.position, rules) if rules else circuit_of(puzzle)

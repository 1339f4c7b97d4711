"""Solving: find one solution or a witness, then search for the fewest presses."""

import numpy as np

from solver.algebra.elimination import times
from solver.algebra.systems import System, steps_needed, system_of
from solver.model.answers import Impossible, Solution
from solver.model.board import Board, Goal, Grid
from solver.search import exhaustive, fewest_presses

MAX_LISTED = 4096
_COUNTABLE_CELLS = 64 * 64


def solve(board: Board, goal: Goal = "off", *, fewest: bool = True) -> Solution | Impossible:
    """The shortest way to the goal, or the proof that there is none.

    With `fewest=False` any solution will do, and a classic board takes time linear in its cells.
    """
    system = system_of(board, goal)
    if board.is_solved(goal):
        return Solution(0, True, system.total, board.width, bytes(len(board.cells)))
    solvable, cells = system.solve(board)
    if not solvable:
        if fewest and board.rules.states == 2 and system.total <= MAX_LISTED:
            cells = _smallest_witness(cells, system, steps_needed(board, goal))
        return Impossible(board.width, cells.tobytes())
    proven = system.total == 1
    if fewest and not proven:
        cells, proven = fewest_presses(cells, system.patterns, system.orders, board.rules.states, board.width)
    count = int(np.count_nonzero(cells) if board.rules.states == 2 else cells.sum())
    return Solution(count, proven or count == 1, system.total, board.width, cells.tobytes())


def every_solution(board: Board, goal: Goal) -> list[bytes]:
    """Each solution as presses for each cell, shortest first; none if there are more than MAX_LISTED.

    Ties fall in the order of their bytes, which making one of their common presses does not disturb.
    """
    system = system_of(board, goal)
    solvable, known = system.solve(board)
    if not solvable or system.total > MAX_LISTED:
        return []
    rows = exhaustive.combinations(known, system.patterns, system.orders, board.rules.states)
    counts = rows.sum(axis=1, dtype=np.uint32).tolist()
    return [presses for _, presses in sorted(zip(counts, map(bytes, rows), strict=True))]


def _smallest_witness(witness: Grid, system: System, needed: Grid) -> Grid:
    """A witness is there to be counted by eye. Adding a check that the board passes gives another."""
    if len(witness) > _COUNTABLE_CELLS:
        return witness
    passed = system.checks ^ np.outer(times(system.checks, needed, 2), witness)
    return exhaustive.search(witness, passed, (2,) * len(passed), 2)

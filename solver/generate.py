"""New boards with an exact par.

Any part of a shortest solution is a shortest solution of the board that it makes: a shorter one could
stand in for that part. So find one long enough, and keep as many of its presses as the par asks for.
"""

from collections import defaultdict
from math import gcd, isqrt
from random import Random

import numpy as np

from solver.algebra.systems import system_of
from solver.model.answers import Solution
from solver.model.board import HOLE, Board, Goal, Grid, filled, pressed, target_of
from solver.model.errors import BoardError
from solver.solving import solve

_CLIMB_BUDGET = 2**21


def board_with_par(shape: Board, goal: Goal, par: int, random: Random) -> Board:
    """A board of this shape that is proven to need exactly `par` presses."""
    size, bound = f"{shape.width}x{shape.height}", par_bound(shape, goal)
    if not 1 <= par <= bound:
        reach = (
            f"par runs from 1 to at most {bound:,}" if bound else "every board that can be solved already is"
        )
        raise BoardError(f"No {size} board of this game has par {par:,}: {reach}.")
    longest = _climb(shape, goal, par, random)
    if longest.count < par:
        raise BoardError(f"No {size} board with par {par:,} turned up. The highest was {longest.count:,}.")
    board = _solved_by_part(shape, goal, longest, par, random)
    if not longest.proven and par > 1:
        raise BoardError(f"At {size} this game has too many solutions to prove a par. Choose a difficulty.")
    return board


def graded_board(shape: Board, goal: Goal, share: float, random: Random) -> Board:
    """A board whose par is this share of the bound, or as near to that as turns up."""
    par = max(1, int(share * par_bound(shape, goal) + 0.5))
    longest = _climb(shape, goal, par, random)
    if longest.count == 0:
        raise BoardError(f"At {shape.width}x{shape.height} this game has no puzzles. Choose a larger size.")
    while (board := _solved_by_part(shape, goal, longest, par, random)).is_solved(goal):
        pass  # Part of an unproven solution might, by rare chance, be quiet.
    return board


def par_bound(shape: Board, goal: Goal) -> int:
    """No par is higher, as the shortest solution is no longer than the mean of them all."""
    states = shape.rules.states
    doubled = sum(len(cells) * (states + stride - 2) for stride, cells in _groups(shape, goal))
    return doubled // 2


def solved_by(shape: Board, presses: Grid, target: int = 0) -> Board:
    """The board that these presses bring to the target state."""
    states = shape.rules.states
    return pressed(filled(shape, target), ((states - presses) % states).tobytes())


def _groups(shape: Board, goal: Goal) -> list[tuple[int, list[int]]]:
    """Cells whose presses change alike from solution to solution, with the stride that they change by."""
    groups = defaultdict(list)
    for cell, column in enumerate(system_of(shape, goal).patterns.T):
        if shape.cells[cell] != HOLE:
            groups[column.tobytes()].append(cell)
    return [(gcd(shape.rules.states, *column), cells) for column, cells in groups.items()]


def _climb(shape: Board, goal: Goal, par: int, random: Random) -> Solution:
    """A shortest solution with at least `par` presses, or the longest that turns up within the budget."""
    states = shape.rules.states

    def shortest(presses: Grid) -> Solution:
        answer = solve(solved_by(shape, presses, target_of(goal)), goal)
        assert isinstance(answer, Solution)
        return answer

    # Spreading each group evenly over its choices leaves other solutions little to save.
    presses = np.zeros(len(shape.cells), np.uint8)
    for stride, cells in _groups(shape, goal):
        choices = np.arange(len(cells)) + random.randrange(states)
        presses[random.sample(cells, len(cells))] = (stride - 1 + stride * choices) % states
    longest = shortest(presses)
    present = np.flatnonzero(shape.grid != HOLE).tolist()
    search = isqrt(longest.total) * 16 if states == 2 else longest.total  # Roughly what one solve costs.
    for _ in range(_CLIMB_BUDGET // (search + 16 * len(shape.cells) + 1000)):
        if longest.count >= par:
            break
        presses = longest.grid.flatten()
        for cell in random.choices(present, k=3):
            presses[cell] = random.randrange(states)
        longest = max(shortest(presses), longest, key=lambda solution: solution.count)
    return longest


def _solved_by_part(shape: Board, goal: Goal, solution: Solution, count: int, random: Random) -> Board:
    cells = np.repeat(np.arange(len(shape.cells)), solution.grid.ravel()).tolist()
    presses = np.bincount(random.sample(cells, min(count, len(cells))), minlength=len(shape.cells))
    target = random.randrange(shape.rules.states) if goal == "either" else target_of(goal)
    return solved_by(shape, presses.astype(np.uint8), target)

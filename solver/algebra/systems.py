"""The linear system of a board's shape and goal: solved by chasing if classic, else by elimination."""

from functools import cached_property, lru_cache
from itertools import islice
from math import prod

import numpy as np

from solver.algebra.bits import pack, unpack
from solver.algebra.chase import Chaser
from solver.algebra.elimination import Equations, times
from solver.model.board import HOLE, Board, Goal, Grid, filled, steps, target_of

_CACHED_CELLS = 100 * 100
_ALL_PATTERNS_BYTES = 2**27
_SOME_PATTERNS_BYTES = 2**23


class ChasedSystem:
    """A classic size and goal."""

    def __init__(self, width: int, height: int, goal: Goal) -> None:
        self._chaser = Chaser(width, height)
        self._goal = goal
        # Flipping every cell is always possible (Sutner's theorem), so both colours are in reach or neither.
        self.orders = (2,) * (self._chaser.nullity + (goal == "either"))
        self.total: int = 2 ** len(self.orders)

    def solve(self, board: Board) -> tuple[bool, Grid]:
        """Whether the board is solvable, with its presses if so and its witness if not."""
        lights = pack(board.grid)
        if self._goal == "on":
            lights = [row ^ self._chaser.full_row for row in lights]
        return self._clear(lights)

    @cached_property
    def patterns(self) -> Grid:
        """What can be added to a solution to get another, a row each. Only a few if all would not fit."""
        chaser = self._chaser
        cells, count = chaser.width * chaser.height, len(self.orders)
        if count * cells > _ALL_PATTERNS_BYTES:
            count = min(count, _SOME_PATTERNS_BYTES // cells)
        rows = [row for top in islice(chaser.quiet_tops(), count) for row in chaser.chase_dark(top)[0]]
        patterns = unpack(rows, chaser.width).reshape(-1, cells)
        if count > len(patterns):
            return np.vstack([patterns, self._clear([chaser.full_row] * chaser.height)[1]])
        return patterns

    @property
    def checks(self) -> Grid:
        """Weights whose sums no press changes. The system is symmetric, so they are the quiet patterns."""
        return self.patterns[: self._chaser.nullity]

    def _clear(self, lights: list[int]) -> tuple[bool, Grid]:
        _, bottom = self._chaser.chase(lights)
        top = self._chaser.top_row(bottom)
        rows = self._chaser.witness(bottom) if top is None else self._chaser.chase(lights, top)[0]
        return top is not None, unpack(rows, self._chaser.width).ravel()


class EliminatedSystem:
    """Any shape, rules and goal: an equation for each cell, and an unknown for each press."""

    def __init__(self, shape: Board, goal: Goal) -> None:
        self._goal = goal
        self._present = shape.grid.ravel() != HOLE
        size = len(shape.cells)
        single_presses = np.eye(size, dtype=np.uint8)[self._present].reshape(-1, shape.height, shape.width)
        matrix = steps(shape.rules, single_presses).reshape(-1, size)[:, self._present].T.astype(np.uint8)
        if goal == "either":  # One more unknown, which steps every cell and costs nothing.
            matrix = np.hstack([matrix, np.ones((len(matrix), 1), np.uint8)])
        self._equations = Equations(matrix, shape.rules.states)
        self.orders = self._equations.orders
        self.total = prod(self.orders)
        self.patterns = self._spread(self._equations.kernel)
        self.checks = self._spread(self._equations.checks)

    def solve(self, board: Board) -> tuple[bool, Grid]:
        """Whether the board is solvable, with its presses if so and its witness if not."""
        needed = steps_needed(board, self._goal)
        failed = self.checks[times(self.checks, needed, board.rules.states) != 0]
        if len(failed):
            return False, min(failed, key=np.count_nonzero)
        return True, self._spread(self._equations.solve(needed[self._present]))

    def _spread(self, values: Grid) -> Grid:
        """Put the cells' unknowns back in their places, with 0 for the holes."""
        spread = np.zeros((*values.shape[:-1], len(self._present)), np.uint8)
        spread[..., self._present] = values[..., : np.count_nonzero(self._present)]
        return spread


System = ChasedSystem | EliminatedSystem


def steps_needed(board: Board, goal: Goal) -> Grid:
    """How far each cell must be stepped up to meet the goal. The entries of holes mean nothing."""
    states = board.rules.states
    return (target_of(goal) + states - board.grid.ravel() % states) % states


def system_of(board: Board, goal: Goal) -> System:
    """The system that this board shares with all others of its shape."""
    if not board.classic:
        return _eliminated(filled(board, 0), goal)
    build = _chased if len(board.cells) <= _CACHED_CELLS else ChasedSystem
    return build(board.width, board.height, goal)


_chased = lru_cache(maxsize=64)(ChasedSystem)
_eliminated = lru_cache(maxsize=32)(EliminatedSystem)

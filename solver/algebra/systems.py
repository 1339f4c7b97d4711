"""The linear system of a wiring and a goal: solved by chasing if classic, else by elimination."""

from functools import cached_property, lru_cache
from itertools import cycle, islice
from math import prod
from operator import xor

import numpy as np

from solver.algebra.bits import pack, unpack
from solver.algebra.chase import Chaser
from solver.algebra.elimination import Equations, times
from solver.model.numbers import Numbers, array
from solver.model.puzzle import Puzzle
from solver.model.wiring import Wiring, matrix_of

MAX_QUIET_CELLS = 2**27  # Patterns times buttons. Up to this many, all are written out.

_CACHED_CELLS = 100 * 100
_SOME_QUIET_CELLS = 2**23


class ChasedSystem:
    """A classic size."""

    def __init__(self, width: int, height: int, any_state: bool) -> None:
        self._chaser = Chaser(width, height)
        # Flipping every cell is always possible (Sutner's theorem), so both colours are in reach or neither.
        self.orders = (2,) * (self._chaser.nullity + any_state)
        self.total: int = 2 ** len(self.orders)

    def solve(self, puzzle: Puzzle) -> tuple[bool, Numbers]:
        """Whether the puzzle is solvable, with its presses if so and its witness if not."""
        return self._clear(rows_to_flip(puzzle, puzzle.goal.first_aim))

    @cached_property
    def quiet(self) -> Numbers:
        """What can be added to a solution to get another, a row each. Only a few if all would not fit."""
        chaser = self._chaser
        cells, count = chaser.width * chaser.height, len(self.orders)
        if count * cells > MAX_QUIET_CELLS:
            count = min(count, _SOME_QUIET_CELLS // cells)
        rows = [row for top in islice(chaser.quiet_tops(), count) for row in chaser.chase_dark(top)[0]]
        quiet = unpack(rows, chaser.width).reshape(-1, cells)
        if count > len(quiet):
            return np.vstack([quiet, self._clear([chaser.full_row] * chaser.height)[1]])
        return quiet

    @property
    def checks(self) -> Numbers:
        """Weights whose sums no press changes. This wiring is symmetric, so they are the quiet patterns."""
        return self.quiet[: self._chaser.nullity]

    def _clear(self, lights: list[int]) -> tuple[bool, Numbers]:
        _, bottom = self._chaser.chase(lights)
        top = self._chaser.top_row(bottom)
        rows = self._chaser.witness(bottom) if top is None else self._chaser.chase(lights, top)[0]
        return top is not None, unpack(rows, self._chaser.width).ravel()


def rows_to_flip(puzzle: Puzzle, aim: int) -> list[int]:
    """Where a classic board differs from one of its goal's ends, with each row in an integer."""
    width = puzzle.layout.width
    rows = pack(array(puzzle.position).reshape(-1, width))
    wanted = pack(array(puzzle.goal.end(width, aim)).reshape(-1, width))  # One row, unless they differ.
    return list(map(xor, rows, cycle(wanted)))


class EliminatedSystem:
    """Any wiring: an equation for each light, and an unknown for each button that moves something."""

    def __init__(self, wiring: Wiring, any_state: bool) -> None:
        self._buttons, self._working = wiring.buttons, np.flatnonzero(matrix_of(wiring).any(axis=1))
        matrix = matrix_of(wiring)[self._working].T
        if any_state:  # One more unknown, which steps every light and costs nothing.
            matrix = np.hstack([matrix, np.ones((len(matrix), 1), np.uint8)])
        self._equations = Equations(matrix, wiring.states)
        self.orders = self._equations.orders
        self.total = prod(self.orders)
        self.quiet = self._by_button(self._equations.kernel)
        self.checks = self._equations.checks

    def solve(self, puzzle: Puzzle) -> tuple[bool, Numbers]:
        """Whether the puzzle is solvable, with its presses if so and its witness if not."""
        needed = puzzle.steps_needed()
        failed = self.checks[times(self.checks, needed, puzzle.states) != 0]
        if len(failed):
            return False, min(failed, key=np.count_nonzero)
        return True, self._by_button(self._equations.solve(needed))

    def _by_button(self, unknowns: Numbers) -> Numbers:
        presses = np.zeros((*unknowns.shape[:-1], self._buttons), np.uint8)
        presses[..., self._working] = unknowns[..., : len(self._working)]
        return presses


System = ChasedSystem | EliminatedSystem


def system_of(puzzle: Puzzle) -> System:
    """The system that this puzzle shares with all others of its wiring."""
    if not puzzle.wiring.classic:
        return _eliminated(puzzle.wiring, puzzle.goal.any_state)
    build = _chased if puzzle.wiring.lights <= _CACHED_CELLS else ChasedSystem
    return build(puzzle.layout.width, puzzle.layout.height, puzzle.goal.any_state)


_chased = lru_cache(maxsize=64)(ChasedSystem)
_eliminated = lru_cache(maxsize=32)(EliminatedSystem)

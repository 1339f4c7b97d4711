"""The two answers that solving can give."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from solver.model.board import Cell, Grid


@dataclass(frozen=True)
class Solution:
    """Presses that solve a board, in any order."""

    count: int
    proven: bool  # Nothing shorter exists.
    total: int  # How many different solutions there are.
    _width: int = field(repr=False)
    _presses: bytes = field(repr=False)

    @property
    def grid(self) -> Grid:
        """How often to press each cell, as a read-only array of rows."""
        return np.frombuffer(self._presses, np.uint8).reshape(-1, self._width)

    @cached_property
    def presses(self) -> tuple[Cell, ...]:
        """The (row, column) pairs. A cell appears once for each press that it needs."""
        return tuple(cell for cell, times in _entries(self.grid).items() for _ in range(times))


@dataclass(frozen=True)
class Impossible:
    """The proof that a board has no solution.

    Add up state times weight over the witness, modulo the number of states. No press changes that sum,
    and no board that meets the goal has the same one.
    """

    _width: int = field(repr=False)
    _weights: bytes = field(repr=False)

    @property
    def grid(self) -> Grid:
        """Each cell's weight, 0 outside the witness, as a read-only array of rows."""
        return np.frombuffer(self._weights, np.uint8).reshape(-1, self._width)

    @cached_property
    def witness(self) -> dict[Cell, int]:
        """The weight of each (row, column) in the witness. With two states all weights are 1."""
        return _entries(self.grid)


def _entries(grid: Grid) -> dict[Cell, int]:
    rows, columns = grid.nonzero()
    cells = zip(rows.tolist(), columns.tolist(), strict=True)
    return dict(zip(cells, grid[rows, columns].tolist(), strict=True))

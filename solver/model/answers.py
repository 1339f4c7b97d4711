"""The two answers that solving can give. On a board they name cells, and in a circuit numbers."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np

from solver.drawing import for_notebook
from solver.model.numbers import Numbers, array
from solver.model.puzzle import Puzzle
from solver.model.wiring import matrix_of

_SHOWN_WEIGHTS = 16


@dataclass(frozen=True)
class Solution:
    """Presses that solve a puzzle, in any order."""

    count: int
    proven: bool  # Nothing shorter exists.
    total: int  # How many different solutions there are.
    by_button: bytes
    puzzle: Puzzle = field(compare=False)

    def __repr__(self) -> str:
        return f"Solution(count={self.count}, proven={self.proven}, total={short_number(self.total)})"

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.puzzle, repr(self), presses=self.by_button)

    @property
    def grid(self) -> Numbers:
        """How often to press each cell, as a read-only array of rows. Separate buttons make one row."""
        layout = self.puzzle.layout
        return array(self.by_button)[None] if layout.separate else layout.spread(self.by_button)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How often to press each button. On a board that is each cell, row by row."""
        return tuple(self.puzzle.wiring.shaped(self.by_button).tobytes())

    @cached_property
    def presses(self) -> tuple[Any, ...]:
        """Each (row, column) or button, once for each press that it needs."""
        return tuple(
            name for name, times in self.puzzle.wiring.named(self.by_button).items() for _ in range(times)
        )

    @property
    def ways(self) -> int:
        """How many solutions press no button that moves nothing."""
        ways: int = self.total // self.puzzle.states ** len(self.puzzle.wiring.idle)
        return ways


@dataclass(frozen=True)
class Impossible:
    """The proof that a puzzle has no solution.

    Add up state times weight over the witness, modulo the number of states. No press changes that sum,
    and no position that meets the goal has the same one.
    """

    by_light: bytes
    puzzle: Puzzle = field(compare=False)

    def __repr__(self) -> str:
        lights = np.count_nonzero(array(self.by_light))
        return f"Impossible(witness={self.witness if lights <= _SHOWN_WEIGHTS else f'<{lights:,} lights>'})"

    def _repr_svg_(self) -> str | None:
        return for_notebook(self.puzzle, repr(self), weights=self.by_light)

    @property
    def grid(self) -> Numbers:
        """Each light's weight, 0 outside the witness, as a read-only array of rows."""
        return self.puzzle.layout.spread(self.by_light)

    @cached_property
    def witness(self) -> dict[Any, int]:
        """The weight of each (row, column) or light in the witness. With two states all weights are 1."""
        return self.puzzle.wiring.named(self.by_light)

    @property
    def is_stuck_light(self) -> bool:
        """Whether the witness is just one light, which no button moves."""
        weights = array(self.by_light)
        return bool(
            np.count_nonzero(weights) == 1 and not matrix_of(self.puzzle.wiring)[:, weights > 0].any()
        )

    def sum_over(self, position: bytes) -> int:
        """State times weight, added up over the witness."""
        return int((array(self.by_light) * array(position)).sum())

    def goal_sums(self) -> list[int]:
        """That sum for each of the goal's ends."""
        return [self.sum_over(end) for end in self.puzzle.goal.ends(len(self.by_light), self.puzzle.states)]


def short_number(number: int) -> str:
    """In full, or if it is long, as in 3.40e+38."""
    return str(number) if number < 10**20 else f"{Decimal(number):.2e}"

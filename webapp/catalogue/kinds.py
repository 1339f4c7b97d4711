"""A kind of puzzle, as the gallery's and the levels' files describe one."""

from dataclasses import dataclass
from random import Random

import numpy as np

from solver import Board, Circuit, Rules, parse
from solver.model.board import HOLE, board_puzzle
from solver.model.circuit import circuit_puzzle
from solver.model.goal import GOALS, GoalName
from solver.model.layout import Layout
from solver.model.puzzle import Puzzle
from webapp.catalogue.wirings import FIXED, VARYING
from webapp.play.limits import check_sides


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A board under rules or, if it names a wiring, a circuit."""

    states: int = 2
    goal: str = "off"  # Or a target's rows.
    dials: bool = False
    pattern: str = "plus"
    wrap: bool = False
    hollow: bool = False  # All but the border is holes.
    wiring: str = ""
    layout: str = "row"
    separate: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.pattern, self.wrap, self.states)

    @property
    def varies(self) -> bool:
        """Whether each one is wired in its own way."""
        return self.wiring in VARYING

    def blank(self, width: int, height: int, random: Random | None = None) -> Puzzle:
        """Its puzzle at this size, with every light off."""
        check_sides(width, height)
        cells = np.zeros((height, width), np.uint8)
        cells[1:-1, 1:-1] = HOLE if self.hollow else 0
        if self.wiring:
            return self._circuit(cells.tobytes(), random or Random(0))
        return board_puzzle(Board(width, height, cells.tobytes(), self.rules), self._goal)

    def with_start(self, rows: str) -> Puzzle:
        if self.wiring:
            return self._circuit(bytes(int(digit) for digit in rows if digit != "/"), Random(0))
        return board_puzzle(parse(rows, self.rules), self._goal)

    @property
    def _goal(self) -> GoalName | Board:
        return GOALS[GOALS.index(self.goal)] if self.goal in GOALS else parse(self.goal, self.rules)

    def _circuit(self, start: bytes, random: Random) -> Puzzle:
        layout = Layout.named(self.layout, len(start))
        buttons = VARYING[self.wiring](layout, random) if self.varies else FIXED[self.wiring](layout)
        circuit = Circuit(start, buttons, self.states, layout=self.layout, separate=self.separate)
        return circuit_puzzle(circuit, self._goal)

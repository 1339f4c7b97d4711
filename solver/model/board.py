"""A board, and what pressing does to it."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from solver.model.errors import BoardError
from solver.model.rules import CLASSIC, MAX_STATES, Rules, offsets

Cell = tuple[int, int]
Goal = Literal["off", "on", "either"]
Grid = NDArray[np.uint8]  # A small number for each cell: its state, its presses or its weight.

GOALS: tuple[Goal, ...] = get_args(Goal)
HOLE = MAX_STATES
MAX_CLASSIC_SIDE = 10_000
MAX_OTHER_SIDE = 20
SYMBOLS = b"012345678_"

_TO_SYMBOLS = bytes.maketrans(bytes(range(HOLE + 1)), SYMBOLS)
_KEEP_HOLES = bytes(HOLE if state == HOLE else 0 for state in range(256))


def check_size(width: int, height: int, *, classic: bool) -> None:
    """Refuse a size that is past the limits."""
    limit = MAX_CLASSIC_SIDE if classic else MAX_OTHER_SIDE
    if not (1 <= width <= limit and 1 <= height <= limit):
        kind = "A board" if classic else "A board with holes or other rules"
        raise BoardError(f"{kind} has 1 to {limit:,} cells a side, and this one is {width}x{height}.")


def target_of(goal: Goal) -> int:
    """A state that meets the goal when every cell has it."""
    if goal not in GOALS:
        raise BoardError(f"The goal must be one of {', '.join(GOALS)}, not {goal!r}.")
    return 1 if goal == "on" else 0


@dataclass(frozen=True)
class Board:
    """A grid under some rules. `cells` has a byte for each cell, row by row: its state, or 9 for a hole."""

    width: int
    height: int
    cells: bytes
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        if not isinstance(self.cells, bytes):
            raise BoardError("The cells must be bytes. To read a board from text, use parse.")
        check_size(self.width, self.height, classic=self.classic)
        if len(self.cells) != self.width * self.height:
            raise BoardError(f"A {self.width}x{self.height} board cannot have {len(self.cells)} cells.")
        if self.cells.translate(None, bytes([*range(self.rules.states), HOLE])):
            raise BoardError(f"Each cell must be a hole or a state below {self.rules.states}.")
        if self.cells[0] == HOLE and not self.cells.strip(bytes([HOLE])):
            raise BoardError("A board needs at least one cell that is not a hole.")

    def __str__(self) -> str:
        symbols = self.cells.translate(_TO_SYMBOLS).decode()
        return "\n".join(symbols[start : start + self.width] for start in range(0, len(symbols), self.width))

    @property
    def classic(self) -> bool:
        """Whether it has the plus pattern, two states, no wrap and no holes."""
        return HOLE not in self.cells and self.rules == CLASSIC

    @property
    def grid(self) -> Grid:
        """The cells as a read-only array of rows."""
        return np.frombuffer(self.cells, np.uint8).reshape(self.height, self.width)

    def is_solved(self, goal: Goal = "off") -> bool:
        """Whether the board meets the goal."""
        states = self.cells.replace(bytes([HOLE]), b"")
        target = states[0] if goal == "either" else target_of(goal)
        return states == bytes([target]) * len(states)

    def press(self, *cells: Cell) -> "Board":
        """The board after pressing each (row, column)."""
        states = bytearray(self.cells)
        reach = offsets(self.rules, self.width, self.height)
        for row, column in cells:
            if not has_cell(self, row, column):
                raise BoardError(f"There is no cell to press at ({row}, {column}).")
            for down, across in reach:
                y, x = row + down, column + across
                if self.rules.wrap:
                    y, x = y % self.height, x % self.width
                if has_cell(self, y, x):
                    states[y * self.width + x] = (states[y * self.width + x] + 1) % self.rules.states
        return with_cells(self, bytes(states))


def has_cell(board: Board, row: int, column: int) -> bool:
    """Whether that place is on the board and is no hole."""
    inside = 0 <= row < board.height and 0 <= column < board.width
    return inside and board.cells[row * board.width + column] != HOLE


def with_cells(board: Board, cells: bytes) -> Board:
    """The same size and rules with other cells."""
    return Board(board.width, board.height, cells, board.rules)


def filled(board: Board, state: int) -> Board:
    """The same shape with every cell in one state."""
    return with_cells(board, board.cells.translate(_KEEP_HOLES).replace(b"\0", bytes([state])))


def steps(rules: Rules, presses: Grid) -> NDArray[np.uint16]:
    """How often these presses reach each cell. Takes one grid of presses or a stack of them."""
    height, width = presses.shape[-2:]
    total = np.zeros(presses.shape, np.uint16)
    for down, across in offsets(rules, width, height):
        if rules.wrap:
            total += np.roll(presses, (down, across), axis=(-2, -1))
        else:
            reached = total[..., _shifted(down), _shifted(across)]
            reached += presses[..., _shifted(-down), _shifted(-across)]
    return total


def _shifted(by: int) -> slice:
    return slice(by, None) if by >= 0 else slice(by)


def pressed(board: Board, presses: bytes) -> Board:
    """The board after pressing each cell as often as its byte says. It beats `press` on many presses."""
    if board.classic:
        return with_cells(board, _flipped(board, int.from_bytes(presses)))
    grid, states = board.grid, board.rules.states
    total = steps(board.rules, np.frombuffer(presses, np.uint8).reshape(grid.shape)) + grid
    return with_cells(board, np.where(grid == HOLE, HOLE, total % states).astype(np.uint8).tobytes())


def _flipped(board: Board, presses: int) -> bytes:
    """Classic presses, a byte a cell in one integer. Every request does this, and NumPy starts slowly."""
    row, size = 8 * board.width, len(board.cells)
    has_right = int.from_bytes((b"\1" * (board.width - 1) + b"\0") * board.height)
    flips = presses ^ presses << row ^ presses >> row ^ (presses & has_right) >> 8 ^ presses << 8 & has_right
    return (int.from_bytes(board.cells) ^ flips).to_bytes(size + board.width)[-size:]

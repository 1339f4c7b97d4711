"""A board: a grid of cells whose wiring follows from rules."""

from dataclasses import dataclass

import numpy as np

from solver.drawing import for_notebook
from solver.model.errors import BoardError
from solver.model.goal import Goal, GoalName
from solver.model.layout import Cell, Layout
from solver.model.moves import move_of, split_move
from solver.model.numbers import Numbers, array, whole
from solver.model.puzzle import Puzzle
from solver.model.rules import CLASSIC, MAX_STATES, Rules, check_rules
from solver.model.wiring import GridWiring

HOLE = MAX_STATES
MAX_CLASSIC_SIDE = 10_000
MAX_OTHER_SIDE = 20
SYMBOLS = b"012345678_"
ALL_HOLES = "A board needs at least one cell that is not a hole."

_SHOWN_CELLS = 100
_TO_SYMBOLS = bytes.maketrans(bytes(range(HOLE + 1)), SYMBOLS)


def check_size(width: int, height: int, *, classic: bool) -> None:
    """Refuse a size that is past the limits."""
    limit = MAX_CLASSIC_SIDE if classic else MAX_OTHER_SIDE
    if not (1 <= width <= limit and 1 <= height <= limit):
        kind = "A board" if classic else "A board with holes or other rules"
        raise BoardError(f"{kind} has 1 to {limit:,} cells a side, and this one is {width}x{height}.")


@dataclass(frozen=True)
class Board:
    """A grid under some rules. `cells` has a byte for each cell, row by row: its state, or 9 for a hole."""

    width: int
    height: int
    cells: bytes
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        vars(self).update(width=whole(self.width, "The width"), height=whole(self.height, "The height"))
        if not isinstance(self.cells, bytes):
            raise BoardError("The cells must be bytes. To read a board from text, use parse.")
        check_rules(self.rules)
        check_size(self.width, self.height, classic=self.classic)
        if len(self.cells) != self.width * self.height:
            raise BoardError(f"A {self.width}x{self.height} board cannot have {len(self.cells)} cells.")
        if self.cells.translate(None, bytes([*range(self.rules.states), HOLE])):
            raise BoardError(f"Each cell must be a hole or a state below {self.rules.states}.")
        if self.cells[0] == HOLE and not self.cells.strip(bytes([HOLE])):
            raise BoardError(ALL_HOLES)

    def __str__(self) -> str:
        symbols = self.cells.translate(_TO_SYMBOLS).decode()
        return "\n".join(symbols[start : start + self.width] for start in range(0, len(symbols), self.width))

    def __repr__(self) -> str:
        symbols = self.cells[:_SHOWN_CELLS].translate(_TO_SYMBOLS).decode()
        rows = "/".join(symbols[start : start + self.width] for start in range(0, len(symbols), self.width))
        more = "..." if len(self.cells) > _SHOWN_CELLS else ""
        rules = "" if self.rules == CLASSIC else f" {self.rules}"
        return f"<Board {self.width}x{self.height} {rows}{more}{rules}>"

    def _repr_svg_(self) -> str | None:
        return for_notebook(board_puzzle(self), repr(self))

    @property
    def classic(self) -> bool:
        """Whether it has the plus pattern, two states, no wrap and no holes."""
        return HOLE not in self.cells and self.rules == CLASSIC

    @property
    def grid(self) -> Numbers:
        """The cells as a read-only array of rows."""
        return array(self.cells).reshape(self.height, self.width)

    def is_solved(self, goal: "GoalName | Board" = "off") -> bool:
        """Whether the board meets the goal."""
        return board_puzzle(self, goal).solved

    def press(self, *cells: Cell) -> "Board":
        """The board after pressing each (row, column)."""
        return self.play(*((cell, 1) for cell in cells))

    def play(self, *moves: tuple[Cell, int]) -> "Board":
        """The board after each ((row, column), 1 or -1) in turn. A refused move raises a BoardError."""
        puzzle, made = board_puzzle(self), []
        for move in moves:
            cell, direction = split_move(move, "((0, 2), 1)")
            try:
                row, column = cell
            except (TypeError, ValueError):
                raise BoardError(f"A cell to press is a (row, column), not {cell!r:.40}.") from None
            if (button := puzzle.layout.light_at(whole(row, "A row"), whole(column, "A column"))) is None:
                raise BoardError(f"There is no cell to press at ({row}, {column}).")
            made.append(move_of(button, direction))
        return board_of(puzzle.layout, puzzle.play(*made, first=0).position, self.rules)


def board_puzzle(board: Board, goal: GoalName | Board = "off") -> Puzzle:
    holes = tuple(np.flatnonzero(board.grid == HOLE).tolist()) if HOLE in board.cells else ()
    layout = Layout("grid", board.width, board.height, holes)
    wiring = GridWiring(layout, board.rules)
    return Puzzle(wiring, layout.gather(board.cells), goal_of(goal, layout, wiring.states), layout)


def board_of(layout: Layout, position: bytes, rules: Rules) -> Board:
    return Board(layout.width, layout.height, layout.spread(position, HOLE).tobytes(), rules)


def goal_of(goal: GoalName | Board, layout: Layout, states: int) -> Goal:
    """A goal by its name, or the target that a board shows. A figure's may have rows of any length."""
    if not isinstance(goal, Board):
        return Goal.named(goal)
    if layout.is_grid and (goal.width, goal.height) != (layout.width, layout.height):
        sizes = f"{goal.width}x{goal.height}, and the puzzle {layout.width}x{layout.height}"
        raise BoardError(f"The target is {sizes}.")
    if len(goal.cells) != layout.width * layout.height:
        raise BoardError(f"The target has {len(goal.cells):,} lights, and the puzzle {layout.lights:,}.")
    for hole in layout.holes:
        if goal.cells[hole] not in (0, HOLE):
            raise BoardError(f"The target lights {_place(hole, goal)}, which is a hole.")
    target = layout.gather(goal.cells)
    if strays := target.translate(None, bytes(range(min(states, HOLE)))):
        row, column = layout.cell_of(target.index(strays[0]))
        stray = "a hole" if strays[0] == HOLE else f"a {strays[0]}"
        place = _place(row * layout.width + column, goal)
        raise BoardError(f"The target has {stray} at {place}, which needs a state below {states}.")
    return Goal.reaching(target)


def _place(cell: int, board: Board) -> str:
    return f"row {cell // board.width + 1}, column {cell % board.width + 1}"

"""What the page calls each light and button: r2c3 for a cell, and b4 for a button that stands apart."""

import re

from solver import BoardError
from solver.model.layout import Cell, Layout
from solver.model.puzzle import Puzzle

_CELL = re.compile(r"r([0-9]{1,2})c([0-9]{1,2})")
_SEPARATE = re.compile(r"b([0-9]{1,2})")


def cell_id(row: int, column: int) -> str:
    return f"r{row + 1}c{column + 1}"


def button_id(layout: Layout, button: int) -> str:
    return f"b{button + 1}" if layout.separate else cell_id(*layout.cell_of(button))


def read_cell(text: str) -> Cell:
    if not (found := _CELL.fullmatch(text)):
        raise BoardError(f"There is no cell {text[:20]!r}.")
    return int(found[1]) - 1, int(found[2]) - 1


def read_button(puzzle: Puzzle, text: str) -> int:
    if puzzle.layout.separate:
        button = int(found[1]) - 1 if (found := _SEPARATE.fullmatch(text)) else None
    else:
        button = puzzle.layout.light_at(*read_cell(text))
    if button is None or not 0 <= button < puzzle.wiring.buttons:
        raise BoardError(f"There is nothing to press at {text[:20]!r}.")
    return button

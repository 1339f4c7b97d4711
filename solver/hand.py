"""Chupcko's method for solving a classic board by hand: chase, look the bottom row up, chase again."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import count, product
from string import ascii_uppercase

import numpy as np

from solver.algebra.bits import pack, span, split
from solver.algebra.chase import Chaser
from solver.model.board import Board, Cell

_COMPARED_NULLITY = 8


class Stage(Enum):
    CHASE = 1
    LOOK_UP = 2
    CHASE_AGAIN = 3
    STUCK = 4  # The bottom row is not in the table.


@dataclass(frozen=True)
class Step:
    """What to press next, and from the look-up on, the line of the table in use."""

    stage: Stage
    presses: list[Cell]
    bottom: int = 0
    top: int = 0


@dataclass(frozen=True)
class Walk:
    """How far someone has come with the method.

    No press below the top row changes the bottom row that a chase will leave. So the top-row presses made
    since the first chase ended are all there is to remember, whatever else was pressed or undone.
    """

    target: int = 0
    top_pressed: int = 0

    def step(self, board: Board) -> Step:
        """The next presses on a board that is not yet solved."""
        chaser, lights = Chaser(board.width, board.height), self._lights(board)
        under_lights = next(
            (_cells(row + 1, lit, board.width) for row, lit in enumerate(lights[:-1]) if lit), []
        )
        _, bottom = chaser.chase(lights, self.top_pressed)
        top = _shortest_top(chaser, bottom)
        if under_lights and (top is None or not self.top_pressed):
            return Step(Stage.CHASE, under_lights)
        if top is None:
            return Step(Stage.STUCK, [], lights[-1])
        if still_to_press := top ^ self.top_pressed:
            return Step(Stage.LOOK_UP, _cells(0, still_to_press, board.width), bottom, top)
        return Step(Stage.CHASE_AGAIN, under_lights, bottom, top)

    def after(self, board: Board, cell: Cell) -> "Walk":
        """The walk once this cell of the board is pressed, or its press undone."""
        row, column = cell
        if row == 0 and (self.top_pressed or not any(self._lights(board)[:-1])):
            return replace(self, top_pressed=self.top_pressed ^ 1 << column)
        return self

    def length(self, board: Board) -> int:
        """How many presses the whole method takes on this board."""
        chaser = Chaser(board.width, board.height)
        first, bottom = chaser.chase(self._lights(board))
        second, _ = chaser.chase_dark(_shortest_top(chaser, bottom) or 0)
        return sum(row.bit_count() for row in first + second)

    def _lights(self, board: Board) -> list[int]:
        return pack(board.grid ^ np.uint8(self.target))


def full_table(chaser: Chaser) -> dict[int, list[int]]:
    """Each bottom row that can be cleared, with every top row that clears it."""
    quiet, mask = span(chaser.quiet_tops()), chaser.full_row
    return {
        line & mask: [line >> chaser.width ^ top for top in quiet]
        for line in span(top << chaser.width | bottom for bottom, top in table_lines(chaser).items())
    }


def table_lines(chaser: Chaser) -> dict[int, int]:
    """Bottom rows, each with a top row, whose sums make the whole table.

    A line's first light is its key: no other line has a light in that column.
    """
    width, mask = chaser.width, chaser.full_row
    lines, _ = split(
        (1 << column + width | chaser.chase_dark(1 << column)[1] for column in range(width)), mask
    )
    lines, _ = split(reversed(lines), mask)  # The pass back clears each key from the lines before it.
    return {line & mask: line >> width for line in sorted(lines, key=lambda line: line & -line)}


def class_labels(chaser: Chaser) -> list[list[str]]:
    """A label for each cell. Cells share one when they lie in the same quiet patterns."""
    patterns = [chaser.chase_dark(top)[0] for top in chaser.quiet_tops()]
    names = ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))
    labels: dict[tuple[int, ...], str] = {}

    def label(row: int, column: int) -> str:
        signature = tuple(pattern[row] >> column & 1 for pattern in patterns)
        return labels.get(signature) or labels.setdefault(signature, next(names))

    return [[label(row, column) for column in range(chaser.width)] for row in range(chaser.height)]


def _shortest_top(chaser: Chaser, bottom: int) -> int | None:
    top = chaser.top_row(bottom)
    if top is None or chaser.nullity > _COMPARED_NULLITY:
        return top
    return min((top ^ quiet for quiet in span(chaser.quiet_tops())), key=lambda row: (row.bit_count(), row))


def _cells(row: int, columns: int, width: int) -> list[Cell]:
    return [(row, column) for column in range(width) if columns >> column & 1]

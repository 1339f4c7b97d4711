"""The named games, and new boards for them."""

from dataclasses import dataclass
from random import Random

import numpy as np

from solver import Board, Rules
from solver.board import HOLE, Goal, check_size, filled
from solver.generate import board_with_par, graded_board
from solver.rules import CLASSIC
from webapp.puzzle import Puzzle, Source, check_playable

# Par, as a share of the highest that the size allows.
DIFFICULTIES = {Source.EASY: 0.25, Source.MEDIUM: 0.5, Source.HARD: 0.75}


@dataclass(frozen=True)
class Preset:
    name: str
    side: int
    rules: Rules = CLASSIC
    goal: Goal = "off"
    hollow: bool = False  # All but the border is holes.

    def shape(self, width: int, height: int) -> Board:
        """Its board at this size, with every light off."""
        check_playable(width, height)
        return Board(width, height, self.cells(width, height), self.rules)

    def cells(self, width: int, height: int) -> bytes:
        grid = np.zeros((height, width), np.uint8)
        grid[1:-1, 1:-1] = HOLE if self.hollow else 0
        return grid.tobytes()


PRESETS = {
    "lights-out": Preset("Lights Out", 5),
    "flip": Preset("Flip Game", 4, goal="either"),
    "mini": Preset("Mini", 4, Rules(wrap=True)),
    "2000": Preset("Lights Out 2000", 5, Rules(states=3)),
    "ring": Preset("Ring", 3, hollow=True),
}


def preset_of(puzzle: Puzzle) -> str | None:
    """The key of the preset that this puzzle is a board of, at any size."""
    board = puzzle.board
    for key, preset in PRESETS.items():
        alike = preset.rules == board.rules and (preset.goal == "either") == (puzzle.goal == "either")
        if alike and preset.cells(board.width, board.height) == filled(board, 0).cells:
            return key
    return None


def resized(board: Board, width: int, height: int) -> Board:
    """The board at another size, keeping the cells that still fit."""
    check_playable(width, height)
    check_size(width, height, classic=board.rules == CLASSIC)
    rows = (board.cells[row * board.width :][: min(width, board.width)] for row in range(height))
    return Board(width, height, b"".join(row.ljust(width, b"\0") for row in rows), board.rules)


def new_puzzle(shape: Board, goal: Goal, source: Source, par: int = 0) -> Puzzle:
    """A fresh board of one of the difficulties, or with `Source.PAR`, of exactly this par."""
    if source is Source.PAR:
        return Puzzle(board_with_par(shape, goal, par, Random()), goal, source)
    return Puzzle(graded_board(shape, goal, DIFFICULTIES[source], Random()), goal, source)

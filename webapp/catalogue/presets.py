"""The named games."""

from dataclasses import dataclass

import numpy as np

from solver import Board, Rules
from solver.model.board import HOLE, Goal, filled
from solver.model.rules import CLASSIC
from webapp.play.puzzle import Puzzle, check_playable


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

"""A puzzle: a board that fits the browser, its goal, and where it came from."""

from dataclasses import dataclass
from enum import IntEnum

from solver import Board, BoardError
from solver.model.board import Goal, check_size
from solver.model.rules import CLASSIC

MAX_SIDE = 64


class Source(IntEnum):
    """Links store these numbers."""

    CUSTOM = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3
    PAR = 4
    LEVEL = 5
    DAILY = 6


@dataclass(frozen=True)
class Puzzle:
    board: Board
    goal: Goal = "off"
    source: Source = Source.CUSTOM
    number: int = 0  # A level's number, or the ordinal of a daily puzzle's date.

    def __post_init__(self) -> None:
        check_playable(self.board.width, self.board.height)

    @property
    def has_pieces(self) -> bool:
        """Whether it is drawn as the Flip Game rather than as lamps."""
        return self.goal == "either" and self.board.rules.states == 2


def check_playable(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(f"A board in the browser has 1 to {MAX_SIDE} cells a side, not {width}x{height}.")


def resized(board: Board, width: int, height: int) -> Board:
    """The board at another size, keeping the cells that still fit."""
    check_playable(width, height)
    check_size(width, height, classic=board.rules == CLASSIC)
    rows = (board.cells[row * board.width :][: min(width, board.width)] for row in range(height))
    return Board(width, height, b"".join(row.ljust(width, b"\0") for row in rows), board.rules)

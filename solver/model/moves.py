"""A move is one press of a button. It is held as a number: `button` forwards, and `~button` in reverse."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from operator import index
from typing import Any, NamedTuple

from solver.model.errors import BoardError

Move = int


class Run(NamedTuple):
    """The same move, so many times in a row."""

    move: Move
    times: int


def move_of(button: int, direction: int) -> Move:
    return button if direction > 0 else ~button


def button_of(move: Move) -> int:
    return ~move if move < 0 else move


def direction_of(move: Move) -> int:
    return -1 if move < 0 else 1


def runs_of(moves: Iterable[Move]) -> list[Run]:
    """No shortest answer turns a button straight back, so these are its runs on one button."""
    return [Run(move, len(list(same))) for move, same in groupby(moves)]


def split_move(move: Any, example: str) -> tuple[Any, int]:
    """The button and the direction of a move as a caller gives it."""
    with suppress(TypeError, ValueError):
        button, direction = move
        if index(direction) in (1, -1):
            return button, int(direction)
    raise BoardError(f"A move is a button and a direction of 1 or -1, as in {example}, not {move!r:.40}.")

"""Puzzles from text, circuit files, other programs and pictures."""

from typing import NamedTuple

from solver.model.board import Board
from solver.model.errors import Note
from solver.model.rules import CLASSIC, Rules
from solver.reading import text as typed

Size = tuple[int, int]  # Width and height.


class Reading(NamedTuple):
    """A puzzle, and what the reader assumed or left out to arrive at it."""

    puzzle: Board
    notes: tuple[Note, ...] = ()


def parse(text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None) -> Board:
    """The board that the text shows, or a `BoardError` that names the cause and the place."""
    return read_one(text, rules, on, size).puzzle


def parse_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Board]:
    """Every puzzle in the text."""
    return [reading.puzzle for reading in read_all(text, rules, on, size)]


def read_one(text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None) -> Reading:
    """The text's one puzzle, with the reader's notes."""
    board = typed.parse(text, rules, on=on)
    return Reading(Board(*size, board.cells, board.rules) if size else board)


def read_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Reading]:
    """Every puzzle in the text, each with the reader's notes."""
    lines = text.split()
    parts = lines if lines and all("/" in line.strip("/") for line in lines) else [text]
    return [read_one(part, rules, on, size) for part in parts]

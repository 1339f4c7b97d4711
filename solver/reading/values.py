"""What every reader is told, and what it gives back."""

from collections.abc import Callable
from typing import NamedTuple

from solver.model.board import Board
from solver.model.circuit import Circuit
from solver.model.errors import Correction, Note
from solver.model.rules import Rules

Size = tuple[int, int]  # Width and height.

EACH = Correction("each", "", "Choose one")

_QUOTE_LENGTH = 48


class Settings(NamedTuple):
    """What the text may leave open."""

    rules: Rules
    on: str  # The lit symbol, or nothing.
    size: Size | None
    key: str = ""  # The lines of the text that say which symbol is lit.


class Reading(NamedTuple):
    """A puzzle, and what the reader assumed or left out to arrive at it."""

    puzzle: Board | Circuit
    notes: tuple[Note, ...] = ()


class Passage(NamedTuple):
    """The lines that hold one puzzle in a program's format, and how to read it."""

    start: int
    stop: int
    read: Callable[[], Board | Circuit]


def as_size(size: Size) -> Correction:
    width, height = size
    return Correction("size", f"{width}x{height}", f"Read as {width}x{height}")


def counted_from_one(states: int) -> str:
    return f"The digits 1 to {states} were read as the states 0 to {states - 1}."


def quoted(text: str) -> str:
    """The start of someone's text, fit for a message."""
    text = text.strip()
    return f'"{shown(text[:_QUOTE_LENGTH])}{"..." if len(text) > _QUOTE_LENGTH else ""}"'


def shown(text: str) -> str:
    """The text with names for the characters that would not show, or would upset a terminal."""
    return "".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in text.replace("\t", " "))

"""What every reader is told, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from solver.model.board import MAX_CLASSIC_SIDE, Board
from solver.model.circuit import Circuit
from solver.model.circuit_fields import MAX_LIGHTS, check_counts
from solver.model.errors import BoardError, Correction, Note
from solver.model.goal import GoalName
from solver.model.rules import Rules

Size = tuple[int, int]  # Width and height.
# A blank line may hold separators, as a sheet's empty row does. A count is of boards.
Role = Literal["blank", "cells", "count", "size", "key", "rules", "goal", "prose"]

EACH = Correction("each", "", "Choose one")


class Line(NamedTuple):
    number: int
    text: str
    raw: str = ""  # As it came, for the formats in which a curly quote or a backtick means something.
    role: Role = "prose"
    aside: str = ""  # What was cut off it, such as a label.

    def __str__(self) -> str:
        """As a message names it, after the word `line`."""
        return f"{self.number}, {quoted(self.text)}"


class Limits(NamedTuple):
    """The largest puzzle that the caller can use. A refusal names these."""

    side: int = MAX_CLASSIC_SIDE
    circuit: int = MAX_LIGHTS  # Its lights, and its buttons.
    where: str = ""  # Such as " in the browser".

    @property
    def on_boards(self) -> str:
        return f"A board{self.where} has 1 to {self.side:,} cells a side"

    def check_board(self, width: int, height: int, *corrections: Correction) -> None:
        if not (1 <= width <= self.side and 1 <= height <= self.side):
            raise BoardError(f"{self.on_boards}, and this one is {width}x{height}.", *corrections)

    def check_circuit(self, lights: int, buttons: int) -> None:
        check_counts(lights, buttons, self.circuit, self.where)


LIMITS = Limits()


class Settings(NamedTuple):
    """What the text may leave open."""

    rules: Rules
    on: str = ""  # The lit symbol, or nothing.
    size: Size | None = None
    graph: bool = False
    onto: Circuit | None = None  # A state for each of its lights is a position of this circuit.
    limits: Limits = LIMITS
    stated: tuple[Line, ...] = ()  # The lines that give a key, the rules or the goal.


class Reading(NamedTuple):
    """A puzzle, and what the reader assumed or left out to arrive at it."""

    puzzle: Board | Circuit
    notes: tuple[Note, ...] = ()
    lines: Sequence[Line] = ()  # Those that it was read from, its own first.
    goal: GoalName | Board | None = None  # A board's, if the text gives one. A circuit holds its own.
    unwired: frozenset[int] = frozenset()  # Buttons whose wiring is not known yet, from 0.
    counts_from: int = 0  # The digit that the text writes for state 0.
    is_position: bool = False  # The text gave only states, and the puzzle is `onto` with those.

    def noting(self, *notes: Note) -> "Reading":
        return self._replace(notes=(*self.notes, *notes))


class Passage(NamedTuple):
    """The lines that a format takes for one puzzle, and how to read them."""

    lines: list[Line]
    read: Callable[[], Reading]


def as_size(size: Size) -> Correction:
    width, height = size
    return Correction("size", f"{width}x{height}", f"Read as {width}x{height}")


def as_rows(rows: list[str], label: str, settings: Settings) -> Correction:
    """Another reading, as the text that gives it."""
    drawn = rows if len(rows) > 1 else [on_one_line(rows)]
    return Correction("text", "\n".join([*(line.text for line in settings.stated), *drawn]), label)


def on_one_line(rows: list[str]) -> str:
    """A single row ends in a slash, so that it is not taken for a flat run of cells."""
    return "/".join(rows) if len(rows) > 1 else f"{rows[0]}/"


def quoted(text: str, most: int = 48) -> str:
    """The start of someone's text, fit for a message."""
    text = text.strip()
    return f'"{shown(text[:most])}{"..." if len(text) > most else ""}"'


def shown(text: str) -> str:
    """The text with names for the characters that would not show, or would upset a terminal."""
    return "".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in text.replace("\t", " "))

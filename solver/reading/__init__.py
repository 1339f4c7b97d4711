"""Puzzles from text, arrays, circuit files, other programs and pictures."""

from operator import index

from solver.model.board import Board, check_size
from solver.model.circuit import Circuit
from solver.model.errors import BoardError
from solver.model.rules import CLASSIC, Rules, check_rules
from solver.reading.arrays import Rows, read_rows
from solver.reading.formats import find_passages, read_around
from solver.reading.pasted import plain, plain_lines
from solver.reading.text import check_length, read_board, read_boards
from solver.reading.text.lines import classified
from solver.reading.values import EACH, Reading, Settings, Size, quoted

__all__ = ["Reading", "Size", "parse", "parse_all", "read_all", "read_one"]


def parse(text: str | Rows, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None) -> Board:
    """The board in a text, a nested list or an array, or a `BoardError` that names the cause and the place.

    `on` says which symbol is lit, and `size` gives a flat run of cells its width and height.
    """
    puzzle = read_one(text, rules, on, size).puzzle
    if isinstance(puzzle, Circuit):
        raise BoardError(
            "This is a circuit, not a board: its presses follow no pattern. Read it with parse_all."
        )
    return puzzle


def parse_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Board | Circuit]:
    """Every board or circuit in the text."""
    return [reading.puzzle for reading in read_all(text, rules, on, size)]


def read_one(
    text: str | Rows, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> Reading:
    """The text's one puzzle, with the reader's notes."""
    settings = _settings(rules, on, size)
    if not isinstance(text, str):
        return read_rows(text, settings)
    lines = plain_lines(text)
    if not size:
        check_length(lines)
    if not (passages := find_passages(lines, rules)):
        return read_board(classified(lines, 1), settings)
    reading, *others = read_around(passages, lines, settings)
    if others:
        raise BoardError(f"The text holds {len(others) + 1:,} puzzles.", EACH)
    return reading


def read_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Reading]:
    """Every puzzle in the text, each with the reader's notes."""
    if not isinstance(text, str):
        return [read_one(text, rules, on, size)]
    settings, lines = _settings(rules, on, size), plain_lines(text)
    if passages := find_passages(lines, rules):
        return read_around(passages, lines, settings)
    return read_boards(classified(lines, 1), settings)


def _settings(rules: Rules, on: str | None, size: Size | None) -> Settings:
    check_rules(rules)
    on = plain("" if on is None else str(on)).strip()
    if len(on) > 1:
        raise BoardError(f"The lit symbol must be one character, not {quoted(on)}.")
    if size is None:
        return Settings(rules, on, None)
    try:
        width, height = map(index, size)
    except (TypeError, ValueError):
        raise BoardError(
            f"The size must be a whole width and height, such as (5, 5), not {size!r}."
        ) from None
    check_size(width, height, classic=True)
    return Settings(rules, on, (width, height))

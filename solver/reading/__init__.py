"""Puzzles from text, arrays, circuit files, other programs and pictures."""

from collections.abc import Callable
from operator import index

from solver.model.board import Board, check_size
from solver.model.errors import BoardError
from solver.model.rules import CLASSIC, Rules
from solver.reading.arrays import Rows, read_rows
from solver.reading.flip import read_game_id
from solver.reading.pasted import plain, plain_lines
from solver.reading.text import check_length, read_board, read_boards
from solver.reading.text.lines import Line, classified, with_cells
from solver.reading.values import Reading, Settings, Size, quoted

__all__ = ["Reading", "Size", "parse", "parse_all", "read_all", "read_one"]


def parse(text: str | Rows, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None) -> Board:
    """The board in a text, a nested list or an array, or a `BoardError` that names the cause and the place.

    `on` says which symbol is lit, and `size` gives a flat run of cells its width and height.
    """
    return read_one(text, rules, on, size).puzzle


def parse_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Board]:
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
    return _read(lines, settings, read_board)[0]


def read_all(
    text: str, rules: Rules = CLASSIC, on: str | None = None, size: Size | None = None
) -> list[Reading]:
    """Every puzzle in the text, each with the reader's notes."""
    if not isinstance(text, str):
        return [read_one(text, rules, on, size)]
    return _read(plain_lines(text), _settings(rules, on, size), read_boards)


def _read(
    texts: list[str], settings: Settings, read_typed: Callable[[list[Line], Settings], list[Reading]]
) -> list[Reading]:
    if board := read_game_id("\n".join(texts), settings.rules):
        return [Reading(board)]
    lines = classified(texts, 1)
    if not with_cells(lines):
        words = next((f" in {quoted(line.text)}" for line in lines if line.kind == "prose"), " here")
        raise BoardError(f"There is no board{words}: write a row a line, with 1 for lit and 0 for off.")
    return read_typed(lines, settings)


def _settings(rules: Rules, on: str | None, size: Size | None) -> Settings:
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

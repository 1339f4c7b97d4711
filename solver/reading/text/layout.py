"""Finding a board's rows in text. Each row comes out as a string with one character a cell."""

import re

from solver.model.errors import BoardError
from solver.reading.text.cells import EMPTY, cells_of
from solver.reading.text.checks import check_flat_list, check_gaps, check_one_board, check_shape
from solver.reading.text.lists import unbracketed
from solver.reading.text.surroundings import without_decoration, without_notes
from solver.reading.text.symbols import DIGITS

_ROW_SEPARATORS = ("/", "\\n", ";", "|", ",", None)
_SIZE = re.compile(r"(\d{1,5})(?:(?:\s*(?:[x×*,;]|by)\s*|\s+)(\d{1,5}))?[\s,;:]*", re.IGNORECASE)


def find_rows(text: str, states: int) -> list[str]:
    """The rows, all of one length, without title, size line, brackets or separators."""
    lines = without_notes(without_decoration(text.splitlines()))
    if not (written := [line for line in lines if line.strip()]):
        raise BoardError("There is no board here: write a row a line, with 1 for lit and 0 for off.")
    if len(written) > 1 and _is_size_line(written[0].strip(), written[1:], states):
        written = written[1:]
    rows = _rows(written)
    check_shape(rows)
    check_one_board(lines, rows)
    check_gaps(lines, rows)
    check_flat_list(written, rows)
    return rows


def _rows(lines: list[str]) -> list[str]:
    if any(bracket in line for line in lines for bracket in "[({"):
        lines = unbracketed(lines)
    if len(lines) == 1:
        lines = _split_line(lines[0])
    return _without_margins([cells_of(line) for line in lines])


def _split_line(line: str) -> list[str]:
    """The rows of a board on one line. A separator parts rows if it leaves more than one cell in a piece."""
    for separator in _ROW_SEPARATORS:
        pieces = [piece for piece in line.split(separator) if piece.strip()]
        if separator == "/" and separator in line:
            return pieces
        if len(pieces) > 1 and any(len(cells_of(piece).strip(EMPTY)) > 1 for piece in pieces):
            return pieces
    return [line]


def _without_margins(rows: list[str]) -> list[str]:
    """Drop the empty rows and outer columns of a table, and the gaps that a final separator leaves."""
    rows = [row.rstrip(EMPTY) for row in rows if row.strip(EMPTY)]
    margin = min((len(row) - len(row.lstrip(EMPTY)) for row in rows), default=0)
    return [row[margin:] for row in rows] or [""]


def _is_size_line(line: str, rest: list[str], states: int) -> bool:
    """Whether the first line gives the size. One that could be a row is a row, so `str(board)` reads back."""
    if not (found := _SIZE.fullmatch(line)):
        return False
    rows, cells = _rows(rest), cells_of(line).strip(EMPTY)
    width, height = len(rows[0]), len(rows)
    said = int(found[1]), int(found[2] or found[1])
    fits = said in ((width, height), (height, width))
    holds_states = not cells.strip(DIGITS[:states])
    like_a_row = len(cells) == width and (len(line) > width) == (len(rest[0].strip()) > width)
    if fits and like_a_row and holds_states and found[2]:  # 2 2 above two such rows, with three states.
        raise BoardError(f"Row 1, {line}, could be the size or cells. Delete it, or join its cells up.")
    if fits:
        return not (like_a_row and holds_states)  # 1 above 0 is a board.
    if not holds_states and not like_a_row and (found[2] or len(cells) < 3):  # 5 5, but not 120.
        check_shape(rows)
        raise BoardError(f"The first line says {said[0]}x{said[1]}, but the board is {width}x{height}.")
    return False

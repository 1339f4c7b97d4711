"""Finding a board's rows in its lines."""

from typing import NamedTuple

from solver.reading.text.cells import EMPTY, cells_of
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import has_brackets, unbracketed
from solver.reading.values import Line

_ROW_SEPARATORS = ("\\n", ";", "|", ",", None)


class Row(NamedTuple):
    line: int
    text: str
    cells: str  # A character a cell.


def not_blank(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.cells.strip(EMPTY)]


def rows_of(lines: list[Line]) -> list[Row]:
    """The rows, blank ones too, whether they are written a line each, on one line or in brackets."""
    if has_brackets(lines):
        lines = unbracketed(lines)
    texts = [(line.number, line.text) for line in lines]
    written = with_cells(lines)
    if len(written) == 1 and (pieces := split_line(written[0].text.strip())):
        texts = [(written[0].number, piece) for piece in pieces]
    if all(_is_framed(text.strip()) for _, text in texts if text.strip()):
        texts = [(number, text.strip()[1:-1]) for number, text in texts]
    return [Row(number, text, cells_of(text)) for number, text in texts]


def split_line(text: str) -> list[str]:
    """The rows of a board on one line, if it is one. Rows have several cells, unless a / parts them."""
    if "/" in text:
        return [piece for piece in text.split("/") if piece.strip()]
    for separator in _ROW_SEPARATORS:
        pieces = [piece for piece in text.split(separator) if piece.strip(" \t|")]
        if len(pieces) > 1 and any(len(cells_of(piece).strip(EMPTY)) > 1 for piece in pieces):
            return pieces
    return []


def _is_framed(text: str) -> bool:
    return text.startswith("|") and text.endswith("|")

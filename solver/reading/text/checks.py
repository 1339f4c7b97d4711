"""Refusing rows that are no board, or that may not be the board that their author meant."""

import re
from itertools import groupby
from math import isqrt

from solver.model.board import check_size
from solver.model.errors import BoardError
from solver.reading.text.cells import CROWDED, EMPTY

_GAP = re.compile(r"^[;,\t]|[|;,\t] *[|;,\t]|\S {2,}\S")


def check_shape(rows: list[str]) -> None:
    """Every row must be as long as the rest, with one symbol in each cell."""
    lengths = [len(row) for row in rows]
    check_size(max(*lengths, 1), len(rows), classic=True)
    if not lengths[0]:
        raise BoardError("There is no board here, only separators.")
    usual = max(dict.fromkeys(lengths), key=lengths.count)
    for number, row in enumerate(rows, 1):
        if EMPTY in row:
            raise BoardError(f"Row {number}, column {row.index(EMPTY) + 1} is empty. Write 0 for off.")
        if CROWDED in row:
            raise BoardError(f"Row {number}, column {row.index(CROWDED) + 1} holds more than one symbol.")
        if len(row) != usual:
            cells = "1 cell" if len(row) == 1 else f"{len(row)} cells"
            column = min(len(row), usual) + 1
            raise BoardError(f"Row {number} has {cells}, not {usual}: look at or before column {column}.")


def check_one_board(lines: list[str], rows: list[str]) -> None:
    """Blank lines mean nothing, unless they part the rows into whole square boards."""
    blocks = [
        len(list(block)) for written, block in groupby(lines, lambda line: bool(line.strip())) if written
    ]
    width = len(rows[0])
    if width > 2 and len(blocks) > 1 and set(blocks) == {width}:
        raise BoardError(
            f"The blank line after row {width} seems to start another board. Give one at a time."
        )


def check_gaps(lines: list[str], rows: list[str]) -> None:
    """A board drawn with one symbol and gaps would lose its gaps and read as all lit."""
    if rows[0][0] in "0._-" or any(row.strip(rows[0][0]) for row in rows):
        return
    drawn = [line.rstrip(" ") for line in lines if rows[0][0] in line or (line and not line.strip(" \t,;|"))]
    for number, line in enumerate(drawn, 1):
        if "[" not in line and (line != drawn[0] or _GAP.search(line)):
            raise BoardError(
                f"Row {number} seems to use gaps as cells. Write 0 or a dot for each that is off."
            )


def check_flat_list(lines: list[str], rows: list[str]) -> None:
    """A list of 25 cells is more likely a 5x5 board than a single row, but either would be a guess."""
    side = isqrt(count := len(rows[0]))
    is_list = len(rows) == 1 and "/" not in lines[0] and len(lines[0].strip()) > count
    if is_list and side > 2 and side**2 == count:
        raise BoardError(f"These {count} cells could be one row or {side}x{side}. Put a / after each row.")

"""Boards that a program hands over: nested lists and arrays of numbers, booleans or symbols."""

from collections.abc import Sequence
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.model.board import SYMBOLS
from solver.model.errors import BoardError
from solver.reading.pasted import plain
from solver.reading.text.cells import CROWDED, cell_of, cells_of
from solver.reading.text.puzzles import readings_of
from solver.reading.text.rows import Row
from solver.reading.text.table import flat_run_notes, table_of
from solver.reading.values import Reading, Settings, quoted

Rows = Sequence[Any] | NDArray[Any]

# 1, 1.0 and True are one key. As in a board's own grid, 9 is a hole.
_SYMBOL_OF: dict[object, str] = dict(enumerate(SYMBOLS.decode()))


def read_rows(given: Rows, settings: Settings) -> Reading:
    """Each item is a row, unless all are cells."""
    items = _items(given)
    if items is None or not len(items):
        raise BoardError(f"A board is text, or a list or array of rows, not {quoted(repr(given))}.")
    first = items[0]
    flat = len(cell_of(first).strip()) == 1 if isinstance(first, str) else _items(first) is None
    if not flat:
        settings.limits.check_board(1, len(items))
    rows = [_row(number, item) for number, item in enumerate([items] if flat else items, 1)]
    table = table_of(rows, settings)
    if flat and not settings.size:
        table.notes.extend(flat_run_notes(table, listed=True))
    return readings_of([table], settings)[0]


def _items(value: object) -> Rows | None:
    """What a list, a tuple, an array or a data frame holds."""
    if hasattr(value, "__array__"):
        return array if (array := np.asarray(value)).ndim else None
    return value if isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray) else None


def _row(number: int, row: object) -> Row:
    if isinstance(row, str):
        cells = cells_of(text := plain(row).strip("\r\n"))
    elif (items := _items(row)) is None:
        raise BoardError(f"Row {number} is {quoted(repr(row))}, not a list of cells.")
    elif isinstance(items, np.ndarray) and _holds_states(items):
        cells = text = np.frombuffer(SYMBOLS, np.uint8)[items.astype(np.uint8)].tobytes().decode()
    else:
        cells = text = "".join([_cell(number, column, item) for column, item in enumerate(items, 1)])
    if not cells:
        raise BoardError(f"Row {number} has no cells.")
    return Row(number, text, cells)


def _holds_states(row: NDArray[Any]) -> bool:
    if row.ndim != 1 or row.dtype.kind not in "biuf":
        return False
    return bool(np.all((row >= 0) & (row < len(SYMBOLS)))) and np.array_equal(row, row.astype(np.uint8))


def _cell(row: int, column: int, value: object) -> str:
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, str) and (cell := cell_of(plain(value))) != CROWDED:
        return cell
    if isinstance(value, Number) and value in _SYMBOL_OF:
        return _SYMBOL_OF[value]
    raise BoardError(f"Row {row}, column {column} holds {quoted(repr(value))}, which is no state of a cell.")

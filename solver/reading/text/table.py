"""Fitting rows into a rectangle or a hexagon of symbols, or saying where they do not fit."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.cells import CROWDED, fields_of
from solver.reading.text.rows import Row, not_blank, rows_of
from solver.reading.text.sheets import has_blank_cells, without_blanks
from solver.reading.values import Line, Settings, Size, as_size, quoted


class Table(NamedTuple):
    """Rows with a symbol in every cell, which make a rectangle or a hexagon."""

    rows: list[str]
    notes: list[Note]
    lines: Sequence[Line] = ()

    @property
    def size(self) -> Size:
        return len(self.rows[0]), len(self.rows)


def table_of(rows: list[Row], settings: Settings) -> Table:
    if not (written := not_blank(rows)):
        raise BoardError("There is no board here, only separators.")
    cells = [row.cells for row in written]
    if CROWDED in "".join(cells):
        raise _crowded(written)
    notes: list[Note] = []
    if has_blank_cells(rows):
        cells, notes = without_blanks(rows, settings)
    if is_hexagon(cells) and not settings.size:
        return Table(cells, notes)
    if settings.size and (len(cells) == 1 or len(cells) not in settings.size or len(cells[0]) == 1):
        cells = _folded("".join(cells), settings.size)
    if len(set(map(len, cells))) > 1:
        raise _uneven(cells, written)
    table = Table(cells, notes)
    if settings.size not in (None, table.size):
        size = as_size(table.size)
        raise BoardError(f"The board is written as {size.value}, which is not the size given.", size)
    settings.limits.check_board(*table.size, *_likely_sizes(cells))
    return table


def table_on_one_line(text: str, settings: Settings) -> Table:
    return table_of(rows_of([Line(0, text, role="cells")]), settings)


def is_hexagon(rows: list[str]) -> bool:
    side, across = len(rows[0]), len(rows)
    if across == 1 or across != 2 * side - 1:
        return False
    return all(len(row) == across - abs(number - side) for number, row in enumerate(rows, 1))


def flat_run_notes(table: Table, *, listed: bool) -> list[Note]:
    """A row or column of 25 cells may well be 5x5. A run stands as written, but a list shows no shape."""
    if not (sizes := _likely_sizes(table.rows)):
        return []
    count, shape = len(table.rows) * len(table.rows[0]), "row" if len(table.rows) == 1 else "column"
    if listed and shape == "row" and isqrt(count) ** 2 == count:
        raise BoardError(f"These {count} cells could be one row or {sizes[0].value}.", *sizes)
    return [Note(f"These {count} cells were read as one {shape}.", sizes)]


def _folded(cells: str, size: Size) -> list[str]:
    width, height = size
    if len(cells) != width * height:
        cause = (
            f"A {width}x{height} board has {width * height:,} cells, and {quoted(cells)} has {len(cells):,}."
        )
        raise BoardError(cause, *_likely_sizes([cells]))
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _likely_sizes(rows: list[str]) -> tuple[Correction, ...]:
    """For a single row or column, the sizes nearest to a square that its cells would fill."""
    if len(rows) > 1 and len(rows[0]) > 1:
        return ()
    count = len(rows) * len(rows[0])
    short = next(side for side in range(isqrt(count), 0, -1) if count % side == 0)
    sizes = dict.fromkeys([(count // short, short), (short, count // short)])
    return tuple(map(as_size, sizes)) if short > 2 else ()


def _crowded(rows: list[Row]) -> BoardError:
    number, row = next((number, row) for number, row in enumerate(rows, 1) if CROWDED in row.cells)
    column = row.cells.index(CROWDED)
    place, field = f"Row {number}, column {column + 1}", fields_of(row.text)[0][column]
    return BoardError(f"{place} holds {quoted(field)}, which is not one cell: {quoted(row.text)}.")


def _uneven(cells: list[str], rows: list[Row]) -> BoardError:
    [(usual, _)] = Counter(map(len, cells)).most_common(1)
    index, length = next((index, len(row)) for index, row in enumerate(cells) if len(row) != usual)
    count = "1 cell" if length == 1 else f"{length} cells"
    holes = " If the board has a hole there, write _ for it." if length < usual else ""
    return BoardError(f"Row {index + 1} has {count}, not {usual}: {quoted(rows[index].text)}.{holes}")

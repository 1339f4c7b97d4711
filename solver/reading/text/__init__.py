"""Reading boards as people write them. Each step notes what it assumes.

lines     the role of each line, with the help of `key`, `stated` and `headings`
parts     which lines belong to each board
rows      a board's rows, with the help of `sizes`, `lists` and `cells`
table     the rectangle or the hexagon that they make, with the help of `sheets`
doubts    whether a row may be something else, or something else a row
symbols   what each symbol means
puzzles   the board or the circuit that comes of it
"""

from contextlib import suppress
from itertools import groupby

from solver.model.errors import BoardError, Note
from solver.reading.text.doubts import doubts
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import with_code_aside
from solver.reading.text.parts import Part, may_be_one_board, parts_of
from solver.reading.text.puzzles import readings_of
from solver.reading.text.sizes import without_size_line
from solver.reading.text.stated import with_stated
from solver.reading.text.table import Table, table_of
from solver.reading.values import EACH, Line, Reading, Settings


def read_boards(lines: list[Line], settings: Settings, *, one: bool) -> list[Reading]:
    """Every board in the lines. If `one` is wanted, several are read as one where they can be, or refused."""
    settings = with_stated(lines, settings)
    parts = parts_of(lines, settings)
    if len(parts) == 1:
        return _read(parts, settings)
    if one:
        second = next(line for line in parts[1] if line.role not in ("blank", "size"))
        several = f"{len(parts):,} boards, the second from line {second}."
        if may_be_one_board(lines, parts):
            with suppress(BoardError):
                [reading] = _read([lines], settings)
                return [reading.noting(Note(f"This was read as one board, not as {several}", (EACH,)))]
        raise BoardError(f"The text seems to hold {several}", EACH)
    # Read together, a symbol means the same throughout, even on a board that shows no other.
    with suppress(BoardError):
        groups = groupby(parts, lambda part: with_stated(part, settings))
        return [reading for own, group in groups for reading in _read(list(group), own)]
    return [_read_numbered(number, part, settings) for number, part in enumerate(parts, 1)]


def _read(parts: list[Part], settings: Settings) -> list[Reading]:
    return readings_of([_table_in(part, settings) for part in parts], settings)


def _table_in(part: Part, settings: Settings) -> Table:
    rows = without_size_line([line for line in part if line.role in ("cells", "blank")], settings)
    table = table_of(rows, settings)
    used = with_code_aside(with_cells(part)) + [line for line in part if line.role in ("count", "size")]
    return Table(table.rows, table.notes + doubts(part, rows, table, settings), used)


def _read_numbered(number: int, part: Part, settings: Settings) -> Reading:
    try:
        return _read([part], with_stated(part, settings))[0]
    except BoardError as error:
        place = f"Board {number:,}, from line {with_cells(part)[0].number}"
        # A corrected text would hold this board alone.
        corrections = [each for each in error.corrections if each.setting != "text"]
        raise BoardError(f"{place}: {error.cause}", *corrections) from error

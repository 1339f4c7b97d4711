"""Reading boards as people write them. Each step notes what it assumes or leaves out.

lines     which lines hold cells, and which prose
parts     which lines belong to each board
board     takes one board through the next three steps
  rows    its rows, with the help of `sizes`, `lists` and `cells`
  table   the rectangle that they make, with the help of `sheets`
  prose   whether the prose hides a row
symbols   what each symbol means, with the help of `key`
"""

from contextlib import suppress
from itertools import groupby

from solver.model.board import MAX_CLASSIC_SIDE
from solver.model.errors import BoardError, Note
from solver.reading.text.board import table_in
from solver.reading.text.key import read_key
from solver.reading.text.lines import Line, with_cells
from solver.reading.text.parts import Part, may_be_one_board, parts_of
from solver.reading.text.symbols import readings_of
from solver.reading.values import EACH, Reading, Settings, quoted

_KEY_LENGTH = 500
_MOST_LINES = 3 * MAX_CLASSIC_SIDE  # Enough for a rule and a remark beside each row.


def read_board(lines: list[Line], settings: Settings) -> Reading:
    """The one board in the lines."""
    settings = _with_key(lines, settings)
    parts = parts_of(lines, settings)
    if len(parts) == 1:
        [(board, notes)] = _read(parts, settings)
        if (first := with_cells(lines)[0]) is not with_cells(parts[0])[0]:
            notes += (Note(f"Line {first.number} was read as the number of boards.", (EACH,)),)
        return Reading(board, notes)
    second = next(line for line in parts[1] if line.kind != "blank")
    several = f"{len(parts):,} boards, the second from line {second.number}, {quoted(second.text)}."
    if may_be_one_board(lines, parts):
        with suppress(BoardError):
            [(board, notes)] = _read([lines], settings)
            return Reading(board, (*notes, Note(f"This was read as one board, not as {several}", (EACH,))))
    raise BoardError(f"The text seems to hold {several}", EACH)


def read_boards(lines: list[Line], settings: Settings) -> list[Reading]:
    """Every board in the lines."""
    settings = _with_key(lines, settings)
    parts = parts_of(lines, settings)
    if len(parts) == 1:
        return _read(parts, settings)
    # Read together, a symbol means the same throughout, even on a board that shows no other.
    with suppress(BoardError):
        groups = groupby(parts, lambda part: _with_key(part, settings))
        return [reading for keyed, group in groups for reading in _read(list(group), keyed)]
    return [_read_numbered(number, part, settings) for number, part in enumerate(parts, 1)]


def check_length(texts: list[str]) -> None:
    """Refuse at a glance far more lines than one board has. A list may have a line for each cell."""
    if len(texts) > _MOST_LINES:
        written = list(filter(None, map(str.strip, texts)))
        if len(written) > _MOST_LINES and not any(text.endswith(("[", "(", "{")) for text in written[:100]):
            limit = f"A board has 1 to {MAX_CLASSIC_SIDE:,} cells a side"
            raise BoardError(f"{limit}, and this text has {len(written):,} lines.", EACH)


def _read(parts: list[Part], settings: Settings) -> list[Reading]:
    return readings_of([table_in(part, settings) for part in parts], settings)


def _read_numbered(number: int, part: Part, settings: Settings) -> Reading:
    try:
        return _read([part], _with_key(part, settings))[0]
    except BoardError as error:
        place = f"Board {number:,}, from line {with_cells(part)[0].number}"
        # A corrected text would hold this board alone.
        corrections = [each for each in error.corrections if each.setting != "text"]
        raise BoardError(f"{place}: {error.cause}", *corrections) from error


def _with_key(lines: list[Line], settings: Settings) -> Settings:
    key = "\n".join([line.text for line in lines if line.kind == "prose" and read_key(line.text)])
    return settings._replace(key=key[:_KEY_LENGTH]) if key else settings

"""A first line that gives the size, such as `4`, `3 2` or `3x2`. A line that could be a row is a row."""

import re

from solver.model.errors import BoardError
from solver.reading.text.cells import DIGITS, EMPTY, cells_of
from solver.reading.text.lines import with_cells
from solver.reading.text.rows import Row, not_blank, rows_of
from solver.reading.text.sheets import has_blank_cells
from solver.reading.values import Line, Settings, Size, as_size, quoted

_SIZE = re.compile(r"(\d{1,5})(?:(?: *+(?:[x×*,;\t]|by) *+| ++)(\d{1,5}))?[\s,;:]*", re.IGNORECASE)


def numbers_of(line: Line) -> list[int]:
    """The one or two numbers of such a line. Any other line has none."""
    found = _SIZE.fullmatch(line.text.strip())
    return [int(number) for number in found.groups() if number] if found else []


def without_size_line(lines: list[Line], settings: Settings) -> list[Row]:
    """The board's rows."""
    first, *others = with_cells(lines)
    if not others or not (numbers := numbers_of(first)):
        return rows_of(lines)
    below = rows_of([line for line in lines if line.number > first.number])
    lengths = [len(row.cells.strip(EMPTY)) for row in not_blank(below)] or [0]
    width, height = max(lengths), len(lengths)
    said = numbers[0], numbers[-1]
    fits = sorted(said) in (sorted([width, height]), sorted(_size_with_blanks(below)))
    fits_folded = 1 in (width, height) and said[0] * said[1] == sum(lengths)

    cells = cells_of(first.text)
    holds_states = not cells.strip(DIGITS[: settings.rules.states] + EMPTY)
    spaced_alike = (len(first.text.strip()) > width) == (len(others[0].text.strip()) > width)
    like_a_row = len(cells.strip(EMPTY)) == width and spaced_alike

    if holds_states and _blanks_may_be_off(cells, below):  # Then a row may look short.
        return rows_of(lines)
    if holds_states and like_a_row:
        if fits and len(numbers) == 2:  # 2 2, with three states.
            cause = f"Row 1, {quoted(first.text)}, could be the size or cells."
            raise BoardError(f"{cause} Delete it, or join its cells up.")
        return rows_of(lines)
    if fits or (fits_folded and settings.size):
        return below
    if holds_states or like_a_row or (len(numbers) == 1 and said[0] >= 100):  # 120 is a mistyped row.
        return rows_of(lines)
    if len(set(lengths)) > 1:  # The uneven rows are the better thing to report.
        return below
    sizes = map(as_size, dict.fromkeys([said, said[::-1]]) if fits_folded else ())
    raise BoardError(f"The first line says {said[0]}x{said[1]}, but the board is {width}x{height}.", *sizes)


def _size_with_blanks(rows: list[Row]) -> Size:
    lengths = [len(row.cells) for row in rows if row.cells]
    return max(lengths, default=0), len(lengths)


def _blanks_may_be_off(first: str, below: list[Row]) -> bool:
    return (EMPTY in first or has_blank_cells(below)) and not any("0" in row.cells for row in below)

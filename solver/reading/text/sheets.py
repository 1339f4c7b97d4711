"""Blank cells, as spreadsheets leave them. They are off, unless the sheet has a symbol for off."""

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.cells import DIGITS, EMPTY, MOST_PADDING, fields_of
from solver.reading.text.rows import Row, not_blank
from solver.reading.values import Settings, as_rows

_OFF = "0.-w_"


def has_blank_cells(rows: list[Row]) -> bool:
    """A blank line is a row of cells only if it is as long as the rest, and separators part theirs."""
    if EMPTY not in "".join([row.cells for row in rows]) or not (written := not_blank(rows)):
        return False
    has_blank_row = any(len(row.cells) >= len(written[0].cells) for row in _blank(rows))
    return any(EMPTY in row.cells for row in written) or bool(has_blank_row and fields_of(written[0].text)[1])


def without_blanks(rows: list[Row], settings: Settings) -> tuple[list[str], list[Note]]:
    """The sheet's rows with a symbol in every cell, and a note on each row or column that is in doubt."""
    sheet = [row.cells for row in rows if row.cells]
    trimmed = _trimmed(sheet)
    settings.limits.check_board(max(map(len, trimmed)), len(not_blank(rows)))
    symbols = set("".join(sheet).lower()) - {EMPTY}
    if symbols <= set(DIGITS[1 : settings.rules.states] + "_") and symbols != {"_"}:
        return _read_as_off(rows, "0", settings)
    are_lit = symbols == {settings.on.lower()} if settings.on else symbols.isdisjoint(_OFF)
    if len(symbols) == 1 and are_lit:
        return _read_as_off(rows, "-" if "." in symbols else ".", settings)

    def filling(cells: list[str]) -> tuple[Correction, ...]:
        offs = [symbol for symbol in _OFF if symbol in symbols][:1]
        return tuple(as_rows(_filled(cells, off), "Read blanks as off", settings) for off in offs)

    for number, row in enumerate(trimmed, 1):
        if EMPTY in row:
            cause = f"Row {number}, column {row.index(EMPTY) + 1} is empty. Write 0 for off, or _ for a hole."
            holes = as_rows(_filled(trimmed, "_"), "Read blanks as holes", settings)
            raise BoardError(cause, *filling(trimmed), holes)
    what = [_blank_lines(blank)] if (blank := _blank(rows)) else []
    what += ["the sheet's blank columns"] if len(sheet[0]) != len(trimmed[0]) else []
    return trimmed, [Note(f"Left out {' and '.join(what)}.", filling(sheet))] if what else []


def _read_as_off(rows: list[Row], off: str, settings: Settings) -> tuple[list[str], list[Note]]:
    sheet = [row.cells for row in rows if row.cells]
    whole, trimmed = _filled(sheet, off), _filled(_trimmed(sheet), off)
    notes = []
    if whole != trimmed:
        cause = f"Blank rows and columns were read as off, so the board is {len(whole[0])}x{len(whole)}."
        notes.append(Note(cause, (as_rows(trimmed, "Leave them out", settings),)))
    numbers = [row.line for row in rows if row.cells]
    if empty := [row for row in rows if not row.cells and numbers[0] < row.line < numbers[-1]]:
        with_empty = [row.cells for row in rows if numbers[0] <= row.line <= numbers[-1]]
        correction = as_rows(_filled(with_empty, off), "Read blanks as off", settings)
        notes.append(Note(f"Left out {_blank_lines(empty)}.", (correction,)))
    return whole, notes


def _blank(rows: list[Row]) -> list[Row]:
    """Those with separators alone."""
    return [row for row in rows if set(row.cells) == {EMPTY}]


def _trimmed(rows: list[str]) -> list[str]:
    """Without blank rows and outer columns."""
    rows = [row.rstrip(EMPTY) for row in rows if row.strip(EMPTY)]
    margin = min(len(row) - len(row.lstrip(EMPTY)) for row in rows)
    return [row[margin:] for row in rows]


def _filled(rows: list[str], symbol: str) -> list[str]:
    """With the symbol in every blank cell, and in those that a short row leaves out."""
    width = max(map(len, rows))
    if width * len(rows) > MOST_PADDING * sum(map(len, rows)):
        raise BoardError(f"The sheet's longest row has {width:,} cells, and most others have far fewer.")
    return [row.ljust(width).replace(EMPTY, symbol) for row in rows]


def _blank_lines(rows: list[Row]) -> str:
    return f"the blank line {rows[0].line}" + (f" and {len(rows) - 1:,} more" if len(rows) > 1 else "")

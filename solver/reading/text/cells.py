"""The cells of one written row, a character each."""

import re

DIGITS = "0123456789"
SEPARATORS = "|;,\t"
EMPTY = " "  # Stands for a cell with nothing between its separators.
CROWDED = "\n"  # And for one with several symbols there, such as -1.
MOST_PADDING = 100  # Blank cells for each one written, so that a short text cannot make a huge board.
WORDS = {"true": "1", "false": "0", "on": "1", "off": "0", "yes": "1", "no": "0"}

_DECIMAL = re.compile(r"(\d)(?:\.0*(?:e\+?0+)?|e\+?0+)", re.IGNORECASE)
_NUMBER_OR_WORD = re.compile("|".join([r"-\d", _DECIMAL.pattern, *WORDS]), re.IGNORECASE)


def cells_of(row: str) -> str:
    """One row without its separators and quotes."""
    if not row or (row.isascii() and row.encode().isdigit()):
        return row
    fields, separator = fields_of(row)
    cells = "".join(fields)
    if len(cells) == len(fields) and all(fields) and EMPTY not in cells:  # 1,0,1
        return cells
    if len(fields) == 1 and cells.lower() not in WORDS:  # x..x
        return cells
    if not separator and len(set(map(len, fields))) == 1 and not _NUMBER_OR_WORD.fullmatch(fields[0]):
        return cells  # 10 01
    return "".join(map(cell_of, fields))  # 1.0, true, or a gap


def fields_of(row: str) -> tuple[list[str], str | None]:
    """What stands between a row's separators, and the separator unless it is space."""
    row = row.replace('"', "").replace("'", "").strip(" ").removesuffix("/")
    if ", " in row:  # As in code, where a comma may follow the last cell.
        row = row.removesuffix(",")
    inner = row.strip(SEPARATORS + " ")
    # Separators at the ends mark empty cells only if they are the kind that parts the cells.
    parted = inner if cell_of(inner) == CROWDED else row
    separator = next((mark for mark in SEPARATORS if mark in parted), None)
    return row.strip(SEPARATORS.replace(separator or " ", "") + " ").split(separator), separator


def cell_of(field: str) -> str:
    """The one symbol that a field stands for."""
    field = field.strip()
    if len(field) < 2:
        return field or EMPTY
    number = _DECIMAL.fullmatch(field)
    return number[1] if number else WORDS.get(field.lower(), CROWDED)

"""The cells of one written row, a character each."""

import re

EMPTY = " "  # Stands for a cell with nothing between its separators.
CROWDED = "\n"  # And for one with several symbols there, such as -1.
_CELL_SEPARATORS = "|;,\t"
_WORDS = {"true": "1", "false": "0", "on": "1", "off": "0", "yes": "1", "no": "0"}
_DECIMAL = re.compile(r"(\d)(?:\.0*(?:e\+?0+)?|e\+?0+)", re.IGNORECASE)
_NUMBER_OR_WORD = re.compile("|".join([r"-\d", _DECIMAL.pattern, *_WORDS]), re.IGNORECASE)


def cells_of(line: str) -> str:
    """One row without its separators and quotes."""
    line = line.replace('"', "").replace("'", "").strip(" ").removesuffix("/")
    inner = line.strip(_CELL_SEPARATORS + " ")
    # Separators at the ends mark empty cells only if they are the kind that parts the cells.
    separator = next((mark for mark in _CELL_SEPARATORS if mark in (inner if len(inner) > 1 else line)), None)
    fields = line.strip(_CELL_SEPARATORS.replace(separator or " ", "") + " ").split(separator)
    cells = "".join(fields)
    if len(cells) == len(fields) and all(fields) and EMPTY not in cells:  # 1,0,1
        return cells
    in_groups = (
        separator is None and len(set(map(len, fields))) == 1 and not _NUMBER_OR_WORD.fullmatch(fields[0])
    )
    if in_groups or (len(fields) == 1 and cells.lower() not in _WORDS):  # 10 01, or 1001
        return cells
    return "".join([_cell(field.strip()) for field in fields])  # 1.0, true, or a gap


def _cell(field: str) -> str:
    if number := _DECIMAL.fullmatch(field):
        return number[1]
    return _WORDS.get(field.lower()) or (CROWDED if len(field) > 1 else field or EMPTY)

"""The A, B, C above a copied sheet and the 1, 2, 3 beside it, or the 0, 1, 2 of a data frame."""

import re

from solver.model.layout import letter
from solver.reading.text.cells import MOST_PADDING, SEPARATORS
from solver.reading.values import Line

_FIELD = re.compile(r"""[^\s,;|"']++""")
_FIRST_FIELD = re.compile(r"""[ |]*+"?(\w{1,7}+)"?(?: *+([\t,;|])| ++|$)""")
_COLUMNS = re.compile(r"""[\s,;|"]*+(?:\w{1,5}+(?:[\s,;|"]++|$)){2,}+""")
_LETTERS = {letter(number): number for number in range(26 * 27)}


def without_headings(lines: list[Line]) -> list[Line]:
    """The lines, with no heading left in any table that has them both above and beside it."""
    kept, at = [], 0
    while at < len(lines):
        rows = _rows_under(lines, at)
        kept += rows or [lines[at]]
        at += len(rows) + 1
    return kept


def _rows_under(lines: list[Line], top: int) -> list[Line]:
    """The rows without their labels, if this line heads a table."""
    heading = lines[top].text
    if not (columns := _columns(heading)):
        return []
    has_corner = not heading.lstrip('"')[:1].isalnum()
    rows: list[Line] = []
    labels: list[str] = []
    for at in range(top + 1, len(lines)):
        text = lines[at].text
        if not text.strip(" \t,;"):  # A row would have its label.
            rows.append(lines[at]._replace(text=""))
            continue
        if heading[-1] in ",;\t":
            text = text.removesuffix(heading[-1])
        if not (label := _FIRST_FIELD.match(text)) or (labels and not _follows(labels[-1], label[1])):
            break
        cells = text[label.end() :].rstrip(" ")
        separator = label[2] or next(filter(heading.count, "\t,;"), "")
        if separator == "|" and cells.endswith("|"):
            cells = f"|{cells}"
        # Once a full row or an empty corner shows the width, a sheet may leave out a row's last blank cells.
        elif separator not in ("|", "") and (has_corner or rows):
            cells += separator * min(len(columns) - 1 - cells.count(separator), MOST_PADDING)
        if (not separator and len(cells.split()) != len(columns)) or (
            cells and _width(cells) != len(columns)
        ):
            return []
        labels.append(label[1])
        rows.append(lines[at]._replace(text=cells))
    is_table = len(labels) > 1 or (labels == ["1"] and columns[0] == "A")
    return rows if is_table and not (labels[0].isalpha() and columns[0].isalpha()) else []


def _columns(heading: str) -> list[str]:
    """Letters or numbers in a run. Numbers need an empty corner before them, or they may be cells."""
    if heading[:1].isdigit() or not _COLUMNS.fullmatch(heading):
        return []
    columns = _FIELD.findall(heading)
    return columns if all(map(_follows, columns, columns[1:])) and columns != ["1", "2"] else []


def _width(cells: str) -> int:
    separator = next((mark for mark in SEPARATORS if mark in cells), None)
    return len(cells.removeprefix("|").removesuffix("|").split(separator))


def _follows(one: str, other: str) -> bool:
    if one.isdecimal() and other.isdecimal():
        return int(other) == int(one) + 1
    return _LETTERS.get(other.upper()) == _LETTERS.get(one.upper(), -2) + 1

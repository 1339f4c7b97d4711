"""The A, B, C above a copied sheet and the 1, 2, 3 beside it, or the 0, 1, 2 of a data frame."""

import re

from solver.model.layout import letter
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
    heading = lines[top].text
    # Numbers are headings only beside an empty corner. Otherwise they may be cells.
    if heading[:1].isdigit() or not _COLUMNS.fullmatch(heading):
        return []
    columns, labels = _FIELD.findall(heading), list[str]()
    if not all(map(_follows, columns, columns[1:])) or columns == ["1", "2"]:
        return []
    rows, has_corner = [], not heading.lstrip('"')[:1].isalnum()
    for at in range(top + 1, len(lines)):
        if not (text := lines[at].text).strip(" \t,;"):  # A row would have its heading.
            rows.append(lines[at]._replace(text=""))
            continue
        text = text.removesuffix(heading[-1]) if heading[-1] in ",;\t" else text
        if not (first := _FIRST_FIELD.match(text)) or (labels and not _follows(labels[-1], first[1])):
            break
        labels.append(first[1])
        separator, cells = (
            first[2] or next(filter(heading.count, "\t,;"), ""),
            text[first.end() :].rstrip(" "),
        )
        if separator == "|":
            cells = f"|{cells}" if cells.endswith("|") else cells
        elif separator:  # Once a full row or an empty corner shows the width, blank cells may be left out.
            cells += separator * min(
                len(columns) - 1 - cells.count(separator), 100 * (has_corner or at > top + 1)
            )
        elif len(cells.split()) != len(columns):
            return []
        rows.append(lines[at]._replace(text=cells))
    is_table = len(labels) > 1 or (labels == ["1"] and columns[0] == "A")
    fits = is_table and all(_width(row.text) == len(columns) for row in rows if row.text)
    return rows if fits and not (labels[0].isalpha() and columns[0].isalpha()) else []


def _width(cells: str) -> int:
    separator = next((mark for mark in "|;,\t" if mark in cells), None)
    return len(cells.removeprefix("|").removesuffix("|").split(separator))


def _follows(one: str, other: str) -> bool:
    if one.isdecimal() and other.isdecimal():
        return int(other) == int(one) + 1
    return _LETTERS.get(other.upper()) == _LETTERS.get(one.upper(), -2) + 1

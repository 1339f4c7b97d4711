"""Making sure that leaving out a title or a remark does not leave out a row."""

import re
from itertools import groupby

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.key import read_key
from solver.reading.text.lines import Line, with_cells
from solver.reading.text.table import Table
from solver.reading.values import quoted

_TOKEN = re.compile(r"\d+(?:x\d+)?|[^\W\d]+|[^\w\s,;|]")
_SEPARATORS = re.compile(r"[\s,;|]+")
_GLANCE = 200


def prose_notes(lines: list[Line], table: Table) -> list[Note]:
    """A note on prose that holds some of the board's symbols. Prose that may hold a whole row is refused."""
    if not (prose := [line for line in lines if line.kind == "prose"]):
        return []
    row = with_cells(lines)[-1].text
    width, form = len("".join(_fields(row))), _fields(row)
    symbols = {symbol for cells in table.rows[:_GLANCE] for symbol in cells[:_GLANCE].lower()}
    symbols |= set("01") if symbols & set("01") else set()
    doubtful = []
    for line in prose:
        text = line.text.strip().lower()
        run = _longest_run(text, symbols)
        if run >= width or _is_mistyped_row(_fields(text), form, symbols):
            raise BoardError(
                f"Line {line.number} has words and what may be a row: {quoted(line.text)}. "
                "Give each a line of its own.",
                _replaced(lines, line, "", "Leave that line out"),
            )
        if run >= min(2, len(table.rows[0]) / 2) and not read_key(text):
            doubtful.append(line)
    if not doubtful:
        return []
    first, others = doubtful[0], len(doubtful) - 1
    more = f", and {others:,} more like it" if others else ""
    kept = "".join(token for token in _TOKEN.findall(first.text) if symbols.issuperset(token.lower()))
    correction = _replaced(lines, first, kept, "Read its cells as a row")
    return [Note(f"Left out line {first.number}, {quoted(first.text)}{more}.", (correction,))]


def _longest_run(text: str, symbols: set[str]) -> int:
    """The most cells that stand together in the text, as words of their own."""
    runs = groupby(_TOKEN.findall(text), symbols.issuperset)
    return max((sum(map(len, run)) for of_symbols, run in runs if of_symbols), default=0)


def _is_mistyped_row(fields: list[str], row: list[str], symbols: set[str]) -> bool:
    """Whether it has a row's form and some of its symbols, as 1,#DIV/0!,0 and bvvq may."""
    if len(fields) == len(row) == 1 and fields[0].isalnum():
        return len(fields[0]) == len(row[0]) and not symbols.isdisjoint(fields[0])
    return len(fields) == len(row) > 2 and not symbols.isdisjoint(fields)


def _fields(text: str) -> list[str]:
    return _SEPARATORS.split(text.strip())


def _replaced(lines: list[Line], old: Line, new: str, label: str) -> Correction:
    texts = (new if line is old else line.text for line in lines)
    return Correction("text", "\n".join(texts).strip("\n"), label)

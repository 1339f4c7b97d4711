"""Making sure that leaving out a title or a remark does not leave out a row."""

import re
from itertools import groupby

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.key import read_key
from solver.reading.text.lines import Line, with_cells
from solver.reading.values import quoted

_TOKEN = re.compile(r"\d+(?:x\d+)?|[^\W\d]+|[^\w\s,;|]")
_SEPARATORS = re.compile(r"[\s,;|]+")
_GLANCE = 200


def prose_notes(lines: list[Line], rows: list[str]) -> list[Note]:
    """A note on prose that holds some of the board's symbols. Prose that may hold a whole row is refused."""
    if not (prose := [line for line in lines if line.kind == "prose"]):
        return []
    last_two = [_fields(line.text) for line in with_cells(lines)[-2:]]  # The very last may be a lone bracket.
    last_row, length = last_two[-1], max(len("".join(fields)) for fields in last_two)
    symbols = {symbol for row in rows[:_GLANCE] for symbol in row[:_GLANCE].lower()}
    symbols |= set("01") if symbols & set("01") else set()
    doubtful = []
    for line in prose:
        run, is_key = _longest_run(line.text, symbols), bool(read_key(line.text))
        if len(run) >= length or (not is_key and _is_mistyped_row(_fields(line.text), last_row, symbols)):
            raise BoardError(
                f"Line {line.number} has words and what may be a row: {quoted(line.text)}. "
                "Give each a line of its own.",
                _replaced(lines, line, "", "Leave that line out"),
                *([_replaced(lines, line, run, "Leave out its words")] if len(run) >= length else []),
            )
        if len(run) >= min(2, len(rows[0]) / 2) and not is_key:
            doubtful.append((line, run))
    if not doubtful:
        return []
    (line, run), more = doubtful[0], f", and {len(doubtful) - 1:,} more like it" if doubtful[1:] else ""
    as_row = _replaced(lines, line, run, "Read its cells as a row")
    return [Note(f"Left out line {line.number}, {quoted(line.text)}{more}.", (as_row,))]


def _longest_run(text: str, symbols: set[str]) -> str:
    """The most cells that stand together in the text, as words of their own."""
    runs = groupby(_TOKEN.findall(text), lambda token: symbols.issuperset(token.lower()))
    return max(("".join(run) for of_symbols, run in runs if of_symbols), key=len, default="")


def _is_mistyped_row(fields: list[str], row: list[str], symbols: set[str]) -> bool:
    """Whether it has a row's form and some of its symbols, as 1,#DIV/0!,0 and bvvq may."""
    if len(fields) == len(row) == 1 and (word := fields[0]).isalnum() and not word.istitle():
        return len(word) == len(row[0]) and not symbols.isdisjoint(word.lower())
    above_row_names = not fields[0]  # In ,A,B,C the first column holds no cells.
    return len(fields) == len(row) > 2 and (above_row_names or not symbols.isdisjoint(map(str.lower, fields)))


def _fields(text: str) -> list[str]:
    return _SEPARATORS.split(text.strip())


def _replaced(lines: list[Line], old: Line, new: str, label: str) -> Correction:
    texts = (new if line is old else line.text for line in lines)
    return Correction("text", "\n".join(texts).strip("\n"), label)

"""Once a board's table stands: whether a row may be something else, or something else a row."""

import re
from collections.abc import Iterator
from itertools import groupby

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.cells import EMPTY, WORDS, fields_of
from solver.reading.text.key import is_only_a_key
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import has_brackets
from solver.reading.text.rows import Row
from solver.reading.text.table import Table, flat_run_notes, is_hexagon
from solver.reading.values import Line, Settings, as_rows, quoted

_GLANCE = 200
_TOKEN = re.compile(r"\d+(?:x\d+)?|[^\W\d]+|[^\w\s,;|]")
_SEPARATORS = re.compile(r"[\s,;|]+")
_WIDE_GAP = re.compile(r"\S {2,}+\S")
_NUMBERS = re.compile(r"(?:[\s,;|\[\](){}]*+(?:0|[1-9][0-9]*+)\b)++[\s,;|\[\](){}]*+")


def doubts(lines: list[Line], rows: list[Row], table: Table, settings: Settings) -> list[Note]:
    """A note on each doubt that leaves one likely reading. Any other is refused."""
    written, cells = [row for row in rows if not row.blank], with_cells(lines)
    if not (bracketed := has_brackets(cells)):
        _check_gaps(rows, written, hexagon=is_hexagon(table.rows))
    _check_remarks(lines, table.rows)
    notes = [*_odd_rows(written), *_split_numbers(cells, written, table, settings)]
    if not settings.size and "/" not in (last := cells[-1].text.strip()):
        notes += flat_run_notes(table, listed=bracketed or len(last) > len(table.rows[0]))
    if (first := lines[0]).role == "count" and not first.text.strip("01 \t"):  # It could have been cells.
        notes.append(Note(f"Line {first.number} was read as the number of boards."))
    elif re.fullmatch("1[01]{1,3}", top := written[0].text.strip()) and int(top) < len(written) <= len(cells):
        notes.append(Note(f"Line {written[0].line}, {top}, was read as a row, not as the number of boards."))
    return notes


def _check_gaps(rows: list[Row], written: list[Row], *, hexagon: bool) -> None:
    """A board drawn with one symbol and spaces would lose its spaces and read as all lit."""
    symbol = written[0].cells[0]
    if symbol in "0._-" + EMPTY or any(row.cells.strip(symbol) for row in written):
        return
    if fields_of(written[0].text)[1] or symbol not in written[0].text:  # Separators or words show each cell.
        return
    if hexagon and (all(row.text == row.cells for row in written) or all(map(_is_spaced, written))):
        return
    drawn = [row for row in rows if row.text and written[0].line <= row.line <= written[-1].line]
    for number, row in enumerate(drawn, 1):
        shifted = row.line != drawn[0].line and row.text.rstrip() != drawn[0].text.rstrip()
        if shifted or _WIDE_GAP.search(row.text):
            raise BoardError(
                f"Row {number} seems to use gaps as cells. Write 0 or a dot for each that is off."
            )


def _check_remarks(lines: list[Line], rows: list[str]) -> None:
    """To leave out a remark must not be to leave out a row."""
    if not (remarks := [line for line in lines if line.role in ("prose", "key")]):
        return
    last_two = [_fields(line.text) for line in with_cells(lines)[-2:]]  # The very last may be a lone bracket.
    last_row, length = last_two[-1], max(len("".join(fields)) for fields in last_two)
    symbols = {symbol for row in rows[:_GLANCE] for symbol in row[:_GLANCE].lower()}
    symbols |= set("01") if symbols & set("01") else set()
    for line in remarks:
        run = _longest_run(line.text, symbols)
        holds_a_row = len(run) >= length and not is_only_a_key(line.text)
        if holds_a_row or (line.role == "prose" and _is_mistyped_row(_fields(line.text), last_row, symbols)):
            raise BoardError(
                f"Line {line.number} has words and what may be a row: {quoted(line.text)}. "
                "Give each a line of its own.",
                _replaced(lines, line, "", "Leave that line out"),
                *[_replaced(lines, line, run, "Leave out its words")] * holds_a_row,
            )


def _odd_rows(rows: list[Row]) -> Iterator[Note]:
    """A first or last row that is written unlike the next may be a number or a remark, as `no no no` is."""

    def style(row: Row) -> tuple[bool, bool]:
        return _is_spaced(row), _fields(row.text[:_GLANCE])[0].lower() in WORDS

    for row, beside in [rows[:2], rows[:-3:-1]][: len(rows) - 1]:
        are_full = len(row.cells) == len(beside.cells) and EMPTY not in row.cells + beside.cells
        if are_full and row.text + beside.text != row.cells + beside.cells and style(row) != style(beside):
            yield Note(f"Line {row.line}, {quoted(row.text)}, is unlike the rest, but was read as a row.")
            return


def _split_numbers(lines: list[Line], rows: list[Row], table: Table, settings: Settings) -> Iterator[Note]:
    """10 12 is two numbers, not four cells. Digits in groups are cells if some group starts with 0."""
    lines = [line for line in lines[:_GLANCE] if line.number >= rows[0].line]  # Not the size.
    if not all(_NUMBERS.fullmatch(line.text[:_GLANCE]) for line in lines):
        return
    numbers = [re.findall(r"\d+", line.text[:_GLANCE]) for line in lines]
    groups = [number for each in numbers if len(each) > 1 for number in each]
    if (longest := max(groups, key=len, default="")) in longest[:1]:
        return
    is_whole = settings.size or len(table.rows) == len(longest)
    if groups != table.rows or (len(longest) == 2 and not is_whole and not set(groups) <= {"10", "11"}):
        cause = f"{longest:.20} is a number of several digits, and a cell has one."
        raise BoardError(
            f"{cause} Join up each row's cells, or part them all.",
            as_rows(table.rows, "Read each digit as a cell", settings),
        )
    if not (settings.size or (is_whole and len(longest) > 2)):
        yield Note(f"Groups of digits such as {longest:.20} were read as rows, not as numbers.")


def _is_spaced(row: Row) -> bool:
    return len(_fields(row.text[:_GLANCE].strip(" \t,;|/"))) >= min(len(row.cells), 9)


def _longest_run(text: str, symbols: set[str]) -> str:
    """The most cells that stand together in the text, as words of their own."""
    runs = groupby(_TOKEN.findall(text), lambda token: symbols.issuperset(token.lower()))
    return max(("".join(run) for of_symbols, run in runs if of_symbols), key=len, default="")


def _is_mistyped_row(fields: list[str], row: list[str], symbols: set[str]) -> bool:
    """Whether it has a row's form and some of its symbols, as 1,#DIV/0!,0 and bvvq may."""
    if len(fields) == len(row) == 1 and (word := fields[0]).isalnum() and not word.istitle():
        return len(word) == len(row[0]) and not symbols.isdisjoint(word.lower())
    above_row_names = not fields[0]  # In ,X,Y,Z the first column holds no cells.
    return len(fields) == len(row) > 2 and (above_row_names or not symbols.isdisjoint(map(str.lower, fields)))


def _fields(text: str) -> list[str]:
    return _SEPARATORS.split(text.strip())


def _replaced(lines: list[Line], old: Line, new: str, label: str) -> Correction:
    texts = (new if line is old else line.text for line in lines)
    return Correction("text", "\n".join(texts).strip("\n"), label)

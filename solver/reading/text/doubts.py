"""Once a board's table stands: whether a row may be something else, or something else a row."""

import re
from collections.abc import Iterator
from itertools import groupby

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.cells import EMPTY, WORDS, fields_of
from solver.reading.text.key import is_only_a_key
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import has_brackets
from solver.reading.text.rows import Row, not_blank
from solver.reading.text.table import Table, flat_run_notes, is_hexagon
from solver.reading.values import Line, Settings, as_rows, quoted

_GLANCE = 200
_TOKEN = re.compile(r"\d+(?:x\d+)?|[^\W\d]+|[^\w\s,;|]")
_SEPARATORS = re.compile(r"[\s,;|]+")
_COUNT = re.compile("1[01]{1,3}")
_WIDE_GAP = re.compile(r"\S {2,}+\S")
_NUMBERS = re.compile(r"(?:[\s,;|\[\](){}]*+(?:0|[1-9][0-9]*+)\b)++[\s,;|\[\](){}]*+")


def doubts(lines: list[Line], rows: list[Row], table: Table, settings: Settings) -> list[Note]:
    """A note on each doubt that leaves one likely reading. Any other is refused."""
    written, cell_lines = not_blank(rows), with_cells(lines)
    bracketed, last = has_brackets(cell_lines), cell_lines[-1].text.strip()
    if not bracketed:
        _check_gaps(rows, written, table)
    _check_remarks(lines, table.rows)
    notes = [*_odd_rows(written), *_split_numbers(cell_lines, written, table, settings)]
    if not settings.size and "/" not in last:
        notes += flat_run_notes(table, listed=bracketed or len(last) > len(table.rows[0]))
    top = written[0].text.strip()
    if lines[0].role == "count" and not lines[0].text.strip("01 \t"):  # It could have been cells.
        notes.append(Note(f"Line {lines[0].number} was read as the number of boards."))
    elif len(written) <= len(cell_lines) and _COUNT.fullmatch(top) and int(top) < len(written):
        notes.append(Note(f"Line {written[0].line}, {top}, was read as a row, not as the number of boards."))
    return notes


def _check_gaps(rows: list[Row], written: list[Row], table: Table) -> None:
    """A board drawn with one symbol and spaces would lose its spaces and read as all lit."""
    symbol = written[0].cells[0]
    if symbol in "0._-" + EMPTY or any(row.cells.strip(symbol) for row in written):
        return
    if fields_of(written[0].text)[1] or symbol not in written[0].text:  # Separators or words show each cell.
        return
    if is_hexagon(table.rows) and (_are_joined(written) or all(map(_is_spaced, written))):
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
            cause = f"Line {line.number} has words and what may be a row: {quoted(line.text)}."
            corrections = [_replaced(lines, line, "", "Leave that line out")]
            if holds_a_row:
                corrections.append(_replaced(lines, line, run, "Leave out its words"))
            raise BoardError(f"{cause} Give each a line of its own.", *corrections)


def _odd_rows(rows: list[Row]) -> Iterator[Note]:
    """A first or last row that is written unlike the next may be a number or a remark, as `no no no` is."""
    if len(rows) < 2 or _are_joined(rows):
        return
    for row, beside in [(rows[0], rows[1]), (rows[-1], rows[-2])]:
        are_full = len(row.cells) == len(beside.cells) and EMPTY not in row.cells + beside.cells
        if are_full and not _are_joined([row, beside]) and _style(row) != _style(beside):
            yield Note(f"Line {row.line}, {quoted(row.text)}, is unlike the rest, but was read as a row.")
            return


def _split_numbers(lines: list[Line], rows: list[Row], table: Table, settings: Settings) -> Iterator[Note]:
    """10 12 is two numbers, not four cells. Digits in groups are cells if some group starts with 0."""
    texts = [line.text[:_GLANCE] for line in lines[:_GLANCE] if line.number >= rows[0].line]  # Not the size.
    if not all(map(_NUMBERS.fullmatch, texts)):
        return
    numbers = [re.findall(r"\d+", text) for text in texts]
    groups = [number for each in numbers if len(each) > 1 for number in each]
    longest = max(groups, key=len, default="")
    if len(longest) < 2:
        return
    is_whole = settings.size or len(table.rows) == len(longest)
    like_numbers = len(longest) == 2 and not is_whole and not set(groups) <= {"10", "11"}  # 12 21 20
    if groups != table.rows or like_numbers:
        cause = f"{longest:.20} is a number of several digits, and a cell has one."
        raise BoardError(
            f"{cause} Join up each row's cells, or part them all.",
            as_rows(table.rows, "Read each digit as a cell", settings),
        )
    if not (settings.size or (is_whole and len(longest) > 2)):
        yield Note(f"Groups of digits such as {longest:.20} were read as rows, not as numbers.")


def _style(row: Row) -> tuple[bool, bool]:
    """Whether its cells are parted, and whether they are words."""
    return _is_spaced(row), _fields(row.text[:_GLANCE])[0].lower() in WORDS


def _are_joined(rows: list[Row]) -> bool:
    return all(row.text == row.cells for row in rows)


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

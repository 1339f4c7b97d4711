"""Finding a board's rows in text. Each row comes out as a string with one character a cell."""

import re
from itertools import accumulate, groupby
from math import isqrt

from solver.board import check_size
from solver.errors import BoardError
from solver.notation.surroundings import without_decoration, without_notes
from solver.notation.symbols import DIGITS

_EMPTY = " "  # Stands for a cell with nothing between its separators.
_CROWDED = "\n"  # And for one with several symbols there, such as -1.
_CELL_SEPARATORS = "|;,\t"
_ROW_SEPARATORS = ("/", "\\n", ";", "|", ",", None)
_WORDS = {"true": "1", "false": "0", "on": "1", "off": "0", "yes": "1", "no": "0"}
_DECIMAL = re.compile(r"(\d)(?:\.0*(?:e\+?0+)?|e\+?0+)", re.IGNORECASE)
_NUMBER_OR_WORD = re.compile("|".join([r"-\d", _DECIMAL.pattern, *_WORDS]), re.IGNORECASE)
_GAP = re.compile(r"^[;,\t]|[|;,\t] *[|;,\t]|\S {2,}\S")
_BRACKET = re.compile(r"[\[\](){}]")
_NESTED = re.compile(r"[\[({]\s*[\[({]")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_NAME = re.compile(r'^[\w \[\]*:]{1,80}=\s*(?=[\w.]*[\[({])|"\w{1,40}":')
_CODE = re.compile(r"""\b[A-Za-z][\w.]{1,40}\(|dtype=[\w.'"]+|[\[\](){},;]""")
_SIZE = re.compile(r"(\d{1,5})(?:(?:\s*(?:[x×*,;]|by)\s*|\s+)(\d{1,5}))?[\s,;:]*", re.IGNORECASE)


def find_rows(text: str, states: int) -> list[str]:
    """The rows, all of one length, without title, size line, brackets or separators."""
    lines = without_notes(without_decoration(text.splitlines()))
    if not (written := [line for line in lines if line.strip()]):
        raise BoardError("There is no board here: write a row a line, with 1 for lit and 0 for off.")
    if len(written) > 1 and _is_size_line(written[0].strip(), written[1:], states):
        written = written[1:]
    rows = _rows(written)
    _check_shape(rows)
    _check_one_board(lines, rows)
    _check_gaps(lines, rows)
    _check_flat_list(written, rows)
    return rows


def _rows(lines: list[str]) -> list[str]:
    if any(bracket in line for line in lines for bracket in "[({"):
        lines = _unbracketed(lines)
    if len(lines) == 1:
        lines = _split_line(lines[0])
    return _without_margins([_cells(line) for line in lines])


def _unbracketed(lines: list[str]) -> list[str]:
    """The rows of a nested list, or the lines within one pair of brackets."""
    text = _NAME.sub("", "\n".join(lines), count=1)
    groups = _INNERMOST.findall(text)
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise BoardError("The brackets do not pair up, so part of the board may be missing.")
    depths = accumulate(1 if bracket in "[({" else -1 for bracket in _BRACKET.findall(text))
    if _NESTED.search(text) and list(depths).count(0) > 1:
        raise BoardError("There is more than one list of rows here. Give one board at a time.")
    # Around a list there may be code such as `board = np.array(` and `, dtype=int)`, but no cells.
    if not groups or _CODE.sub("", _INNERMOST.sub("[]", text)).strip():
        return lines
    if len(groups) == 1:
        return [line for line in groups[0].splitlines() if line.strip()] or [""]
    if not _NESTED.search(text) and all(len(group) == 1 for group in groups):  # [x][ ][x]
        return ["".join(_INNERMOST.findall(line)).replace(" ", ".") for line in lines]
    return [" ".join(group.splitlines()) for group in groups]


def _split_line(line: str) -> list[str]:
    """The rows of a board on one line. A separator parts rows if it leaves more than one cell in a piece."""
    for separator in _ROW_SEPARATORS:
        pieces = [piece for piece in line.split(separator) if piece.strip()]
        if separator == "/" and separator in line:
            return pieces
        if len(pieces) > 1 and any(len(_cells(piece).strip(_EMPTY)) > 1 for piece in pieces):
            return pieces
    return [line]


def _cells(line: str) -> str:
    """One row without its separators and quotes."""
    line = line.replace('"', "").replace("'", "").strip(" ").removesuffix("/")
    inner = line.strip(_CELL_SEPARATORS + " ")
    # Separators at the ends mark empty cells only if they are the kind that parts the cells.
    separator = next((mark for mark in _CELL_SEPARATORS if mark in (inner if len(inner) > 1 else line)), None)
    fields = line.strip(_CELL_SEPARATORS.replace(separator or " ", "") + " ").split(separator)
    cells = "".join(fields)
    if len(cells) == len(fields) and all(fields) and _EMPTY not in cells:  # 1,0,1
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
    return _WORDS.get(field.lower()) or (_CROWDED if len(field) > 1 else field or _EMPTY)


def _without_margins(rows: list[str]) -> list[str]:
    """Drop the empty rows and outer columns of a table, and the gaps that a final separator leaves."""
    rows = [row.rstrip(_EMPTY) for row in rows if row.strip(_EMPTY)]
    margin = min((len(row) - len(row.lstrip(_EMPTY)) for row in rows), default=0)
    return [row[margin:] for row in rows] or [""]


def _is_size_line(line: str, rest: list[str], states: int) -> bool:
    """Whether the first line gives the size. One that could be a row is a row, so `str(board)` reads back."""
    if not (found := _SIZE.fullmatch(line)):
        return False
    rows, cells = _rows(rest), _cells(line).strip(_EMPTY)
    width, height = len(rows[0]), len(rows)
    said = int(found[1]), int(found[2] or found[1])
    fits = said in ((width, height), (height, width))
    holds_states = not cells.strip(DIGITS[:states])
    like_a_row = len(cells) == width and (len(line) > width) == (len(rest[0].strip()) > width)
    if fits and like_a_row and holds_states and found[2]:  # 2 2 above two such rows, with three states.
        raise BoardError(f"Row 1, {line}, could be the size or cells. Delete it, or join its cells up.")
    if fits:
        return not (like_a_row and holds_states)  # 1 above 0 is a board.
    if not holds_states and not like_a_row and (found[2] or len(cells) < 3):  # 5 5, but not 120.
        _check_shape(rows)
        raise BoardError(f"The first line says {said[0]}x{said[1]}, but the board is {width}x{height}.")
    return False


def _check_shape(rows: list[str]) -> None:
    lengths = [len(row) for row in rows]
    check_size(max(*lengths, 1), len(rows), classic=True)
    if not lengths[0]:
        raise BoardError("There is no board here, only separators.")
    usual = max(dict.fromkeys(lengths), key=lengths.count)
    for number, row in enumerate(rows, 1):
        if _EMPTY in row:
            raise BoardError(f"Row {number}, column {row.index(_EMPTY) + 1} is empty. Write 0 for off.")
        if _CROWDED in row:
            raise BoardError(f"Row {number}, column {row.index(_CROWDED) + 1} holds more than one symbol.")
        if len(row) != usual:
            cells = "1 cell" if len(row) == 1 else f"{len(row)} cells"
            column = min(len(row), usual) + 1
            raise BoardError(f"Row {number} has {cells}, not {usual}: look at or before column {column}.")


def _check_one_board(lines: list[str], rows: list[str]) -> None:
    """Blank lines mean nothing, unless they part the rows into whole square boards."""
    blocks = [
        len(list(block)) for written, block in groupby(lines, lambda line: bool(line.strip())) if written
    ]
    width = len(rows[0])
    if width > 2 and len(blocks) > 1 and set(blocks) == {width}:
        raise BoardError(
            f"The blank line after row {width} seems to start another board. Give one at a time."
        )


def _check_gaps(lines: list[str], rows: list[str]) -> None:
    """A board drawn with one symbol and gaps would lose its gaps and read as all lit."""
    if rows[0][0] in "0._-" or any(row.strip(rows[0][0]) for row in rows):
        return
    drawn = [line.rstrip(" ") for line in lines if rows[0][0] in line or (line and not line.strip(" \t,;|"))]
    for number, line in enumerate(drawn, 1):
        if "[" not in line and (line != drawn[0] or _GAP.search(line)):
            raise BoardError(
                f"Row {number} seems to use gaps as cells. Write 0 or a dot for each that is off."
            )


def _check_flat_list(lines: list[str], rows: list[str]) -> None:
    side = isqrt(count := len(rows[0]))
    if (
        len(rows) == 1
        and side > 2
        and side**2 == count
        and "/" not in lines[0]
        and len(lines[0].strip()) > count
    ):
        raise BoardError(f"These {count} cells could be one row or {side}x{side}. Put a / after each row.")

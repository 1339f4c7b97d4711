"""A board of a given size as a list of numbers: those of its lit cells, or a bit mask a row."""

import re
from math import isqrt

from solver.model.errors import BoardError, Correction, Note
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import with_code_aside
from solver.reading.text.puzzles import readings_of
from solver.reading.text.stated import with_stated
from solver.reading.text.table import Table
from solver.reading.values import Line, Reading, Settings, Size, as_rows, on_one_line, quoted

MASKS = "a bit mask a row"
_FIRST_CELL = {"the lit cells, counted from 0": 0, "the lit cells, counted from 1": 1}
_WAYS = [*_FIRST_CELL, MASKS]
_NUMBER = r"0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|0|[1-9][0-9]{0,18}"
_LIST = re.compile(rf"(?:[\s,;]*+(?:{_NUMBER})\b)++[\s,;.]*+")
_NAME = re.compile(r"^[^\W\d][\w \[\]]{0,40}[:=]\s*+|(?<![\w.])[\w.]++\((?=\[)")  # lit =, or np.array(
_BRACKETS = re.compile(r"[\[\](){}]")
_MOST_CELLS = 10**6  # In all, so that a short text cannot make huge boards.


def read_lists(lines: list[Line], settings: Settings) -> list[Reading]:
    """The boards, if all the lists fit just one way of reading them."""
    if not (size := settings.size):
        return []
    settings = with_stated([line for line in lines if line.role != "key"], settings._replace(on=""))
    rows, lists = lists_in(lines, settings)
    ways = [MASKS] if any(re.search(r"\b0[xXbB]", row.text) for row in rows) else _WAYS
    ways = [way for way in ways if all(_fits(way, numbers, size) for numbers in lists)]
    if not lists or not ways:
        return []
    if len(lists) * size[0] * size[1] > _MOST_CELLS:
        raise BoardError(f"Boards that are given by numbers may have {_MOST_CELLS:,} cells in all.")
    boards = {way: [_rows(way, numbers, size) for numbers in lists] for way in ways}
    if len(ways) > 1:
        named = ", or ".join(f"{way}, which gives {quoted('/'.join(boards[way][0]), 120)}" for way in ways)
        choices = [_choice(way, boards[way], settings) for way in ways]
        raise BoardError(f"These numbers may be {named}. Write the board as rows.", *choices)
    tables = [Table(board, [_note(ways[0], board, settings)], rows[:1]) for board in boards[ways[0]]]
    tables[0] = tables[0]._replace(lines=with_code_aside(rows))
    return readings_of(tables, settings)


def lists_in(lines: list[Line], settings: Settings) -> tuple[list[Line], list[list[int]]]:
    """The lines with numbers, and their lists: those in brackets, or one a line, or one in all."""
    rows = with_cells(lines) or [line for line in lines if _LIST.fullmatch(_NAME.sub("", line.text))]
    texts = [_NAME.sub("", row.text.strip()) for row in rows]
    if _BRACKETS.search(text := "\n".join(texts)):
        texts = [piece for piece in _BRACKETS.split(text) if piece.strip(" \t\n,;")]
    elif all(len(each.replace(",", " ").split()) == 1 for each in texts) or texts[0].endswith(","):
        texts = [text]
    if not texts or not all(map(_LIST.fullmatch, texts)):
        return rows, []
    lists = [[int(number, 0) for number in re.findall(_NUMBER, each)] for each in texts]
    # Rows of a board with a slip in them, and pairs, are something else.
    highest, are_even = max(map(max, lists)), len(lists) > 1 and len(set(map(len, lists))) == 1
    are_rows = highest < settings.rules.states or (are_even and (len(lists[0]) == 2 or highest < 4))
    return rows, [] if are_rows else lists


def likely_size(numbers: list[int], lines: int) -> Size | None:
    """The least square that they fit, unless they look more like rows of digits with a slip."""
    digits = "".join(map(str, numbers))
    if len(numbers) < 3 or 4 * len(digits.replace("0", "").replace("1", "")) <= len(digits):
        return None
    least = isqrt(max(numbers) - 1) + 1
    sides = sorted([len(numbers), least, least + 1]) if lines < len(numbers) else [len(numbers)]
    return next(((side, side) for side in sides for way in _WAYS if _fits(way, numbers, (side, side))), None)


def _fits(way: str, numbers: list[int], size: Size) -> bool:
    width, height = size
    if way == MASKS:
        return len(numbers) == height and max(numbers).bit_length() <= width
    cells = {number - _FIRST_CELL[way] for number in numbers}
    return len(cells) == len(numbers) and min(cells) >= 0 and max(cells) < width * height


def _rows(way: str, numbers: list[int], size: Size) -> list[str]:
    width, height = size
    if way == MASKS:
        return [f"{mask:0{width}b}" for mask in numbers]
    lit = {number - _FIRST_CELL[way] for number in numbers}
    return ["".join("01"[row * width + column in lit] for column in range(width)) for row in range(height)]


def _note(way: str, rows: list[str], settings: Settings) -> Note:
    if way != MASKS:
        return Note(f"These numbers were read as {way}.")
    mirrored = as_rows([row[::-1] for row in rows], "Put the lowest bit on the left", settings)
    return Note(f"These numbers were read as {way}, with the highest bit on the left.", (mirrored,))


def _choice(way: str, boards: list[list[str]], settings: Settings) -> Correction:
    return as_rows(list(map(on_one_line, boards)), f"Read as {way}", settings)

"""Parting a text that holds several boards."""

from itertools import pairwise

from solver.model.errors import BoardError
from solver.reading.text.cells import DIGITS, EMPTY, cells_of
from solver.reading.text.lines import Line, with_cells
from solver.reading.text.lists import brackets_pair_up, has_brackets, lists_of_rows
from solver.reading.text.rows import split_line
from solver.reading.text.sizes import numbers_of
from solver.reading.values import Settings, quoted

Part = list[Line]


def parts_of(lines: list[Line], settings: Settings) -> list[Part]:
    """The lines of each board."""
    if not with_cells(lines):
        words = next((f"in {quoted(line.text)}" for line in lines if line.kind == "prose"), "here")
        raise BoardError(f"There is no board {words}: write a row a line, with 1 for lit and 0 for off.")
    return _contest(lines, settings) or _parted(lines, settings)


def may_be_one_board(lines: list[Line], parts: list[Part]) -> bool:
    """Blank lines may be mere spacing, unless they part a tall board into equal ones."""
    rows = with_cells(lines)
    if _titles(lines) or len(lists_of_rows(rows)) > 1:
        return False
    equal = len(parts) < len(rows) and len({len(with_cells(part)) for part in parts}) == 1
    return not (equal and 2 * len(rows) > 3 * _width(rows[-1]))


def _contest(lines: list[Line], settings: Settings) -> list[Part]:
    """The boards, if the text starts with a count of them or gives the size of each."""
    first, *rows = with_cells(lines)
    numbers = numbers_of(first)
    if not numbers or not rows or _starts_a_board([first, *rows[:20]], settings.rules.states):
        return []
    if sized := _sized([first, *rows]):
        return sized if len(sized[0]) < len(rows) else [lines]
    if len(numbers) > 1:
        return []
    [count] = numbers
    parts = _sized(rows) or _parted([line for line in lines if line is not first], settings)
    if len(parts) == 1 and 1 < count < len(rows) and len(rows) % count == 0 and brackets_pair_up(rows[:1]):
        parts = _cut(rows, rows[:: len(rows) // count])
    if len(parts) not in (1, count) and count != _width(rows[0]):
        raise BoardError(f"Line {first.number} says {count}, but {len(parts):,} boards follow.")
    return parts if len(parts) == count else []


def _starts_a_board(rows: list[Line], states: int) -> bool:
    """Whether a number at the top is a row, as 101 is above 010, or 1 in a sheet with blank cells."""
    only_states = set(rows[0].text + rows[1].text).isdisjoint(DIGITS[states:])
    in_sheet = any(EMPTY in cells_of(row.text) for row in rows)
    return only_states and (in_sheet or _width(rows[0]) == _width(rows[1]))


def _sized(rows: list[Line]) -> list[Part]:
    """The boards, if each comes after a line with its size. A last line of zeros ends them."""
    parts, start = [], 0
    while start < len(rows) - 1 and (numbers := numbers_of(rows[start])):
        width = _width(rows[start + 1])
        height = numbers[0] + numbers[-1] - width
        part = rows[start + 1 : start + 1 + height]
        if width not in numbers or not 0 < height == len(part) or has_brackets(part):
            return []
        parts.append(part)
        start += 1 + height
    rest = rows[start:]
    return parts if not rest or (len(rest) == 1 and set(numbers_of(rest[0])) == {0}) else []


def _parted(lines: list[Line], settings: Settings) -> list[Part]:
    """Titles part the text into sections, blank lines those into blocks, and line ends some of those."""
    return [part for section in _cut(lines, _titles(lines)) for part in _parted_section(section, settings)]


def _parted_section(lines: list[Line], settings: Settings) -> list[Part]:
    """Blank lines are only spacing if they would leave a row alone, or cut up a square or a list."""
    rows = with_cells(lines)
    if has_brackets(rows[:2]) and (lists := lists_of_rows(rows)):
        return [[line] for line in lists] if len(lists) > 1 and has_brackets(rows[:1]) else [lines]
    blocks = _cut(lines, _after_gaps(lines))
    parts = [part for block in blocks for part in _parted_block(block, settings)]
    if len(parts) > len(blocks) or len(parts) == 1:
        return parts
    lone_row = any(len(block) == 1 and not _is_whole(block[0], settings) for block in map(with_cells, blocks))
    square = all(_width(row) == len(rows) and not _is_whole(row, settings) for row in rows)
    return [lines] if lone_row or square or not brackets_pair_up(with_cells(parts[0])) else parts


def _parted_block(lines: list[Line], settings: Settings) -> list[Part]:
    """A board a line, or boards of the given size run together."""
    rows = with_cells(lines)
    one_square = "/" not in rows[0].text and _width(rows[0]) == len(rows)  # Such as nine of 101 010 111.
    if not one_square and all(_is_whole(row, settings) for row in rows):
        return _cut(lines, rows)
    if settings.size and _width(rows[0]) == settings.size[0] and len(rows) % settings.size[1] == 0:
        return _cut(lines, rows[:: settings.size[1]])
    return [lines]


def _is_whole(line: Line, settings: Settings) -> bool:
    """Whether a line holds a board: with slashes, of the given size, or a square such as `bwb www bwb`."""
    if "/" in line.text:
        return True
    if settings.size:
        return _width(line) == settings.size[0] * settings.size[1]
    pieces = split_line(line.text)
    return len(pieces) > 2 and all(_width(line._replace(text=piece)) == len(pieces) for piece in pieces)


def _titles(lines: list[Line]) -> list[Line]:
    """The lines at which prose starts between two rows."""
    written = [line for line in lines if line.kind != "blank"]
    last = with_cells(written)[-1].number
    titles = (line for above, line in pairwise(written) if (above.kind, line.kind) == ("cells", "prose"))
    return [line for line in titles if line.number < last]


def _after_gaps(lines: list[Line]) -> list[Line]:
    """The rows that follow a blank line. In a sheet with no zeros, a blank row is no gap."""
    has_zeros = any("0" in row.text for row in with_cells(lines))
    return [
        line
        for above, line in pairwise(lines)
        if (above.kind, line.kind) == ("blank", "cells") and (has_zeros or not above.text.strip(" "))
    ]


def _cut(lines: list[Line], starts: list[Line]) -> list[Part]:
    """The lines, cut before each of the starts, unless that is the first row."""
    numbers = {line.number for line in starts} - {with_cells(lines)[0].number}
    cuts = [0, *(index for index, line in enumerate(lines) if line.number in numbers), len(lines)]
    return [lines[start:stop] for start, stop in pairwise(cuts)]


def _width(line: Line) -> int:
    return len(cells_of(line.text.strip(" \t[]")).strip(EMPTY))

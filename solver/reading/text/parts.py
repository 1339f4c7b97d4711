"""Parting a text that holds several boards."""

from itertools import pairwise

from solver.model.errors import BoardError
from solver.reading.text.cells import DIGITS, EMPTY, cells_of
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import brackets_pair_up, has_brackets, lists_of_rows
from solver.reading.text.rows import split_line
from solver.reading.text.sizes import numbers_of
from solver.reading.values import Line, Settings, quoted

Part = list[Line]


def parts_of(lines: list[Line], settings: Settings) -> list[Part]:
    """The lines of each board."""
    if not with_cells(lines):
        words = next((f"in {quoted(line.text)}" for line in lines if line.role != "blank"), "here")
        raise BoardError(f"There is no board {words}: write a row a line, with 1 for lit and 0 for off.")
    return _contest(lines, settings) or _parted(lines, settings)


def may_be_one_board(lines: list[Line], parts: list[Part]) -> bool:
    """Blank lines may be spacing, unless they part a tall board into equal ones. So may 10 be a row."""
    rows = with_cells(lines)
    if _titles(lines) or len(lists_of_rows(rows)) > 1:
        return False
    if parts[0][0].role == "count":
        is_like_a_row = len(rows[0].text.strip()) == len(rows[1].text.strip()) < 3
        return is_like_a_row and not _after_gaps(lines[lines.index(rows[0]) :])
    equal = len(parts) < len(rows) and len({len(with_cells(part)) for part in parts}) == 1
    return not (equal and 2 * len(rows) > 3 * _width(rows[-1]))


def _contest(lines: list[Line], settings: Settings) -> list[Part]:
    """The boards, if the text starts with a count of them or gives the size of each."""
    first, *rows = with_cells(lines)
    if not rows or not (numbers := numbers_of(first)) or settings.size == (_width(first), len(rows) + 1):
        return []
    may_be_row = _may_be_row(first, rows, settings)
    if not may_be_row and (sized := _sized([first, *rows])):
        return sized if len(with_cells(sized[0])) < len(rows) else [lines]
    count = numbers[0]
    # Even what may be a row, such as 100, is a count if just that many boards follow.
    may_be_count = not may_be_row or (first.text.strip() == str(count) and 10 <= count <= len(rows))
    if len(numbers) > 1 or not may_be_count:
        return []
    parts = _sized(rows) or _parted([line for line in lines if line is not first], settings)
    if len(parts) == 1 and 1 < count < len(rows) and len(rows) % count == 0 and brackets_pair_up(rows[:1]):
        parts = _cut(rows, rows[:: len(rows) // count])
    if len(parts) == count:
        return [[first._replace(role="count"), *parts[0]], *parts[1:]]
    if len(parts) > 1 and count != _width(rows[0]) and not may_be_row:
        raise BoardError(f"Line {first.number} says {count}, but {len(parts):,} boards follow.")
    return []


def _may_be_row(first: Line, rows: list[Line], settings: Settings) -> bool:
    """101 above 010 may, and so may 1 in a sheet with blank cells."""
    if not set(first.text + rows[0].text).isdisjoint(DIGITS[settings.rules.states :]):
        return False
    return _width(first) == _width(rows[0]) or any(EMPTY in cells_of(row.text) for row in [first, *rows[:20]])


def _sized(rows: list[Line]) -> list[Part]:
    """The boards, if each comes after a line with its size. A last line of zeros ends them."""
    parts, start = [], 0
    while start < len(rows) - 1 and (numbers := numbers_of(rows[start])):
        width = _width(rows[start + 1])
        height = numbers[0] + numbers[-1] - width
        part = rows[start + 1 : start + 1 + height]
        if width not in numbers or not 0 < height == len(part) or has_brackets(part):
            return []
        parts.append([rows[start]._replace(role="size"), *part])
        start += 1 + height
    if parts and start == len(rows) - 1 and set(numbers_of(rows[-1])) == {0}:
        parts[-1].append(rows[-1]._replace(role="size"))
    elif start < len(rows):
        return []
    return parts


def _parted(lines: list[Line], settings: Settings) -> list[Part]:
    """Titles part the text into sections, blank lines those into blocks, and line ends some of those."""
    return [part for section in _cut(lines, _titles(lines)) for part in _parted_section(section, settings)]


def _parted_section(lines: list[Line], settings: Settings) -> list[Part]:
    """Blank lines are only spacing if they would leave a row alone, or cut up a square or a list."""
    rows = with_cells(lines)
    if has_brackets(rows[:2]) and (lists := lists_of_rows(rows)):
        return lists if len(lists) > 1 and has_brackets(rows[:1]) else [lines]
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
    if not one_square and _is_whole(rows[0], settings):
        if not (odd := [row for row in rows if not _is_whole(row, settings)]):
            return _cut(lines, rows)
        is_unlike = _width(odd[0]) != _width(rows[0]) and len(split_line(rows[0].text)) != 1
        if is_unlike and 2 * len(odd) <= len(rows):
            raise BoardError(f"The text has a board a line, but line {odd[0]}, is no whole board.")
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
    """The lines at which prose or a statement starts between two rows."""
    written = [line for line in lines if line.role != "blank"]
    last = with_cells(written)[-1].number
    titles = (line for above, line in pairwise(written) if above.role == "cells" and line.role != "cells")
    return [line for line in titles if line.number < last]


def _after_gaps(lines: list[Line]) -> list[Line]:
    """The rows that follow a blank line. In a sheet with no zeros, a blank row is no gap."""
    has_zeros = any("0" in row.text for row in with_cells(lines))
    return [
        line
        for above, line in pairwise(lines)
        if (above.role, line.role) == ("blank", "cells") and (has_zeros or not above.text.strip(" "))
    ]


def _cut(lines: list[Line], starts: list[Line]) -> list[Part]:
    """The lines, cut before each of the starts, unless that is the first row."""
    numbers = {line.number for line in starts} - {with_cells(lines)[0].number}
    cuts = [0, *(index for index, line in enumerate(lines) if line.number in numbers), len(lines)]
    return [lines[start:stop] for start, stop in pairwise(cuts)]


def _width(line: Line) -> int:
    return len(cells_of(line.text.strip(" \t[]")).strip(EMPTY))

"""What a text may be if it is no board: the lit cells' numbers, a bit mask a row, or a graph's edges.

These are tried only once the board is refused, since many a board would pass for one of them.
"""

import re
from math import isqrt

from solver.model.board import Board
from solver.model.errors import BoardError, Correction, Note
from solver.reading.formats.graphs import counted_graphs, edge_rows, is_graph6
from solver.reading.formats.positions import START
from solver.reading.formats.switches import EXAMPLE, VERB
from solver.reading.text.lines import with_cells
from solver.reading.text.lists import with_code_aside
from solver.reading.values import Line, Reading, Settings, Size, as_rows, as_size, quoted

_AS_GRAPH = Correction("graph", "", "Read as a graph")
_NUMBER = r"0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|0|[1-9][0-9]{0,18}"
_LIST = re.compile(rf"(?:[\s,;]*+(?:{_NUMBER})\b)++[\s,;.]*+")
_NAME = re.compile(r"^[^\W\d][\w \[\]]{0,40}[:=]\s*+|(?<![\w.])[\w.]++\((?=\[)")
_BRACKETS = re.compile(r"[\[\](){}]")
_SIGNED = re.compile(r"(?:^|[\s,;\[({])[-−][1-9]\b")
_LISTED = re.compile(r"\s*+(?:\w++: *+\d++[, ]++|(?:\w++ )?[A-Z]: *+)\d")
_MASKS = "a bit mask a row"
_WAYS = {"the lit cells, counted from 0": 0, "the lit cells, counted from 1": 1, _MASKS: None}
_AS_FILE = (
    "Steps that go backwards need a circuit's file, with lines such as "
    '"states = 4", "start = [3, 0]" and "buttons = [[1], { 1 = 1, 2 = -1 }]".'
)
_MOST_CELLS = 10**6  # In all, so that a short text cannot make huge boards.


def read_instead(lines: list[Line], settings: Settings, refusal: BoardError) -> list[Reading]:
    """The puzzles under another reading, or else the refusal, with what else the text may be."""
    rows = with_cells(lines) or [line for line in lines if _LIST.fullmatch(_NAME.sub("", line.text))]
    edges = edge_rows(rows)
    pairs = [frozenset(ends) for _, ends in edges[1:]] if len(edges) == len(rows) else []
    is_simple = len(set(pairs)) == len(pairs) > 1 and all(len(pair) == 2 for pair in pairs)
    has_counts = is_simple and len(edges[0][1]) == 2 and not settings.size
    if has_counts and (graphs := counted_graphs(edges, {}, settings)):
        return [passage.read()._replace(lines=passage.lines) for passage in graphs]
    lists = _lists(rows, settings)
    if lists and settings.size and (readings := _read_lists(lists, rows, settings.size, settings)):
        return readings

    cause, corrections = refusal.cause, refusal.corrections
    ends = [end for _, each in edges for end in each]
    if len(edges) == len(rows) and len(ends) > 4 and len(set(ends)) > 2 and len(edges[-1][1]) > 1:
        raise BoardError(f"{cause} This may be a list of edges.", _AS_GRAPH, *corrections)
    if any(is_graph6(code := line.raw.strip()) and not code.istitle() and len(code) > 2 for line in lines):
        raise BoardError(f"{cause} This may be graph6.", _AS_GRAPH, *corrections)
    if lists and settings.size and len(lists) == 1 < len(lists[0]) and not corrections:
        raise BoardError(f"{cause} At that size the numbers are neither the lit cells nor {_MASKS}.")
    if lists and not settings.size and (size := _likely_size(lists[0], rows)):
        maybe = f"These numbers may be those of the lit cells, or {_MASKS}."
        raise BoardError(f"{cause} {maybe}" if corrections else maybe, *corrections, as_size(size))
    if any(_SIGNED.search(row.text) for row in rows):
        raise BoardError(f"{cause} {_AS_FILE}", *corrections)
    if any(VERB.search(line.text) or START.match(line.text) or _LISTED.match(line.text) for line in lines):
        raise BoardError(f"{cause} {EXAMPLE}", *corrections)
    raise refusal


def _lists(rows: list[Line], settings: Settings) -> list[list[int]]:
    """The lists of numbers: those in brackets, or one a line, or one in all if its lines are not lists."""
    texts = [_NAME.sub("", row.text.strip()) for row in rows]
    if _BRACKETS.search(text := "\n".join(texts)):
        texts = [piece for piece in _BRACKETS.split(text) if piece.strip(" \t\n,;")]
    elif all(len(each.replace(",", " ").split()) == 1 for each in texts) or texts[0].endswith(","):
        texts = [text]
    if not texts or not all(map(_LIST.fullmatch, texts)):
        return []
    lists = [[int(number, 0) for number in re.findall(_NUMBER, each)] for each in texts]
    # Rows of a board with a slip in them, and pairs, are something else.
    is_grid = (
        len(lists) > 1 and len(set(map(len, lists))) == 1 and (len(lists[0]) == 2 or max(map(max, lists)) < 4)
    )
    return [] if is_grid or max(map(max, lists)) < settings.rules.states else lists


def _read_lists(lists: list[list[int]], lines: list[Line], size: Size, settings: Settings) -> list[Reading]:
    """The boards, if all the lists fit just one reading."""
    in_bits = re.search(r"\b0[xXbB]", "".join(line.text for line in lines))
    ways = [way for way in ([_MASKS] if in_bits else _WAYS) if all(_fits(way, each, size) for each in lists)]
    if not ways:
        return []
    settings.limits.check_board(*size)
    if len(lists) * size[0] * size[1] > _MOST_CELLS:
        raise BoardError(f"Boards that are given by numbers may have {_MOST_CELLS:,} cells in all.")
    if len(ways) > 1:
        boards = {way: [_rows(way, numbers, size) for numbers in lists] for way in ways}
        named = ", or ".join(f"{way}, which gives {quoted('/'.join(boards[way][0]), 120)}" for way in ways)
        choices = [
            as_rows(
                ["/".join(rows) + "/" * (len(rows) == 1) for rows in boards[way]], f"Read as {way}", settings
            )
            for way in ways
        ]
        raise BoardError(f"These numbers may be {named}. Write the board as rows.", *choices)
    readings: list[Reading] = []
    for numbers in lists:
        rows = _rows(ways[0], numbers, size)
        mirrored = as_rows([row[::-1] for row in rows], "Put the lowest bit on the left", settings)
        note = Note(f"These numbers were read as {ways[0]}.")
        if ways[0] == _MASKS:
            note = Note(
                f"These numbers were read as {_MASKS}, with the highest bit on the left.", (mirrored,)
            )
        board = Board(*size, bytes(map(int, "".join(rows))), settings.rules)
        readings.append(Reading(board, (note,), lines[:1] if readings else with_code_aside(lines)))
    return readings


def _fits(way: str, numbers: list[int], size: Size) -> bool:
    width, height = size
    if (first := _WAYS[way]) is None:
        return len(numbers) == height and max(numbers).bit_length() <= width
    return (
        len(set(numbers)) == len(numbers) and first <= min(numbers) <= max(numbers) < first + width * height
    )


def _rows(way: str, numbers: list[int], size: Size) -> list[str]:
    width, height = size
    if (first := _WAYS[way]) is None:
        return [f"{mask:0{width}b}" for mask in numbers]
    lit = {number - first for number in numbers}
    return ["".join("01"[row * width + column in lit] for column in range(width)) for row in range(height)]


def _likely_size(numbers: list[int], rows: list[Line]) -> Size | None:
    """The least square that they fit, unless they look more like rows of digits with a slip."""
    digits = "".join(map(str, numbers))
    if len(numbers) < 3 or 4 * len(digits.replace("0", "").replace("1", "")) <= len(digits):
        return None
    least = isqrt(max(numbers) - 1) + 1
    sides = sorted([len(numbers), *[least, least + 1] * (len(rows) < len(numbers))])
    return next(((side, side) for side in sides for way in _WAYS if _fits(way, numbers, (side, side))), None)

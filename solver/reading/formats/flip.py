"""Simon Tatham's Flip: game IDs, which are `WxH:matrix,grid` in hexadecimal, and save files."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from solver.model.board import MAX_OTHER_SIDE, Board, board_puzzle
from solver.model.circuit import Circuit
from solver.model.errors import BoardError
from solver.model.rules import CLASSIC, Rules
from solver.reading.values import Limits, Line, Passage, Reading, Settings, quoted

Bits = NDArray[np.uint8]

_SIZE = r"(\d{1,5})(?:x(\d{1,5}))?[cr]?"
_BEFORE, _AFTER = r"""(?<![^\s#"'`(])""", r"""[\s"'`).]*+$"""  # It may end a link or a sentence.
_GAME_ID = re.compile(
    rf"{_BEFORE}{_SIZE}(?::|%3A)([0-9a-f]++)(?:(?:,|%2C)([0-9a-f]*+))?{_AFTER}", re.IGNORECASE
)
_SEED = re.compile(rf"{_BEFORE}\d{{1,5}}(?:x\d{{1,5}}[cr]?|[cr])(?:#|%23)\w++{_AFTER}")
_SEED_REACH = 100
_FIELD = re.compile(r"\s*+([A-Z]{2,8}) *+:\d++:(.*)")
_MOVE = re.compile(r"M(\d{1,5}),(\d{1,5})")


def find_ids(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    """The game IDs and the seeds, each at the end of a line."""
    for line in lines:
        text = line.text
        if (":" in text or "%" in text) and (found := _GAME_ID.search(text)) and _is_likely_id(found):
            before = " ".join(word for word in text[: found.start()].split() if word[-1] != "#")  # No link.
            yield Passage([line._replace(aside=before.strip("`( "))], partial(_read_id, found, settings))
        elif ("#" in text or "%" in text) and (seed := _SEED.search(text[-_SEED_REACH:])):
            yield Passage([line], partial(_refuse_seed, seed[0]))


def find_saves(lines: list[Line], settings: Settings) -> Iterator[Passage]:
    starts = [at for at, line in enumerate(lines) if line.text.lstrip().startswith("SAVEFILE:")]
    for start, limit in pairwise([*starts, len(lines)]):
        fields = {line: field for line in lines[start:limit] if (field := _FIELD.match(line.text))}
        pairs = [(field[1], field[2].strip()) for field in fields.values()]
        yield Passage([lines[start], *fields], partial(_read_save, pairs, settings))


def _is_likely_id(found: re.Match[str]) -> bool:
    """A title may end in a time of day, such as 12:30, which has the same form."""
    _, height, matrix, grid = found.groups()
    return len(matrix) > 16 or (grid is not None and (height is not None or len(matrix) >= 4))


def _refuse_seed(seed: str) -> Reading:
    raise BoardError(
        f"{quoted(seed)} is a Flip random seed, which only Flip can turn into a game. "
        'Give the game ID instead: in Flip, it is under Game, then Specific, or the link "by game ID".'
    )


def _read_id(found: re.Match[str], settings: Settings) -> Reading:
    return Reading(_puzzle(*_decoded(found, settings.limits), settings))


def _read_save(pairs: list[tuple[str, str]], settings: Settings) -> Reading:
    """The position that was on show, since the moves past STATEPOS had been undone."""
    fields = dict(pairs)
    if fields.get("GAME", "Flip") != "Flip":
        raise BoardError(f"This is a save file of the game {quoted(fields['GAME'])}, not of Flip.")
    found = _GAME_ID.fullmatch(f"{fields.get('CPARAMS') or fields.get('PARAMS')}:{fields.get('DESC')}")
    moves = [(key, value) for key, value in pairs if key in ("MOVE", "SOLVE", "RESTART")]
    position = fields.get("STATEPOS", "")
    if not found or position not in map(str, range(1, len(moves) + 2)):
        raise BoardError("This Flip save file is cut off or damaged: look at its DESC, STATEPOS and moves.")
    matrix, start = _decoded(found, settings.limits)
    lights, (height, width) = start, start.shape
    for key, move in moves[: int(position) - 1]:
        if key == "RESTART":
            lights = start
        elif key == "MOVE":  # SOLVE only marks the cells to press.
            if not (cell := _MOVE.fullmatch(move)) or int(cell[1]) >= width or int(cell[2]) >= height:
                raise BoardError(f"This Flip save file has a move that is not on its board: {quoted(move)}.")
            lights = lights ^ matrix[int(cell[2]) * width + int(cell[1])].reshape(height, width)
    return Reading(_puzzle(matrix, lights, settings))


def _decoded(found: re.Match[str], limits: Limits) -> tuple[Bits, Bits]:
    """What each press flips, and the rows of lights."""
    across, down, matrix, grid = found.groups()
    width, height = int(across), int(down or across)
    limits.check_board(width, height)
    cells = width * height
    return _bits(matrix, cells, cells, "list of presses"), _bits(grid or "", height, width, "grid")


def _bits(digits: str, rows: int, columns: int, part: str) -> Bits:
    """The highest bit comes first."""
    if len(digits) != (expected := (rows * columns + 3) // 4):
        raise BoardError(f"This Flip ID's {part} has {len(digits)} digits, and its size needs {expected}.")
    data = np.frombuffer(bytes.fromhex(digits + "0" * (expected % 2)), np.uint8)
    return np.unpackbits(data, count=rows * columns).reshape(rows, columns)


def _puzzle(matrix: Bits, lights: Bits, settings: Settings) -> Board | Circuit:
    """A board if the presses follow some rules, and else a circuit."""
    height, width = lights.shape
    every_rule = (
        Rules(pattern, wrap)
        for wrap, pattern in product((False, True), ("plus", "diagonal", "square", "lines"))
    )
    for candidate in [settings.rules, *every_rule] if max(width, height) <= MAX_OTHER_SIDE else [CLASSIC]:
        dark = board_puzzle(Board(width, height, bytes(lights.size), candidate))
        presses = (dark.press(button).position for button in range(lights.size))
        if candidate.states == 2 and all(
            cells == flips.tobytes() for cells, flips in zip(presses, matrix, strict=True)
        ):
            return Board(width, height, lights.tobytes(), candidate)
    if lights.size > (most := settings.limits.circuit):
        raise BoardError(
            f"With its own shapes, Flip{settings.limits.where} may have {most} cells, "
            f"and this has {lights.size:,}."
        )
    buttons = [np.flatnonzero(flips).tolist() for flips in matrix]
    return Circuit(lights.ravel().tolist(), buttons, layout=f"{width}x{height}")

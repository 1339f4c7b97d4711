"""Simon Tatham's Flip: game IDs, which are `WxH:matrix,grid` in hexadecimal, and save files."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from solver.model.board import MAX_OTHER_SIDE, Board, board_puzzle, check_size
from solver.model.circuit import MAX_LIGHTS, Circuit
from solver.model.errors import BoardError
from solver.model.rules import CLASSIC, Rules
from solver.reading.values import Passage, quoted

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


def find_ids(lines: list[str], rules: Rules) -> Iterator[Passage]:
    """The game IDs and the seeds, each at the end of a line."""
    for at, line in enumerate(lines):
        if (":" in line or "%" in line) and (found := _GAME_ID.search(line)) and _is_likely_id(found):
            yield Passage(at, at + 1, partial(_read_id, found, rules))
        elif ("#" in line or "%" in line) and (seed := _SEED.search(line[-_SEED_REACH:])):
            yield Passage(at, at + 1, partial(_refuse_seed, seed[0]))


def find_saves(lines: list[str], rules: Rules) -> Iterator[Passage]:
    starts = [at for at, line in enumerate(lines) if line.lstrip().startswith("SAVEFILE:")]
    for start, limit in pairwise([*starts, len(lines)]):
        fields = {at: field for at in range(start, limit) if (field := _FIELD.match(lines[at]))}
        pairs = [(field[1], field[2].strip()) for field in fields.values()]
        yield Passage(start, max(fields, default=start) + 1, partial(_read_save, pairs, rules))


def _is_likely_id(found: re.Match[str]) -> bool:
    """A title may end in a time of day, such as 12:30, which has the same form."""
    _, height, matrix, grid = found.groups()
    return len(matrix) > 16 or (grid is not None and (height is not None or len(matrix) >= 4))


def _refuse_seed(seed: str) -> Board:
    raise BoardError(
        f"{quoted(seed)} is a Flip random seed, which only Flip can turn into a game. "
        'Give the game ID instead: in Flip, it is under Game, then Specific, or the link "by game ID".'
    )


def _read_id(found: re.Match[str], rules: Rules) -> Board | Circuit:
    return _puzzle(*_decoded(*found.groups()), rules)


def _read_save(pairs: list[tuple[str, str]], rules: Rules) -> Board | Circuit:
    """The position that was on show, since the moves past STATEPOS had been undone."""
    fields = dict(pairs)
    if fields.get("GAME", "Flip") != "Flip":
        raise BoardError(f"This is a save file of the game {quoted(fields['GAME'])}, not of Flip.")
    found = _GAME_ID.fullmatch(f"{fields.get('CPARAMS') or fields.get('PARAMS')}:{fields.get('DESC')}")
    moves = [(key, value) for key, value in pairs if key in ("MOVE", "SOLVE", "RESTART")]
    position = fields.get("STATEPOS", "")
    if not found or position not in map(str, range(1, len(moves) + 2)):
        raise BoardError("This Flip save file is cut off or damaged: look at its DESC, STATEPOS and moves.")
    matrix, start = _decoded(*found.groups())
    lights, (height, width) = start, start.shape
    for key, move in moves[: int(position) - 1]:
        if key == "RESTART":
            lights = start
        elif key == "MOVE":  # SOLVE only marks the cells to press.
            if not (cell := _MOVE.fullmatch(move)) or int(cell[1]) >= width or int(cell[2]) >= height:
                raise BoardError(f"This Flip save file has a move that is not on its board: {quoted(move)}.")
            lights = lights ^ matrix[int(cell[2]) * width + int(cell[1])].reshape(height, width)
    return _puzzle(matrix, lights, rules)


def _decoded(across: str, down: str | None, matrix: str, grid: str | None) -> tuple[Bits, Bits]:
    """What each press flips, and the rows of lights."""
    width, height = int(across), int(down or across)
    check_size(width, height, classic=True)
    cells = width * height
    return _bits(matrix, cells, cells, "list of presses"), _bits(grid or "", height, width, "grid")


def _bits(digits: str, rows: int, columns: int, part: str) -> Bits:
    """The highest bit comes first."""
    if len(digits) != (expected := (rows * columns + 3) // 4):
        raise BoardError(f"This Flip ID's {part} has {len(digits)} digits, and its size needs {expected}.")
    data = np.frombuffer(bytes.fromhex(digits + "0" * (expected % 2)), np.uint8)
    return np.unpackbits(data, count=rows * columns).reshape(rows, columns)


def _puzzle(matrix: Bits, lights: Bits, rules: Rules) -> Board | Circuit:
    """A board if the presses follow some rules, and else a circuit."""
    height, width = lights.shape
    every_rule = (
        Rules(pattern, wrap)
        for wrap, pattern in product((False, True), ("plus", "diagonal", "square", "lines"))
    )
    for candidate in [rules, *every_rule] if max(width, height) <= MAX_OTHER_SIDE else [CLASSIC]:
        dark = board_puzzle(Board(width, height, bytes(lights.size), candidate))
        presses = (dark.press(button).position for button in range(lights.size))
        if candidate.states == 2 and all(
            cells == flips.tobytes() for cells, flips in zip(presses, matrix, strict=True)
        ):
            return Board(width, height, lights.tobytes(), candidate)
    if lights.size > MAX_LIGHTS:
        raise BoardError(
            f"With its own shapes, Flip may have {MAX_LIGHTS} cells, and this has {lights.size:,}."
        )
    buttons = [np.flatnonzero(flips).tolist() for flips in matrix]
    return Circuit(lights.ravel().tolist(), buttons, layout=f"{width}x{height}")

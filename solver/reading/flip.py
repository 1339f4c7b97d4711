"""Game IDs of Simon Tatham's Flip: `WxH:matrix,grid`, in hexadecimal with the highest bit first."""

import re
from itertools import product

import numpy as np

from solver.model.board import Board, check_size
from solver.model.errors import BoardError
from solver.model.layout import Layout
from solver.model.numbers import Grid
from solver.model.rules import PATTERNS, Rules
from solver.model.wiring import GridWiring

_GAME_ID = re.compile(r"(?<![^\s#])(\d{1,5})(?:x(\d{1,5}))?[cr]?:([0-9a-f]+),([0-9a-f]*)\s*$", re.IGNORECASE)


def read_game_id(text: str, rules: Rules) -> Board | None:
    """The board, if the text ends in a game ID. The ID's own matrix decides the rules."""
    if ":" not in text or not (found := _GAME_ID.search(text)):
        return None
    width, height = int(found[1]), int(found[2] or found[1])
    check_size(width, height, classic=True)
    matrix = _bits(found[3], (width * height, height, width), "list of presses")
    lights = _bits(found[4], (height, width), "grid")
    candidates = [rules, *(Rules(pattern, wrap) for wrap, pattern in product((False, True), PATTERNS))]
    for candidate in candidates:
        if candidate.states == 2 and _presses_match(matrix, candidate):
            return Board(width, height, lights.tobytes(), candidate)
    raise BoardError(f"This Flip ID's presses follow none of the supported patterns: {', '.join(PATTERNS)}.")


def _bits(digits: str, shape: tuple[int, ...], part: str) -> Grid:
    count = int(np.prod(shape))
    if len(digits) != (expected := (count + 3) // 4):
        raise BoardError(f"This Flip ID's {part} has {len(digits)} digits, and its size needs {expected}.")
    data = bytes.fromhex(digits + "0" * (expected % 2))
    return np.unpackbits(np.frombuffer(data, np.uint8), count=count).reshape(shape)


def _presses_match(matrix: Grid, rules: Rules) -> bool:
    _, height, width = matrix.shape
    wiring = GridWiring(Layout("grid", width, height), rules)
    return all(set(wiring.reach(cell)) == set(np.flatnonzero(flips)) for cell, flips in enumerate(matrix))

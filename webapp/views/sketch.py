"""Small pictures of boards, as SVG paths: far lighter than an element for each cell."""

from solver import Board, Rules
from solver.algebra.bits import unpack
from solver.model.board import HOLE


def paths(board: Board, pieces: bool = False) -> dict[int, str]:
    """For each state, a path with a speck in each of its cells. A wide round stroke makes them lamps."""
    speck = "M{}.5 {}.5z" if pieces else "M{}.3 {}.3h.4v.4h-.4z"
    drawn: dict[int, list[str]] = {}
    for cell, state in enumerate(board.cells):
        if state != HOLE:
            drawn.setdefault(state, []).append(speck.format(cell % board.width, cell // board.width))
    return {state: "".join(specks) for state, specks in drawn.items()}


def lamps(rows: list[int], width: int) -> Board:
    """The board that shows these rows of bits."""
    return Board(width, len(rows), unpack(rows, width).tobytes())


def digits(row: int, width: int) -> str:
    """A row of bits as 0s and 1s, from its first column."""
    return f"{row:0{width}b}"[::-1]


def one_press(pattern: str) -> Board:
    """What a press in the middle flips."""
    return Board(5, 5, bytes(25), Rules(pattern)).press((2, 2))
